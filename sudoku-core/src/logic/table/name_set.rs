//! Sets of techniques and of patterns.

/// Declares a set of the variants of an enum, a bit for each.
macro_rules! name_set {
    ($set:ident of $member:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct $set(u64);

        const _: () = assert!($member::ALL.len() <= 64);

        impl $set {
            pub(crate) const fn contains(self, member: $member) -> bool {
                self.0 >> member as u8 & 1 != 0
            }

            pub(crate) const fn insert(&mut self, member: $member) {
                self.0 |= 1 << member as u8;
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                Self(members.into_iter().fold(0, |set, member| set | 1 << member as u8))
            }
        }
    };
}

pub(crate) use name_set;
