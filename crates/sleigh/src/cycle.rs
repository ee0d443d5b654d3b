//! The state after a great many steps, by finding where the states repeat.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use search::Halt;
use search::Hashing;

use crate::{Meter, Result};

/// The state after this many `steps` from `start`. Once a state comes again, the rest of the steps only go
/// round a cycle, so they are skipped.
///
/// ```
/// assert_eq!(sleigh::state_after(1_000_000_000, 1, |n| n * 3 % 7)?, 4);
/// # Ok::<(), sleigh::Error>(())
/// ```
///
/// # Errors
/// Like a search, at 25 million states, at about 2 GiB, or at `--budget`.
pub fn state_after<State: Eq + Hash>(
    steps: u64,
    start: State,
    step: impl FnMut(&State) -> State,
) -> Result<State> {
    let mut history = History::of(steps, start, step)?;
    let (index, _) = history.place_of(steps);
    Ok(history.states.swap_remove(index))
}

/// What `total` says of the state after this many `steps`, for a total that grows by the same amount with
/// each round of the cycle, as the height of a tower does. Keep it in a [`ForShow`](search::ForShow), so that
/// it does not keep the states from repeating.
///
/// ```
/// use search::ForShow;
///
/// let step = |&(digit, ForShow(sum)): &(i64, ForShow<i64>)| ((digit + 1) % 10, ForShow(sum + digit));
/// let sum = sleigh::total_after(1_000_000_000, (0, ForShow(0)), step, |(_, sum)| sum.0)?;
/// assert_eq!(sum, 4_500_000_000);
/// # Ok::<(), sleigh::Error>(())
/// ```
///
/// # Errors
/// Like [`state_after`], or if the total overflows.
pub fn total_after<State: Eq + Hash>(
    steps: u64,
    start: State,
    step: impl FnMut(&State) -> State,
    total: impl Fn(&State) -> i64,
) -> Result<i64> {
    let history = History::of(steps, start, step)?;
    let (index, rounds) = history.place_of(steps);
    let total = |index: usize| i128::from(total(&history.states[index]));
    let growth = history.repeated.map_or(0, |first| total(history.states.len() - 1) - total(first));
    let sum = growth.checked_mul(rounds.into()).and_then(|all| all.checked_add(total(index)));
    Ok(sum.and_then(|sum| sum.try_into().ok()).ok_or(Halt::Overflow)?)
}

struct History<State> {
    /// The states from the start on, up to the last step or to the first that comes again.
    states: Vec<State>,
    /// The index of the earlier state that the last one repeats.
    repeated: Option<usize>,
}

impl<State: Eq + Hash> History<State> {
    fn of(steps: u64, start: State, mut step: impl FnMut(&State) -> State) -> Result<Self> {
        let (mut meter, mut bytes) = (Meter::states(), 0);
        let (mut seen, hasher) = (HashTable::new(), Hashing::default());
        let mut states = vec![start];
        for _ in 0..steps {
            let (index, state) = (states.len() - 1, &states[states.len() - 1]);
            let hash = hasher.hash_one(state);
            if let Some(&(first, _)) = seen.find(hash, |&(earlier, _)| states[earlier] == *state) {
                return Ok(Self { states, repeated: Some(first) });
            }
            meter.spend(1)?;
            bytes += search::bytes_of(state) as u64;
            if bytes > meter.max_bytes() {
                return Err(Halt::Bytes(meter.max_bytes()).into());
            }
            let hash_of = |&(_, hash): &(usize, u64)| hash;
            seen.try_reserve(1, hash_of).map_err(|_| Halt::Memory)?;
            seen.insert_unique(hash, (index, hash), hash_of);
            let next = step(state);
            states.try_reserve(1).map_err(Halt::from)?;
            states.push(next);
        }
        Ok(Self { states, repeated: None })
    }

    /// The index of the state that equals the one after `steps`, and the rounds of the cycle between them.
    fn place_of(&self, steps: u64) -> (usize, u64) {
        let last = self.states.len() - 1;
        let Some(first) = self.repeated else { return (last, 0) };
        let (length, in_cycle) = ((last - first) as u64, steps - first as u64);
        (first + (in_cycle % length) as usize, in_cycle / length)
    }
}
