//! What each rule means on a full grid, written from the manual with none of the library's checks.

use std::cell::RefCell;
use std::collections::HashMap;

use regex_lite::Regex;
use sudoku_core::{
    Board, Cell, CellKind, Digit, Direction, Edge, GroupKind, Lifting, LineKind, OutsideKind,
    Relation, Rule, SetKind, Shape, Span,
};

type Place = (i32, i32);

/// A full grid whose rows and columns have no repeat.
pub struct Square<'a> {
    pub shape: Shape,
    pub values: &'a [u8],
}

fn place(cell: &Cell) -> Place {
    (cell.row() as i32, cell.column() as i32)
}

fn all_pairs<T>(items: &[T], fit: impl Fn(&T, &T) -> bool) -> bool {
    (0..items.len()).all(|b| (0..b).all(|a| fit(&items[a], &items[b])))
}

fn distinct(digits: &[i32]) -> bool {
    all_pairs(digits, |a, b| a != b)
}

fn total(digits: &[i32]) -> i32 {
    digits.iter().sum()
}

fn related(relation: Relation, a: i32, b: i32) -> bool {
    match relation {
        Relation::Difference(gap) => (a - b).abs() == i32::from(gap),
        Relation::Ratio(ratio) => a == b * i32::from(ratio) || b == a * i32::from(ratio),
        Relation::Sum(sum) => a + b == i32::from(sum),
        _ => panic!("{relation:?} has no meaning here"),
    }
}

