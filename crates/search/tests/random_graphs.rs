//! Every search against Floyd and Warshall's table, on seeded random graphs.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use search::{Cost, Halt, Observer, Problem, Route, Search};

const FAR: Cost = Cost::MAX / 4;
const SIZE: usize = 24;

#[derive(Debug)]
struct Graph {
    edges: Vec<(usize, usize, Cost)>,
    starts: Vec<usize>,
    /// Indices are this far apart; with 0, odd states have none.
    spacing: usize,
    estimates: Vec<Cost>,
}

impl Problem for Graph {
    type State = usize;

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        self.starts.clone()
    }
    fn moves(&self, state: &usize, mut go: impl FnMut(usize, Cost)) {
        self.edges.iter().filter(|edge| edge.0 == *state).for_each(|edge| go(edge.1, edge.2));
    }
    fn is_goal(&self, state: &usize) -> bool {
        *state >= SIZE - 2
    }
    fn estimate(&self, state: &usize) -> Cost {
        self.estimates[*state]
    }
    fn index(&self, state: &usize) -> Option<usize> {
        match self.spacing {
            0 => state.is_multiple_of(2).then_some(*state),
            spacing => Some(state * spacing),
        }
    }
}

/// Graphs whose costs are small enough for the queue's buckets, or far too large for them.
fn graphs() -> impl Strategy<Value = Graph> {
    let edge = |dearest: Cost| (0..SIZE - 2, 0..SIZE, 0..=dearest);
    let edges = select(&[2, 9, 4000, 9000, 1 << 36])
        .prop_flat_map(move |dearest| prop::collection::vec(edge(dearest), 40..=70));
    let starts = prop::collection::vec(0..4_usize, 1..=3);
    let spacing = select(&[0, 1, 700, usize::MAX / 64]);
    (edges, starts, spacing, any::<[Cost; SIZE]>()).prop_map(|(edges, starts, spacing, rolls)| {
        let graph = Graph { edges, starts, spacing, estimates: Vec::new() };
        // The estimates are never too high, but uneven, so that settled states are opened again.
        let left = graph.least(|cost| cost).1.into_iter();
        Graph {
            estimates: left.zip(rolls).map(|(left, roll)| roll % (left + 1)).collect(),
            ..graph
        }
    })
}

impl Graph {
    /// For each state, the least cost from a start and to a goal.
    fn least(&self, price: fn(Cost) -> Cost) -> (Vec<Cost>, Vec<Cost>) {
        let mut table = [[FAR; SIZE]; SIZE];
        (0..SIZE).for_each(|state| table[state][state] = 0);
        for &(from, to, cost) in &self.edges {
            table[from][to] = table[from][to].min(price(cost));
        }
        for via in 0..SIZE {
            for pair in 0..SIZE * SIZE {
                let (from, to) = (pair / SIZE, pair % SIZE);
                table[from][to] = table[from][to].min(table[from][via] + table[via][to]);
            }
        }
        let there = (0..SIZE).map(|to| self.starts.iter().map(|&s| table[s][to]).min().unwrap());
        (there.collect(), table.iter().map(|row| row[SIZE - 2].min(row[SIZE - 1])).collect())
    }
}

fn best_of(there: &[Cost]) -> Option<Cost> {
    Some(there[SIZE - 2].min(there[SIZE - 1])).filter(|&cost| cost < FAR)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn cheapest_routes_match_the_table_for_small_and_large_costs(graph in graphs()) {
        let (there, back) = graph.least(|cost| cost);
        let best = best_of(&there);
        for route in [Search::new(&graph).dijkstra()?, Search::new(&graph).astar()?] {
            prop_assert_eq!(route.as_ref().map(|route| route.cost), best);
            prop_assert_eq!(route.and_then(|route| route.replay(&graph)), best);
        }
        let all_best = Search::new(&graph).all_best()?;
        let mut states = all_best.map_or(vec![], |best| best.states().copied().collect());
        states.sort_unstable();
        let expected = (0..SIZE).filter(|&state| Some(there[state] + back[state]) == best);
        prop_assert_eq!(states, expected.collect::<Vec<_>>());
    }

    #[test]
    fn bfs_counts_moves(graph in graphs()) {
        let route = Search::new(&graph).bfs()?;
        prop_assert_eq!(route.as_ref().map(|route| route.cost), best_of(&graph.least(|_| 1).0));
        if let Some(route) = route {
            prop_assert_eq!(route.states.len() as Cost, route.cost + 1);
            prop_assert!(route.replay(&graph).is_some());
        }
    }
}

