//! The searches against a list of every route, on small random graphs.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search::{Cost, Halt, Problem, Search};

const SIZE: u8 = 9;

#[derive(Clone, Debug)]
struct Graph {
    edges: Vec<(u8, u8, Cost)>,
    starts: BTreeSet<u8>,
    goals: BTreeSet<u8>,
}

fn graphs(lowest_cost: Cost) -> impl Strategy<Value = Graph> {
    let edges = prop::collection::vec((0..SIZE, 0..SIZE, lowest_cost..4, any::<bool>()), 0..16);
    let states = || prop::collection::btree_set(0..SIZE, 1..3);
    (edges, states(), states()).prop_map(|(edges, starts, goals)| {
        let with_return =
            |(a, b, cost, both)| [Some((a, b, cost)), bool::then_some(both, (b, a, cost))];
        Graph { edges: edges.into_iter().flat_map(with_return).flatten().collect(), starts, goals }
    })
}

impl Graph {
    fn moves(&self, from: u8) -> impl Iterator<Item = (u8, Cost)> {
        self.edges.iter().filter(move |edge| edge.0 == from).map(|edge| (edge.1, edge.2))
    }

    fn problem(&self) -> impl Problem<State = u8> {
        search::weighted(self.starts.clone(), |&from| self.moves(from))
            .to(|state| self.goals.contains(state))
            .indexed(|&state| (state % 2 == 0).then_some(state.into()))
    }

    /// Every walk from a start that repeats no state and passes none of `ends`, with its cost.
    fn walks(&self, ends: &BTreeSet<u8>) -> Vec<(Vec<u8>, Cost)> {
        let mut walks: Vec<_> = self.starts.iter().map(|&start| (vec![start], 0)).collect();
        let mut done = 0;
        while let Some((states, cost)) = walks.get(done).cloned() {
            let last = states[states.len() - 1];
            for (next, price) in self.moves(last) {
                if !ends.contains(&last) && !states.contains(&next) {
                    walks.push(([&states[..], &[next]].concat(), cost + price));
                }
            }
            done += 1;
        }
        walks
    }

    fn routes(&self) -> Vec<(Vec<u8>, Cost)> {
        let mut routes = self.walks(&self.goals);
        routes.retain(|(states, _)| self.goals.contains(states.last().unwrap()));
        routes
    }

