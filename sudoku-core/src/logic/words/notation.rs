//! A step in the one line that the forums use: Eureka for chains, and `base\cover` for fish.

use super::alternating::StrongLink;
use super::phrases::{Words, gathered, losses};
use crate::board::{Alphabet, Candidate, Cell, Digit, DigitSet, House, HouseKind};
use crate::logic::engine::{Argument, Basis, Form, Reason};
use crate::logic::steps::{Chain, Claim, Group, LinkKind, Role, Step};

impl Step {
    /// The step as the forums write it, with the digits in `alphabet`: its pattern, `=>` and its
    /// result. A chain is in Eureka notation, as in `(1)r6c3=(1)r6c8-(1)r9c8=(1)r9c1 => r4c1<>1`.
    pub fn notation(&self, alphabet: Alphabet) -> String {
        if let Some(recalled) = &self.recalled {
            return recalled.notation.clone();
        }
        let notation = Notation { step: self, words: Words { step: self }, alphabet };
        format!("{} => {}", notation.premise(), notation.outcome())
    }
}

/// A node of a chain: the sign of the link that leads to it, its digits and its cells.
type WrittenNode = (char, String, String);

struct Notation<'a> {
    step: &'a Step,
    words: Words<'a>,
    alphabet: Alphabet,
}