impl Square<'_> {
    fn side(&self) -> i32 {
        self.shape.side() as i32
    }

    fn get(&self, (row, column): Place) -> Option<i32> {
        if self.shape.is_overlapping() {
            let index = self.shape.cells().position(|cell| place(&cell) == (row, column))?;
            return Some(self.values[index].into());
        }
        let is_inside = [row, column].iter().all(|at| (0..self.side()).contains(at));
        is_inside.then(|| self.values[(row * self.side() + column) as usize].into())
    }

    fn at(&self, cell: &Cell) -> i32 {
        self.get(place(cell)).unwrap()
    }

    fn digits(&self, cells: &[Cell]) -> Vec<i32> {
        cells.iter().map(|cell| self.at(cell)).collect()
    }

    fn ray(&self, (row, column): Place, (down, right): Place) -> Vec<i32> {
        (0..).map_while(|at| self.get((row + at * down, column + at * right))).collect()
    }

    fn box_size(&self) -> Place {
        (self.shape.box_rows() as i32, self.shape.box_columns() as i32)
    }

    /// Whether the cells with one label, other than `None`, have distinct digits.
    fn distinct_by<T: Ord>(&self, label: impl Fn(Place) -> Option<T>) -> bool {
        let labelled = self.shape.cells().filter_map(|it| Some((label(place(&it))?, self.at(&it))));
        let mut labelled: Vec<_> = labelled.collect();
        labelled.sort();
        labelled.windows(2).all(|two| two[0] != two[1])
    }

    /// Whether every cell `fits` with the one that is each of `steps` away.
    fn all_steps(&self, steps: &[Place], fits: impl Fn([Cell; 2], i32, i32) -> bool) -> bool {
        self.shape.cells().all(|cell| {
            steps.iter().all(|(down, right)| {
                let (row, column) = (place(&cell).0 + down, place(&cell).1 + right);
                let other = || Cell::new(row as usize, column as usize);
                self.get((row, column)).is_none_or(|it| fits([cell, other()], self.at(&cell), it))
            })
        })
    }

    fn region(&self, rules: &[Rule], (row, column): Place) -> Option<i32> {
        let jigsaw = rules.iter().find_map(|rule| match rule {
            Rule::Jigsaw { regions } => Some(regions[(row * self.side() + column) as usize]),
            _ => None,
        });
        let (height, width) = self.box_size();
        match jigsaw {
            Some(region) => (region != 0).then_some(region.into()),
            None if rules.contains(&Rule::NoBoxes) => None,
            None => Some(row / height * 100 + column / width),
        }
    }

    pub fn keeps_all(&self, rules: &[Rule]) -> bool {
        rules.iter().all(|rule| self.keeps(rule, rules))
            && self.distinct_by(|it| self.region(rules, it))
    }

    pub fn keeps(&self, rule: &Rule, rules: &[Rule]) -> bool {
        let (side, (height, width)) = (self.side(), self.box_size());
        match rule {
            Rule::NoBoxes | Rule::Jigsaw { .. } => true,
            Rule::FallingDiagonal => distinct(&self.ray((0, 0), (1, 1))),
            Rule::RisingDiagonal => distinct(&self.ray((side - 1, 0), (-1, 1))),
            Rule::Windoku => self.distinct_by(|(row, column)| {
                let window = |at: i32, size: i32| {
                    let window = at / (size + 1);
                    (at % (size + 1) != 0 && (window + 1) * (size + 1) < side).then_some(window)
                };
                window(row, height).zip(window(column, width))
            }),
            Rule::DisjointGroups => self.distinct_by(|it| Some((it.0 % height, it.1 % width))),
            Rule::AntiKnight => {
                self.all_steps(&[(1, 2), (2, 1), (-1, 2), (-2, 1)], |_, a, b| a != b)
            }
            Rule::AntiKing => self.all_steps(&[(0, 1), (1, 0), (1, 1), (-1, 1)], |_, a, b| a != b),
            Rule::Negative { relation: barred, lifted_by } => {
                let kind = |relation: &Relation| format!("{relation:?}").remove(0);
                let lifts = |rule: &Rule, [a, b]: [Cell; 2]| {
                    let Rule::Dot { relation, cells } = rule else { return false };
                    (*cells == [a, b] || *cells == [b, a])
                        && match lifted_by {
                            Lifting::SameKind => kind(relation) == kind(barred),
                            Lifting::Kropki => !matches!(relation, Relation::Sum(_)),
                            _ => false,
                        }
                };
                self.all_steps(&[(0, 1), (1, 0)], |cells, a, b| {
                    !related(*barred, a, b) || rules.iter().any(|rule| lifts(rule, cells))
                })
            }
            Rule::ExtraRegion { cells } => distinct(&self.digits(cells)),
            Rule::Cage { total: wanted, cells } => {
                let digits = self.digits(cells);
                all_pairs(cells, |a, b| a == b || self.at(a) != self.at(b))
                    && wanted.is_none_or(|it| total(&digits) == i32::from(it))
            }
            Rule::Sum { total: wanted, cells } => total(&self.digits(cells)) == i32::from(*wanted),
            Rule::Arrow { bulb, shaft } => {
                self.digits(bulb).iter().fold(0, |sum, it| sum * 10 + it)
                    == total(&self.digits(shaft))
            }
            Rule::Line { kind, cells } => self.keeps_line(kind, cells, rules),
            Rule::Dot { relation, cells: [a, b] } => related(*relation, self.at(a), self.at(b)),
            Rule::GreaterThan { high, low } => self.at(high) > self.at(low),
            Rule::Clone { cells, copy } => self.digits(cells) == self.digits(copy),
            Rule::Quadruple { top_left, digits } => {
                let (row, column) = place(top_left);
                let held =
                    [0, 1, 2, 3].map(|at| self.get((row + at / 2, column + at % 2)).unwrap());
                digits.iter().all(|digit| {
                    let listed = digits.iter().filter(|&it| it == digit).count();
                    held.iter().filter(|&&it| it == i32::from(digit.get())).count() >= listed
                })
            }
            Rule::Cells { kind, cells } => cells.iter().all(|it| self.keeps_mark(*kind, it, rules)),
            Rule::OneOf { cell, digits } => {
                digits.iter().any(|it| self.at(cell) == i32::from(it.get()))
            }
            Rule::LittleKiller { total: wanted, first, direction } => {
                let up = matches!(direction, Direction::UpLeft | Direction::UpRight);
                let left = matches!(direction, Direction::UpLeft | Direction::DownLeft);
                let step = (if up { -1 } else { 1 }, if left { -1 } else { 1 });
                total(&self.ray(place(first), step)) == i32::from(*wanted)
            }
            Rule::Outside { kind, value, edge, index } => {
                let mut line = match edge {
                    Edge::Left | Edge::Right => self.ray(((*index).into(), 0), (0, 1)),
                    _ => self.ray((0, (*index).into()), (1, 0)),
                };
                if matches!(edge, Edge::Right | Edge::Bottom) {
                    line.reverse();
                }
                outside_clue(*kind, &line) == i32::from(*value)
            }
            _ => self.keeps_rarer(rule, rules),
        }
    }

    fn keeps_rarer(&self, rule: &Rule, rules: &[Rule]) -> bool {
        let cells = Vec::from_iter(self.shape.cells());
        let squares_have = |group: &dyn Fn(i32) -> i32| {
            cells.iter().map(place).all(|(row, column)| {
                let four =
                    [0, 1, 2, 3].map(|at| self.get((row + at / 2, column + at % 2)).map(group));
                four.contains(&None) || (0..3).all(|group| four.contains(&Some(group)))
            })
        };
        // Only the boxes matter to a rule within another.
        let keeps_inner = |inner: &[Rule]| {
            let boxes = rules.iter().filter(|it| matches!(it, Rule::NoBoxes | Rule::Jigsaw { .. }));
            let around = Vec::from_iter(boxes.chain(inner).cloned());
            inner.iter().all(|rule| self.keeps(rule, &around))
        };
        match rule {
            Rule::AntiTaxicab => all_pairs(&cells, |a, b| {
                let distance = a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
                self.at(a) != self.at(b) || self.at(a) != distance as i32
            }),
            Rule::GlobalEntropy => squares_have(&|digit| (digit - 1) * 3 / self.side()),
            Rule::GlobalMod => squares_have(&|digit| digit % 3),
            Rule::DutchFlatmates => {
                cells.iter().filter(|it| self.at(it) == 5).map(place).all(|(row, column)| {
                    self.get((row - 1, column)) == Some(1) || self.get((row + 1, column)) == Some(9)
                })
            }
            Rule::Set { kind, cells } => keeps_set(kind, &self.digits(cells), self.side()),
            Rule::Groups { kind, groups } => {
                let mut groups = Vec::from_iter(groups.iter().map(|cells| self.digits(cells)));
                groups.iter_mut().for_each(|digits| digits.sort());
                all_pairs(&groups, |a, b| {
                    a == b || *kind == GroupKind::EqualSums && total(a) == total(b)
                })
            }
            Rule::Table { table, span, cells } => {
                let (digits, text) = (self.digits(cells), table.to_string());
                let has = |tuple: &[i32]| text.split('/').any(|it| it == symbols(tuple));
                match span {
                    Span::EveryPair => all_pairs(&digits, |&a, &b| has(&[a, b])),
                    _ => digits.windows(table.width()).all(has),
                }
            }
            Rule::Pattern { automaton, cells } => {
                let (digits, text) = (symbols(&self.digits(cells)), automaton.to_string());
                if rule.name() == "pattern" {
                    matches_regex(&text, &digits)
                } else {
                    is_accepted(&text, 0, &digits)
                }
            }
            Rule::AnyOf { alternatives } => {
                alternatives.iter().any(|it| keeps_inner(it.as_slice()))
            }
            Rule::Own { rule, .. } => keeps_inner(std::slice::from_ref(rule)),
            _ => panic!("{rule} has no meaning here"),
        }
    }

    fn keeps_mark(&self, mark: CellKind, cell: &Cell, rules: &[Rule]) -> bool {
        let ((row, column), digit, (height, width)) = (place(cell), self.at(cell), self.box_size());
        let is_marked = |at: Place| {
            rules.iter().any(|rule| {
                matches!(rule, Rule::Cells { kind, cells }
                    if *kind == mark && cells.iter().any(|it| place(it) == at))
            })
        };
        let around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
        let mut unmarked =
            around.into_iter().filter(|&it| !is_marked(it)).filter_map(|it| self.get(it));
        match mark {
            CellKind::Odd => digit % 2 == 1,
            CellKind::Even => digit % 2 == 0,
            CellKind::Minimum => unmarked.all(|it| digit < it),
            CellKind::Maximum => unmarked.all(|it| digit > it),
            CellKind::RowIndex => self.get((digit - 1, column)) == Some(row + 1),
            CellKind::ColumnIndex => self.get((row, digit - 1)) == Some(column + 1),
            CellKind::BoxIndex => {
                let (top, left) = (row - row % height, column - column % width);
                let target = (top + (digit - 1) / width, left + (digit - 1) % width);
                self.get(target) == Some(row % height * width + column % width + 1)
            }
            _ => panic!("{mark} has no meaning here"),
        }
    }

    fn keeps_line(&self, kind: &LineKind, cells: &[Cell], rules: &[Rule]) -> bool {
        let digits = self.digits(cells);
        let (count, reversed) = (digits.len(), Vec::from_iter(digits.iter().rev().copied()));
        let (low, high) = (digits[0].min(reversed[0]), digits[0].max(reversed[0]));
        let inner = digits.get(1..count - 1).unwrap_or_default();
        let mut once = cells.to_vec();
        once.sort();
        once.dedup();
        let once = self.digits(&once);
        let rotates = |period: usize, group: &dyn Fn(i32) -> Option<i32>| {
            let groups: Option<Vec<_>> = digits.iter().map(|&it| group(it)).collect();
            groups.is_some_and(|groups| groups.windows(period.min(count)).all(distinct))
        };
        match kind {
            LineKind::Thermo => digits.is_sorted_by(|a, b| a < b),
            LineKind::SlowThermo => digits.is_sorted(),
            LineKind::Whisper(gap) => digits.is_sorted_by(|a, b| (a - b).abs() >= (*gap).into()),
            LineKind::Renban => {
                all_pairs(&once, |a, b| (1..once.len() as i32).contains(&(a - b).abs()))
            }
            LineKind::Nabner => all_pairs(&once, |a, b| (a - b).abs() >= 2),
            LineKind::Palindrome => digits == reversed,
            LineKind::Zipper => {
                let sum = if count % 2 == 1 { digits[count / 2] } else { low + high };
                (0..count / 2).all(|at| digits[at] + reversed[at] == sum)
            }
            LineKind::Between => inner.iter().all(|it| (low + 1..high).contains(it)),
            LineKind::Lockout(gap) => {
                high - low >= (*gap).into() && !inner.iter().any(|it| (low..=high).contains(it))
            }
            LineKind::DoubleArrow => total(inner) == low + high,
            LineKind::RegionSum | LineKind::RegionTotal => {
                let is_loop = count > 2 && cells[0] == cells[count - 1];
                let mut pieces: Vec<(Option<i32>, i32)> = Vec::new();
                for cell in &cells[..count - usize::from(is_loop)] {
                    let region = self.region(rules, place(cell));
                    let reach = if *kind == LineKind::RegionTotal { pieces.len() } else { 1 };
                    match pieces.iter_mut().rev().take(reach).find(|piece| piece.0 == region) {
                        Some(piece) => piece.1 += self.at(cell),
                        None => pieces.push((region, self.at(cell))),
                    }
                }
                if is_loop && pieces.len() > 1 && pieces[0].0 == pieces[pieces.len() - 1].0 {
                    pieces[0].1 += pieces.pop().unwrap().1;
                }
                pieces.retain(|piece| piece.0.is_some());
                all_pairs(&pieces, |a, b| a.1 == b.1)
            }
            LineKind::Entropic => rotates(3, &|digit| Some((digit - 1) * 3 / self.side())),
            LineKind::Modular(by) => rotates((*by).into(), &|digit| Some(digit % i32::from(*by))),
            LineKind::Groups(groups) => rotates(groups.len(), &|digit| {
                (0..)
                    .zip(groups)
                    .find(|(_, set)| set.iter().any(|it| digit == i32::from(it.get())))
                    .map(|it| it.0)
            }),
            LineKind::SumLine(sum) => {
                let is_loop = count > 2 && cells[0] == cells[count - 1];
                let mut digits = digits[usize::from(is_loop)..].to_vec();
                (0..if is_loop { count } else { 1 }).any(|_| {
                    let piece = |so_far, digit| {
                        if so_far + digit == i32::from(*sum) { 0 } else { so_far + digit }
                    };
                    let is_cut = digits.iter().copied().fold(0, piece) == 0;
                    digits.rotate_left(1);
                    is_cut
                })
            }
            LineKind::Lunchbox(sum) => {
                let ends = [digits.iter().min(), digits.iter().max()];
                let filling = digits.split(|it| ends.contains(&Some(it))).nth(1).unwrap();
                distinct(&digits) && total(filling) == i32::from(*sum)
            }
            LineKind::ValueIndex => digits.get(1 + digits[1] as usize) == Some(&digits[0]),
            _ => panic!("{kind:?} has no meaning here"),
        }
    }
}

