//! Routes through anything that has states and moves.
//!
//! A *state* is everything that decides which moves come next, such as a position and a heading.
//! Describe the states and moves as a [`Problem`], then pick a search from [`Search`]:
//!
//! | Search | Finds |
//! |---|---|
//! | [`bfs`](Search::bfs) | the route with the fewest moves |
//! | [`dijkstra`](Search::dijkstra) | the route with the lowest cost |
//! | [`astar`](Search::astar) | the same, guided by [`Problem::estimate`] |
//! | [`by_rank`](Search::by_rank) | a route, in an order of your own such as greedy best first |
//! | [`nearest`](Search::nearest) | the nearest of several goals, with a tie-break |
//! | [`most_valuable`](Search::most_valuable) | the state of the highest value, with a bound that prunes |
//! | [`all_best`](Search::all_best) | every state on any lowest-cost route |
//! | [`count_best`](Search::count_best) | how many lowest-cost routes there are |
//! | [`count_routes`](Search::count_routes) | how many routes there are, if moves form no cycle |
//! | [`reach`](Search::reach), [`within`](Search::within) | the cost and route to every state |
//! | [`components`](Search::components) | the groups of states that moves connect |
//! | [`longest_simple`](Search::longest_simple) | the longest route that repeats no state |
//! | [`longest_anywhere`](Search::longest_anywhere) | the same, if it may end at any state |
//! | [`walk`](Search::walk), [`longest`](Search::longest) | every route of a tree, or the longest |
//!
//! The quickest way to a problem is [`from`] or [`weighted`], which take closures:
//!
//! ```
//! let counting = search::from([1], |&n| [n + 1, n * 2]).to(|&n| n == 10);
//! let route = search::Search::new(&counting).bfs()?;
//! assert_eq!(route.expect("there is a route").states, [1, 2, 4, 5, 10]);
//! # Ok::<(), search::Halt>(())
//! ```
//!
//! Rules that need more room read better as a type that implements the trait:
//!
//! ```
//! use search::{Cost, Problem, Search};
//!
//! /// Count from 1 to a target: adding one costs 1, doubling costs 3.
//! struct CountTo(u32);
//!
//! impl Problem for CountTo {
//!     type State = u32;
//!
//!     fn starts(&self) -> impl IntoIterator<Item = u32> {
//!         [1]
//!     }
//!
//!     fn moves(&self, &number: &u32, mut go: impl FnMut(u32, Cost)) {
//!         if number < self.0 {
//!             go(number + 1, 1);
//!             go(number * 2, 3);
//!         }
//!     }
//!
//!     fn is_goal(&self, &number: &u32) -> bool {
//!         number == self.0
//!     }
//! }
//!
//! let cheapest = Search::new(&CountTo(10)).dijkstra()?.expect("there is a route");
//! assert_eq!((cheapest.cost, cheapest.states), (7, vec![1, 2, 3, 4, 5, 10]));
//!
//! let fewest = Search::new(&CountTo(10)).bfs()?.expect("there is a route");
//! assert_eq!(fewest.states, [1, 2, 4, 5, 10]);
//!
//! // Adding three times and doubling are equally good ways from 3 to 6.
//! let best = Search::new(&CountTo(6)).starting_at([3]).all_best()?.expect("there is a route");
//! assert_eq!((best.cost(), best.states().len()), (3, 4));
//!
//! // Every route, and the longest of them.
//! let mut costs = Vec::new();
//! Search::new(&CountTo(3)).walk(|_states, cost| costs.push(cost))?;
//! assert_eq!(costs, [2, 4]);
//! assert_eq!(Search::new(&CountTo(3)).longest()?.map(|route| route.cost), Some(4));
//!
//! // A search that spends its limit gives no answer rather than a wrong one.
//! let halted = Search::new(&CountTo(1_000_000)).limit(100).dijkstra();
//! assert_eq!(halted, Err(search::Halt::Limit(100)));
//! # Ok::<(), search::Halt>(())
//! ```

#![warn(missing_debug_implementations)]

mod best_first;
mod bfs;
mod bisect;
mod builder;
mod closures;
mod components;
mod count;
mod explored;
mod graph;
mod hashing;
mod levels;
mod lists;
mod observer;
mod problem;
mod queue;
mod ranked;
mod reached;
mod route;
mod simple;
mod slots;
mod table;
mod tree;
mod weight;

pub use bisect::bisect;
pub use builder::{Halt, Search};
pub use closures::{Closures, from, weighted};
pub use explored::Best;
pub use hashing::{FastMap, FastSet, Hashing};
pub use observer::Observer;
pub use problem::{Cost, ForShow, Problem};
pub use ranked::Valuable;
pub use reached::Reached;
pub use route::Route;
#[doc(hidden)]
pub use weight::bytes_of;
