//! A regular expression over digits as a machine, by Glushkov's construction: each digit or class
//! in it is a state, with a move to each one that may follow.

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Class, Hir, HirKind, Repetition};

use super::automaton::Compiled;
use super::machine::{Machine, State, check_states};
use crate::board::rules::error::{RuleError, at_most, malformed};
use crate::board::rules::parse::digit_set;
use crate::board::{Alphabet, DigitSet};

const LONGEST: usize = 8192;
const MOST_MOVES: usize = 1 << 18;
const EXPECTED: &str = "a regular expression over digits, such as [1-4](56|7.)*";

/// Pieces of syntax that programs read in different ways, such as lazy repeats.
const REFUSED: [&str; 7] = ["(?", "*?", "+?", "??", "}?", "--", "[["];

pub(super) fn compile(regex: &str) -> Result<Compiled, RuleError> {
    at_most(LONGEST, "characters in one regular expression", regex.len())?;
    let (text, refusal) = (regex.to_ascii_uppercase(), || malformed(regex, EXPECTED));
    let named = named_digits(&text).filter(|_| !REFUSED.iter().any(|it| text.contains(it)));
    let named = named.filter(|_| !text.is_empty()).ok_or_else(refusal)?;
    let tree = ParserBuilder::new().unicode(false).utf8(false).nest_limit(100).build().parse(&text);

    let mut builder = Builder { digits: vec![0], moves: vec![Vec::new()], work: 0 };
    let (start, body) = (Piece::of_state(0), builder.piece(&tree.map_err(|_| refusal())?)?);
    let whole = builder.join(start, body)?;
    let mut states = Vec::from_iter(builder.moves.into_iter().map(|it| State::new(false, it)));
    whole.lasts.iter().for_each(|&last| states[last].accepts = true);
    Ok(Compiled {
        text: text.into(),
        machine: Machine { states }.into(),
        size: builder.work,
        named,
    })
}

/// The digits outside classes and counts, unless a character has no place where it stands.
fn named_digits(text: &str) -> Option<DigitSet> {
    let (mut named, mut closer) = (DigitSet::EMPTY, None);
    for character in text.chars() {
        match (closer, character) {
            (None, '[') => closer = Some(']'),
            (None, '{') => closer = Some('}'),
            (None, '.' | '|' | '(' | ')' | '*' | '+' | '?') => {}
            (None, _) => named = named | digit_set(character.encode_utf8(&mut [0; 4]))?,
            (Some(end), _) if end == character => closer = None,
            (Some(']'), '0'..='9' | 'A'..='P' | '^' | '-') | (Some('}'), '0'..='9' | ',') => {}
            _ => return None,
        }
    }
    Some(named)
}

/// A part of the expression: the states with which a match of it can start, and end.
#[derive(Default)]
struct Piece {
    firsts: Vec<usize>,
    lasts: Vec<usize>,
    needs_digits: bool,
}

impl Piece {
    fn of_state(state: usize) -> Self {
        Self { firsts: vec![state], lasts: vec![state], needs_digits: true }
    }
}

struct Builder {
    /// For each state, the digits that lead to it.
    digits: Vec<u32>,
    moves: Vec<Vec<(u32, u32)>>,
    work: usize,
}

impl Builder {
    fn piece(&mut self, tree: &Hir) -> Result<Piece, RuleError> {
        self.spend(1)?;
        match tree.kind() {
            HirKind::Literal(symbols) => {
                symbols.0.iter().try_fold(Piece::default(), |so_far, &own| {
                    let next = self.state(|symbol| symbol == own)?;
                    self.join(so_far, next)
                })
            }
            HirKind::Class(Class::Bytes(class)) => self
                .state(|symbol| class.iter().any(|it| (it.start()..=it.end()).contains(&symbol))),
            HirKind::Class(Class::Unicode(class)) => self.state(|symbol| {
                class.iter().any(|it| (it.start()..=it.end()).contains(&symbol.into()))
            }),
            HirKind::Repetition(repetition) => self.repeat(repetition),
            HirKind::Capture(group) => self.piece(&group.sub),
            HirKind::Concat(parts) => parts.iter().try_fold(Piece::default(), |so_far, part| {
                let next = self.piece(part)?;
                self.join(so_far, next)
            }),
            HirKind::Alternation(choices) => {
                let mut all = Piece { needs_digits: true, ..Piece::default() };
                for choice in choices {
                    let choice = self.piece(choice)?;
                    all.firsts.extend(choice.firsts);
                    all.lasts.extend(choice.lasts);
                    all.needs_digits &= choice.needs_digits;
                }
                Ok(all)
            }
            // Anchors have been refused by their characters.
            HirKind::Empty | HirKind::Look(_) => Ok(Piece::default()),
        }
    }

    fn state(&mut self, takes: impl Fn(u8) -> bool) -> Result<Piece, RuleError> {
        let symbols = Alphabet::STANDARD_SYMBOLS[1..].iter().enumerate();
        self.digits.push(symbols.map(|(digit, &symbol)| u32::from(takes(symbol)) << digit).sum());
        self.moves.push(Vec::new());
        check_states(self.digits.len())?;
        Ok(Piece::of_state(self.digits.len() - 1))
    }

    /// A copy for each repeat. With no upper limit, the last copy leads back to itself.
    fn repeat(
        &mut self,
        Repetition { min, max, sub, .. }: &Repetition,
    ) -> Result<Piece, RuleError> {
        let (copies, mut whole) = (max.unwrap_or(*min.max(&1)), Piece::default());
        for at in 0..copies {
            let mut copy = self.piece(sub)?;
            copy.needs_digits &= at < *min;
            if max.is_none() && at + 1 == copies {
                self.link(&copy.lasts, &copy.firsts)?;
            }
            whole = self.join(whole, copy)?;
        }
        Ok(whole)
    }

    fn join(&mut self, mut a: Piece, mut b: Piece) -> Result<Piece, RuleError> {
        self.link(&a.lasts, &b.firsts)?;
        a.firsts.extend(b.firsts.iter().filter(|_| !a.needs_digits));
        b.lasts.extend(a.lasts.iter().filter(|_| !b.needs_digits));
        Ok(Piece {
            firsts: a.firsts,
            lasts: b.lasts,
            needs_digits: a.needs_digits || b.needs_digits,
        })
    }

    fn link(&mut self, from: &[usize], to: &[usize]) -> Result<(), RuleError> {
        self.spend(from.len() * to.len().max(1))?;
        for &state in from {
            self.moves[state].extend(to.iter().map(|&next| (next as u32, self.digits[next])));
        }
        Ok(())
    }

    fn spend(&mut self, moves: usize) -> Result<(), RuleError> {
        self.work += moves;
        at_most(MOST_MOVES, "moves in one regular expression", self.work)
    }
}