#[test]
fn replay_refuses_what_the_rules_do_not_allow() {
    let edges = vec![(0, 1, 5), (1, SIZE - 1, 2)];
    let graph = Graph { edges, starts: vec![0], spacing: 1, estimates: vec![] };
    let replay = |states: &[usize]| Route { cost: 0, states: states.to_vec() }.replay(&graph);
    assert_eq!(replay(&[0, 1, SIZE - 1]), Some(7));
    for states in [&[][..], &[0, 1], &[1, SIZE - 1], &[0, SIZE - 1]] {
        assert_eq!(replay(states), None);
    }
}

/// Counts for ever by ones and twos. Landing on 5 begins the second leg.
struct Endless;

impl Problem for Endless {
    type State = (u64, usize);

    fn starts(&self) -> impl IntoIterator<Item = (u64, usize)> {
        [(0, 0)]
    }
    fn moves(&self, &(at, leg): &(u64, usize), mut go: impl FnMut((u64, usize), Cost)) {
        for next in [at + 1, at + 2] {
            go((next, leg + usize::from(next == 5)), 1);
        }
    }
    fn is_goal(&self, _: &(u64, usize)) -> bool {
        false
    }
    fn leg(&self, state: &(u64, usize)) -> usize {
        state.1
    }
}

#[test]
fn every_search_stops_at_its_limit() {
    let search = || Search::new(&Endless).limit(5000);
    for result in [search().bfs(), search().dijkstra(), search().astar(), search().longest()] {
        assert_eq!(result, Err(Halt::Limit(5000)));
    }
    assert_eq!(search().all_best().err(), Some(Halt::Limit(5000)));
}

#[test]
fn earlier_legs_are_dropped() {
    struct Legs(Vec<usize>);
    impl Observer<(u64, usize)> for Legs {
        fn settled(&mut self, state: &(u64, usize), _: Cost) {
            self.0.push(state.1);
        }
    }
    let (mut broad, mut cheap) = (Legs(vec![]), Legs(vec![]));
    Search::new(&Endless).limit(50).observer(&mut broad).bfs().unwrap_err();
    Search::new(&Endless).limit(50).observer(&mut cheap).dijkstra().unwrap_err();
    for legs in [broad.0, cheap.0] {
        assert!(legs.is_sorted() && legs.last() == Some(&1), "{legs:?}");
    }
}

#[test]
fn an_observer_hears_of_a_better_way() {
    struct Better(Vec<(u8, Cost)>);
    impl Observer<u8> for Better {
        fn improved(&mut self, &state: &u8, cost: Cost) {
            self.0.push((state, cost));
        }
    }
    let trip = search::weighted([0_u8], |&n| [(n + 1, 1), (n + 2, 5)]).to(|&n| n == 2);
    let (mut cheap, mut ranked) = (Better(vec![]), Better(vec![]));
    Search::new(&trip).observer(&mut cheap).dijkstra().unwrap();
    Search::new(&trip).observer(&mut ranked).by_rank(|cost, _| cost).unwrap();
    assert_eq!((cheap.0, ranked.0), (vec![(2, 2)], vec![(2, 2)]));
}

/// An observer keeps a search from any short cut.
struct Listener;

impl<State> Observer<State> for Listener {}

#[test]
fn short_cuts_change_no_route() {
    let next = |&n: &u64| [3, 5, 7, 11].map(|factor| (n * factor + 1) % 20_011);
    let priced = |n: &u64| next(n).map(|next| (next, 1));
    for goal in (0..20_011).step_by(997) {
        let problem = search::from([1, 2], next).to(|n| n % 9973 == goal % 9973);
        assert_eq!(Search::new(&problem).bfs(), Search::new(&problem).observer(Listener).bfs());
    }
    // `from` knows that its moves cost 1, and so needs no queue.
    let by_levels = Search::new(&search::from([1, 2], next)).within(6).unwrap();
    let by_queue = Search::new(&search::weighted([1, 2], priced)).within(6).unwrap();
    assert!(by_levels.iter().eq(by_queue.iter()));
    for state in 0..20_011 {
        assert_eq!(by_levels.route(&state), by_queue.route(&state));
    }
}
