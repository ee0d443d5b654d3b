//! Dijkstra's search across a grid of costs, with a bucket of cells for each cost.
//!
//! This is slower than the sweeps on usual maps, but its time is in proportion to any map's size.

use std::ops::RangeInclusive;

use grid::{Direction, Grid, Point};

pub fn cheapest(costs: &Grid<u8>, tables: usize, runs: RangeInclusive<usize>) -> Option<u64> {
    // No move costs more than this, so the buckets can be used again in a ring.
    let mut buckets = vec![Vec::new(); usize::from(u8::MAX) * runs.end() + 1];
    // Costs are kept modulo the ring's size, which is enough to compare those that are waiting.
    let (ring, unreached, settled) = (buckets.len(), u16::MAX, u16::MAX - 1);
    let mut waits_in = vec![costs.map(|_| unreached); tables];
    buckets[0].extend((0..tables).map(|table| (Point::ORIGIN, table)));
    waits_in.iter_mut().for_each(|table| table[Point::ORIGIN] = 0);

    let (mut cost, mut waiting) = (0, tables);
    while waiting > 0 {
        let now = (cost % ring as u64) as usize;
        while let Some((from, table)) = buckets[now].pop() {
            waiting -= 1;
            if std::mem::replace(&mut waits_in[table][from], settled) == settled {
                continue;
            } else if from == costs.corner() {
                return Some(cost);
            }
            for way in Direction::ALL {
                let arrival = usize::from(way.step().x == 0) % tables;
                let must_turn = tables > 1 && arrival == table;
                if must_turn {
                    continue;
                }
                let (mut to, mut price) = (from, 0);
                for steps in 1..=*runs.end() {
                    to += way;
                    let Some(&entry) = costs.get(to) else { break };
                    price += usize::from(entry);
                    let known = waits_in[arrival][to];
                    let is_better = known == unreached
                        || (known != settled && price < (usize::from(known) + ring - now) % ring);
                    if is_better && runs.contains(&steps) {
                        waits_in[arrival][to] = ((now + price) % ring) as u16;
                        buckets[(now + price) % ring].push((to, arrival));
                        waiting += 1;
                    }
                }
            }
        }
        // An emptied bucket gives its memory back, as a large map fills every one in turn.
        buckets[now] = Vec::new();
        cost += 1;
    }
    None
}
