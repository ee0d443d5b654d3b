//! The binary, end to end. Only on Unix can a test give it a home folder of its own.
#![cfg(unix)]

mod answers;
mod fetch;
mod login;
mod mock;
mod new;
mod solve;
mod submit;
mod tools;
mod user;
