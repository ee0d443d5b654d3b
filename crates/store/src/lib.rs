//! What is kept on disk: the inputs folder and the answers files in it.

mod answers;
mod disk;
mod folder;
mod guesses;
mod input;

pub use answers::{AnswersFile, Expected, Known, Stored};
pub use disk::{Access, lock, read_optional, read_text, write};
pub use folder::{Folder, Samples};
pub use guesses::{Guesses, Hint};
pub use input::{Input, Sample, fingerprint};
