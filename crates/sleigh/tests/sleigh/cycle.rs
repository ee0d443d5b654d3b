//! Skipping cycles, against taking every step.

use search::ForShow;
use sleigh::{Budget, Error, Random, state_after, total_after};

#[test]
fn skipping_the_cycle_gives_what_every_step_gives() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let size = random.within(1..13);
        let moves: Vec<_> =
            (0..size).map(|_| (random.within(0..size), random.within(0..9) as i64 - 4)).collect();
        let step =
            |&(at, ForShow(sum)): &(usize, ForShow<i64>)| (moves[at].0, ForShow(sum + moves[at].1));
        let (start, steps) = ((0, ForShow(7)), random.within(0..40) as u64);
        let (end, ForShow(sum)) = (0..steps).fold(start, |state, _| step(&state));
        assert_eq!(state_after(steps, start, step).unwrap().0, end, "{steps} of {moves:?}");
        assert_eq!(
            total_after(steps, start, step, |state| state.1.0),
            Ok(sum),
            "{steps} of {moves:?}"
        );
    }
}

#[test]
fn states_that_never_repeat_spend_the_budget() {
    let count = |steps| Budget::new(Some(50)).apply(|| state_after(steps, 0, |n| n + 1));
    assert_eq!(count(50), Ok(50));
    assert_eq!(count(u64::MAX), Err(Error::Budget { limit: 50, unit: "states" }));
}

#[test]
fn a_total_that_overflows_is_an_error() {
    let total = total_after(u64::MAX, ForShow(0), |sum| ForShow(sum.0 + 1), |sum| sum.0);
    assert!(total.unwrap_err().to_string().contains("overflows"));
}
