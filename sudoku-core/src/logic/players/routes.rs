//! The cheapest chains from one node to every other, by Dijkstra's algorithm.

use super::graph::{Graph, SWITCHES, Strong};
use crate::bits::{Matrix, ones};

pub struct Routes<'a> {
    graph: &'a Graph<'a>,
    weak: &'a Matrix,
    strong: &'a [Vec<Strong>],
    /// For each digit, the nodes that a weak link from it may lead to.
    sequels: Matrix,
    /// The node that is taken to be off.
    start: usize,
    /// The nodes that have been turned on, cheapest first.
    pub reached: Vec<usize>,
    /// For each of those, the cost of its chain and the last link.
    pub costs: Vec<u8>,
    last_links: Vec<Strong>,
    lengths: Vec<u8>,
    /// The nodes that have been turned off.
    touched: Vec<u64>,
    /// For each node that has been turned off, the node that did it.
    causes: Vec<usize>,
    /// For each cost up to the limit, the nodes that a chain of that cost reaches and that are
    /// still to be followed.
    queues: Vec<Vec<usize>>,
}

impl<'a> Routes<'a> {
    /// Chains of the `strong` links from each node and these `sorts` of weak one, up to a cost of `limit`.
    pub fn new(graph: &'a Graph<'a>, strong: &'a [Vec<Strong>], sorts: u8, limit: usize) -> Self {
        let (count, side) = (graph.nodes.len(), graph.grid.geometry.digits);
        let mut sequels = Matrix::new(side, count);
        for node in (0..count).filter(|&node| !strong[node].is_empty()) {
            let digits = (0..side)
                .filter(|&digit| sorts & SWITCHES != 0 || digit == graph.nodes[node].digit);
            digits.for_each(|digit| sequels.insert(digit, node));
        }
        Self {
            weak: &graph.conflicts(sorts).weak,
            strong,
            sequels,
            graph,
            start: 0,
            reached: Vec::new(),
            costs: vec![u8::MAX; count],
            last_links: vec![Strong::default(); count],
            touched: vec![0; count.div_ceil(64)],
            lengths: vec![0; count],
            causes: vec![0; count],
            queues: vec![Vec::new(); limit + 1],
        }
    }

    /// Whether a chain that has turned `on` on may turn `off` off.
    pub fn may_follow(&self, on: usize, off: usize) -> bool {
        self.weak.contains(on, off) && self.sequels.contains(self.graph.nodes[on].digit, off)
    }

    /// Finds the chains from `start` that have up to `longest` strong links.
    pub fn explore(&mut self, start: usize, longest: u8) {
        self.start = start;
        self.reached.drain(..).for_each(|node| self.costs[node] = u8::MAX);
        self.touched.fill(0);
        self.touched[start / 64] = 1 << (start % 64);
        self.turn_off(start, 0, 0);
        for cost in 1..self.queues.len() {
            while let Some(on) = self.queues[cost].pop() {
                if usize::from(self.costs[on]) != cost {
                    continue;
                }
                self.reached.push(on);
                if cost + 1 == self.queues.len() || self.lengths[on] == longest {
                    continue;
                }
                for (word, &weak) in self.weak.row(on).iter().enumerate() {
                    let fresh = weak
                        & self.sequels.row(self.graph.nodes[on].digit)[word]
                        & !self.touched[word];
                    self.touched[word] |= fresh;
                    for off in ones(fresh).map(|bit| 64 * word + bit) {
                        self.causes[off] = on;
                        self.turn_off(off, cost as u8, self.lengths[on]);
                    }
                }
            }
        }
    }

    #[inline]
    fn turn_off(&mut self, off: usize, so_far: u8, length: u8) {
        for link in &self.strong[off] {
            let cost = so_far + link.cost;
            let Some(queue) = self.queues.get_mut(usize::from(cost)) else { break };
            if cost < self.costs[link.on] {
                (self.costs[link.on], self.last_links[link.on]) = (cost, *link);
                self.lengths[link.on] = length + 1;
                queue.push(link.on);
            }
        }
    }

    /// Leaves in `links` the chain to `end`.
    pub fn trace(&self, end: usize, links: &mut Vec<Strong>) {
        let earlier = |link: &Strong| {
            (link.off != self.start).then(|| self.last_links[self.causes[link.off]])
        };
        links.clear();
        links.extend(std::iter::successors(Some(self.last_links[end]), earlier));
        links.reverse();
    }
}
