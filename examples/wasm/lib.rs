//! `sudoku-core` as a WebAssembly module. Text goes in and out through one buffer in the module's
//! memory; `sudoku.mjs` is the other side.
//!
//! ```sh
//! cargo build --release -p sudoku-wasm --target wasm32-unknown-unknown
//! node examples/wasm/check.mjs target/wasm32-unknown-unknown/release/sudoku_wasm.wasm
//! ```
//!
//! Add `RUSTFLAGS='-C target-feature=+simd128'` for vector instructions: WebAssembly cannot detect
//! them at run time.

use std::cell::RefCell;
use std::error::Error;

use sudoku_core::{Board, Generator, Level, Shape, Solver};

thread_local! {
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes the buffer `length` bytes long, keeping what it holds, and gives its address.
#[unsafe(no_mangle)]
pub extern "C" fn text(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// Replaces the name of a level with a puzzle of that level.
#[unsafe(no_mangle)]
pub extern "C" fn generate(seed: u64, index: u64, side: usize) -> i32 {
    answer(|level| {
        let generator = Generator::new(seed).shape(Shape::with_side(side)?);
        Ok(generator.difficulty(level.parse::<Level>()?).generate_at(index)?.puzzle)
    })
}

/// Replaces a puzzle with its solution.
#[unsafe(no_mangle)]
pub extern "C" fn solve() -> i32 {
    answer(|puzzle| Ok(Solver::new().solve_unique(&puzzle.parse::<Board>()?)?))
}

/// Gives the length of the new text, negated if that is an error message.
fn answer(job: impl FnOnce(&str) -> Result<Board, Box<dyn Error>>) -> i32 {
    TEXT.with_borrow_mut(|text| {
        let (reply, sign) = match job(&String::from_utf8_lossy(text)) {
            Ok(board) => (board.to_string(), 1),
            Err(error) => (error.to_string(), -1),
        };
        *text = reply.into_bytes();
        sign * text.len() as i32
    })
}
