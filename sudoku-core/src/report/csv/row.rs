//! A report's fields as names and plain text.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use serde::ser::{Impossible, SerializeMap};
use serde::{Serialize, Serializer};

/// A serialiser of one map. A list or a map within it becomes JSON, but for `meta`.
pub(super) struct Row {
    text: String,
    fields: Vec<Field>,
    /// Where the name of the field that is being written lies in the text.
    name: Range<usize>,
    /// How many maps are open, and how many may be.
    depth: (usize, usize),
}

struct Field {
    name: Range<usize>,
    value: Range<usize>,
    is_meta: bool,
}

impl Row {
    pub fn of(report: &impl Serialize) -> Self {
        let (text, fields) = (String::with_capacity(512), Vec::with_capacity(16));
        let mut row = Self { text, fields, name: 0..0, depth: (0, 1) };
        if report.serialize(&mut row).is_err() {
            // A struct is a map too, once it has been JSON.
            let _ = serde_json::to_value(report).map(|value| value.serialize(&mut row));
        }
        row
    }

    /// The report's own fields, or those of its `meta`.
    #[inline]
    pub fn fields(&self, is_meta: bool) -> impl Iterator<Item = (&str, &str)> + Clone {
        let wanted = self.fields.iter().filter(move |field| field.is_meta == is_meta);
        wanted.map(|field| (&self.text[field.name.clone()], &self.text[field.value.clone()]))
    }

    /// Nothing, if there is no such field.
    #[inline]
    pub fn get(&self, name: &str, is_meta: bool) -> &str {
        let is_it = |field: &&Field| {
            let own = || &self.text.as_bytes()[field.name.clone()];
            // Testing the first byte spares most calls of `memcmp`.
            (field.is_meta, field.name.len()) == (is_meta, name.len())
                && own().first() == name.as_bytes().first()
                && own() == name.as_bytes()
        };
        self.fields.iter().find(is_it).map_or("", |field| &self.text[field.value.clone()])
    }

    fn append(&mut self, value: &(impl Serialize + ?Sized)) -> Range<usize> {
        let start = self.text.len();
        if value.serialize(&mut *self).is_err() {
            self.text += &serde_json::to_string(value).unwrap_or_default();
        }
        start..self.text.len()
    }
}

impl SerializeMap for &mut Row {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, name: &T) -> fmt::Result {
        self.name = self.append(name);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> fmt::Result {
        let (name, is_meta) = (self.name.clone(), self.depth.0 == 2);
        self.depth.1 = if !is_meta && self.text[name.clone()] == *"meta" { 2 } else { 1 };
        let value = self.append(value);
        self.fields.push(Field { name, value, is_meta });
        Ok(())
    }

    fn end(self) -> fmt::Result {
        self.depth.0 -= 1;
        Ok(())
    }
}

/// Declares methods that write their value as it displays.
macro_rules! displayed {
    ($($method:ident($type:ty))+) => {$(
        fn $method(self, value: $type) -> fmt::Result {
            self.collect_str(&value)
        }
    )+};
}

/// Declares methods that leave their value to JSON.
macro_rules! refused {
    ($($method:ident $(<$generic:ident>)? ($($type:ty),*) -> $output:ty;)+) => {$(
        fn $method$(<$generic: Serialize + ?Sized>)?(self, $(_: $type),*) -> Result<$output, fmt::Error> {
            Err(fmt::Error)
        }
    )+};
}

type Never = Impossible<(), fmt::Error>;
type Name = &'static str;

impl Serializer for &mut Row {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeMap = Self;
    type SerializeSeq = Never;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStruct = Never;
    type SerializeStructVariant = Never;

    fn serialize_map(self, _: Option<usize>) -> Result<Self, fmt::Error> {
        (self.depth.0 < self.depth.1).then_some(()).ok_or(fmt::Error)?;
        self.depth.0 += 1;
        Ok(self)
    }

    #[inline]
    fn serialize_str(self, text: &str) -> fmt::Result {
        self.text.write_str(text)
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> fmt::Result {
        write!(self.text, "{value}")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_none(self) -> fmt::Result {
        Ok(())
    }

    fn serialize_unit(self) -> fmt::Result {
        Ok(())
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> fmt::Result {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    displayed! {
        serialize_bool(bool) serialize_char(char)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
    }

    refused! {
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit_struct(Name) -> ();
        serialize_newtype_variant<T>(Name, u32, Name, &T) -> ();
        serialize_seq(Option<usize>) -> Never;
        serialize_tuple(usize) -> Never;
        serialize_tuple_struct(Name, usize) -> Never;
        serialize_tuple_variant(Name, u32, Name, usize) -> Never;
        serialize_struct(Name, usize) -> Never;
        serialize_struct_variant(Name, u32, Name, usize) -> Never;
    }
}
