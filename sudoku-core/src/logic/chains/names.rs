//! Recognising the chains that players know by name.

use super::groups::{LiveCandidates, SEATS};
use super::memory::{Chains, Workspace};
use crate::budget::{GaveUp, Meter};
use crate::logic::engine::{CandidateGrid, ChainKind, Form, Links, Node, Sketch, is_pair};
use crate::logic::table::Pattern;

/// Indices into the [`SEATS`] of a candidate.
const IN_BOX: usize = 1;
const IN_ROW: usize = 2;
const IN_COLUMN: usize = 3;

/// A chain's name. A skyscraper or a kite also says in which groups its three inner links are to
/// be shown, since two cells can share a box as well as the line that the name calls for.
pub(crate) type Named = (Pattern, Option<[usize; 3]>);

impl Chains {
    pub(crate) fn name(
        &mut self,
        grid: &CandidateGrid,
        chain: &Sketch,
        meter: &mut Meter,
    ) -> Result<Option<Named>, GaveUp> {
        if chain.kind != ChainKind::Linear {
            return Ok(None);
        }
        let live = &LiveCandidates::of(grid);
        let tips = self.retrace(&mut Workspace { grid, live, kind: chain.kind, meter }, chain)?;
        let mut nodes: Vec<Node> =
            tips.iter().flat_map(|&tip| self.trail.line(tip)).map(|it| it.node).collect();
        nodes.reverse();
        Ok(match chain.form {
            Form::Cycle { links: Links::X, .. } => Some((Pattern::XCycle, None)),
            Form::Cycle { links: Links::Y, .. } => Some((Pattern::XyCycle, None)),
            Form::Cycle { .. } => Some((Pattern::NiceLoop, None)),
            _ => name_line(live, &nodes),
        })
    }
}

/// `nodes` run from a candidate in one state to the same candidate in the other.
fn name_line(live: &LiveCandidates, nodes: &[Node]) -> Option<Named> {
    let [first, inner @ .., _] = nodes else { return None };
    let is_one_digit = nodes.iter().all(|node| node.digit() == first.digit());
    let single_digit = if nodes.len() == 6 { Pattern::TurbotFish } else { Pattern::XChain };
    if !first.is_on() {
        return is_one_digit.then_some((single_digit, None));
    }
    let digits_of = |node: &Node| live.mask(node.cell());
    let (start, end) = (inner.first()?, inner.last()?);
    if start.digit() != first.digit() || end.digit() != first.digit() {
        return None;
    }
    let in_one_cell =
        |link: &[Node]| link[0].cell() == link[1].cell() && is_pair(digits_of(&link[0]));
    let is_xy_chain = inner.chunks(2).all(in_one_cell);
    let is_one_pair =
        inner.iter().all(|node| digits_of(node) == digits_of(start)) && is_pair(digits_of(start));
    let cell_count = if is_xy_chain { inner.len() / 2 } else { inner.len() };
    let pattern = match *inner {
        _ if is_one_pair && cell_count >= 4 && (is_xy_chain || is_one_digit) => Pattern::RemotePair,
        [a, b, c, d] if is_one_digit => return Some(name_turbot_fish(live, [a, b, c, d])),
        _ if is_one_digit => single_digit,
        _ if is_xy_chain => Pattern::XyChain,
        [_, _, c, d, _, _]
            if in_one_cell(&inner[..2])
                && in_one_cell(&inner[4..])
                && digits_of(start) == digits_of(end)
                && [c, d].iter().all(|node| node.digit() == inner[1].digit()) =>
        {
            Pattern::WWing
        }
        _ => return None,
    };
    Some((pattern, None))
}

fn name_turbot_fish(live: &LiveCandidates, nodes: [Node; 4]) -> Named {
    let groups_in = |seats: [usize; 3]| {
        let groups = [0, 1, 2].map(|link| {
            let [from, to] = [link, link + 1].map(|end| SEATS[nodes[end].candidate()][seats[link]]);
            let holds = from.group == to.group && (link == 1 || live.partner(from).is_some());
            holds.then_some(usize::from(from.group))
        });
        Some([groups[0]?, groups[1]?, groups[2]?])
    };
    let shapes = [
        (Pattern::Skyscraper, [IN_ROW, IN_COLUMN, IN_ROW]),
        (Pattern::Skyscraper, [IN_COLUMN, IN_ROW, IN_COLUMN]),
        (Pattern::TwoStringKite, [IN_ROW, IN_BOX, IN_COLUMN]),
        (Pattern::TwoStringKite, [IN_COLUMN, IN_BOX, IN_ROW]),
    ];
    let mut fitting = shapes.into_iter().map(|(pattern, seats)| (pattern, groups_in(seats)));
    fitting.find(|(_, groups)| groups.is_some()).unwrap_or((Pattern::TurbotFish, None))
}
