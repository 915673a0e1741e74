//! ISS's packed arguments: sets of pairs or cells, regular expressions and automata.

use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};
use percent_encoding::percent_decode_str;

use crate::bits::ones;
use crate::board::{Automaton, Machine, State};
use crate::format::variant::import::{Imported, unexpected};

/// The items whose first argument is packed.
pub const CODED: [&str; 6] = ["Pair", "PairX", "Binary", "BinaryX", "Regex", "NFA"];

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::RequireNone)
        .with_decode_allow_trailing_bits(true),
);

/// The most states that ISS takes.
const MOST_STATES: usize = 4096;

/// Six flags to a character of base 64, from its lowest bit up.
pub fn flags(code: &str) -> Imported<Vec<bool>> {
    let values: Option<Vec<_>> =
        code.chars().map(|it| alphabet::URL_SAFE.as_str().find(it)).collect();
    let values = values.ok_or_else(|| unexpected(code, "letters, digits, - and _"))?;
    Ok(values.into_iter().flat_map(|value| (0..6).map(move |bit| value >> bit & 1 != 0)).collect())
}

pub fn flags_code(flags: &[bool]) -> String {
    let value = |six: &[bool]| six.iter().rfold(0, |value, &flag| 2 * value + usize::from(flag));
    flags
        .chunks(6)
        .map(|six| char::from(alphabet::URL_SAFE.as_str().as_bytes()[value(six)]))
        .collect()
}

/// Older links escape the expression as in a web address.
pub fn regex(code: &str) -> Imported<Automaton> {
    let bytes = if code.contains('%') { percent_decode_str(code).collect() } else { bytes(code)? };
    Ok(Automaton::from_regex(&String::from_utf8_lossy(&bytes).replace(char::is_whitespace, ""))?)
}

fn bytes(code: &str) -> Imported<Vec<u8>> {
    BASE64.decode(code.trim_end_matches('=')).map_err(|_| unexpected(code, "base 64"))
}

pub fn automaton(code: &str) -> Imported<Automaton> {
    let bytes = bytes(code)?;
    let bits =
        bytes.iter().flat_map(|byte| (0..8).rev().map(move |bit| u32::from(byte >> bit & 1)));
    let machine =
        read_machine(&mut Fields(bits)).ok_or_else(|| unexpected(code, "an automaton"))?;
    Ok(Automaton::new(machine)?)
}

/// Numbers of any width, each from its highest bit down.
struct Fields<I>(I);

impl<I: Iterator<Item = u32>> Fields<I> {
    fn next(&mut self, width: u32) -> Option<u32> {
        (0..width).try_fold(0, |number, _| Some(number << 1 | self.0.next()?))
    }
}

/// How many bits hold the numbers up to `highest`.
fn width(highest: usize) -> u32 {
    highest.max(1).ilog2() + 1
}

/// The starting states come first, and then the other accepting ones. A state has a count of moves
/// and a digit with each, or in the packed form one set of digits.
fn read_machine(fields: &mut Fields<impl Iterator<Item = u32>>) -> Option<Machine> {
    let is_packed = fields.next(2).filter(|&form| form < 2)? == 1;
    let (state_width, digits) = (fields.next(4)? + 1, fields.next(4)? + 1);
    let starts = fields.next(state_width).filter(|starts| (1..32).contains(starts))?;
    let (accepting, accepting_starts) = (fields.next(state_width)?, fields.next(starts)?);
    let head_width = if is_packed { digits } else { fields.next(4)? };

    let mut states = Vec::new();
    while let Some(head) = fields.next(head_width).filter(|_| head_width > 0) {
        let mut moves = Vec::new();
        for at in (0..if is_packed { digits } else { head })
            .filter(|at| !is_packed || head >> at & 1 != 0)
        {
            let digit = if is_packed { at } else { fields.next(width(digits as usize - 1))? };
            moves.push((fields.next(state_width)?, 1 << digit));
        }
        states.push(State::new(false, moves));
        (states.len() <= 1 << state_width || head == 0).then_some(())?;
        states.truncate(1 << state_width);
    }
    // Padding reads as states with no moves, and the last such states are left out.
    let targets = states.iter().flat_map(|state| &state.moves).map(|it| it.0 + 1);
    states.resize(targets.fold(starts + accepting, u32::max) as usize, State::default());
    for (at, state) in (0..).zip(&mut states) {
        state.accepts =
            if at < starts { accepting_starts >> at & 1 != 0 } else { at < starts + accepting };
    }
    Some(Machine::starting_in(starts as usize, states))
}

/// `machine` on the digits up to `side`, unless ISS would find it too large.
pub fn automaton_code(machine: &Machine, side: usize) -> Option<String> {
    let states = Some(&machine.states).filter(|it| it.len() <= MOST_STATES)?;
    let (mut order, mut numbers) = (Vec::from_iter(0..states.len()), vec![0; states.len()]);
    order[1..].sort_by_key(|&state| !states[state].accepts);
    order.iter().enumerate().for_each(|(number, &state)| numbers[state] = number);
    let moves = Vec::from_iter(order.iter().map(|&state| {
        let each = states[state]
            .moves
            .iter()
            .flat_map(|&(next, digits)| ones(digits).map(move |it| (it, next)));
        Vec::from_iter(
            each.filter(|it| it.0 < side).map(|(digit, next)| (digit, numbers[next as usize])),
        )
    }));
    let count_width = Some(width(moves.iter().map(Vec::len).max()?)).filter(|&it| it < 16)?;
    let (state_width, accepting) =
        (width(states.len() - 1), states[1..].iter().filter(|it| it.accepts).count());

    let mut fields = vec![(0, 2), (state_width as usize - 1, 4), (side - 1, 4)];
    fields.extend([(1, state_width), (accepting, state_width), (states[0].accepts.into(), 1)]);
    fields.push((count_width as usize, 4));
    for moves in moves {
        fields.push((moves.len(), count_width));
        fields.extend(
            moves
                .into_iter()
                .flat_map(|(digit, next)| [(digit, width(side - 1)), (next, state_width)]),
        );
    }
    let bits = fields
        .into_iter()
        .flat_map(|(number, width)| (0..width).rev().map(move |it| (number >> it & 1) as u8));
    let byte = |bits: &[u8]| bits.iter().fold(0, |byte, bit| byte << 1 | bit) << (8 - bits.len());
    Some(BASE64.encode(Vec::from_iter(Vec::from_iter(bits).chunks(8).map(byte))))
}
