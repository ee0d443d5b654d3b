//! Checks that the puzzles' tests and the fuzz targets share. Each panics on a failure.

mod cases;
mod inputs;

use std::io::Write;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use sleigh::{Budget, Entry, Error, Part, Result, Solver, Threads, Vectors};

pub use cases::{Case, cases};
pub use inputs::{maps, refuses, saved};

/// Writes the tests that a puzzle with an example, edge cases and a generator should have.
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
    };
}

/// Both parts' answers; `None` where there is none.
pub type Answers = [Option<String>; 2];

/// The puzzle's example, parsed with its own parameters.
pub fn example(puzzle: &Entry) -> Box<dyn Solver> {
    let text = puzzle.example.expect("the puzzle has an example");
    puzzle.parse_with(text, puzzle.example_parameters).unwrap()
}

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
    let plain = Part::BOTH.map(|part| proved(solver.by_rules(part).map(|found| found.answer)));
    assert_eq!(Part::BOTH.map(|part| proved(solver.part(part))), plain, "part by part, on\n{text}");
    for vectors in Vectors::available() {
        let tuned = vectors.apply(|| parse().both().map(proved));
        assert_eq!(tuned, plain, "{} against the rules, on\n{text}", vectors.name());
    }
    plain
}

/// Checks that the engines have [`agreed`] on `cases` random `inputs`, which are the same in every
/// run. An input that fails is shrunk before it is shown. Returns how many had an answer to part 1.
#[must_use = "inputs that all have no answer would prove little"]
pub fn agreed_on(puzzle: &Entry, cases: u32, inputs: impl Strategy<Value = String>) -> u32 {
    agreed_on_with(puzzle, cases, inputs.prop_map(|text| (text, Vec::new())))
}

/// Like [`agreed_on`], for inputs that each come with their parameters.
#[must_use = "inputs that all have no answer would prove little"]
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
    for Case { path, text, parameters, answers } in cases(folder) {
        let settings: Vec<_> = parameters.iter().map(|(name, value)| (&**name, *value)).collect();
        assert_eq!(agreed_with(puzzle, &text, &settings), answers, "{}", path.display());
    }
    let levels: Vec<_> = Vectors::available().into_iter().map(Vectors::name).collect();
    // Not `eprintln!`, which the test runner hides when a test passes.
    let line = format!("{} {folder}: ran at {}\n", puzzle.name, levels.join(", "));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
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
