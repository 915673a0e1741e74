//! Named fields to a record: what the rows of a table and JSON objects share.

#[cfg(feature = "json")]
pub mod json;
mod marks;
pub mod value;

use std::borrow::Cow;

use super::codes::tag;
use super::found::{Item, has_rules};
use super::roles::Role;
use super::rule_names::Naming;
use super::signs::{self, Bearing, Sign};
use super::symbols::{box_shape, characters, is_number};
use super::token::{AROUND, words};
use super::{cages, codes, maps, prose};
use crate::board::{Alphabet, Board, Placing, Position, Puzzle, Rule, Rules, Shape, Symbols};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::fault::Fault;
use crate::format::limits::{MANY_FIELDS, MAX_FIELDS};
use crate::format::options::Options;
use crate::format::record::Record;
use crate::format::variant::regions::{box_numbers, numbered};

/// What this program writes in `status`.
#[rustfmt::skip]
const OWN_STATUSES: &[&str] = &[
    "unique", "multiple", "solvable", "complete", "valid", "unsolvable", "conflict", "mistake",
    "unreadable", "gave-up",
];

/// A field's name, and what the name says of the field.
pub struct Name<'t> {
    pub text: Cow<'t, str>,
    pub role: Role,
    pub bearing: Option<Bearing>,
}

#[derive(Clone, Copy)]
pub struct Field<'t> {
    pub name: &'t Name<'t>,
    /// Empty if there is no value.
    pub text: &'t str,
    /// It is a JSON list or object.
    pub is_compound: bool,
    /// It comes from a table, and not from JSON.
    pub is_column: bool,
}

impl<'t> Name<'t> {
    pub fn new(text: Cow<'t, str>) -> Self {
        let role = Role::of(&text);
        let bearing =
            if matches!(role, Role::Other | Role::Rules) { Bearing::of(&text) } else { None };
        Self { text, role, bearing }
    }

    /// Whether the field may hold the puzzle.
    pub fn allows_puzzle(&self) -> bool {
        let has = |word| self.text.to_ascii_lowercase().contains(word);
        let is_solution = ["solution", "solved", "answer"].into_iter().any(has) && !has("unsolved");
        matches!(self.role, Role::Puzzle(_) | Role::Other) && !is_solution
    }
}

