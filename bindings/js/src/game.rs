//! What `site/worker.js` calls.

use sudoku_core::{Budget, GameReply, GameRequest, Language};
use wasm_bindgen::prelude::*;

/// Answers the game's page, as `sudoku play` does. The request, the reply and the refusal are JSON.
#[wasm_bindgen]
pub fn answer(request: &str, language: &str, seconds: f64) -> Result<String, String> {
    let malformed =
        |error: serde_json::Error| serde_json::json!({ "error": error.to_string() }).to_string();
    let request: GameRequest = serde_json::from_str(request).map_err(malformed)?;
    match request
        .answer(&crate::timed(Budget::default(), Some(seconds)), &Language::preferred(language))
    {
        Ok(reply) => serde_json::to_string(&reply).map_err(malformed),
        Err(refusal) => Err(serde_json::to_string(&refusal).map_err(malformed)?),
    }
}

/// The JSON of the page's words in every language, which the build saves beside the page.
#[wasm_bindgen]
pub fn words() -> String {
    serde_json::to_string(&GameReply::words(Language::ALL)).expect("words are valid JSON")
}