fn keeps_set(kind: &SetKind, digits: &[i32], side: i32) -> bool {
    let count = |is_it: &dyn Fn(i32) -> bool| digits.iter().filter(|&&it| is_it(it)).count();
    let has_each = |listed: &[Digit], fits: fn(&usize, &usize) -> bool| {
        listed.iter().all(|digit| {
            let wanted = listed.iter().filter(|&it| it == digit).count();
            fits(&count(&|it| it == i32::from(digit.get())), &wanted)
        })
    };
    match kind {
        SetKind::Contains(listed) => has_each(listed, usize::ge),
        SetKind::ContainsExactly(listed) => has_each(listed, usize::eq),
        SetKind::CountingCircles => {
            digits.iter().all(|&digit| count(&|it| it == digit) == digit as usize)
        }
        SetKind::CountDistinct => {
            (1..=side).filter(|it| digits[1..].contains(it)).count() == digits[0] as usize
        }
        SetKind::Equality => {
            let sorts = [
                count(&|it| it % 2 == 0),
                count(&|it| 2 * it <= side),
                count(&|it| 2 * it > side + 1),
            ];
            distinct(digits) && sorts == [digits.len() / 2; 3]
        }
        SetKind::Rellik(sum) => {
            let part = |chosen: usize| {
                (0..digits.len()).map(|at| digits[at] * (chosen >> at & 1) as i32).sum::<i32>()
            };
            distinct(digits) && (1..1 << digits.len()).all(|chosen| part(chosen) != i32::from(*sum))
        }
        _ => panic!("{kind:?} has no meaning here"),
    }
}

