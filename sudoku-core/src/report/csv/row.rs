//! Sorting a record's fields into the cells of its row.

use std::ops::Range;

use serde::ser::{Error as _, Impossible, SerializeMap, SerializeStruct};
use serde::{Serialize, Serializer};
use serde_json::{Error, Result};

use super::text::{Name, make_inert, write_text};

pub(super) struct RowCells<'a> {
    columns: &'a [&'static str],
    meta: Option<&'a [String]>,
    /// The cells in the order of the record's fields, and where each column's cell lies.
    text: Vec<u8>,
    spans: Vec<Range<usize>>,
    /// The members of `meta.extra`, as an object that is still to be closed.
    extra: Vec<u8>,
}

impl<'a> RowCells<'a> {
    /// One for each of `columns`. With `meta`, one follows for each of its names, and one for the
    /// rest. All are empty if `record` does not serialise as a map.
    pub fn of(
        record: &impl Serialize,
        columns: &'a [&'static str],
        meta: Option<&'a [String]>,
    ) -> Self {
        let spans = vec![0..0; columns.len() + meta.map_or(0, |names| names.len() + 1)];
        let mut cells =
            Self { columns, meta, text: Vec::with_capacity(512), spans, extra: Vec::new() };
        if record.serialize(FieldSorter::new(&mut cells, false)).is_err() {
            cells.spans.fill(0..0);
        } else if !cells.extra.is_empty() {
            let start = cells.text.len();
            cells.text.extend(cells.extra.iter().chain(b"}"));
            cells.end_cell(cells.spans.len() - 1, start, true);
        }
        cells
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.spans.iter().map(|span| &self.text[span.clone()])
    }

    fn end_cell(&mut self, column: usize, start: usize, is_from_input: bool) {
        if is_from_input {
            make_inert(&mut self.text, start);
        }
        self.spans[column] = start..self.text.len();
    }

    /// Where the value goes of the field whose name is `text[start..]`.
    fn destination(&mut self, start: usize, is_in_meta: bool) -> Result<Destination> {
        let name = &self.text[start..];
        if !is_in_meta {
            return Ok(match self.columns.iter().position(|it| it.as_bytes() == name) {
                Some(at) => {
                    Destination::Column { at, is_from_input: matches!(name, b"file" | b"error") }
                }
                None if name == b"meta" && self.meta.is_some() => Destination::Meta,
                None => Destination::Nowhere,
            });
        }
        if let Some(at) = self.meta.unwrap_or_default().iter().position(|it| it.as_bytes() == name)
        {
            return Ok(Destination::Column { at: self.columns.len() + at, is_from_input: true });
        }
        self.extra.push(if self.extra.is_empty() { b'{' } else { b',' });
        serde_json::to_writer(&mut self.extra, &String::from_utf8_lossy(name))?;
        self.extra.push(b':');
        Ok(Destination::Extra)
    }
}

/// Where a field's value goes.
#[derive(Clone, Copy)]
enum Destination {
    Column {
        at: usize,
        is_from_input: bool,
    },
    /// It is a map whose members have columns of their own.
    Meta,
    Extra,
    Nowhere,
}

/// Takes the fields of a record, or the members of its `meta`.
struct FieldSorter<'c, 'a> {
    cells: &'c mut RowCells<'a>,
    is_meta: bool,
    next: Destination,
}

impl<'c, 'a> FieldSorter<'c, 'a> {
    fn new(cells: &'c mut RowCells<'a>, is_meta: bool) -> Self {
        Self { cells, is_meta, next: Destination::Nowhere }
    }
}

impl SerializeMap for FieldSorter<'_, '_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, name: &T) -> Result<()> {
        let start = self.cells.text.len();
        write_text(name, &mut self.cells.text)?;
        self.next = self.cells.destination(start, self.is_meta)?;
        self.cells.text.truncate(start);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<()> {
        match self.next {
            Destination::Column { at, is_from_input } => {
                let start = self.cells.text.len();
                write_text(value, &mut self.cells.text)?;
                self.cells.end_cell(at, start, is_from_input);
            }
            // One that is no map has no members, and the rest of the row stands.
            Destination::Meta => _ = value.serialize(FieldSorter::new(self.cells, true)),
            Destination::Extra => serde_json::to_writer(&mut self.cells.extra, value)?,
            Destination::Nowhere => {}
        }
        Ok(())
    }

    fn end(self) -> Result<()> {
        Ok(())
    }
}

impl SerializeStruct for FieldSorter<'_, '_> {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: Name, value: &T) -> Result<()> {
        self.serialize_entry(name, value)
    }

    fn end(self) -> Result<()> {
        Ok(())
    }
}

macro_rules! refuse {
    ($($method:ident($($type:ty),*) $(-> $state:ident)?)*) => {$(
        $(type $state = Impossible<(), Error>;)?

        fn $method(self, $(_: $type),*) -> Result<refuse!(@ $($state)?)> {
            Err(not_a_map())
        }
    )*};
    (@) => { () };
    (@ $state:ident) => { Self::$state };
}

fn not_a_map() -> Error {
    Error::custom("not a map")
}

impl Serializer for FieldSorter<'_, '_> {
    type Ok = ();
    type Error = Error;
    type SerializeMap = Self;
    type SerializeStruct = Self;

    fn serialize_map(self, _: Option<usize>) -> Result<Self> {
        Ok(self)
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Self> {
        Ok(self)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        mut self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Result<()> {
        self.serialize_entry(variant, value)
    }

    refuse! {
        serialize_bool(bool) serialize_f32(f32) serialize_f64(f64)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_none() serialize_unit() serialize_unit_struct(Name)
        serialize_unit_variant(Name, u32, Name)
        serialize_seq(Option<usize>) -> SerializeSeq
        serialize_tuple(usize) -> SerializeTuple
        serialize_tuple_struct(Name, usize) -> SerializeTupleStruct
        serialize_tuple_variant(Name, u32, Name, usize) -> SerializeTupleVariant
        serialize_struct_variant(Name, u32, Name, usize) -> SerializeStructVariant
    }
}
