//! Drawings, read back by where their figures stand.

use sudoku_core::draw::*;
use sudoku_core::*;

const PUZZLE: &str = "..1..4.1.3..2.6..3..46.11.3..63....5 box=3x2";

fn texts(drawing: &Drawing) -> impl Iterator<Item = (&str, Point, TextStyle)> {
    drawing.figures.iter().filter_map(|figure| match figure {
        Figure::Text { text, at, style } => Some((&**text, *at, *style)),
        _ => None,
    })
}

/// The board that the bold or the regular text makes, in a drawing with ten units to a cell.
fn read(drawing: &Drawing, shape: Shape, is_bold: bool) -> Board {
    let mut board = Board::empty(shape);
    for (text, at, _) in texts(drawing).filter(|(.., style)| style.is_bold == is_bold) {
        let cell = Cell::new(at.y as usize / 10, at.x as usize / 10);
        board.set(cell, Digit::new(text.parse().unwrap()).unwrap()).unwrap();
    }
    board
}

#[test]
fn clues_are_bold_and_entries_fill_the_rest() {
    let puzzle: Board = PUZZLE.parse().unwrap();
    let solution = Solver::new().solve(&puzzle).unwrap();
    let drawing = Diagram::new(&puzzle).entries(&solution).draw_sized(60.0);
    assert_eq!(read(&drawing, puzzle.shape(), true), puzzle);
    let mut entries = solution;
    puzzle.filled().for_each(|(cell, _)| entries.clear(cell).unwrap());
    assert_eq!(read(&drawing, puzzle.shape(), false), entries);
}

#[test]
fn heavy_lines_follow_the_boxes() {
    let drawing = Diagram::new(&PUZZLE.parse::<Board>().unwrap()).draw_sized(60.0);
    let starts = drawing.figures.iter().filter_map(|figure| match figure {
        Figure::Line { points, stroke } if stroke.color == Color::gray(0) => Some(points[0]),
        _ => None,
    });
    let inner: Vec<_> =
        starts.map(|it| (it.x, it.y)).filter(|(x, y)| (x + y) % 60.0 > 0.0).collect();
    assert_eq!(inner, [(0.0, 30.0), (20.0, 0.0), (40.0, 0.0)]);
}

#[test]
fn each_mark_has_its_own_spot_and_its_symbol() {
    let empty = Board::empty(Shape::with_side(16).unwrap());
    let drawing = Diagram::new(&empty).alphabet(Alphabet::Hex).marks(&empty.candidates()).draw();
    let mut spots = [""; 16];
    for (text, at, _) in texts(&drawing).filter(|(_, at, _)| at.x < 60.0 && at.y < 60.0) {
        spots[(at.y as usize / 12 - 1) * 4 + (at.x as usize / 12 - 1)] = text;
    }
    assert_eq!(spots.concat(), "0123456789ABCDEF");
}

#[test]
fn marks_are_drawn_unasked_only_where_they_are_clues() {
    let clues: Board = "..4.3......2.1..".parse().unwrap();
    let count = |position: Position| texts(&Diagram::new(&position).draw()).count();
    let mut game = Position::from_givens(clues.clone());
    game.fill_marks();
    let sukaku = Position::from(clues.candidates());
    assert_eq!([game, Position::from_filled(clues), sukaku].map(count), [4, 4, 4 + 20]);
}

fn variant(rules: &str) -> Board {
    Board::empty(Shape::with_side(4).unwrap()).with_rules(rules.parse::<Rules>().unwrap()).unwrap()
}

/// The lines whose pen passes `test`, with their ends in whole units.
fn lines(drawing: &Drawing, test: impl Fn(&Stroke) -> bool) -> Vec<[i32; 4]> {
    let ends = |points: &[Point]| {
        [points[0].x, points[0].y, points[1].x, points[1].y].map(|it| it.round() as i32)
    };
    let lines = drawing.figures.iter().filter_map(|figure| match figure {
        Figure::Line { points, stroke } if test(stroke) => Some(ends(points)),
        _ => None,
    });
    let mut lines: Vec<_> = lines.collect();
    lines.sort_unstable();
    lines
}

