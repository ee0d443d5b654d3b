//! RAM Run: known answers, refusals, and the tuned solver against the rules.

use day18_2024::PUZZLE;
use proptest::prelude::*;
use proptest::sample::select;
use sleigh::Part;

checks::usual_tests!(PUZZLE, example: ["18", "2,2"]);

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    checks::refuses(
        &PUZZLE,
        &[
            ("1,2\n3", "line 2, column 2: expected `,`"),
            ("1,2\n-3,4", "line 2, column 1: out of range"),
            ("2000,1", "line 1, column 1: out of range"),
            ("1,2,3", "line 1, column 4: expected the end of the line"),
        ],
    );
    assert!(PUZZLE.parse_with("1,1", &[("side", 0)]).is_err());
}

#[test]
fn an_input_for_other_parameters_is_refused_with_values_that_fit() {
    let text = include_str!("cases/edge/side-100.txt");
    let refusal = |settings: &[(&str, i64)]| PUZZLE.parse_with(text, settings).err().unwrap();
    assert!(refusal(&[("side", 99)]).to_string().ends_with("with `side` set to 100"));
    assert!(
        refusal(&[("side", 100), ("fallen", 99_999)]).to_string().contains("`fallen` is 99999")
    );
    assert!(day18_2024::solve(text).is_err());

    let bytes = day18_2024::parse(text).unwrap();
    let defaults = day18_2024::Parameters::default();
    assert!(day18_2024::part1(&bytes, &defaults).is_err());
    assert!(day18_2024::part2(&bytes, &defaults).is_err());
    assert_eq!(PUZZLE.needed_parameters("80,2\n"), [("side".into(), 81), ("fallen".into(), 1)]);
}

#[test]
fn the_values_of_the_page_of_the_example_or_of_a_real_input_are_named_together() {
    let advice = |text: &str, settings: &[(&str, i64)]| {
        let refusal = PUZZLE.parse_with(text, settings).err().unwrap().to_string();
        refusal.split_once("it would fit with ").unwrap().1.to_owned()
    };
    for settings in [&[][..], &[("side", 7)], &[("side", 5)], &[("fallen", 20)]] {
        let advice = advice(&"6,2\n".repeat(20), settings);
        assert_eq!(advice, "`side` set to 7 and `fallen` set to 12");
    }
    assert_eq!(advice(PUZZLE.example.unwrap(), &[]), "`side` set to 9 and `fallen` set to 24");
    let (full_size, of_the_page) = (PUZZLE.generate(1, 1).unwrap(), PUZZLE.page_parameters);
    assert_eq!(advice(&full_size, of_the_page), "`side` set to 71 and `fallen` set to 1024");
    assert_eq!(advice(&"2,1\n".repeat(20), &[]), "`fallen` set to 20 and `side` set to 3");
}

#[test]
fn a_side_that_no_byte_comes_near_is_refused_unless_it_is_set() {
    let [near, far] = ["63,1\n", "62,1\n"].map(|byte| byte.repeat(1024));
    assert!(PUZZLE.parse(&near).is_ok());
    assert_eq!(PUZZLE.needed_parameters(&far), [("side".into(), 63)]);
    assert!(PUZZLE.parse_with(&far, &[("fallen", 5)]).is_err());
    assert_eq!(PUZZLE.parse_with(&far, &[("side", 71)]).unwrap().part(Part::One).unwrap(), "140");
}

#[test]
fn engines_agree_on_any_bytes() {
    let inputs = select(&[1, 2, 3, 5, 9, 9, 9, 64, 65]).prop_flat_map(|side: i64| {
        let byte = (0..side, 0..side).prop_map(|(x, y)| format!("{x},{y}\n"));
        let bytes = prop::collection::vec(byte, 1..(side * side + 2) as usize);
        (bytes, 0..=side * side / 2).prop_map(move |(bytes, fallen)| {
            (bytes.concat(), vec![("side", side), ("fallen", fallen.min(bytes.len() as i64))])
        })
    });
    assert!(checks::agreed_on_with(&PUZZLE, 300, inputs) > 100);
}

#[test]
fn a_list_of_points_is_read_as_its_lines_are() {
    let mut random = sleigh::Random::new(1);
    for case in 0..2000 {
        let mut number = || random.within(0..1000) / random.pick(&[1, 10, 100]);
        let mut text: String =
            (0..case % 40).map(|_| format!("{},{}\n", number(), number())).collect();
        if case % 3 > 0 && !text.is_empty() {
            let at = random.within(0..text.len());
            text.replace_range(
                at..=at,
                random.pick(&["", "0", "12", ",", "\n", "\n\n", "\r\n", " ", "-", "é"]),
            );
        }
        // A blank line in front makes it a job for the ordinary parser.
        let read = |text: &str| format!("{:?}", day18_2024::parse(text).ok());
        let expected = read(&format!("\n{text}"));
        for vectors in sleigh::Vectors::available() {
            assert_eq!(vectors.apply(|| read(&text)), expected, "{text:?}");
        }
    }
}
