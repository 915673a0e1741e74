//! `sudoku_core._engine`, which the package's Python modules wrap. `_engine.pyi` has its types.

mod alarm;
mod batch;
mod rows;
mod workers;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use sudoku_calls::{Failure, Options, solve_plainly};
use sudoku_core::Budget;

use alarm::Alarm;

/// The options of a call, as names and text.
type Pairs = Vec<(String, String)>;

/// Makes one of the shared calls, without the GIL.
#[pyfunction]
#[pyo3(signature = (name, text, options = Vec::new()))]
fn call(py: Python<'_>, name: &str, text: &str, options: Pairs) -> PyResult<String> {
    let alarm = Alarm::new();
    let timed = |budget, timeout| alarm.listening(budget, timeout);
    let answer = py.detach(|| sudoku_calls::call(name, text, Options(options), timed));
    alarm.interruption()?;
    answer.map_err(raise)
}

/// The call `solve` with no options, which is so quick that passing them would show.
#[pyfunction]
fn solve(py: Python<'_>, text: &str) -> PyResult<String> {
    let alarm = Alarm::new();
    let answer = py.detach(|| solve_plainly(text, alarm.listening(Budget::default(), None)));
    alarm.interruption()?;
    answer.map_err(raise)
}

/// The exception of the failure's status.
fn raise(Failure { status, message, report }: Failure) -> PyErr {
    Python::attach(|py| {
        let arguments: Bound<'_, PyTuple> = (status.name(), message, report).into_pyobject(py)?;
        py.import("sudoku_core._errors")?.call_method1("error_of", arguments).map(PyErr::from_value)
    })
    .unwrap_or_else(|error| error)
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::batch::{explain_many, generate_many, rate_many, solve_many};
    #[pymodule_export]
    use super::{call, solve};
}
