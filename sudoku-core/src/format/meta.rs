//! The ids, ratings and other columns of a record.

/// Names, each with a text. They share one string, as a data set has millions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Meta {
    all: String,
    /// Where each name starts, and where its text starts and ends.
    bounds: Vec<[usize; 3]>,
}

impl Meta {
    pub const NONE: Self = Self { all: String::new(), bounds: Vec::new() };

    /// An empty list with room for about as much as `other` holds.
    #[inline]
    pub fn like(other: &Self) -> Self {
        let all = String::with_capacity(other.all.len() + 4 * other.len());
        Self { all, bounds: Vec::with_capacity(other.len()) }
    }

    #[inline]
    pub const fn len(&self) -> usize {
        self.bounds.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> (&str, &str) {
        let [start, middle, end] = self.bounds[index];
        (&self.all[start..middle], &self.all[middle..end])
    }

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    #[inline]
    pub fn push(&mut self, name: &str, text: &str) {
        let start = self.all.len();
        self.all.push_str(name);
        self.all.push_str(text);
        self.bounds.push([start, start + name.len(), self.all.len()]);
    }
}

impl<'a> Extend<(&'a str, &'a str)> for Meta {
    #[inline]
    fn extend<I: IntoIterator<Item = (&'a str, &'a str)>>(&mut self, pairs: I) {
        pairs.into_iter().for_each(|(name, text)| self.push(name, text));
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for Meta {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(pairs: I) -> Self {
        let mut meta = Self::default();
        meta.extend(pairs);
        meta
    }
}
