//! `CsvTable` on a dependent's own records.

use serde_json::json;
use sudoku_core::CsvTable;

fn row(table: &CsvTable, record: &serde_json::Value) -> String {
    let mut out = Vec::new();
    table.write(record, &mut out);
    String::from_utf8(out).unwrap()
}

#[test]
fn text_is_written_plainly_and_anything_nested_as_json() {
    let table = CsvTable::new(&["text", "number", "null", "absent", "nested"]);
    let nested = json!([{ "a": {}, "b": 1 }]);
    let record =
        json!({ "nested": nested, "null": null, "number": 1.5, "text": "a\0\"\n", "x": 1 });
    let expected = concat!("\"a\0\"\"\n\",1.5,,,", r#""[{""a"":{},""b"":1}]""#, "\n");
    assert_eq!(row(&table, &record), expected);
}

#[test]
fn text_from_the_input_is_no_formula() {
    let table = CsvTable::for_input(&[], ["id"].into_iter());
    let record = json!({ "error": "@a", "file": "-b", "meta": { "id": "=1+1", "other": "+c" } });
    let expected = concat!(r#",,,,,,'-b,,,'@a,,,,,'=1+1,"{""other"":""+c""}""#, "\n");
    assert_eq!(row(&table, &record), expected);
}

#[test]
fn meta_without_a_column_keeps_its_json() {
    let table = CsvTable::for_input(&[], ["id"].into_iter());
    let record = json!({ "meta": { "a\"": 1, "id": " -\u{1b}\t", "z": ["\u{85}"] }, "record": 7 });
    let extra = r#""{""a\"""":1,""z"":[""\u{85}""]}""#;
    assert_eq!(row(&table, &record), format!("7,,,,,,,,,,,,,,' -\\u{{1b}}\t,{extra}\n"));
}

#[test]
fn what_is_no_map_has_no_fields() {
    let table = CsvTable::for_input(&[], ["id"].into_iter());
    assert_eq!(row(&table, &json!([1, 2])), ",,,,,,,,,,,,,,,\n");
    assert_eq!(row(&table, &json!({ "meta": "id", "record": 7 })), "7,,,,,,,,,,,,,,,\n");
}
