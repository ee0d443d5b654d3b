//! The binary, end to end. The few tests that need Unix say so.

mod accounts;
mod advent;
mod answers;
mod calendar;
mod examples;
mod fetch;
mod files;
mod login;
mod mock;
mod network;
mod new;
mod parameters;
mod read;
mod server;
mod solve;
mod submit;
mod tools;
mod unruly;
mod user;
mod version1;
