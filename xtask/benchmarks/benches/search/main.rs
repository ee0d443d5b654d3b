//! `search` beside the `pathfinding` package, on the same rules and estimates.
//!
//! `cargo bench --bench search [-- FOLDER]`, where the folder is laid out like `inputs/`.

mod closures;
#[path = "../common/mod.rs"]
mod common;
mod types;

fn main() {
    println!("Median microseconds");
    closures::compare_all();
    println!();
    types::compare_all();
}
