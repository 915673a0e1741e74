//! Refusing a request that plainly cannot be met.

use std::ops::RangeInclusive;

use super::variant::is_offered;
use super::{GenerateError, Generator, Level, Requirement, Variant};
use crate::board::{Board, Cell, Rule, RuleError, Rules, Shape};
use crate::logic::{Difficulty, Method, Rating, Technique};

/// Past this, the combinations of a cage are too many to list and a grid is slow to fill.
pub(super) const LARGEST_VARIANT: usize = 16;

/// Years of searching by the enjoysudoku forum have found no puzzle that is rated higher.
const HARDEST_KNOWN: Rating = Rating::from_tenths(119);

/// The shortest and the longest playing time that generated puzzles reach, in minutes.
pub(super) const SHORTEST: u8 = 3;
pub(super) const LONGEST: u8 = 48;

/// Whether any overlapping grids can be laid out, and go with the variants.
pub(super) fn check_grids(request: &Generator) -> Result<(), GenerateError> {
    let (shape, variants) = (request.board_shape(), &request.variants);
    let Some(placing) = request.placings().next() else { return Ok(()) };
    let needs_one = |it: &&Variant| {
        use Variant::*;
        matches!(it, Jigsaw | NoBoxes | Sandwich | Skyscraper | LittleKiller)
    };
    let named = variants.iter().find(|it| it.placing().is_some());
    let reason = match (shape.placed(placing), named, variants.iter().find(needs_one)) {
        _ if request.placings().any(|it| it != placing) => "two layouts were asked for".to_owned(),
        (_, Some(named), _) if shape.one_grid() != Shape::CLASSIC => {
            format!("a {named} has 9x9 grids; the rule grids:CORNERS places those of any size")
        }
        (Err(error), ..) => error.to_string(),
        (.., Some(variant)) => format!("{variant} is for a single grid"),
        _ => return Ok(()),
    };
    Err(GenerateError::BadGrids { reason })
}

pub(super) fn check_symbols(request: &Generator) -> Result<(), GenerateError> {
    let shape = request.board_shape();
    match request.symbols.iter().find(|it| it.characters().len() != shape.side()) {
        Some(symbols) => Err(GenerateError::WrongSymbols { symbols: symbols.to_string(), shape }),
        None if request.spells_words && request.tells_digits_apart() => Err(GenerateError::NoWord),
        None => Ok(()),
    }
}

pub(super) fn check_minutes(request: &Generator) -> Result<(), GenerateError> {
    match &request.minutes {
        Some(_) if request.is_variant() || request.board_shape() != Shape::CLASSIC => {
            Err(GenerateError::NotTimed)
        }
        Some(asked) if overlap(asked, &(SHORTEST.into()..=LONGEST.into())).is_empty() => {
            Err(GenerateError::NoSuchTime { asked: asked.clone() })
        }
        _ => Ok(()),
    }
}

pub(super) fn check_variants(request: &Generator) -> Result<(), GenerateError> {
    let (shape, variants) = (request.board_shape(), &request.variants);
    let is_jigsaw = variants.contains(&Variant::Jigsaw);
    let needs_boxes = |it: &&Variant| match it {
        Variant::DisjointGroups => is_jigsaw || !shape.has_boxes(),
        Variant::Windoku => !shape.has_boxes(),
        _ => false,
    };
    let symmetry = request.symmetry;
    if let Some(&variant) = variants.iter().find(|it| !it.can_have(symmetry, shape)) {
        return Err(GenerateError::NoSymmetricLayout { variant, symmetry, shape });
    }
    match variants.iter().find(needs_boxes) {
        _ if !shape.has_boxes()
            && !is_jigsaw
            && Rules::from(request.all_fixed_rules()).has_boxes() =>
        {
            Err(GenerateError::NoBoxes { shape })
        }
        Some(&variant) => Err(GenerateError::NeedsBoxes { variant }),
        _ if request.is_variant() && shape.side() > LARGEST_VARIANT => {
            Err(GenerateError::VariantTooLarge { shape })
        }
        _ if request.fixed_rules.is_empty() => Ok(()),
        _ => Ok(check_fixed_rules(request)?),
    }
}

