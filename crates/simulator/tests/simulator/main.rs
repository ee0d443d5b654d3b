//! The simulator, on puzzles that exist only here.

mod day;
mod requests;
mod routes;
mod starts;
