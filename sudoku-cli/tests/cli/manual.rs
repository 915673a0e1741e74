//! The manual's shell examples, and the help that is built in.

#[cfg(unix)]
use std::{fs, path::Path};

use crate::support::*;

/// Whether `actual` is `expected`, in which a line `...` stands for any lines.
#[cfg(unix)]
fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

#[cfg(unix)]
fn trimmed_lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

/// In a `console` block, each line that starts with `$` is run, and the lines after it are its
/// output and messages. The commands of a page share a scratch directory.
#[cfg(unix)]
#[test]
fn the_shell_examples_print_what_the_manual_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let programs = Path::new(env!("CARGO_BIN_EXE_sudoku")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|it| it == "md"));

    let (mut examples, mut failures) = (0, String::new());
    for page in pages.chain([root.join("README.md")]) {
        let (text, scratch) = (fs::read_to_string(&page).unwrap(), tempfile::tempdir().unwrap());
        let blocks = text.split("```console").skip(1).map(|it| it.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = std::process::Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {line}")])
                .env("PATH", &path)
                .env("NO_COLOR", "1");
            let output = shell.current_dir(&scratch).output().unwrap().stdout;
            let actual = String::from_utf8(output).unwrap();
            if !matches(&trimmed_lines(expected), &trimmed_lines(&actual)) {
                failures += &format!("{}\n$ {line}\n{actual}\n", page.display());
            }
            examples += 1;
        }
    }
    assert!(examples >= 20 && failures.is_empty(), "of {examples} examples:\n{failures}");
}

#[test]
fn every_command_has_an_example_a_completion_and_a_man_page() {
    let (help, completions) = (sudoku("--help", "").out, sudoku("completions bash", "").out);
    let pages = tempfile::tempdir().unwrap();
    assert_eq!(run(command("man --directory").arg(pages.path()), "").code, 0);
    assert!(sudoku("man", "").out.contains(".TH sudoku 1"));

    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.len() >= 10, "{names:?}");
    for name in names.into_iter().filter(|&name| name != "help") {
        let help = sudoku(&format!("{name} --help"), "").out;
        assert!(
            help.split("Example").nth(1).is_some_and(|it| it.contains(&format!("sudoku {name}"))),
            "{name}"
        );
        assert!(
            completions.contains(name) && pages.path().join(format!("sudoku-{name}.1")).exists()
        );
    }
}

/// clap takes `{n}` in a help text for a line break, and the man page does not.
#[test]
fn the_help_keeps_its_braces() {
    let pages = tempfile::tempdir().unwrap();
    assert_eq!(run(command("man --directory").arg(pages.path()), "").code, 0);
    let mut total = 0;
    for page in std::fs::read_dir(&pages).unwrap().map(|entry| entry.unwrap().path()) {
        let name = page.file_stem().unwrap().to_str().unwrap().replace('-', " ");
        let page = std::fs::read_to_string(page).unwrap();
        let help = sudoku(&format!("{} --help", &name["sudoku".len()..]), "").out;
        assert_eq!(help.matches("{n}").count(), page.matches("{n}").count(), "{name}");
        assert!(!help.contains('\x1b') && !page.contains('\x1b'), "{name}");
        total += help.matches("{n}").count();
    }
    assert_eq!(total, if cfg!(feature = "print") { 2 } else { 0 });
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(!sudoku(&format!("completions {shell}"), "").out.contains('\x1b'), "{shell}");
    }
}

#[test]
fn the_version_names_the_back_end() {
    assert!(sudoku("--version", "").out.contains(sudoku_core::Backend::default().name()));
}

#[test]
fn no_color_is_respected() {
    let coloured = |variables: &[&str]| {
        let mut validate = command("validate --format grid");
        validate.env_remove("NO_COLOR").envs(variables.iter().map(|&name| (name, "1")));
        run(&mut validate, CONFLICT).out.contains('\x1b')
    };
    assert!(coloured(&["CLICOLOR_FORCE"]) && !coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}
