//! What `package/calls.js` calls. An error is the JSON of a status, a message and a report.

use sudoku_calls::{Failure, Options};
use wasm_bindgen::prelude::*;

/// Makes one of the shared calls. `options` is the JSON of a list of names and values.
#[wasm_bindgen]
pub fn call(name: &str, text: &str, options: &str) -> Result<String, String> {
    let options = serde_json::from_str(options).map(Options).map_err(Failure::bad_request);
    options
        .and_then(|options| sudoku_calls::call(name, text, options, crate::timed))
        .map_err(|failure| failure.to_json())
}

/// The call `solve` with no options, which is so quick that passing them would show.
#[wasm_bindgen]
pub fn solve(text: &str) -> Result<String, String> {
    sudoku_calls::solve_plainly(text, Default::default()).map_err(|failure| failure.to_json())
}
