//! Checks that each search which can be watched is the plain search of its name.

mod longest_simple;

use std::collections::{BTreeMap, HashMap, VecDeque};

use checks::example;
use simulator::recorder::{Visit, record};
use simulator::{Board, methods_of};
use sleigh::prelude::Point;
use sleigh::scene::{Method, Stage, StateId};
use sleigh::{Entry, Part};

/// Checks each search of each part of the example against one that is written out here: which cells are
/// settled, in which order, and what the queue shows.
pub fn watched(puzzle: &Entry) {
    let solver = example(puzzle);
    let stages = Part::BOTH.map(|part| Some((part, solver.stage(part)?)));
    assert!(stages.iter().any(Option::is_some), "no part has a scene");
    for (part, stage) in stages.into_iter().flatten() {
        let stage = &*stage;
        for method in methods_of(stage) {
            let (recording, order) =
                (record(stage, method, Board::MAX_CELLS).unwrap(), settled(stage, method));
            let order: Vec<_> =
                order.into_iter().map(|(state, cost)| (stage.place(state), cost)).collect();
            let context = format!("{} of {} {part}", method.title(), puzzle.name);

            let mut first = HashMap::<Point, u32>::new();
            for (&(at, _), number) in order.iter().zip(1..) {
                first.entry(at).or_insert(number);
            }
            let visited =
                recording.visits.iter().filter(|(_, visit)| visit.settled != Visit::NEVER);
            let visited: HashMap<_, _> = visited.map(|(at, visit)| (at, visit.settled)).collect();
            assert_eq!(visited, first, "{context}");
            assert_eq!(recording.frames.last().unwrap().settled as usize, order.len(), "{context}");
            for frame in &recording.frames {
                let done = frame.settled as usize;
                assert_eq!(
                    frame.last.map(|at| (at, frame.cost)),
                    order[..done].last().copied(),
                    "{context}"
                );
                if let Some(next) = frame.queue.first() {
                    assert_eq!((next.at, next.cost), order[done], "{context}");
                }
            }
        }
    }
}

/// The states that `method` settles, in order, each with its cost.
fn settled(stage: &dyn Stage, method: Method) -> Vec<(StateId, u64)> {
    let starts = stage.starts().into_iter().map(|start| (stage.shared(start), 0)).collect();
    let moves = |state| {
        let mut moves = Vec::new();
        stage.shared_moves(state, &mut |next, cost| moves.push((next, cost)));
        moves
    };
    match method {
        Method::Bfs => best_first(
            stage,
            starts,
            |state| moves(state).into_iter().map(|(next, _)| (next, 1)).collect(),
            |moves, _| (moves, 0),
        ),
        Method::Dijkstra => best_first(stage, starts, moves, |cost, _| (cost, 0)),
        Method::AStar => best_first(stage, starts, moves, |cost, left| (cost + left, left)),
        Method::Greedy => best_first(stage, starts, moves, |_, left| (left, 0)),
        Method::LongestSimple => longest_simple::entered(stage, starts, moves),
        Method::Longest => {
            let (mut order, mut pending) = (Vec::new(), VecDeque::from(starts));
            while let Some((state, cost)) = pending.pop_front() {
                order.push((state, cost));
                for (next, price) in
                    moves(state).into_iter().rev().filter(|_| !stage.is_goal(state))
                {
                    pending.push_front((next, cost + price));
                }
            }
            order
        }
    }
}

/// Settles the state of the least `key`, and of equal ones the oldest, up to the first goal.
fn best_first(
    stage: &dyn Stage,
    mut arrivals: Vec<(StateId, u64)>,
    moves: impl Fn(StateId) -> Vec<(StateId, u64)>,
    key: impl Fn(u64, u64) -> (u64, u64),
) -> Vec<(StateId, u64)> {
    let (mut order, mut queue, mut places, mut age) =
        (Vec::new(), BTreeMap::new(), HashMap::new(), 0);
    loop {
        for (state, cost) in arrivals {
            age += 1;
            let place = (key(cost, stage.estimate(state)), age);
            if places.get(&state).is_none_or(|&old| place < old) {
                places.insert(state, place).and_then(|old| queue.remove(&old));
                queue.insert(place, (state, cost));
            }
        }
        let Some((_, (state, cost))) = queue.pop_first() else { return order };
        order.push((state, cost));
        if stage.is_goal(state) {
            return order;
        }
        arrivals = moves(state).into_iter().map(|(next, price)| (next, cost + price)).collect();
    }
}
