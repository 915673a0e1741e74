//! The catalogues: that they agree with each other and with the code, and that a user's own works.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use sudoku_core::{
    Alphabet, Board, Detail, Difficulty, Generator, HouseKind, Join, Language, Logic, Message,
    Pattern, RateReport, Role, Shape, Subject, Technique, Variant,
};

#[test]
fn each_catalogue_has_every_key_with_the_same_arguments() {
    let english = Language::ENGLISH;
    let english = english.keys();
    assert_eq!(english["hidden-single"], BTreeSet::from(["digit", "house"]));
    for language in &Language::ALL[1..] {
        let own = language.keys();
        let differs = |key: &&&str| english.get(**key) != own.get(**key);
        let keys = Vec::from_iter(english.keys().chain(own.keys()).filter(differs));
        assert!(keys.is_empty(), "{language:?}: {keys:?}");
    }
}

/// The text of every source file under `folder`.
fn sources(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|it| if it.is_dir() { sources(&it) } else { fs::read_to_string(it).unwrap() })
        .collect()
}

#[test]
fn the_code_and_the_catalogue_have_the_same_keys() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = ["sudoku-core/src", "sudoku-cli/src", "sudoku-cli/web"];
    let code = folders.map(|it| sources(&root.join(it))).concat()
        + &fs::read_to_string(root.join("bindings/js/site/engine.js")).unwrap();
    let english = Language::ENGLISH;
    let keys = english.keys();

    let starts = ["message!(", "Message::new(", "say(", "data-say="];
    for rest in starts.iter().flat_map(|start| code.split(start).skip(1)) {
        let key = rest.trim_start().strip_prefix('"').and_then(|it| it.split('"').next());
        let is_key = |it: &&str| *it != "key" && !it.contains(' ');
        assert!(key.filter(is_key).is_none_or(|it| keys.contains_key(it)), "no message {key:?}");
    }
    let mut named = Vec::from_iter(Technique::ALL.iter().map(|it| it.message()));
    named.extend(Pattern::ALL.iter().map(|it| it.message()));
    named.extend(Difficulty::ALL.iter().map(|it| it.message()));
    named.extend(Role::ALL.iter().map(|it| Message::new(format!("role-{it}"))));
    named.extend(HouseKind::ALL.iter().map(|it| Message::new(format!("house-{it}"))));
    named.extend(Variant::ALL.iter().map(|it| Message::new(format!("page-kind-{it}"))));
    assert!(named.iter().all(|it| keys.contains_key(it.key())));

    // These keys are put together from a name.
    let prefixes = [
        "rule-",
        "house-in-",
        "page-hint-",
        "page-lesson-",
        "level-practice",
        "page-search-",
        "page-kind-variant",
    ];
    let is_made = |key: &str| {
        named.iter().any(|it| it.key() == key) || prefixes.iter().any(|it| key.starts_with(it))
    };
    let unused = Vec::from_iter(
        keys.keys().filter(|key| !is_made(key) && !code.contains(&format!("\"{key}\""))),
    );
    assert!(unused.is_empty(), "{unused:?}");
}

fn first_words(language: &Language) -> String {
    let puzzle: Board = "123.............".parse().unwrap();
    let step = Logic::new().next_step(&puzzle).unwrap().unwrap();
    step.explain(Detail::Full).language(language).to_string()
}

#[test]
fn a_step_is_said_in_each_language() {
    assert_eq!(
        Vec::from_iter(Language::ALL.iter().map(first_words)),
        [
            "Last value: row 1 has one empty cell left, and lacks only 4. So r1c4 is 4.",
            "Letzte Ziffer: Zeile 1 hat nur noch eine leere Zelle, und es fehlt nur die 4. Also ist r1c4 eine 4.",
            "Última cifra: en la fila 1 queda una sola casilla vacía, y solo falta el 4. Así que r1c4 es 4.",
        ]
    );
    let either = Message::new("verbatim").with("text", Join::Or.of([6, 7, 8]));
    assert_eq!(Language::SPANISH.say(&either), "6, 7 u 8");
    assert_eq!(Language::preferred("fr-CH, fr;q=0.9, de-AT;q=0.8, en;q=0.7").tag(), "de");
    assert_eq!(Language::preferred("tlh").tag(), "en");
}

