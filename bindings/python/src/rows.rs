//! The puzzles of a batch: texts, or the rows of an array.

use std::fmt::Debug;

use num_traits::AsPrimitive;
use numpy::{Element, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyList;
use sudoku_calls::Input;
use sudoku_core::{Board, Puzzle, ReadError, Shape};

/// The types of number that are read where they lie. The package converts any other.
#[derive(FromPyObject)]
pub enum Array<'py> {
    U8(PyReadonlyArray2<'py, u8>),
    I8(PyReadonlyArray2<'py, i8>),
    I32(PyReadonlyArray2<'py, i32>),
    I64(PyReadonlyArray2<'py, i64>),
    F32(PyReadonlyArray2<'py, f32>),
    F64(PyReadonlyArray2<'py, f64>),
}

pub enum Puzzles<'py> {
    Texts(Vec<PyBackedStr>),
    Array(Array<'py>),
}

impl<'py> Puzzles<'py> {
    /// Tests for a list first, since testing for an array needs NumPy.
    pub fn of(object: &Bound<'py, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyList>() {
            object.extract().map(Self::Texts)
        } else {
            object.extract().map(Self::Array)
        }
    }
}

/// Reads the row with this index.
pub type ReadRow<'a> = Box<dyn Fn(usize) -> Result<Board, ReadError> + Sync + 'a>;

impl Array<'_> {
    /// The number of rows, and a way to read them from any thread.
    pub fn rows<'a>(&'a self, input: &'a Input) -> PyResult<(usize, ReadRow<'a>)> {
        match self {
            Self::U8(array) => rows(array, input),
            Self::I8(array) => rows(array, input),
            Self::I32(array) => rows(array, input),
            Self::I64(array) => rows(array, input),
            Self::F32(array) => rows(array, input),
            Self::F64(array) => rows(array, input),
        }
    }
}

fn rows<'a, T>(
    array: &'a PyReadonlyArray2<'_, T>,
    input: &'a Input,
) -> PyResult<(usize, ReadRow<'a>)>
where
    T: Element + AsPrimitive<u8> + PartialEq + Debug,
    u8: AsPrimitive<T>,
{
    let (values, [count, width]) = (array.as_slice()?, [0, 1].map(|axis| array.shape()[axis]));
    let shape = input.shape(width);
    let read = move |index: usize| {
        let (row, mut bytes) =
            (&values[index * width..][..width], [0; Shape::MAX_SIDE * Shape::MAX_SIDE]);
        let mut is_exact = width <= bytes.len();
        for (byte, &value) in bytes.iter_mut().zip(row) {
            *byte = value.as_();
            is_exact &= byte.as_() == value;
        }
        match shape.filter(|_| is_exact).and_then(|shape| input.board(shape, &bytes[..width])) {
            Some(board) => Ok(board),
            // The reader knows the other ways to write a blank, and names what is wrong.
            None => Ok(input.record(&format!("{row:?}"))?.clues().clone()),
        }
    };
    Ok((count, Box::new(read)))
}
