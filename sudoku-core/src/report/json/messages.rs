//! Messages, for an app that words them itself.

use serde::{Serialize, Serializer};

use super::fields::{Fields, Map, Pairs, Written, serialize_fields};
use crate::language::{Message, Value};

serialize_fields!(Message);

impl Fields for Message {
    fn write<M: Map>(&self, map: &mut M) -> Written<M> {
        map.put("key", self.key())?;
        map.put_some("args", self.arguments().next().map(|_| Pairs(self.arguments())))
    }
}

impl Serialize for Value {
    /// A number or a text is itself. Anything else is a map whose one name is its type.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Message(message) => message.serialize(serializer),
            Self::Digit(digit) => serializer.collect_map([("digit", digit)]),
            Self::Cell(cell) => serializer.collect_map([("cell", cell)]),
            Self::House(house) => serializer.collect_map([("house", house)]),
            Self::List(join, items) => serializer.collect_map([(join.name(), items)]),
        }
    }
}
