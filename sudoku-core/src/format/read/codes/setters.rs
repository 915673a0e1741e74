//! The links of the programs with which variants are set and solved. They are never fetched.

use crate::format::error::ReadErrorKind;
use crate::format::read::found::{Reading, imported};
use crate::format::read::prose;
use crate::format::read::token::{SPACE, has};

/// How a link's data is packed.
#[derive(Clone, Copy)]
enum Data {
    /// The JSON of f-puzzles or of SudokuMaker, compressed.
    Json,
    IssText,
    /// Only a key to a puzzle on the site's server.
    Key,
    Unreadable(&'static str),
}

const DRAWN: Data =
    Data::Unreadable("SudokuPad's own format, which holds most rules only as drawings,");
const UNKNOWN: Data = Data::Unreadable("a link whose data is packed in that site's own format");

/// What comes before the data of each kind in a site's links.
type Prefixes = &'static [(&'static str, Data)];

const SITES: &[(&[&str], Prefixes)] = &[
    (&["f-puzzles.com/?"], &[("load=", Data::Json), ("", Data::Key)]),
    (&["sudokumaker.app/?"], &[("puzzle=", Data::Json), ("", Data::Key)]),
    (&["Sudoku-Solver/?", "Sudoku-Solver?"], &[("q=", Data::IssText)]),
    (&["sudokupad.app/", "crackingthecryptic.com/"], SUDOKUPAD),
    (&["puzz.link/p?", "pzv.jp/p.html?"], &[("", Data::Unreadable("a puzz.link address"))]),
    (&["penpa-edit"], &[("", Data::Unreadable("a Penpa link, which is only a drawing,"))]),
];

const SUDOKUPAD: Prefixes = &[
    ("fpuzzles", Data::Json),
    ("fpuz", Data::Json),
    ("sclN", DRAWN),
    ("ctcN", DRAWN),
    ("", Data::Key),
];

/// How all packed JSON starts.
const PACKED: &str = "N4Ig";

/// Reads a text that is nothing but such a link, or its data.
pub fn read(text: &str) -> Option<Reading<'_>> {
    if text.starts_with(PACKED) {
        return Some(unpack(text, Data::Json));
    }
    let is_bare = text.len() > 40 && ["fpuz", "sclN", "ctcN"].iter().any(|it| text.starts_with(it));
    let site = if is_bare { Some((text, SUDOKUPAD)) } else { site(text) };
    let Some((rest, kinds)) = site else { return of_another_site(text) };
    // Data may hold any letters, so only its start says what it is.
    let starts = || {
        [0].into_iter().chain(rest.match_indices(['/', '=', '&', '?']).map(|it| it.0 + 1).take(4))
    };
    kinds.iter().find_map(|&(prefix, kind)| {
        let data = starts().find_map(|at| rest[at..].strip_prefix(prefix))?;
        Some(unpack(data.split(['?', '&', '#']).next()?, kind))
    })
}

/// Reads the address of any other player, if it has packed data.
fn of_another_site(text: &str) -> Option<Reading<'_>> {
    let (before, data) = text.split_at(text.find(PACKED).filter(|_| prose::is_address(text))?);
    let kind = match () {
        _ if before.ends_with("fpuzzles") || before.ends_with("fpuz") => Data::Json,
        _ if before.ends_with("scl") || before.ends_with("ctc") => DRAWN,
        _ if before.ends_with(['=', '/', '#', '?']) => UNKNOWN,
        _ => return None,
    };
    let data = data.split(['?', '&', '#']).next()?;
    // Some players take the data of f-puzzles with no mark.
    Some(unpack(data, Data::Json).or_else(|_| unpack(data, kind)))
}

/// What follows the name of the site that `text` is an address of.
fn site(text: &str) -> Option<(&str, Prefixes)> {
    memchr::memchr(b'/', text.as_bytes())?;
    SITES.iter().find_map(|&(names, kinds)| {
        let (before, rest) = names.iter().find_map(|name| text.split_once(name))?;
        let is_all = !has(before, SPACE) && !before.contains([',', '"', '\t']);
        // A long address may have spaces where it had plus signs.
        (is_all && !rest.is_empty() && (!has(rest, SPACE) || rest.len() > 100))
            .then_some((rest, kinds))
    })
}

#[cfg_attr(not(feature = "links"), expect(unused_variables))]
fn unpack(data: &str, kind: Data) -> Reading<'static> {
    #[cfg(feature = "links")]
    use crate::format::variant::{iss, packing, setter_json};
    imported(match kind {
        #[cfg(feature = "links")]
        Data::Json => packing::unpack(data).and_then(|json| setter_json(&json)),
        #[cfg(feature = "links")]
        Data::IssText => iss::read(&packing::unescape(&data.replace('+', " "))),
        #[cfg(not(feature = "links"))]
        Data::Json | Data::IssText => {
            Err(ReadErrorKind::FeatureOff { format: "a variant's link", feature: "links" })
        }
        Data::Key => Err(prose::short_link()),
        Data::Unreadable(what) => Err(ReadErrorKind::Unsupported { what }),
    })
}
