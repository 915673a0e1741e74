//! `--list-techniques`, of `explain` and `rate`.

use serde_json::json;
use sudoku_core::{Method, Technique, TechniqueReport};

use crate::exit::Exit;
use crate::output::{Format, OutputOptions};
use crate::streams::print;

/// Prints each technique with its lowest rating: those of `method` in the order in which it tries
/// them, or else the scale's and then the rest.
pub fn list_techniques(method: Option<Method>, options: &OutputOptions) -> Exit {
    let mut text = match options.format {
        Some(Format::Csv) => "technique,rating,difficulty,patterns,methods\n".to_owned(),
        _ => String::new(),
    };
    for technique in method.map_or(Technique::ALL.to_vec(), |it| it.techniques().collect()) {
        let report = TechniqueReport::from(technique);
        let methods: Vec<_> = report.methods.iter().map(|method| method.name()).collect();
        let (least, greatest) = technique.ratings().into_inner();
        let level = report.difficulty.name();
        let patterns: Vec<_> = report.patterns.iter().map(|pattern| pattern.name()).collect();
        let line = match options.format {
            Some(Format::Json) => json!(report).to_string(),
            Some(Format::Csv) => {
                format!("{technique},{least},{level},{},{}", patterns.join(" "), methods.join(" "))
            }
            _ => {
                let and_up = if least == greatest { ' ' } else { '+' };
                format!("{least:>4}{and_up} {level:<8} {technique:<26} {}", patterns.join(", "))
            }
        };
        text.extend([line.trim_end(), "\n"]);
    }
    print(text.as_bytes(), Exit::Success);
    Exit::Success
}