/// A message that asks for a form which its argument lacks would quietly fall back to English.
#[test]
fn no_step_or_statement_of_a_variant_falls_back_to_english() {
    for &kind in Variant::ALL {
        let puzzle =
            Generator::new(1).rules([kind]).difficulty(Difficulty::Hard).generate().unwrap().puzzle;
        let path = Logic::new().path(&puzzle).unwrap();
        let mut messages = puzzle.rules().messages(puzzle.shape());
        messages.extend(path.steps.iter().map(|step| step.message(Detail::Full)));
        messages.extend(path.passages().iter().map(|passage| passage.message(Detail::Full)));
        for (language, message) in
            Language::ALL[1..].iter().flat_map(|it| messages.iter().map(move |m| (it, m)))
        {
            let words = language.say(message);
            assert!(
                !words.split(' ').any(|it| ["the", "is", "of", "and", "to"].contains(&it)),
                "{words}"
            );
        }
    }
}

#[test]
fn a_catalogue_of_ones_own_falls_back_to_english_message_by_message() {
    let polish = "language-tag = pl\nhouse-row = wiersz { $number }\nresult-place = więc { $cell } to { $digit }.\n\
                  last-value = { $huose }\nlast-valeu = x\n\
                  conflict = { $cells-count ->\n [few] kilka\n *[other] wiele\n}\n";
    let language = Language::from_fluent(&polish.replace('\n', "\r\n")).unwrap();
    assert_eq!(
        first_words(&language),
        "Last value: wiersz 1 has one empty cell left, and lacks only 4. Więc r1c4 to 4."
    );
    assert_eq!(
        language.doubts(),
        ["there is no message last-valeu", "last-value has no argument $huose"]
    );
    let conflict = "111.............".parse::<Board>().unwrap().conflicts()[0].message();
    assert_eq!(language.say(&conflict), "kilka");
    assert_eq!(Language::from_fluent(Language::template()).unwrap().doubts(), [""; 0]);
}

#[test]
fn a_bad_catalogue_is_refused_with_its_cause() {
    let deep = format!("step = {}", "{".repeat(100_000));
    for (text, cause) in [
        ("step = a\n\nhouse-row = { $number\nloss = b", "line 3"),
        ("{\"step\": \"a\"}", "line 1"),
        ("# nothing", "no message"),
        ("step = a\nstep = b", "step"),
        ("language-tag = not a tag", "no language"),
        (&deep, "nest"),
    ] {
        let error = Language::from_fluent(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_catalogue_cannot_steer_a_terminal_or_loop() {
    let language =
        Language::from_fluent("step = { \"\\u001b\" }[2J{ $title }\nlast-value = { last-value }")
            .unwrap();
    assert_eq!(first_words(&language), "[2Jlast value");
}

#[test]
fn digits_have_the_symbols_of_their_board() {
    let message = Message::new("it-is").with("digit", sudoku_core::Digit::new(4).unwrap());
    let say = |side| {
        Language::ENGLISH.say_on(&message, Shape::with_side(side).unwrap(), Alphabet::Letters)
    };
    assert_eq!([say(9), say(16)], ["it is 4", "it is D"]);
}

#[test]
fn a_rating_that_is_stuck_says_so_in_its_language() {
    let puzzle: Board = "..4.3......2.1..".parse().unwrap();
    let subject = Subject::from(&puzzle).language(Language::GERMAN);
    let report = RateReport::new(&Logic::new().techniques([Technique::LastValue]), subject);
    assert_eq!(report.remark().unwrap(), "die Techniken für diese Größe reichen nicht aus");
}
