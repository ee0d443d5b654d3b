//! The tuned solver calls [`maps::cheapest_crossing`], which lowers the costs of many cells with
//! each vector instruction. Its source teaches that method, and says why it is exact.

use sleigh::prelude::*;

use crate::parse::Cavern;

pub fn across_one(cavern: &Cavern) -> u64 {
    maps::cheapest_crossing(&cavern.risks)
}

pub fn across_copies(Cavern { risks }: &Cavern) -> u64 {
    // The copies are made a row at a time and without division, so that this is vector code too.
    let wrapped = |risk: u8| if risk > 9 { risk - 9 } else { risk };
    let mut cells = Vec::with_capacity(25 * risks.cells().len());
    for down in 0..5 {
        for row in risks.rows() {
            for across in 0..5 {
                cells.extend(row.iter().map(|risk| wrapped(risk + down + across)));
            }
        }
    }
    maps::cheapest_crossing(&Grid::from_cells(5 * risks.width(), cells))
}