/// Whether they fit the board, beside whatever the variants will draw.
fn check_fixed_rules(request: &Generator) -> Result<(), RuleError> {
    let (shape, mut rules) = (request.board_shape(), request.all_fixed_rules());
    if request.variants.contains(&Variant::Jigsaw) {
        // Rows stand in for the regions to be drawn, or columns if a fixed jigsaw already has the rows.
        let by_lines = |line: fn(Cell) -> usize| Rule::Jigsaw {
            regions: shape.cells().map(|cell| line(cell) as u8 + 1).collect(),
        };
        let rows = by_lines(Cell::row);
        rules.push(if rules.contains(&rows) { by_lines(Cell::column) } else { rows });
    }
    // A board's rules are limited in number and size. These sums take up more of that room than
    // the variants' own rules ever will.
    let drawn =
        if request.variants.is_empty() { 0 } else { 2048.min(8 * shape.cell_count() as u16) };
    let cells = vec![shape.cell_at(shape.cell_count() - 1); 3];
    rules.extend((0..drawn).map(|at| Rule::Sum { total: u16::MAX - at, cells: cells.clone() }));
    Board::empty(shape).with_rules(rules).map(drop)
}

/// The ratings that a puzzle may have.
pub(super) fn check_ratings(
    request: &Generator,
    level: Level,
) -> Result<RangeInclusive<Rating>, GenerateError> {
    let shape = request.board_shape();
    let occurs = |ratings: &RangeInclusive<Rating>| {
        let mut used = Method::Scale.techniques().filter(|&technique| is_used(technique, request));
        used.any(|technique| !overlap(&technique.ratings(), ratings).is_empty())
    };
    let has_known_levels =
        request.fixed_rules.is_empty() && (!request.variants.is_empty() || !shape.is_overlapping());
    let difficulty = level.ratings().start().difficulty();
    let ratings = match &request.rating {
        _ if !occurs(&level.ratings()) => Err(GenerateError::NoSuchLevel { level, shape }),
        _ if has_known_levels && !is_offered(&request.variants, difficulty, shape.side()) => {
            Err(GenerateError::NotOffered { level, variants: request.variants.clone(), shape })
        }
        None => Ok(level.ratings()),
        Some(_) if request.is_variant() => Err(GenerateError::VariantNotRated),
        Some(_) if shape != Shape::CLASSIC => Err(GenerateError::NotRated { shape }),
        Some(asked) => Some(overlap(asked, &level.ratings()))
            .filter(|ratings| occurs(ratings) && *ratings.start() <= HARDEST_KNOWN)
            .ok_or_else(|| GenerateError::NoSuchRating { asked: asked.clone(), level }),
    }?;
    check_techniques(request, *ratings.start())?;
    Ok(ratings)
}

fn check_techniques(request: &Generator, least_rating: Rating) -> Result<(), GenerateError> {
    let Some(named) = &request.techniques else { return Ok(()) };
    let singles = [
        Technique::LastValue,
        Technique::HiddenSingleBox,
        Technique::HiddenSingleLine,
        Technique::NakedSingle,
    ];
    if !singles.iter().any(|&single| named.contains(&single.into())) {
        return Err(GenerateError::NoSingles);
    }
    // A players' pattern may stand for a chain of any rating on the scale, so it rules out no
    // level.
    let reaches =
        |it: &Requirement| it.method() == Method::Players || *it.ratings().end() >= least_rating;
    if !named.iter().any(reaches) {
        return Err(GenerateError::TechniquesTooEasy { level: least_rating.difficulty() });
    }
    let is_named = |it: &&Requirement| named.contains(it) || named.contains(&it.technique().into());
    match request.requirements.iter().find(|it| !is_named(it)) {
        Some(&requirement) => Err(GenerateError::NotAllowed { requirement }),
        None => Ok(()),
    }
}

pub(super) fn check_requirements(
    request: &Generator,
    ceiling: Rating,
) -> Result<(), GenerateError> {
    if request.is_for_practice && request.requirements.is_empty() {
        return Err(GenerateError::NothingToPractise);
    }
    for &requirement in &request.requirements {
        // A variant lacks the scale's chains, but the players' techniques have most of their names.
        let has_it = |technique: &Technique| match requirement {
            Requirement::Pattern(it) if request.is_variant() => technique.patterns().contains(&it),
            _ => *technique == requirement.technique(),
        };
        if !Technique::ALL.iter().any(|it| has_it(it) && is_used(*it, request)) {
            return Err(match request.is_variant() {
                false => GenerateError::NeverUsed { requirement, shape: request.board_shape() },
                true => GenerateError::NotOfVariant { requirement },
            });
        }
        if *requirement.ratings().start() > ceiling {
            return Err(GenerateError::TooHard { requirement, ceiling });
        }
    }
    Ok(())
}

