//! Invents a rule, makes a puzzle for it and prints a hint: `cargo run --example own_rule`.

use sudoku_core::{Cell, Detail, Generator, Logic, Rule, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let line = [(1, 1), (1, 2), (1, 3), (2, 4), (3, 5), (4, 5), (5, 5)];
    let cells = line.map(|(row, column)| Cell::new(row, column));
    let is_prime = |sum| [3, 5, 7, 11, 13, 17].contains(&sum);
    let rule = Rule::neighbours(Shape::CLASSIC, cells, |a, b| is_prime(a + b))?
        .named("prime line", "Neighbours add up to a prime.");

    let made = Generator::new(1).fixed_rules([rule]).generate()?;
    println!("{made:#}\n{}", made.puzzle.rules().statement(Shape::CLASSIC).join("\n"));

    let path = Logic::new().path(&made)?;
    let hint = path.steps.iter().find(|step| step.rule.is_some()).ok_or("the rule is not used")?;
    println!("{}", hint.explain(Detail::Full));
    Ok(())
}
