//! The two functions of `sudoku.h`. This is the only `unsafe` code of the project.

use std::ffi::{CStr, CString, c_char};
use std::panic::catch_unwind;
use std::time::Instant;

use serde_json::Value;
use sudoku_calls::{Failure, Options, call, gives_text};
use sudoku_core::Budget;

/// Makes the call that is `name`d, and gives its answer or its failure as JSON.
///
/// # Safety
/// Each argument must be null, or a string that ends with a zero and does not change meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_call(
    name: *const c_char,
    text: *const c_char,
    options_json: *const c_char,
) -> *mut c_char {
    // SAFETY: the caller promises that a pointer which is not null is to such a string.
    let strings =
        [name, text, options_json].map(|it| (!it.is_null()).then(|| unsafe { CStr::from_ptr(it) }));
    let outcome = catch_unwind(|| answer(strings))
        .unwrap_or_else(|_| Err(Failure::bad_request("the engine could not take this input")));
    let json = match outcome {
        Ok(answer) => format!(r#"{{"answer":{answer}}}"#),
        Err(failure) => format!(r#"{{"failure":{}}}"#, failure.to_json()),
    };
    // JSON has no zero byte.
    CString::new(json).unwrap_or_default().into_raw()
}

/// Frees what [`sudoku_call`] gave.
///
/// # Safety
/// `json` must be null, or have come from that call and not have been changed or freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sudoku_free(json: *mut c_char) {
    if !json.is_null() {
        // SAFETY: the caller promises that it came from `into_raw`, and gives it up.
        drop(unsafe { CString::from_raw(json) });
    }
}

fn answer([name, text, options]: [Option<&CStr>; 3]) -> Result<String, Failure> {
    let (name, text) = (utf8(name, "name")?, utf8(text, "text")?);
    let mut options = Options::from_json(utf8(options, "options_json")?)?;
    if matches!(name, "generate" | "shuffle") && !options.0.iter().any(|it| it.0 == "seed") {
        let seed = getrandom::u64().map_err(Failure::bad_request)?;
        options.0.push(("seed".into(), seed.to_string()));
    }
    let answer = call(name, text, options, timed)?;
    Ok(if gives_text(name) { Value::from(answer).to_string() } else { answer })
}

fn utf8<'a>(string: Option<&'a CStr>, argument: &str) -> Result<&'a str, Failure> {
    let fault = |what| Failure::bad_request(format_args!("{argument} is {what}"));
    string.ok_or_else(|| fault("a null pointer"))?.to_str().map_err(|_| fault("not UTF-8"))
}

fn timed(budget: Budget, seconds: Option<f64>) -> Budget {
    let Some(seconds) = seconds else { return budget };
    let start = Instant::now();
    budget.until(move || start.elapsed().as_secs_f64() >= seconds)
}