impl Notation<'_> {
    fn premise(&self) -> String {
        let Step { groups, chains, reason, .. } = self.step;
        let terms = |links: &[StrongLink<'_>]| links.iter().flat_map(|it| self.terms(it)).collect();
        match *reason {
            Reason::Players(Argument::Chain) => eureka(terms(&self.words.strong_links())),
            Reason::Players(Argument::Ring) => eureka(terms(&self.words.strong_links())) + "-loop",
            Reason::Players(Argument::Blossom) => {
                let stem = self.compact(&groups[0].cells);
                let branch = |petal: &StrongLink<'_>| {
                    let start = ('-', self.digits_of(petal.off), stem.clone());
                    eureka([start].into_iter().chain(self.terms(petal)).collect())
                };
                join(self.words.strong_links().iter().map(branch), " || ")
            }
            Reason::Chain(sketch) => {
                join(chains.iter().map(|it| self.branch(it, sketch.form)), " || ")
            }
            Reason::Intersection { .. } | Reason::Fish { .. } | Reason::Players(Argument::Fish) => {
                let bases = groups.iter().take_while(|it| it.role == Role::Base);
                let bases = self.house_names(bases.filter_map(|it| it.house));
                let covers =
                    self.house_names(self.words.groups(Role::Cover).filter_map(|it| it.house));
                let fins =
                    self.words.groups(Role::Fin).map(|it| format!(" f{}", self.compact(&it.cells)));
                format!("{} {bases}\\{covers}{}", self.digits_of(&groups[0]), join(fins, ""))
            }
            Reason::Players(Argument::ColourTrap | Argument::ColourWrap) => {
                let colours: Vec<_> =
                    self.words.groups(Role::Colour).map(|it| self.group(it)).collect();
                join(colours.chunks(2).map(|pair| pair.join("=")), ", ")
            }
            Reason::Variant(Basis::Chain(_)) => {
                let placed = chains[0].links.iter().map(|it| it.to).filter(|it| it.holds);
                let claims = [chains[0].assumption].into_iter().chain(placed);
                join(claims.map(|it| self.claim(it)), " -> ") + " -> contradiction"
            }
            _ => join(groups.iter().map(|it| self.group(it)), ", "),
        }
    }

    /// `r1c2=3`, or `r1c23<>4, r5c6<>78`.
    fn outcome(&self) -> String {
        if let Some(&candidate) = self.step.placements.first() {
            return self.claim(Claim { candidate, holds: true });
        }
        let losses = losses(&self.step.eliminations).into_iter();
        join(
            losses.map(|(digits, cells)| format!("{}<>{}", self.compact(&cells), self.run(digits))),
            ", ",
        )
    }

    fn claim(&self, Claim { candidate: Candidate { cell, digit }, holds }: Claim) -> String {
        format!("{cell}{}{}", if holds { "=" } else { "<>" }, self.symbol(digit))
    }

    /// `(12)r1c15`, with its house if that is what makes it a pattern.
    fn group(&self, group: &Group) -> String {
        let house = group.house.map(|house| format!(" in {}", self.house_names([house])));
        let sign = if group.role == Role::Extra { "+" } else { "" };
        format!(
            "{sign}({}){}{}",
            self.run(group.digits()),
            self.compact(&group.cells),
            house.unwrap_or_default()
        )
    }

    fn terms(&self, &StrongLink { set, off, on }: &StrongLink<'_>) -> [WrittenNode; 2] {
        let cells = |node: &Group| self.compact(&set.unwrap_or(node).cells);
        // In a set, the digit that the chain goes on with comes last.
        let others = set.map_or(DigitSet::EMPTY, Group::digits) - off.digits() - on.digits();
        let digits = others.iter().map(|it| self.symbol(it)).chain([self.digits_of(on)]);
        [('-', self.digits_of(off), cells(off)), ('=', join(digits, self.gap()), cells(on))]
    }

    /// One branch of a chain of the scale. A net has no one line, so only its ends are given.
    fn branch(&self, Chain { assumption, links }: &Chain, form: Form) -> String {
        let mut claims: Vec<Claim> =
            [*assumption].into_iter().chain(links.iter().map(|it| it.to)).collect();
        let is_line = (links.iter().zip(&claims)).all(|(link, &before)| {
            link.from == [before] && !matches!(link.kind, LinkKind::Step(_))
        });
        let last = claims[links.len()];
        let opposite = self.claim(Claim { holds: !last.holds, ..last });
        match form {
            Form::Contradiction => {
                return format!("{} -> {} & {opposite}", self.claim(*assumption), self.claim(last));
            }
            _ if !is_line => return format!("{} -> {}", self.claim(*assumption), self.claim(last)),
            // Eureka leaves out the victim at both ends, and a ring's return to its start.
            Form::Line { .. } if assumption.holds => claims = claims[1..links.len()].to_vec(),
            Form::Cycle { .. } => _ = claims.remove(0),
            _ => {}
        }
        let term = |Claim { candidate, holds }| {
            let sign = if holds { '=' } else { '-' };
            (sign, self.symbol(candidate.digit), candidate.cell.to_string())
        };
        let ending = if matches!(form, Form::Cycle { .. }) { "-loop" } else { "" };
        eureka(claims.into_iter().map(term).collect()) + ending
    }

    /// What stands between two digits, or two numbers of rows: nothing while each is one character.
    fn gap(&self) -> &'static str {
        if self.step.shape.rows().max(self.step.shape.columns()) > 9 { "," } else { "" }
    }

    fn symbol(&self, digit: Digit) -> String {
        self.alphabet.symbol(self.step.shape, digit).to_string()
    }

    fn digits_of(&self, group: &Group) -> String {
        self.run(group.digits())
    }

    fn run(&self, digits: DigitSet) -> String {
        join(digits.iter().map(|digit| self.symbol(digit)), self.gap())
    }

    /// `r1c23,r45c6`: rows with the same columns are written together.
    fn compact(&self, cells: &[Cell]) -> String {
        if !self.gap().is_empty() {
            return join(cells.iter().map(Cell::to_string), ",");
        }
        let blocks = gathered(cells.chunk_by(|a, b| a.row() == b.row()).map(|row| {
            let columns = join(row.iter().map(|cell| (cell.column() + 1).to_string()), "");
            (columns, (row[0].row() + 1).to_string())
        }));
        join(blocks.iter().map(|(columns, rows)| format!("r{}c{columns}", rows.concat())), ",")
    }

    /// `r15b3`, or `region4` for a house that only a variant has. `g3r2` is a row of the third grid.
    fn house_names(&self, houses: impl IntoIterator<Item = House>) -> String {
        let mut houses = Vec::from_iter(houses);
        houses.sort();
        let kinds =
            houses.chunk_by(|a, b| (a.kind(), a.grid()) == (b.kind(), b.grid())).map(|same| {
                let numbers = same.iter().map(|house| (house.index() + 1).to_string());
                let name = same[0].kind().name();
                let name = if same[0].kind() <= HouseKind::Box { &name[..1] } else { name };
                let grid = same[0].grid().map(|grid| format!("g{}", grid + 1)).unwrap_or_default();
                format!("{grid}{name}{}", join(numbers, self.gap()))
            });
        join(kinds, "")
    }
}

/// Terms in the same cells share their brackets: `(1=2)r1c1-(2)r1c5`.
fn eureka(terms: Vec<WrittenNode>) -> String {
    let mut text = String::new();
    for (at, same) in terms.chunk_by(|a, b| a.2 == b.2).enumerate() {
        let (sign, first, cells) = &same[0];
        let rest = same[1..].iter().map(|(sign, digits, _)| format!("{sign}{digits}"));
        text.extend((at > 0).then_some(*sign));
        text += &format!("({first}{}){cells}", join(rest, ""));
    }
    text
}

fn join(items: impl Iterator<Item = String>, between: &str) -> String {
    items.collect::<Vec<_>>().join(between)
}
