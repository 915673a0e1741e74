//! `sudoku bench`.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use sudoku_core::Strategy;
use sudoku_core::request::parse_seconds;

use crate::bench::{COLUMNS, EACH_COLUMNS, Race, Set, Verdict, report, report_each};
use crate::exit::Exit;
use crate::input::InputOptions;
use crate::options::one_of;
use crate::output::{OutputOptions, Page, Sink, Style};
use crate::pipeline::with_ticks;
use crate::work::WorkOptions;

/// Compare solver strategies, on your puzzles or on generated ones
///
/// Each strategy runs on one thread, and every answer is checked. With no input the puzzles are
/// generated: easy, minimal and extreme ones. Give - to read standard input.
#[derive(Args)]
#[command(mut_arg("threads", |it| it.hide(true)), mut_arg("inputs", |it| it.help(
    "Files, or - for standard input [default: built-in sets]"
)), after_help = "\
Examples:
  sudoku bench
  sudoku bench puzzles.txt --each --strategy mrv,dlx --format csv > times.csv
  sudoku bench puzzles.txt --strategy mrv,bands --external 'qqwing --solve --one-line'")]
pub struct Bench {
    /// The strategies to run [default: all that take the puzzles]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(value_parser = one_of(Strategy::ALL, Strategy::name))]
    strategy: Vec<Strategy>,

    /// Also run this shell command, which reads puzzle lines and writes a line for each
    ///
    /// After a solution it may add nodes=N, guesses=N and seconds=S, to be shown beside ours.
    #[arg(long, value_name = "COMMAND")]
    external: Vec<String>,

    /// Stop at the first solution, without proving it unique
    #[arg(long)]
    first: bool,

    /// Give a row for each puzzle and solver, with every puzzle searched on its own
    #[arg(long)]
    each: bool,

    /// How long one solver may take over one set, before it is reported as unfinished
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,

    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    work: WorkOptions,
}

impl Bench {
    pub fn run(self) -> Result<Exit> {
        let (sets, read) = match self.input.inputs[..] {
            [] => (self.input.refuse_if_set().and_then(|()| Set::built_in())?, Exit::Success),
            _ => Set::read(self.input.batches(self.output.alphabet(), &self.work)?),
        };
        let columns = if self.each { &EACH_COLUMNS[..] } else { &COLUMNS };
        let (sink, style) = (Sink::new(None), Style::new(&self.output, columns));
        let mut page = Page::new(&sink, &style);
        // A closed pipe ends the run with the status that the page has by then.
        page.raise(read);
        with_ticks(|| sink.tick(true), || self.race(&sets, page))?;
        Ok(sink.close().max(read))
    }

    fn race(&self, sets: &[Set], mut page: Page<'_>) -> Result<()> {
        for (place, set) in (0..).zip(sets) {
            let race = Race::new(set, &self.work, if self.first { 1 } else { 2 }, self.time_limit);
            page.begin(place..place + 1);
            if place == 0 {
                page.header();
            }
            let is_wrong = match self.each {
                true => self.race_each(&race, set, &mut page)?,
                false => self.race_whole(&race, set, &mut page)?,
            };
            if is_wrong {
                page.raise(Exit::Negative);
            }
            page.finish();
        }
        Ok(())
    }

    /// Writes a row for each solver, and says whether any answer was wrong.
    fn race_whole(&self, race: &Race<'_>, set: &Set, page: &mut Page<'_>) -> Result<bool> {
        let mut results: Vec<_> = self.strategies(set)?.map(|it| race.run(it)).collect();
        for command in &self.external {
            results.push(race.run_external(command)?);
        }
        report(set, self.first, &results, page);
        Ok(results.iter().any(|result| result.verdict == Verdict::Wrong))
    }

    /// The same, with a row for each solver and puzzle.
    fn race_each(&self, race: &Race<'_>, set: &Set, page: &mut Page<'_>) -> Result<bool> {
        let ours = self.strategies(set)?.map(|it| (it.to_string(), race.run_each(it)));
        let mut results: Vec<_> = ours.collect();
        for command in &self.external {
            results.push((command.clone(), race.run_external_each(command)?));
        }
        report_each(set, self.first, &results, page);
        Ok(results.iter().flat_map(|(_, laps)| laps).any(|lap| lap.verdict == Verdict::Wrong))
    }

    fn strategies(&self, set: &Set) -> Result<impl Iterator<Item = Strategy>> {
        let has_variants = set.puzzles.iter().any(|puzzle| puzzle.board().is_variant());
        let unfit = move |strategy: Strategy| {
            let shape = set.shapes().find(|&shape| !strategy.supports(shape));
            let variants = (has_variants && !strategy.supports_variants()).then_some("variants");
            shape.map(|shape| format!("{shape} boards")).or(variants.map(String::from))
        };
        for &strategy in &self.strategy {
            if let Some(puzzles) = unfit(strategy) {
                anyhow::bail!("the {strategy} strategy cannot solve the {puzzles} of {}", set.name);
            }
        }
        let chosen = if self.strategy.is_empty() { Strategy::ALL } else { &self.strategy };
        Ok(chosen.iter().copied().filter(move |&strategy| unfit(strategy).is_none()))
    }
}
