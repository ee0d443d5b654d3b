//! The command line's arguments.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use protocol::Part;

pub const SHELLS: [&str; 5] = ["bash", "elvish", "fish", "powershell", "zsh"];

/// A mistake in the call that shows only after parsing. It exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongCall(pub String);

/// Solve, verify, watch and play Advent of Code pathfinding puzzles.
///
/// Name a puzzle by its crate (day16), its day (16) or its date (2024/16). While a year's
/// puzzles are coming out, `new`, `run`, `read` and `submit` need none, and mean today's.
#[derive(Parser)]
#[command(name = "sleigh", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// The inputs folder [default: SLEIGH_INPUTS, else the workspace's inputs/, else your data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub inputs: Option<PathBuf>,
    /// Replace the solvers' work budgets, in the unit that their messages name
    #[arg(long, global = true, value_name = "N")]
    pub budget: Option<u64>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve one puzzle
    Run(Run),
    /// Solve every puzzle on your input, else on its sample, and check the answers
    RunAll {
        /// Only this year's puzzles
        year: Option<String>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
        /// Do not fetch missing inputs
        #[arg(long)]
        offline: bool,
    },
    /// Check every input that has stored answers
    Verify(Verify),
    /// List the puzzles
    List,
    /// Print a generated input
    Generate {
        puzzle: String,
        /// The same seed gives the same input
        #[arg(long, default_value_t = 1, value_name = "N")]
        seed: u64,
        /// Make it K times the usual side
        #[arg(long, default_value_t = 1, value_name = "K")]
        scale: usize,
    },
    /// Time parsing and each part, many times over in one process
    Bench(Bench),
    /// Update the table of stars and times in the workspace's README.md
    Readme {
        /// Time only this puzzle or year, and keep the other rows [default: every puzzle]
        #[arg(value_name = "PUZZLE_OR_YEAR")]
        puzzle: Option<String>,
    },
    #[command(flatten)]
    Site(SiteCommand),
    /// Create a crate for a puzzle
    New {
        /// [default: today's puzzle]
        #[arg(requires = "day")]
        year: Option<u16>,
        day: Option<u8>,
        /// Do not fetch the input, the title and the examples
        #[arg(long)]
        offline: bool,
    },
    /// Make a workspace of your own, with no puzzles in it
    Init {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Where it finds Sleigh's crates [default: where this workspace does]
        #[arg(long, value_name = "PATH_OR_GIT_URL")]
        from: Option<String>,
    },
    /// Draw the puzzle's film or its search as an animated GIF, or the end of that as a PNG
    Render(Render),
    /// Start the simulator: play and watch the puzzles in a browser
    Serve {
        /// 0 picks a free one
        #[arg(long, default_value_t = 2412, value_name = "N")]
        port: u16,
        /// Open the page in the default browser
        #[arg(long)]
        open: bool,
    },
    /// Write the simulator as static files, which hold no input of your own
    Web {
        /// The folder to write them in
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
    },
    /// Print a shell's completion script
    Completions {
        #[arg(value_parser = SHELLS)]
        shell: String,
    },
    /// Pack the sleigh binary, its licences and completions in an archive
    Dist {
        /// Where to put it [default: the workspace's target/dist]
        #[arg(short, long, value_name = "DIR")]
        output: Option<PathBuf>,
    },
}

impl Command {
    /// Whether what it does depends on which puzzles there are.
    pub fn uses_puzzles(&self) -> bool {
        use SiteCommand::{Leaderboard, Login, Stars};
        !matches!(
            self,
            Self::New { .. }
                | Self::Init { .. }
                | Self::Readme { .. }
                | Self::Web { .. }
                | Self::Completions { .. }
                | Self::Site(Login { .. } | Stars { .. } | Leaderboard { .. })
        )
    }
}