    fn has_cycle(&self) -> bool {
        self.walks(&self.goals).iter().any(|(states, _)| {
            let last = states[states.len() - 1];
            !self.goals.contains(&last) && self.moves(last).any(|(next, _)| states.contains(&next))
        })
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn closures_find_the_cheapest_and_the_shortest_route(graph in graphs(0)) {
        let routes = graph.routes();
        let cheapest = Search::new(&graph.problem()).dijkstra()?.map(|route| route.cost);
        prop_assert_eq!(cheapest, routes.iter().map(|route| route.1).min());

        let unit = search::from(graph.starts.clone(), |&from| graph.moves(from).map(|next| next.0));
        let unit = unit.to(|state| graph.goals.contains(state));
        let shortest = Search::new(&unit.guided(|_| 0)).astar()?.map(|route| route.cost as usize);
        prop_assert_eq!(shortest, routes.iter().map(|route| route.0.len() - 1).min());
    }

    #[test]
    fn every_state_within_a_cost_is_reached(graph in graphs(0), most in 0..12_u64) {
        let walks = graph.walks(&BTreeSet::new());
        let problem = graph.problem();
        let all = (Search::new(&problem).reach()?, Cost::MAX);
        for (reached, most) in [(Search::new(&problem).within(most)?, most), all] {
            let mut least = BTreeMap::new();
            for (states, cost) in walks.iter().filter(|walk| walk.1 <= most) {
                let known = least.entry(states[states.len() - 1]).or_insert(*cost);
                *known = *cost.min(known);
            }
            prop_assert!(reached.len() == least.len() && reached.iter().is_sorted_by_key(|s| s.1));
            for state in 0..SIZE {
                prop_assert_eq!(reached.cost(&state), least.get(&state).copied());
                let route = reached.route(&state).map(|route| (route.states, route.cost));
                prop_assert_eq!(route.as_ref().map(|route| route.1), reached.cost(&state));
                prop_assert!(route.is_none_or(|r| r.0.ends_with(&[state]) && walks.contains(&r)));
            }
        }
    }

    #[test]
    fn best_routes_are_counted(graph in graphs(1)) {
        let routes = graph.routes();
        let best = routes.iter().map(|route| route.1).min();
        let expected = routes.iter().filter(|route| Some(route.1) == best).count();
        prop_assert_eq!(Search::new(&graph.problem()).count_best(), Ok(expected as u64));
    }

    #[test]
    fn all_routes_are_counted_unless_there_is_a_cycle(mut graph in graphs(0), forwards: bool) {
        graph.edges.retain(|edge| !forwards || edge.0 < edge.1);
        let expected = if graph.has_cycle() { Err(Halt::Cycle) } else { Ok(graph.routes().len() as u64) };
        prop_assert_eq!(Search::new(&graph.problem()).count_routes(), expected);
    }

    #[test]
    fn components_are_the_states_that_moves_connect(graph in graphs(0)) {
        let ends = |graph: &Graph| -> BTreeSet<u8> {
            graph.walks(&BTreeSet::new()).iter().map(|walk| *walk.0.last().unwrap()).collect()
        };
        let reached = ends(&graph);
        let used = graph.edges.iter().filter(|edge| reached.contains(&edge.0));
        let edges: BTreeSet<_> = used.flat_map(|&(a, b, _)| [(a, b, 0), (b, a, 0)]).collect();
        let both_ways = Graph { edges: edges.into_iter().collect(), ..graph.clone() };
        let group_of = |&state: &u8| ends(&Graph { starts: [state].into(), ..both_ways.clone() });

        let groups = Search::new(&graph.problem()).components()?;
        prop_assert_eq!(groups.concat().len(), reached.len());
        let groups: BTreeSet<BTreeSet<u8>> = groups.into_iter().map(BTreeSet::from_iter).collect();
        prop_assert_eq!(groups, reached.iter().map(group_of).collect());
    }

    #[test]
    fn the_longest_simple_route_is_found(graph in graphs(0)) {
        let routes = graph.routes();
        let found = Search::new(&graph.problem()).longest_simple()?;
        prop_assert_eq!(found.as_ref().map(|route| route.cost), routes.iter().map(|r| r.1).max());
        prop_assert!(found.is_none_or(|route| routes.contains(&(route.states, route.cost))));
    }

    #[test]
    fn the_longest_route_that_may_end_anywhere_is_found(graph in graphs(0)) {
        let walks = graph.walks(&BTreeSet::new());
        let found = Search::new(&graph.problem()).longest_anywhere()?.unwrap();
        prop_assert_eq!(Some(found.cost), walks.iter().map(|walk| walk.1).max());
        prop_assert!(walks.contains(&(found.states, found.cost)));
    }

    #[test]
    fn the_nearest_goal_with_the_least_key_is_found(graph in graphs(0), keys: [bool; SIZE as usize]) {
        let key = |&state: &u8| (keys[usize::from(state)], state);
        let rank = |(states, cost): &(Vec<u8>, Cost)| (*cost, states.last().map(key));
        let routes = graph.routes();
        let found = Search::new(&graph.problem()).nearest(key)?.map(|route| (route.states, route.cost));
        prop_assert_eq!(found.as_ref().map(rank), routes.iter().map(rank).min());
        prop_assert!(found.is_none_or(|route| routes.contains(&route)));
    }

    /// `routes` lists the routes by their length, and then in the order of their moves.
    #[test]
    fn of_equal_routes_to_the_nearest_goal_the_first_is_taken(mut graph in graphs(1)) {
        graph.edges.iter_mut().for_each(|edge| edge.2 = 1);
        let first = graph.routes().into_iter().min_by_key(|(states, cost)| (*cost, states.last().copied()));
        let found = Search::new(&graph.problem()).nearest(|&state| state)?;
        prop_assert_eq!(found.map(|route| (route.states, route.cost)), first);
    }

    #[test]
    fn the_most_valuable_state_is_found(
        graph in graphs(0),
        values: [i8; SIZE as usize],
        slack in prop::array::uniform9(0..3_i32),
    ) {
        let value = |&state: &u8| i32::from(values[usize::from(state)]);
        let walks_from = |starts| Graph { starts, ..graph.clone() }.walks(&BTreeSet::new());
        let highest = |starts| walks_from(starts).iter().map(|walk| value(walk.0.last().unwrap())).max();
        // A bound need not count the state itself.
        let bound = |&state: &u8| {
            let later = highest(graph.moves(state).map(|(next, _)| next).collect());
            later.unwrap_or(-999) + 50 * slack[usize::from(state)]
        };
        let found = Search::new(&graph.problem()).most_valuable(value, bound)?.unwrap();
        prop_assert_eq!(Some(found.value), highest(graph.starts.clone()));
        prop_assert_eq!(found.route.states.last().map(value), Some(found.value));
        prop_assert!(walks_from(graph.starts.clone()).contains(&(found.route.states, found.route.cost)));
    }

    /// The estimates are never too high but uneven, so A* passes the checkpoint out of cost order.
    #[test]
    fn legs_do_not_change_the_cost(graph in graphs(1), shares: [u8; 2 * SIZE as usize]) {
        let mut trip = Trip { graph, estimates: vec![0; shares.len()] };
        let lowest = |trip: &Trip, from| {
            let reached = Search::new(trip).starting_at([from]).reach().unwrap();
            reached.iter().find(|(state, _)| trip.is_goal(state)).map(|(_, cost)| cost)
        };
        let left = |state: u8| lowest(&trip, state).unwrap_or(99);
        trip.estimates = (0..).zip(shares).map(|(state, share)| left(state) * Cost::from(share % 2)).collect();
        let found = Search::new(&trip).astar()?.map(|route| route.cost);
        prop_assert_eq!(found, lowest(&trip, 0));
    }
}

/// From state 0 to the checkpoint 1, and on to state 2. After the checkpoint, `SIZE` is added.
struct Trip {
    graph: Graph,
    estimates: Vec<Cost>,
}

impl Problem for Trip {
    type State = u8;

