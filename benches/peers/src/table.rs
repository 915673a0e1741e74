//! Markdown tables of times.

pub fn heading(title: &str, columns: &[&str]) {
    let names = columns.join(" | ");
    println!("\n{title}\n\n| {names} |\n|{}", "---|".repeat(names.split('|').count()));
}

/// The first time, and each other with its speed as a multiple of the first's. `scale` turns a
/// run's seconds into the table's unit.
pub fn print_row(name: &str, seconds: &[f64], scale: f64) {
    let time = |seconds: f64| {
        let decimals = 2.0 - (seconds * scale).log10().floor();
        format!("{:.*}", decimals.max(0.0) as usize, seconds * scale)
    };
    let others =
        seconds[1..].iter().map(|&it| format!(" {} ({:.2}x) |", time(it), seconds[0] / it));
    println!("| {name} | {} |{}", time(seconds[0]), others.collect::<String>());
}