fn symbols(digits: &[i32]) -> String {
    digits.iter().map(|&it| char::from_digit(it as u32, 36).unwrap().to_ascii_uppercase()).collect()
}

/// Asks another crate, and keeps what that compiles.
pub fn matches_regex(regex: &str, digits: &str) -> bool {
    thread_local!(static COMPILED: RefCell<HashMap<String, Regex>> = RefCell::default());
    COMPILED.with_borrow_mut(|all| {
        let compile = || Regex::new(&format!("^({regex})$")).unwrap();
        all.entry(regex.into()).or_insert_with(compile).is_match(digits)
    })
}

/// Follows the text of an automaton from one of its states.
fn is_accepted(states: &str, state: usize, digits: &str) -> bool {
    let mut items = states.split('/').nth(state).unwrap().split('+');
    let Some((first, rest)) = digits.split_at_checked(1) else { return items.any(|it| it == "*") };
    let mut moves = items.filter_map(|it| it.split_once('-')).filter(|it| it.0.contains(first));
    moves.any(|(_, next)| is_accepted(states, next.parse().unwrap(), rest))
}

fn outside_clue(kind: OutsideKind, line: &[i32]) -> i32 {
    let first = line[0] as usize;
    match kind {
        OutsideKind::Sandwich => {
            total(line.split(|&it| it == 1 || it == line.len() as i32).nth(1).unwrap())
        }
        OutsideKind::XSum => total(&line[..first]),
        OutsideKind::Skyscraper => {
            (0..line.len()).filter(|&at| line[..at].iter().all(|&it| it < line[at])).count() as i32
        }
        OutsideKind::NumberedRoom => line[first - 1],
        OutsideKind::HiddenSkyscraper => {
            line.windows(2).find(|it| it[1] < it[0]).map_or(0, |it| it[1])
        }
        _ => panic!("{kind} has no meaning here"),
    }
}

/// Every Latin square that keeps the digits of `board`.
pub fn latin_squares(board: &Board) -> Vec<Vec<u8>> {
    fn fill(values: &mut [u8], side: usize, found: &mut Vec<Vec<u8>>) {
        let Some(at) = values.iter().position(|&value| value == 0) else {
            return found.push(values.to_vec());
        };
        for value in 1..=side as u8 {
            let seen = |it| [at / side * side + it, it * side + at % side].map(|it| values[it]);
            if !(0..side).any(|it| seen(it).contains(&value)) {
                values[at] = value;
                fill(values, side, found);
                values[at] = 0;
            }
        }
    }
    let mut found = Vec::new();
    fill(&mut board.values().to_vec(), board.shape().side(), &mut found);
    found
}
