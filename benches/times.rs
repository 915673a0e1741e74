//! Fits the weights of `minutes` to people's times, and says how well they predict.
//!
//! `cargo bench --bench times -- FILE`, for a CSV file with the columns `puzzle`, `minutes` and, if
//! the players change over the years, a `date` that starts with its year.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::File;

use nalgebra::{DMatrix, DVector};
use sudoku_core::{Logic, Reader, TimeMeasures};

const FOLDS: usize = 10;

struct Timed {
    measures: TimeMeasures,
    rating: f64,
    year: String,
    log_minutes: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(name) = std::env::args().skip(1).find(|it| !it.starts_with("--")) else {
        return Ok(());
    };
    let mut all = read(&name)?;
    even_out_years(&mut all);

    let mut predicted = vec![0.0; all.len()];
    for formula in 0..3 {
        let own = Vec::from_iter((0..all.len()).filter(|&at| all[at].measures.formula == formula));
        let weights = fit(own.iter().map(|&at| &all[at])).ok_or("a level has too few puzzles")?;
        let names = Vec::from_iter(all[own[0]].measures.logs.iter().map(|it| it.0));
        println!("{} puzzles, {names:?}: {:.3?}", own.len(), weights.as_slice());
        for fold in 0..FOLDS {
            let (held, rest): (Vec<_>, Vec<_>) = own.iter().partition(|&&at| at % FOLDS == fold);
            let weights = fit(rest.iter().map(|&at: &usize| &all[at])).ok_or("too few puzzles")?;
            held.iter().for_each(|&at| predicted[at] = terms(&all[at]).dot(&weights));
        }
    }

    for (name, ratings) in [
        ("all", 0.0..99.0),
        ("under 2.6", 0.0..2.6),
        ("from 2.6", 2.6..99.0),
        ("from 4.5", 4.5..99.0),
    ] {
        let pairs = all.iter().zip(&predicted).filter(|(it, _)| ratings.contains(&it.rating));
        let (real, guessed): (Vec<_>, Vec<_>) = pairs.map(|(it, &at)| (it.log_minutes, at)).unzip();
        let mut errors = Vec::from_iter(real.iter().zip(&guessed).map(|(a, b)| (a - b).abs()));
        errors.sort_by(f64::total_cmp);
        let [half, most] = [5, 9].map(|tenths| 100.0 * errors[errors.len() * tenths / 10].exp_m1());
        println!(
            "{name}: Spearman {:.3}; half are within {half:.0}%, and nine in ten within {most:.0}%",
            centred_ranks(&real).normalize().dot(&centred_ranks(&guessed).normalize()),
        );
    }
    Ok(())
}

fn read(name: &str) -> Result<Vec<Timed>, Box<dyn Error>> {
    let timed = Reader::new(File::open(name)?).map(|record| {
        let (record, logic) = (record?, Logic::new());
        let column = |name| record.meta().find(|it| it.0 == name).map(|it| it.1);
        Ok(Timed {
            rating: logic.rate(&record)?.rating.ok_or("a puzzle is not a classic 9x9")?.into(),
            measures: logic.time_measures(&record).ok_or("a puzzle has no time")?,
            year: column("date").unwrap_or_default().chars().take(4).collect(),
            log_minutes: column("minutes")
                .ok_or("no column is called minutes")?
                .parse::<f64>()?
                .ln(),
        })
    });
    timed.collect()
}

/// Gives each year the mean of them all.
fn even_out_years(all: &mut [Timed]) {
    let mean = |logs: &[f64]| logs.iter().sum::<f64>() / logs.len() as f64;
    let mut years = BTreeMap::<_, Vec<_>>::new();
    all.iter().for_each(|it| years.entry(it.year.clone()).or_default().push(it.log_minutes));
    let of_all = mean(&Vec::from_iter(all.iter().map(|it| it.log_minutes)));
    all.iter_mut().for_each(|it| it.log_minutes += of_all - mean(&years[&it.year]));
}

fn terms(puzzle: &Timed) -> DVector<f64> {
    Vec::from_iter([1.0].into_iter().chain(puzzle.measures.logs.iter().map(|it| it.1))).into()
}

/// Least squares.
fn fit<'a>(puzzles: impl Iterator<Item = &'a Timed>) -> Option<DVector<f64>> {
    let (columns, times): (Vec<_>, Vec<_>) = puzzles.map(|it| (terms(it), it.log_minutes)).unzip();
    let terms = (!columns.is_empty()).then(|| DMatrix::from_columns(&columns))?;
    Some((&terms * terms.transpose()).cholesky()?.solve(&(terms * DVector::from(times))))
}

/// Equal values share their rank, and the mean rank is 0.
fn centred_ranks(values: &[f64]) -> DVector<f64> {
    let rank = |own: &f64| values.iter().map(|it| f64::from(own.total_cmp(it) as i8)).sum();
    Vec::from_iter(values.iter().map(rank)).into()
}
