//! The text of one cell.

use std::fmt::Display;
use std::io::Write;

use serde::{Serialize, Serializer};
use serde_json::{Error, Result};

/// Appends a string as it is, nothing for null, and any other value as JSON.
pub(super) fn write_text(value: &(impl Serialize + ?Sized), out: &mut Vec<u8>) -> Result<()> {
    let mut json = serde_json::Serializer::new(Vec::new());
    value.serialize(CellWriter { out, nested: &mut json })?;
    out.append(&mut json.into_inner());
    Ok(())
}

type Json = serde_json::Serializer<Vec<u8>>;

/// Writes a plain value to `out`, and hands a list or a map to `nested`. Most cells are boards,
/// and JSON would look at each of their bytes for one to escape.
struct CellWriter<'a> {
    out: &'a mut Vec<u8>,
    nested: &'a mut Json,
}

macro_rules! write_as_json {
    ($($method:ident($type:ty))*) => {$(
        fn $method(self, value: $type) -> Result<()> {
            serde_json::to_writer(self.out, &value)
        }
    )*};
}

macro_rules! hand_to_json {
    ($($method:ident($($argument:ident: $type:ty),*) -> $state:ident)*) => {$(
        type $state = <&'a mut Json as Serializer>::$state;

        fn $method(self, $($argument: $type),*) -> Result<Self::$state> {
            self.nested.$method($($argument),*)
        }
    )*};
}

/// The name of a type or of a variant.
pub(super) type Name = &'static str;

impl<'a> Serializer for CellWriter<'a> {
    type Ok = ();
    type Error = Error;

    fn serialize_str(self, text: &str) -> Result<()> {
        self.out.extend_from_slice(text.as_bytes());
        Ok(())
    }

    fn collect_str<T: Display + ?Sized>(self, text: &T) -> Result<()> {
        write!(self.out, "{text}").map_err(Error::io)
    }

    fn serialize_char(self, text: char) -> Result<()> {
        self.collect_str(&text)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<()> {
        self.serialize_str(variant)
    }

    fn serialize_none(self) -> Result<()> {
        Ok(())
    }

    fn serialize_unit(self) -> Result<()> {
        Ok(())
    }

    fn serialize_unit_struct(self, _: Name) -> Result<()> {
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Result<()> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: Name,
        index: u32,
        variant: Name,
        value: &T,
    ) -> Result<()> {
        self.nested.serialize_newtype_variant(name, index, variant, value)
    }

    write_as_json! {
        serialize_bool(bool) serialize_f32(f32) serialize_f64(f64) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_i128(i128) serialize_u128(u128)
    }

    hand_to_json! {
        serialize_seq(len: Option<usize>) -> SerializeSeq
        serialize_map(len: Option<usize>) -> SerializeMap
        serialize_tuple(len: usize) -> SerializeTuple
        serialize_struct(name: Name, len: usize) -> SerializeStruct
        serialize_tuple_struct(name: Name, len: usize) -> SerializeTupleStruct
        serialize_tuple_variant(name: Name, index: u32, variant: Name, len: usize)
            -> SerializeTupleVariant
        serialize_struct_variant(name: Name, index: u32, variant: Name, len: usize)
            -> SerializeStructVariant
    }
}

/// Makes `text[start..]` such that neither a terminal nor a spreadsheet will act on it. Its line
/// ends and tabs stay, since CSV can hold them.
pub(super) fn make_inert(text: &mut Vec<u8>, start: usize) {
    let first = text[start..].iter().find(|byte| !b"' \n\t".contains(byte));
    if first.is_some_and(|byte| b"=+-@".contains(byte)) {
        text.insert(start, b'\'');
    }
    if !text[start..].iter().all(|byte| matches!(byte, b' '..=b'~')) {
        let cell = text.split_off(start);
        text.extend(spell_out_controls(&String::from_utf8_lossy(&cell), &['\n', '\t']).bytes());
    }
}

/// `text` with its control characters spelled out, but for those to be `kept`.
pub(super) fn spell_out_controls(text: &str, kept: &[char]) -> String {
    let is_barred = |c: char| c.is_control() && !kept.contains(&c);
    text.chars()
        .map(|c| if is_barred(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}
