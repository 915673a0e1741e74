//! Keeps the lanes busy. Each searches its own puzzle depth first, with its own stack.

use fearless_simd::{Level, Simd, dispatch};

use super::node::SavedLane;
use super::planes::{LANES, Plane, Planes};
use super::round::RoundEnd;
use crate::board::{Board, PuzzleRef};
use crate::budget::Meter;
use crate::solver::{Backend, Search};

/// Puzzles that wait for a lane, each with its place in the batch.
pub(in crate::solver) type Queue<'q, 'p> = dyn Iterator<Item = (usize, PuzzleRef<'p>)> + 'q;

#[derive(Clone, Default)]
struct Lane {
    /// The place in the batch of the puzzle that the lane works on.
    job: usize,
    /// The other side of each guess on the way to the lane's present node.
    pending: Vec<SavedLane>,
}

pub(super) struct Pool {
    level: Level,
    limit: u64,
    /// In word form between rounds.
    planes: Box<Planes>,
    lanes: Box<[Lane]>,
    busy: Plane,
    idle: Vec<usize>,
    /// Collects every solution, for a caller who wants more than each puzzle's first two.
    pub every_solution: Option<Vec<Board>>,
}

impl Pool {
    pub fn new(backend: Backend, limit: u64) -> Self {
        Self {
            level: backend.level,
            limit,
            planes: Planes::new(),
            lanes: vec![Lane::default(); LANES].into(),
            busy: Plane::default(),
            idle: (0..LANES).rev().collect(),
            every_solution: None,
        }
    }

    /// Gives the idle lanes work and runs a round. False when there was nothing left to do.
    pub fn step(&mut self, queue: &mut Queue<'_, '_>, meter: &Meter, jobs: &mut [Search]) -> bool {
        dispatch!(self.level, simd => self.refill(simd, queue, jobs));
        if self.idle.len() == LANES {
            return false;
        }
        let outcome = dispatch!(self.level, simd => self.planes.round(simd, self.busy));
        dispatch!(self.level, simd => self.attend(simd, &outcome, meter, jobs));
        true
    }

    #[inline(always)]
    fn refill<S: Simd>(&mut self, simd: S, queue: &mut Queue<'_, '_>, jobs: &[Search]) {
        while !self.idle.is_empty() {
            let Some((job, puzzle)) = queue.next() else { return self.share_out(jobs) };
            self.employ(job, &SavedLane::read_in(simd, puzzle));
        }
    }

    /// Once the queue is empty, idle lanes take pending branches, so a slow puzzle gets them all.
    fn share_out(&mut self, jobs: &[Search]) {
        for lane in self.busy.lanes() {
            if !jobs[self.lanes[lane].job].wants_more(self.limit) {
                self.release(lane);
            }
        }
        for donor in self.busy.lanes() {
            let Lane { job, pending } = &mut self.lanes[donor];
            if !self.idle.is_empty() && !pending.is_empty() {
                // The oldest branch is likely the largest.
                let (job, node) = (*job, pending.remove(0));
                self.employ(job, &node);
            }
        }
    }

    /// Moves on the lanes that have reached the end of their node.
    #[inline(always)]
    fn attend<S: Simd>(&mut self, simd: S, outcome: &RoundEnd, meter: &Meter, jobs: &mut [Search]) {
        for lane in outcome.solved.lanes() {
            let search = &mut jobs[self.lanes[lane].job];
            search.statistics.nodes += 1;
            if search.wants_more(self.limit) {
                if let Some(values) = search.add_classic_solution() {
                    self.planes.node(lane).read_out(simd, values);
                }
                if let Some(every) = &mut self.every_solution {
                    let mut board = Board::classic([0; 81]);
                    self.planes.node(lane).read_out(simd, board.values_mut());
                    every.push(board);
                }
            }
            self.backtrack(lane, search);
        }
        for lane in outcome.dead.lanes() {
            let search = &mut jobs[self.lanes[lane].job];
            search.statistics.nodes += 1;
            search.statistics.backtracks += 1;
            self.backtrack(lane, search);
        }
        let in_time = meter.check_deadline();
        for lane in outcome.stalled.lanes() {
            let search = &mut jobs[self.lanes[lane].job];
            search.statistics.nodes += 1;
            match meter.allows(search.statistics.nodes).and(in_time) {
                _ if !search.wants_more(self.limit) => self.release(lane),
                Ok(()) => {
                    search.statistics.guesses += 1;
                    self.planes.split(simd, lane, &mut self.lanes[lane].pending);
                }
                Err(reason) => {
                    search.give_up(reason);
                    self.release(lane);
                }
            }
        }
    }

    #[inline(always)]
    fn backtrack(&mut self, lane: usize, search: &Search) {
        let pending = &mut self.lanes[lane].pending;
        match pending.last() {
            Some(node) if search.wants_more(self.limit) => {
                self.planes.put(lane, node);
                pending.pop();
            }
            _ => self.release(lane),
        }
    }

    #[inline(always)]
    fn employ(&mut self, job: usize, node: &SavedLane) {
        let lane = self.idle.pop().expect("work is handed out only while a lane is idle");
        self.busy.toggle(lane);
        self.lanes[lane].job = job;
        self.planes.put(lane, node);
    }

    #[inline(always)]
    fn release(&mut self, lane: usize) {
        self.idle.push(lane);
        self.busy.toggle(lane);
        self.lanes[lane].pending.clear();
    }
}
