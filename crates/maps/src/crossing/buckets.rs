//! Dijkstra's search across a grid of costs, with a bucket of cells for each cost.
//!
//! This is slower than the sweeps on usual maps, but its time is in proportion to any map's size.

use std::ops::RangeInclusive;

use grid::{Direction, Grid, Point};

pub fn cheapest(costs: &Grid<u8>, tables: usize, runs: RangeInclusive<usize>) -> Option<u64> {
    // No move costs more than this, so the buckets can be used again in a ring.
    let mut buckets = vec![Vec::new(); usize::from(u8::MAX) * runs.end() + 1];
    // Costs are kept modulo the ring's size, which is enough to compare those that are waiting.
    let (ring, unmet, settled) = (buckets.len(), u16::MAX, u16::MAX - 1);
    let mut waits_in = vec![costs.map(|_| unmet); tables];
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
                let (mut to, mut price) = (from, 0);
                for steps in (1..=*runs.end()).take_while(|_| tables == 1 || arrival != table) {
                    to = to + way;
                    let Some(&entry) = costs.get(to) else { break };
                    price += usize::from(entry);
                    let known = waits_in[arrival][to];
                    let is_better = known == unmet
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
        (buckets[now], cost) = (Vec::new(), cost + 1);
    }
    None
}
