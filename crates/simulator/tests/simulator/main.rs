//! The simulator, on puzzles that exist only here.

mod day;
mod films;
mod pictures;
mod requests;
mod routes;
mod starts;
mod words;
