//! What is kept on disk: inputs, examples, their answers files, and what is known of accounts.

mod account;
mod answers;
mod earlier;
mod examples;
mod fingerprint;
mod folder;
mod guesses;
mod input;
mod junk;
mod keys;
mod known;
mod locking;
mod own;
mod parameters;
mod paths;
mod places;
mod private;
mod reading;
mod writing;

pub use account::{Account, Confirmed, Ownership};
pub use answers::AnswersFile;
pub use examples::offer_example;
pub use fingerprint::fingerprint;
pub use folder::Folder;
pub use guesses::{Guesses, Hint};
pub use input::{Input, Sample};
pub use junk::{asks_to_log_in, is_junk, says_too_early};
pub use known::{Expected, Known, Stored, Suggestion};
pub use locking::lock;
pub use paths::is_dismissed;
pub use places::Place;
pub use reading::{NotText, decode, read_optional, read_text};
pub use writing::{Access, staging_folder, write};