/// Whether the solve path of some puzzle of the request's shape and variants has the technique.
fn is_used(technique: Technique, request: &Generator) -> bool {
    let shape = request.board_shape();
    if request.is_variant() {
        let has_room = technique.is_for_variants() || technique.exists_on(shape.one_grid());
        let suits_some_rules = technique.is_for_variants() || technique.suits_variants();
        return has_room
            && (request.variants.iter().any(|variant| variant.uses(technique))
                || shape.is_overlapping() && Variant::Samurai.uses(technique)
                || suits_some_rules && !request.fixed_rules.is_empty());
    }
    let is_easy = technique.ratings().start().difficulty() == Difficulty::Easy;
    // An easier step always comes before a direct claiming, and hidden singles solve every 4x4.
    technique.exists_on(shape)
        && technique != Technique::DirectClaiming
        && (is_easy || shape.side() > 4)
}

/// The number of clues on the mask, if there is one.
pub(super) fn check_mask(request: &Generator) -> Result<Option<usize>, GenerateError> {
    let Some(mask) = &request.mask else { return Ok(None) };
    let (shape, symmetry) = (request.board_shape(), request.symmetry);
    let count = mask.places(shape).count();
    let reason = if mask.side() != shape.rows().max(shape.columns()) {
        format!("it is {0}x{0}, and the board is {shape}", mask.side())
    } else if let Some(cell) = mask.stray(shape) {
        format!("a {shape} board has no {cell}")
    } else if request.clues.as_ref().is_some_and(|clues| !clues.contains(&count)) {
        format!("it has {count} cells, and another number of clues was asked for")
    } else if !mask.has(symmetry, shape) {
        format!("it does not have {symmetry} symmetry")
    } else if let Some(lines) = mask.twin_lines(shape).filter(|_| !request.is_variant()) {
        format!("{lines} have no clue, so they could trade places in any solution")
    } else {
        return Ok(Some(count));
    };
    Err(GenerateError::BadMask { reason })
}

/// Those of the `asked` clue counts that a puzzle can have.
pub(super) fn check_clues(
    request: &Generator,
    asked: &RangeInclusive<usize>,
    least_rating: Rating,
) -> Result<RangeInclusive<usize>, GenerateError> {
    let (shape, asked) = (request.board_shape(), asked.clone());
    let possible = fewest_clues(request)..=shape.cell_count() - 1;
    let (clues, most) = (overlap(&asked, &possible), most_clues(request, least_rating));
    match *clues.start() {
        _ if clues.is_empty() => Err(GenerateError::ClueCount { asked, possible, shape }),
        fewest if fewest > most => Err(GenerateError::TooManyClues { asked, most }),
        _ => Ok(clues),
    }
}

/// The proved minimum where there is one (for 9x9, by McGuire, Tugemann and Civario). Otherwise all
/// digits but one must appear, or the two that do not could be swapped, unless a rule tells them apart.
fn fewest_clues(request: &Generator) -> usize {
    match request.board_shape().side() {
        _ if request.tells_digits_apart() => 0,
        side if request.is_variant() => side - 1,
        4 => 4,
        6 => 8,
        9 => 17,
        side => side - 1,
    }
}

/// The most clues that leave room for the rest of the request.
fn most_clues(request: &Generator, least_rating: Rating) -> usize {
    let shape = request.board_shape();
    let (cells, side) = (shape.cell_count(), shape.side());
    let ratings = request.requirements.iter().map(|it| *it.ratings().start()).chain([least_rating]);
    match side {
        _ if request.minimal && shape.is_overlapping() => cells - side,
        4 if request.minimal => 6,
        9 if request.minimal => 40,
        // The last clue of a full row is never needed.
        _ if request.minimal => cells - side,
        // Hidden singles fail only when three digits are each missing twice.
        _ if ratings.into_iter().any(|it| it.difficulty() > Difficulty::Easy) => cells - 6,
        _ => cells - 1,
    }
}

fn overlap<T: Ord + Copy>(a: &RangeInclusive<T>, b: &RangeInclusive<T>) -> RangeInclusive<T> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}