/// The index of the puzzle: the field that is named so, or else the first with a puzzle's look.
pub fn puzzle_among(fields: &[Field<'_>], options: &Options) -> Option<usize> {
    let is_sized = |field: &Field<'_>| value::is_puzzle(field.text, options);
    let named = fields.iter().enumerate().filter_map(|(at, field)| {
        let Role::Puzzle(rank) = field.name.role else { return None };
        // A short text under a puzzle's name is its number or title, and `givens` may be a count.
        let is_doubtful = (1..14).contains(&field.text.trim().len())
            || field.name.text.eq_ignore_ascii_case("givens");
        Some((is_doubtful && !is_sized(field), rank, at))
    });
    let named = named.min();
    if let Some((false, _, at)) = named {
        return Some(at);
    }
    let first = |test: &dyn Fn(&Field<'_>) -> bool| {
        fields.iter().position(|it| it.name.allows_puzzle() && test(it))
    };
    let is_full =
        |it: &Field<'_>| value::read(it.text, options).is_ok_and(|it| it.clues().is_full());
    // A full grid beside a puzzle is its answer, whatever the two are called.
    first(&|field| is_sized(field) && !is_full(field))
        .or_else(|| {
            first(&|field| !is_sized(field) && value::in_prose(field.text, options).is_some())
        })
        .or_else(|| first(&is_sized))
        .or(named.map(|(_, _, at)| at))
        .or_else(|| first(&|field| prose::is_address(field.text) && codes::is_code(field.text)))
}

impl<'t> Field<'t> {
    /// Its rules, if it is a `rules` field that has our own text, and not prose, a list or a count.
    fn rules(&self) -> Option<Result<Rules, Fault<'t>>> {
        let text = self.text.trim();
        // A list holds labels such as "killer", which are no rules. Only `["samurai"]` and the like
        // say all that is needed.
        let layout = text.trim_matches(['[', '"', ']', ' ']);
        let (text, is_token) = match Placing::named(layout) {
            Some(_) => (layout, true),
            None => (text, !self.is_compound && !text.contains(' ') && !is_number(text)),
        };
        tag::parse(Some(text).filter(|_| self.name.role == Role::Rules && is_token)?)
    }

    /// Its labels, if it is named for regions and is a map of them on a board of `shape`.
    fn region_map(&self, shape: Shape) -> Option<Vec<&'t str>> {
        let name = matches!(self.name.bearing?, Bearing::Rule(Naming::Whole | Naming::Everyday))
            .then(|| self.name.text.to_ascii_lowercase())?;
        let words: Vec<_> = words(self.text, AROUND).take(shape.cell_count() + 1).collect();
        let labels = match words.len() <= shape.side() {
            true => words.into_iter().flat_map(characters).collect(),
            false => words,
        };
        let is_named = ["region", "jigsaw", "area"].iter().any(|start| name.starts_with(start));
        (is_named && labels.len() == shape.cell_count() && maps::is_of_regions(&labels))
            .then_some(labels)
    }

    /// What shows that it changes the rules.
    pub fn sign(&self) -> Option<Sign<'t>> {
        let data = |fault| Sign { fault, is_label: false };
        match (self.name.bearing, self.name.role) {
            // Our own reports list some of the puzzle's rules again here.
            _ if matches!(&*self.name.text, "clash" | "spare-rules") => None,
            (None | Some(Bearing::Rule(_)), Role::Other) if cages::is_bracketed_list(self.text) => {
                Some(data(Fault::at(self.text, ReadErrorKind::Cages)))
            }
            (Some(bearing), _) => bearing.sign(&self.name.text, self.text),
            #[cfg(feature = "json")]
            (None, Role::Other | Role::Meta) if self.text.starts_with('{') => {
                let members = json::members(self.text).into_iter();
                let signs = members.filter_map(|(name, value)| signs::in_field(&name, value));
                signs.min_by_key(|sign| sign.is_label)
            }
            (None, Role::Other) => signs::check_second_grid(self.text).err().map(data),
            (None, _) => None,
        }
    }
}