/// The commands that talk to the site.
#[derive(Subcommand)]
pub enum SiteCommand {
    /// Check and store your session cookie, read from a hidden prompt or stdin
    Login {
        /// How the site can reach whoever maintains this workspace; sent in the User-Agent
        #[arg(long, value_name = "EMAIL_OR_URL")]
        contact: Option<String>,
    },
    /// Download missing inputs and examples, and learn the answers that the site has accepted
    Fetch(Fetch),
    /// Show a puzzle's text: paged on a terminal, and as Markdown in a pipe
    Read {
        /// Any day, also one without a crate [default: today's]
        puzzle: Option<String>,
    },
    /// Send an answer to the site
    Submit(Submit),
    /// Show your stars of one year
    Stars {
        /// [default: the latest]
        year: Option<u16>,
        /// Print one JSON object a day
        #[arg(long)]
        json: bool,
    },
    /// Show a private leaderboard, which is fetched at most every 15 minutes
    Leaderboard {
        /// Its whole link, or the number in that; a link with a view_key needs no cookie
        #[arg(value_name = "LINK_OR_ID")]
        link: String,
        /// [default: the link's, else the latest]
        #[arg(long)]
        year: Option<u16>,
        /// Print one JSON object a member
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Fetch {
    /// A year, or any day, also one without a crate [default: every puzzle]
    #[arg(value_name = "PUZZLE_OR_YEAR")]
    pub puzzle: Option<String>,
    /// If the day is locked, count down to it
    #[arg(long)]
    pub wait: bool,
    /// Download the input again; an old one that differs is kept under another name
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Submit {
    /// The puzzle, or the part alone for today's puzzle
    pub puzzle: String,
    /// 1 or 2
    #[arg(value_parser = part_to_submit)]
    pub part: Option<Part>,
    /// [default: the solver's answer for your input]
    #[arg(allow_negative_numbers = true)]
    pub answer: Option<String>,
    /// Send an answer that would be held back
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Run {
    /// [default: today's]
    pub puzzle: Option<String>,
    /// Solve the examples, and show what the page suggests for them
    #[arg(long, conflicts_with = "input")]
    pub example: bool,
    /// Solve the examples and the input again on each save
    #[arg(long)]
    pub watch: bool,
    /// A file to solve, or - for stdin [default: your input, else the sample]
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Solve only part 1 or 2
    #[arg(long, value_parser = part, value_name = "1|2")]
    pub part: Option<Part>,
    #[arg(long, value_enum, default_value_t = Engine::Fast)]
    pub engine: Engine,
    /// Set one of the puzzle's parameters; repeat it for several
    #[arg(long, value_parser = setting, value_name = "NAME=VALUE")]
    pub set: Vec<(String, i64)>,
    /// Also print the moves, and draw them on the map if there is one
    #[arg(long)]
    pub route: bool,
    /// Print one JSON object for each input
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Verify {
    /// Only the inputs of this puzzle or year
    #[arg(value_name = "PUZZLE_OR_YEAR")]
    pub puzzle: Option<String>,
    /// Also run the rules engine, and replay its route
    #[arg(long)]
    pub cross_check: bool,
    /// Store the current answers where none are stored
    #[arg(long)]
    pub record: bool,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Bench {
    /// [default: every puzzle]
    #[arg(value_name = "PUZZLE_OR_YEAR")]
    pub puzzle: Option<String>,
    /// What to time; `fast,rules` gives a row for each
    #[arg(long, value_enum, value_delimiter = ',', default_value = "fast")]
    pub engine: Vec<Engine>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Print the table as Markdown
    #[arg(long, conflicts_with = "json")]
    pub markdown: bool,
}

#[derive(Args)]
pub struct Render {
    pub puzzle: String,
    /// A .gif, .png or .mp4 file to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Draw the first example
    #[arg(long, conflicts_with = "input")]
    pub example: bool,
    /// A file to solve, or - for stdin [default: your input, else the sample]
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Draw the film of part 1 or 2, or its search if it has none [default: any film, else a search; part 2 before part 1]
    #[arg(long, value_parser = part, value_name = "1|2")]
    pub part: Option<Part>,
    /// Set one of the puzzle's parameters; repeat it for several
    #[arg(long, value_parser = setting, value_name = "NAME=VALUE")]
    pub set: Vec<(String, i64)>,
    /// bfs, dijkstra, astar, greedy, longest or longest-simple, as far as the puzzle has them [default: its first]
    #[arg(long, value_name = "NAME")]
    pub method: Option<String>,
    /// The picture's width, from 100 to 4000
    #[arg(long, value_parser = clap::value_parser!(u16).range(100..=4000), value_name = "PIXELS")]
    pub width: Option<u16>,
    /// How long an animation lasts, from 1 to 600, with the time for which its last frame is held
    #[arg(long, value_parser = seconds, value_name = "N")]
    pub seconds: Option<f64>,
    /// Draw the map alone, without its title, caption and legend
    #[arg(long)]
    pub plain: bool,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let is_allowed = |seconds: &f64| (1.0..=600.0).contains(seconds);
    text.parse().ok().filter(is_allowed).ok_or("give a number from 1 to 600")
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Engine {
    /// The tuned solver
    Fast,
    /// The plain rules on the general search library
    Rules,
}

pub fn part(text: &str) -> Result<Part, &'static str> {
    Part::BOTH.into_iter().find(|part| text == part.number().to_string()).ok_or("a part is 1 or 2")
}

fn part_to_submit(text: &str) -> Result<Part, String> {
    let advice = "to type an answer, name the puzzle too, as in `submit day07 1 ANSWER`";
    part(text).map_err(|cause| format!("{cause}; {advice}"))
}

fn setting(text: &str) -> Result<(String, i64), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE, such as side=7")?;
    Ok((name.trim().into(), value.trim().parse().map_err(|_| "the value must be a whole number")?))
}
