//! Checks that the puzzles' tests and the fuzz targets share. Each panics on a failure.

mod inputs;
mod replays;
mod scenes;

use std::io::Write;
use std::path::{Path, PathBuf};

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use simulator::Game;
use sleigh::{Budget, Entry, Error, Part, Result, Threads, Vectors};
use toml_edit::DocumentMut;

pub use inputs::{maps, refuses, saved};
pub use replays::watched;
pub use scenes::{barred, example, played, refusal_of, round, trail};

/// Writes the tests that a puzzle with an example, edge cases, a generator and scenes should have.
#[macro_export]
macro_rules! usual_tests {
    ($puzzle:ident, example: $answers:expr) => {
        #[test]
        fn the_example_has_its_answers_however_it_is_saved() {
            assert_eq!($crate::example(&$puzzle).both().map(Result::unwrap), $answers);
            $crate::saved(&$puzzle);
        }

        #[test]
        fn edge_cases_have_their_answers() {
            $crate::answered(&$puzzle, "tests/cases/edge");
        }

        #[test]
        fn generated_inputs_have_answers() {
            $crate::generated(&$puzzle);
        }

        #[test]
        fn hints_win_each_part() {
            $crate::played(&$puzzle);
        }

        #[test]
        fn each_replay_is_the_plain_search_of_its_name() {
            $crate::watched(&$puzzle);
        }
    };
}

/// Both parts' answers; `None` where there is none.
pub type Answers = [Option<String>; 2];

/// Solves `text` every way there is, and returns the answers on which they all agree: the rules
/// engine, whose routes must replay, and the tuned solver at each vector level of this processor.
pub fn agreed(puzzle: &Entry, text: &str) -> Answers {
    agreed_with(puzzle, text, &[])
}

/// Like [`agreed`], with some parameters set.
pub fn agreed_with(puzzle: &Entry, text: &str, settings: &[(&str, i64)]) -> Answers {
    let proved = |result: Result<String>| match result {
        Ok(answer) => Some(answer),
        Err(Error::NoAnswer(_)) => None,
        Err(error) => panic!("{error}, on\n{text}"),
    };
    let parse =
        || puzzle.parse_with(text, settings).unwrap_or_else(|error| panic!("{error}, on\n{text}"));
    let solver = parse();
    let by_rules = |part| {
        let by_rules = solver.by_rules(part)?;
        if let Some(staged) = &by_rules.route {
            assert_eq!(Game::trail_of(staged).cost(), staged.route.cost, "{part}, on\n{text}");
        }
        Ok(by_rules.answer)
    };
    let plain = Part::BOTH.map(|part| proved(by_rules(part)));
    assert_eq!(Part::BOTH.map(|part| proved(solver.part(part))), plain, "part by part, on\n{text}");
    for vectors in Vectors::available() {
        let tuned = vectors.apply(|| parse().both().map(proved));
        assert_eq!(tuned, plain, "{} against the rules, on\n{text}", vectors.name());
    }
    plain
}

/// Checks that the engines have [`agreed`] on `cases` random `inputs`, which are the same in every
/// run. An input that fails is shrunk before it is shown. Returns how many had an answer to part 1.
pub fn agreed_on(puzzle: &Entry, cases: u32, inputs: impl Strategy<Value = String>) -> u32 {
    agreed_on_with(puzzle, cases, inputs.prop_map(|text| (text, Vec::new())))
}

/// Like [`agreed_on`], for inputs that each come with their parameters.
pub fn agreed_on_with(
    puzzle: &Entry,
    cases: u32,
    inputs: impl Strategy<Value = (String, Vec<(&'static str, i64)>)>,
) -> u32 {
    let rng_seed = RngSeed::Fixed(cases.into());
    let config = Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
    let answered = std::cell::Cell::new(0);
    let result = TestRunner::new(config).run(&inputs, |(text, settings)| {
        answered
            .set(answered.get() + u32::from(agreed_with(puzzle, &text, &settings)[0].is_some()));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    answered.get()
}

/// Checks each `NAME.txt` in `folder` against the answers in `NAME.toml`, and says which vector
/// levels ran.
pub fn answered(puzzle: &Entry, folder: &str) {
    for (path, text) in inputs(folder) {
        let stored = std::fs::read_to_string(path.with_extension("toml")).unwrap();
        let stored: DocumentMut = stored.parse().unwrap();
        let expected = ["part1", "part2"].map(|key| Some(stored.get(key)?.as_str()?.to_owned()));
        let parameters =
            stored.get("parameters").and_then(|table| table.as_table()).into_iter().flatten();
        let settings: Vec<_> =
            parameters.map(|(name, value)| (name, value.as_integer().unwrap())).collect();
        assert_eq!(agreed_with(puzzle, &text, &settings), expected, "{}", path.display());
    }
    let levels: Vec<_> = Vectors::available().into_iter().map(Vectors::name).collect();
    // Not `eprintln!`, which the test runner hides when a test passes.
    let line = format!("{} {folder}: ran at {}\n", puzzle.name, levels.join(", "));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// Checks that each input in `folder` is refused. `expected` has every file's name, with the
/// start of its message.
pub fn refused(puzzle: &Entry, folder: &str, expected: &[(&str, &str)]) {
    let inputs = inputs(folder);
    assert_eq!(inputs.len(), expected.len(), "each file has its message");
    for (path, text) in inputs {
        let name = path.file_stem().unwrap();
        let (_, start) = expected.iter().find(|(listed, _)| name == *listed).expect("listed");
        let message = refusal(puzzle, &text);
        assert!(message.starts_with(start), "{}: {message}", path.display());
    }
}

/// The message with which `text` is refused.
pub fn refusal(puzzle: &Entry, text: &str) -> String {
    match puzzle.parse(text).err() {
        Some(Error::Input(fault)) => fault.to_string(),
        other => panic!("expected a refusal, not {other:?}"),
    }
}

/// Checks that the generator repeats itself, varies with its seed, and leaves no part unanswered.
pub fn generated(puzzle: &Entry) {
    let [first, again, other] = [1, 1, 2].map(|seed| puzzle.generate(seed, 1).unwrap());
    assert_eq!(first, again);
    assert_ne!(first, other);
    for text in [&first, &other] {
        assert!(agreed(puzzle, text).iter().all(Option::is_some), "{text}");
    }
    assert!(example(puzzle).both().iter().all(Result::is_ok));
}

/// Checks that `text` has the same answers on any number of threads.
pub fn threaded(puzzle: &Entry, text: &str) {
    let solver = puzzle.parse(text).unwrap();
    let alone = Threads::new(1).apply(|| Part::BOTH.map(|part| solver.part(part)));
    for count in [2, 7] {
        assert_eq!(Threads::new(count).apply(|| solver.both()), alone, "{count} threads");
    }
}

/// Checks that `part` of a generated input gets no answer once its budget is spent.
pub fn spends(puzzle: &Entry, part: Part) {
    let text = puzzle.generate(1, 1).unwrap();
    let solver = puzzle.parse(&text).unwrap();
    let result = Budget::new(Some(9)).apply(|| solver.part(part));
    assert_eq!(result, Err(Error::Budget { limit: 9, unit: "states" }));
}

fn inputs(folder: &str) -> Vec<(PathBuf, String)> {
    let paths = Path::new(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        .map(|path| {
            let text = encoding_rs::UTF_8.decode(&std::fs::read(&path).unwrap()).0.into_owned();
            (path, text)
        })
        .collect();
    assert!(!inputs.is_empty(), "{folder} has no inputs");
    inputs
}
