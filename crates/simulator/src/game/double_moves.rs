//! Two moves in a row by one piece, which one click makes.
//!
//! An amphipod may go from a room straight to its home, but its rules take that as two moves, with a stop
//! in the hallway. A stored game names each move by its place in a list, so that list must not grow.

use grid::Point;
use search::Cost;

use super::Game;
use crate::Choice;

/// Two moves in a row by one piece.
#[derive(Clone, Copy, Debug)]
pub struct DoubleMove {
    /// Where the first begins.
    pub from: Point,
    /// Where the second ends.
    pub to: Point,
    /// Each move's place among those that are possible at its turn.
    pub moves: [usize; 2],
    /// What both cost together.
    pub cost: Cost,
}

impl Game<'_> {
    /// The cheapest way to each cell that a piece reaches in two moves, but by none of the `choices`.
    /// Only pieces that take turns have any.
    pub(super) fn double_moves(&self, choices: &[Choice]) -> Vec<DoubleMove> {
        let (stage, mut doubles) = (self.stage, Vec::new());
        for (first, one) in self.legal_moves().into_iter().enumerate() {
            if !stage.style().storyboard || stage.path(one.from, one.to).is_none() {
                continue;
            }
            let mut game = self.clone();
            game.make(first, one);
            for (second, next) in game.legal_moves().into_iter().enumerate() {
                let (before, onward) = (&choices[first], game.choice(next));
                let (from, to) = (before.from, onward.to);
                let is_direct = choices.iter().any(|other| other.from == from && other.to == to);
                if onward.from == before.to && to != from && !is_direct {
                    let cost = one.cost.saturating_add(next.cost);
                    doubles.push(DoubleMove { from, to, moves: [first, second], cost });
                }
            }
        }
        doubles.sort_by_key(|double| (double.from, double.to, double.cost));
        doubles.dedup_by_key(|double| (double.from, double.to));
        doubles
    }
}