/// Reads the record of `fields`, whose puzzle is at index `puzzle`. `locate` places a fault.
pub fn record(
    fields: &[Field<'_>],
    puzzle: usize,
    options: &Options,
    locate: impl Fn(Fault<'_>) -> ReadError,
) -> Item {
    let is_own = is_own(fields);
    let read = puzzle_of(fields, puzzle, is_own, options);
    let shape = read.as_ref().map(|record| record.position().shape()).unwrap_or_default();
    let map = fields.iter().enumerate().find_map(|(at, it)| Some((at, it.region_map(shape)?)));
    let is_read = |at: usize| {
        fields[at].rules().is_some() || map.as_ref().is_some_and(|(place, _)| *place == at)
    };
    let is_variant =
        (0..fields.len()).any(is_read) || read.as_ref().is_ok_and(|it| has_rules(it, options));
    let is_carried = |at: usize| is_own && fields[at].name.role == Role::Meta;
    let unread = (0..fields.len()).filter(|&at| !is_read(at) && !is_carried(at));
    // An unread rule is reported first, since it may be why the puzzle looks damaged.
    let refusal = signs::check(unread.filter_map(|at| fields[at].sign()), is_variant);
    let mut record = refusal.and(read).map_err(&locate)?;
    let beside = Options::beside(record.position().shape(), record.alphabet());
    let is_board = |text: &str| is_own || value::is_puzzle(text, &beside);
    let has_givens = fields[puzzle].name.text.eq_ignore_ascii_case("givens");
    for (index, &Field { name, text, is_compound, .. }) in fields.iter().enumerate() {
        let is_empty = text.trim().is_empty();
        let is_state = name.role == Role::Position || (has_givens && name.text == "board");
        // A field that nothing uses is kept as meta.
        let is_used = match name.role {
            _ if index == puzzle => !value::is_prose(text, options),
            Role::Record | Role::Status if is_own => true,
            Role::Solution | Role::Meta if is_empty => true,
            _ if is_empty => is_own || name.text == "givens",
            Role::Box => boxes(text, is_own).is_ok_and(|shape| shape.is_some()),
            _ if is_read(index) => true,
            _ if name.text == "symbols" || name.text == "word" => {
                record.alphabet().symbols().is_some_and(|it| {
                    it.to_string() == text || it.word_ends().is_some_and(|ends| ends == text)
                })
            }
            _ if is_state && is_board(text) => {
                let state = value::read(text, &beside).map_err(&locate)?;
                add_entries(record.position_mut(), state.position().board()).map_err(&locate)?;
                true
            }
            Role::Candidates | Role::Marks => {
                let is_sure = is_own || name.role == Role::Candidates;
                marks::add(record.position_mut(), text.trim(), is_sure, &beside).map_err(&locate)?
            }
            Role::Solution | Role::Response
                if record.solution().is_none() && is_solution(name.role, text, &beside) =>
            {
                signs::check_second_grid(text).map_err(&locate)?;
                let board =
                    value::read(text, &beside).map(|it| Board::clone(it.position().board()));
                // A damaged solution stays among the other fields, so that it is not lost.
                let is_whole = board.is_ok();
                record.set_solution(board.map_err(&locate));
                is_whole
            }
            Role::Meta => {
                add_own_meta(&mut record, &name.text, text);
                true
            }
            _ => is_own && is_compound,
        };
        if !is_used {
            record.add_meta(&name.text, text);
        }
        if record.meta().len() > MAX_FIELDS {
            return Err(locate(MANY_FIELDS.into()));
        }
    }
    let jigsaw = map.map(|(_, labels)| Ok(jigsaw(&labels, shape)));
    for rules in fields.iter().filter_map(Field::rules).chain(jigsaw) {
        record
            .add_rules(&rules.map_err(&locate)?)
            .map_err(|it| locate(it.kind().clone().into()))?;
    }
    Ok(record)
}

/// The rules that a map of regions gives: none, if they are the boxes.
fn jigsaw(labels: &[&str], shape: Shape) -> Rules {
    let regions = numbered(labels.iter().map(Some));
    if regions == box_numbers(shape) { Rules::NONE } else { [Rule::Jigsaw { regions }].into() }
}

/// Whether the fields are this program's own output, whose `record` and `status` say nothing of
/// the puzzle. Anyone else's are carried through.
fn is_own(fields: &[Field<'_>]) -> bool {
    let is_status =
        |it: &Field<'_>| it.name.role == Role::Status && OWN_STATUSES.contains(&it.text);
    let [number, puzzle, rest @ ..] = fields else { return false };
    number.name.role == Role::Record
        && is_number(number.text)
        && puzzle.name.text == "puzzle"
        && rest.iter().any(is_status)
        && (!number.is_column || rest[0].name.role == Role::Box)
}

/// Makes the clues givens, and enters the other digits of `state`. Any marks stay.
fn add_entries(position: &mut Position, state: &Board) -> Result<(), Fault<'static>> {
    *position = position.with_givens(position.clues().clone())?;
    Ok(state.filled().try_for_each(|(cell, digit)| position.enter(cell, digit))?)
}

fn is_solution(role: Role, text: &str, options: &Options) -> bool {
    !matches!(text, "true" | "false") && (role == Role::Solution || value::is_puzzle(text, options))
}

/// The puzzle alone, in the boxes and the alphabet that the other fields give.
fn puzzle_of<'t>(
    fields: &[Field<'t>],
    puzzle: usize,
    is_own: bool,
    options: &Options,
) -> Result<Record, Fault<'t>> {
    let text_of = |name| fields.iter().find(|field| field.name.text == name).map(|it| it.text);
    let Field { name, text, is_compound, .. } = fields[puzzle];
    if text.trim().is_empty() {
        return Err(match text_of("status").filter(|_| is_own) {
            Some(status) => ReadErrorKind::Status { status: status.to_owned() }.into(),
            None => Fault::unexpected(text, format!("a puzzle in {:?}", name.text)),
        });
    }
    let named = boxes(text_of("box").unwrap_or_default(), is_own)?;
    let has_rules = options.has_rules || fields.iter().any(|field| field.rules().is_some());
    let options = Options { has_rules, ..*options }
        .or_shape(named.filter(|shape| shape.has_boxes() || has_rules));
    let rules = fields.iter().filter_map(|field| field.rules()?.ok());
    let options = rules.fold(options, |options, rules| options.under(&rules));
    let may_be_prime = has_rules && options.placing.is_none();
    let options = options.or_shape(may_be_prime.then(|| tag::prime_shape(text)).flatten());
    let read_in = |symbols: Option<Symbols>| {
        let options = Options { alphabet: symbols.map(Into::into).or(options.alphabet), ..options };
        let mut record = value::read(text, &options)
            .or_else(|fault| value::in_prose(text, &options).unwrap_or(Err(fault)))?;
        symbols.map_or(Ok(()), |symbols| record.spell(symbols))?;
        Ok::<_, Fault<'t>>(record)
    };
    // In anyone else's file, fields of these names may mean something else.
    let word = text_of("word").filter(|word| word.contains('-'));
    let tags = text_of("symbols").and_then(|symbols| Symbols::of_tags(symbols, word).ok());
    let saved = text_of("alphabet").and_then(|it| it.parse::<Alphabet>().ok());
    let record = match tags.filter(|_| !is_compound) {
        Some(_) => read_in(tags).or_else(|fault| read_in(None).map_err(|_| fault))?,
        None => read_in(None)?,
    };
    // A list of numbers does not show its alphabet.
    match saved {
        Some(alphabet) if is_compound && alphabet.on(record.position().shape()) == alphabet => {
            Ok(Record::written_in(alphabet, record.into_position()))
        }
        _ => Ok(record),
    }
}

/// The shape in a `box` field such as `3x2` or `[3, 2]`.
fn boxes(text: &str, is_own: bool) -> Result<Option<Shape>, Fault<'_>> {
    let text = text.trim();
    let mut numbers = words(text, AROUND).map(str::parse);
    match [(); 3].map(|()| numbers.next()) {
        // The game saves a prime side, which has no boxes, as one row.
        [Some(Ok(1)), Some(Ok(side)), None]
            if Shape::with_any_side(side).is_ok_and(|it| !it.has_boxes()) =>
        {
            Ok(Shape::with_any_side(side).ok())
        }
        [Some(Ok(rows)), Some(Ok(columns)), None] => Ok(Some(Shape::with_box(rows, columns)?)),
        _ if text.contains(['x', 'X']) || (is_own && !text.is_empty()) => box_shape(text).map(Some),
        _ => Ok(None),
    }
}

/// Adds JSON's `meta` object, or one of CSV's `meta.NAME` columns.
fn add_own_meta(record: &mut Record, name: &str, text: &str) {
    let name = name.strip_prefix("meta.").unwrap_or(name);
    #[cfg(feature = "json")]
    if matches!(name, "meta" | "extra") && json::is_object(text) {
        for (name, value) in json::members(text) {
            record.add_meta(&name, &json::text(value));
        }
        return;
    }
    // An apostrophe has kept the text from becoming a formula.
    let is_formula = |rest: &&str| {
        rest.trim_start_matches(['\'', ' ', '\n', '\t']).starts_with(['=', '+', '-', '@'])
    };
    record.add_meta(name, text.strip_prefix('\'').filter(is_formula).unwrap_or(text));
}