#[test]
fn marks_keep_clear_of_a_total() {
    let cage = "cage:15:r1c1r1c2r1c3".parse::<Rules>().unwrap();
    let board = Board::empty(Shape::CLASSIC).with_rules(cage).unwrap();
    let drawing = Diagram::new(&board).marks(&board.candidates()).draw_sized(900.0);
    let (_, total, _) = texts(&drawing).find(|(text, ..)| *text == "15").unwrap();
    let marks = texts(&drawing).filter(|(text, ..)| text.len() == 1);
    // No digit is higher than three quarters of its font's size.
    let top = marks.map(|(_, at, style)| at.y - 0.75 * style.size).reduce(f32::min).unwrap();
    assert!(top > total.y, "a mark reaches up to {top}, and the total stands on {}", total.y);
}

#[test]
fn a_cage_is_dashed_just_inside_its_cells_with_its_total_in_the_first() {
    let drawing = Diagram::new(&variant("cage:7:r1c1r1c2r2c1")).draw_sized(400.0);
    let corners = [[9, 9], [191, 9], [191, 91], [91, 91], [91, 191], [9, 191], [9, 9]];
    let mut outline: Vec<_> =
        corners.windows(2).map(|it| [it[0][0], it[0][1], it[1][0], it[1][1]]).collect();
    outline.sort_unstable();
    assert_eq!(lines(&drawing, |stroke| stroke.dash.is_some()), outline);
    assert!(
        matches!(texts(&drawing).collect::<Vec<_>>()[..], [("7", at, _)] if at.x < 30.0 && at.y < 30.0)
    );
}

#[test]
fn heavy_lines_follow_a_jigsaw() {
    let drawing = Diagram::new(&variant("jigsaw:1112122233334444")).draw_sized(40.0);
    let mut inner = lines(&drawing, |stroke| stroke.color == Color::gray(0));
    inner.retain(|&[x, y, x2, _]| if x == x2 { x % 40 != 0 } else { y % 40 != 0 });
    assert_eq!(
        inner,
        [[0, 20, 40, 20], [0, 30, 40, 30], [10, 10, 10, 20], [10, 10, 30, 10], [30, 0, 30, 10]]
    );
}

#[test]
fn clues_outside_get_room_and_no_line_is_too_thin() {
    let puzzle =
        variant("sandwich:5:top:2,x-sum:3:top:2,little-killer:4:r2c4:up-left,arrow:r1c1:r1c2");
    let diagram = Diagram::new(&puzzle).thinnest(0.75);
    let (drawing, top) = (diagram.draw_sized(50.0), diagram.corner().y * 50.0 / diagram.span());
    let clues: Vec<_> = texts(&drawing).map(|(_, at, _)| at).collect();
    assert!(
        clues.len() == 3
            && clues.iter().all(|at| [at.x, at.y].iter().all(|it| (0.0..50.0).contains(it)))
    );
    assert!(clues.iter().filter(|at| at.y < top).count() == 2 && clues[1] != clues[2]);
    assert!(lines(&drawing, |stroke| stroke.width < 0.75).is_empty());
    assert_eq!(puzzle.rules().statement(puzzle.shape()).len(), 4);
    assert_eq!(texts(&diagram.houses_only().draw()).count(), 0);
}

#[test]
fn svg_has_every_kind_of_figure_and_keeps_text_as_text() {
    let (red, at) = (Color([255, 0, 16]), Point::new(1.0, 2.0));
    let mut stroke = Stroke::new(0.5, red);
    (stroke.dash, stroke.is_round) = (Some(3.0), true);
    let mut part = Drawing::new(5.0, 5.0);
    part.line([at, at.moved(1.0, 0.0)], stroke);
    part.figures.push(Figure::Fill { corners: vec![at; 3], color: red });
    part.figures.push(Figure::Circle { center: at, radius: 4.0, fill: Some(red), stroke: None });
    part.text("<b>&\u{1b}\u{ffff}", at, TextStyle::bold(9.0, Anchor::End));
    let mut page = Drawing::new(30.0, 40.0);
    page.insert(part, Point::new(10.0, 20.0));

    let svg = page.svg("</title>");
    for expected in [
        "<title>&lt;/title&gt;</title>",
        r##"<polyline points="11,22 12,22" stroke="#ff0010" stroke-width="0.50" stroke-dasharray="3.00" stroke-linecap="round""##,
        r##"<polygon points="11,22 11,22 11,22" fill="#ff0010"/>"##,
        r##"<circle cx="11" cy="22" r="4" fill="#ff0010"/>"##,
        ">&lt;b&gt;&amp;\u{fffd}\u{fffd}</text>",
    ] {
        assert!(svg.contains(expected), "{expected} is not in {svg}");
    }
}