    fn starts(&self) -> impl IntoIterator<Item = u8> {
        [0]
    }
    fn moves(&self, &state: &u8, mut go: impl FnMut(u8, Cost)) {
        for (next, cost) in self.graph.moves(state % SIZE) {
            go(if next == 1 || state >= SIZE { next + SIZE } else { next }, cost);
        }
    }
    fn is_goal(&self, &state: &u8) -> bool {
        state == SIZE + 2
    }
    fn estimate(&self, &state: &u8) -> Cost {
        self.estimates[usize::from(state)]
    }
    fn leg(&self, &state: &u8) -> usize {
        usize::from(state / SIZE)
    }
}

fn trip(edges: &[(u8, u8, Cost)]) -> Trip {
    let graph = Graph { edges: edges.into(), starts: [].into(), goals: [].into() };
    Trip { graph, estimates: vec![0; 2 * usize::from(SIZE)] }
}

#[test]
fn a_star_keeps_a_cheaper_way_to_a_checkpoint_that_it_has_passed() {
    let mut trip = trip(&[(0, 1, 10), (0, 3, 1), (3, 1, 1), (1, 2, 100)]);
    trip.estimates[3] = 101;
    assert_eq!(Search::new(&trip).astar().unwrap().unwrap().cost, 102);
    assert_eq!(Search::new(&trip).all_best().unwrap().unwrap().cost(), 102);
}

#[test]
fn routes_that_tie_at_a_checkpoint_all_count() {
    let trip = trip(&[(0, 3, 1), (0, 1, 1), (3, 1, 0), (1, 2, 1)]);
    assert_eq!(Search::new(&trip).count_best(), Ok(2));
}

#[test]
fn overflow_is_reported() {
    let doubling = |goal| search::from([0], |&n| [n + 1, n + 1]).to(move |&n| n == goal);
    for (goal, count) in [(63, Ok(1 << 63)), (64, Err(Halt::Overflow))] {
        assert_eq!(Search::new(&doubling(goal)).count_best(), count);
        assert_eq!(Search::new(&doubling(goal)).count_routes(), count);
    }
    let costly = search::weighted([0], |&n| (n < 3).then_some((n + 1, Cost::MAX / 2)));
    let costly = costly.to(|&n| n == 3);
    let search = || Search::new(&costly);
    let errors = [
        search().reach().err(),
        search().dijkstra().err(),
        search().astar().err(),
        search().all_best().err(),
        search().count_best().err(),
        search().nearest(|&n| n).err(),
        search().by_rank(|cost, _| cost).err(),
        search().most_valuable(|&n| n, |_| 3).err(),
        search().longest().err(),
        search().longest_simple().err(),
        search().longest_anywhere().err(),
    ];
    assert_eq!(errors, [Some(Halt::Overflow); 11]);
}

#[test]
fn an_overflow_beside_the_best_route_is_no_error() {
    let problem = search::weighted([0], |&n| [(n + 1, 5), (-1, Cost::MAX)]).to(|&n| n == 3);
    assert_eq!(Search::new(&problem).astar().unwrap().unwrap().cost, 15);
    assert_eq!(Search::new(&problem).within(20).unwrap().len(), 5);
}

#[test]
fn the_longest_route_without_a_cycle_is_found_at_once() {
    // Streets lead only east and south, and every block has its own length.
    let blocks = |&(x, y): &(u64, u64)| {
        let onward = [((x + 1, y), x * y % 7), ((x, y + 1), (x + 3 * y) % 5)];
        onward.into_iter().filter(|&((x, y), _)| x <= 60 && y <= 60)
    };
    let town = search::weighted([(0, 0)], blocks).to(|&at| at == (60, 60));
    let longest = Search::new(&town).limit(4000).longest_simple().unwrap().unwrap();
    // Every route has 120 blocks, so the longest is the cheapest if each costs 9 less its length.
    let opposite = |at: &_| blocks(at).map(|(next, length)| (next, 9 - length));
    let opposite = search::weighted([(0, 0)], opposite).to(|&at| at == (60, 60));
    assert_eq!(longest.cost, 9 * 120 - Search::new(&opposite).dijkstra().unwrap().unwrap().cost);
    assert_eq!(longest.replay(&town), Some(longest.cost));
    assert_eq!(
        Search::new(&town).limit(4000).longest_anywhere().unwrap().unwrap().cost,
        longest.cost
    );
}

#[test]
fn a_bound_ends_the_search_of_endless_states() {
    let endless = search::from([0_i64], |&n| [n + 1]);
    let value = |&n: &i64| -(n - 70).abs();
    let best = Search::new(&endless).limit(100).most_valuable(value, |&n| value(&n.max(70)));
    assert_eq!(best.unwrap().unwrap().route.cost, 70);
}

#[test]
fn what_a_problem_borrows_can_change_after_its_search() {
    let mut steps = vec![1, 3];
    let counting = search::from([0], |&n| steps.iter().map(move |step| n + step)).to(|&n| n == 7);
    let route = Search::new(&counting).bfs().unwrap().unwrap();
    steps.push(route.cost);
    assert_eq!(steps, [1, 3, 3]);
}

#[test]
fn a_free_cycle_on_a_best_route_is_reported() {
    let problem = search::weighted([0], |&n| [(1 - n, 0), (2, 1)]).to(|&n| n == 2);
    assert_eq!(Search::new(&problem).count_best(), Err(Halt::Cycle));
}

#[test]
fn a_route_of_many_states_needs_no_deep_stack() {
    let line = search::from([0], |&n| [n + 1]).to(|&n| n == 300_000);
    assert_eq!(Search::new(&line).count_routes(), Ok(1));
    assert_eq!(Search::new(&line).longest_simple().unwrap().unwrap().cost, 300_000);
}

#[test]
fn every_search_stops_at_its_limit() {
    let endless = search::from([0_u64], |&n| [n + 1, n + 2]);
    let search = || Search::new(&endless).limit(5000);
    for halt in [
        search().reach().err(),
        search().within(9000).err(),
        search().count_best().err(),
        search().count_routes().err(),
        search().components().err(),
        search().longest_simple().err(),
        search().nearest(|&n| n).err(),
        search().most_valuable(|&n| n, |_| u64::MAX).err(),
    ] {
        assert_eq!(halt, Some(Halt::Limit(5000)));
    }
    // This has few states, but a great many routes.
    let tangle = search::weighted([0], |&a| (0..30).map(move |b| (b, (a * b * 7 + a) % 23)));
    let tangle = tangle.to(|&n| n == 29);
    assert_eq!(Search::new(&tangle).limit(5000).longest_simple(), Err(Halt::Limit(5000)));
}

#[test]
fn the_limit_on_memory_counts_what_states_own() {
    let most = 1 << 20;
    let halted = |length: usize| {
        let next = |(number, load): &(u32, Vec<u8>)| [(number + 1, load.clone())];
        let endless = search::from([(0, vec![0; length])], next);
        let search = || search::Search::new(&endless).limit(2000).memory(most);
        [search().bfs().err(), search().astar().err(), search().components().err()]
    };
    assert_eq!(halted(10), [Some(search::Halt::Limit(2000)); 3]);
    assert_eq!(halted(1000), [Some(search::Halt::Bytes(most)); 3]);
}
