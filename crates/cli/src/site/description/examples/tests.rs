//! Each test is an invented page that shows one rule.

use scraper::{Html, Selector};

use super::{Example, MAX_CANDIDATES, Suggestion, find};

/// Finds the examples in articles where `[x]` is code, `[[x]]` emphasised code and `{x}` a listing.
fn found(parts: &[&str]) -> Vec<Example> {
    let tags = [
        ("[[", "<code><em>"),
        ("]]", "</em></code>"),
        ("[", "<code>"),
        ("]", "</code>"),
        ("{", "<pre><code>"),
        ("}", "</code></pre>"),
    ];
    let html: String = parts.iter().map(|part| format!("<article>{part}</article>")).collect();
    let html = tags.iter().fold(html, |html, (short, tag)| html.replace(short, tag));
    let page = Html::parse_document(&html);
    find(&page.select(&Selector::parse("article").unwrap()).collect::<Vec<_>>())
}

/// An example with these answers, where an empty one stands for none and a `?` marks a doubtful one.
fn example(text: &str, answers: [&str; 2]) -> Example {
    let answers = answers.map(|given| {
        let (answer, is_doubtful) = (given.trim_end_matches('?').into(), given.ends_with('?'));
        (!given.is_empty()).then_some(Suggestion { answer, is_doubtful })
    });
    Example { text: text.to_owned(), answers }
}

const SOCKS: &str = "<p>For example:</p>{3 red\n4 blue\n}<p>That makes [[7]] socks.</p>";

fn socks(second: &str) -> Example {
    example("3 red\n4 blue\n", ["7", second])
}

#[test]
fn an_announced_listing_is_an_example() {
    assert_eq!(found(&[&format!("<p>The dryer blinks:</p>{{LINT}}{SOCKS}")]), [socks("")]);
}

#[test]
fn the_text_is_as_shown_and_ends_in_one_newline() {
    let page = "<p>For example:</p>{  a &lt;<em>b</em>\n\n c \n\n}<p>It weighs <em>[2]</em>.</p>";
    assert_eq!(found(&[page]), [example("  a <b\n\n c \n", ["2", ""])]);
}

#[test]
fn a_hint_is_enough_for_the_first_example() {
    let page = "<p>Suppose the drawer holds these:</p>{1 tan}<p>You find [[1]].</p>";
    assert_eq!(found(&[page]), [example("1 tan\n", ["1", ""])]);
}

#[test]
fn a_later_hint_needs_a_listing_of_the_same_kind() {
    let alike = format!("{SOCKS}<p>Consider a fuller drawer:</p>{{90 tan}}<p>It has [[90]].</p>");
    assert_eq!(found(&[&alike]), [socks(""), example("90 tan\n", ["90", ""])]);
    let unlike = format!("{SOCKS}<p>Consider the line:</p>{{|-o-o-|}}<p>It holds [[7]].</p>");
    assert_eq!(found(&[&unlike]), [socks("")]);
}

#[test]
fn a_sentence_that_cites_symbols_introduces_a_diagram() {
    assert_eq!(found(&["<p>For example, [o] is a peg:</p>{-o-}<p>It grips [[1]].</p>"]), []);
}

#[test]
fn a_sentence_that_looks_back_introduces_no_example() {
    let two = "<p>Consider the example after a wash:</p>{2 red}<p>You lose [[5]].</p>";
    assert_eq!(found(&[SOCKS, two]), [socks("5")]);
}

#[test]
fn a_quotation_is_no_example() {
    let two = "<p>For example, take one line:</p>{4 blue}<p>All told, [[3]] pairs form.</p>";
    assert_eq!(found(&[SOCKS, two]), [socks("3")]);
}

#[test]
fn part_two_can_bring_its_own_example_without_moving_the_others() {
    let two = "<p>For example:</p>{8 odd}<p>You get [[4]] pairs.</p>";
    assert_eq!(found(&[SOCKS]), [socks("")]);
    assert_eq!(found(&[SOCKS, two]), [socks(""), example("8 odd\n", ["", "4"])]);
}

#[test]
fn showing_or_naming_an_example_returns_to_it() {
    let one = format!("{SOCKS}<p>Here is a larger example:</p>{{500 lime\n600 plum}}<p>[[1100]].");
    for two in ["<p>The first example has [[3]].", "<p>Once more:</p>{3 red\n4 blue}<p>[[3]]."] {
        assert_eq!(
            found(&[&one, two]),
            [socks("3"), example("500 lime\n600 plum\n", ["1100", ""])]
        );
    }
    assert_eq!(found(&[&one, "<p>The smaller example has [[3]]."])[0], socks("3"));
}

#[test]
fn the_last_emphasised_code_is_the_answer() {
    let two = "<p>The example has [[2]] piles, so [2 * 6 = <em>12</em>] pegs. A peg costs [9].</p>";
    assert_eq!(found(&[SOCKS, two]), [socks("12")]);
}

#[test]
fn rules_questions_and_the_real_input_give_no_answer() {
    let two = "<p>A load is [[40]] socks. The example is too small. Your actual pile is [[900]]. \
        <em>How many are left on day [30]?</em></p>";
    assert_eq!(found(&[SOCKS, two]), [socks("")]);
}

#[test]
fn plain_code_will_do_where_nothing_is_emphasised() {
    let page = "<p>For example:</p>{3 red}<p>The bill is [15], at [5] a sock.</p>";
    assert_eq!(found(&[page]), [example("3 red\n", ["15?", ""])]);
}

#[test]
fn plain_code_about_the_readers_input_is_no_answer() {
    let page = "<p>For example:</p>{3 red}<p>It costs [3]. Your own drawer has the number [7].</p>";
    assert_eq!(found(&[page]), [example("3 red\n", ["3?", ""])]);
}

#[test]
fn a_number_in_bare_emphasis_counts_as_plain_code() {
    let page = "<p>For example:</p>{3 red}<p>Drying takes <em>45</em> minutes.</p>";
    assert_eq!(found(&[page]), [example("3 red\n", ["45?", ""])]);
}

#[test]
fn code_in_an_emphasised_phrase_is_not_the_answer() {
    let page = format!("{SOCKS}<p>Never wash <em>more than [20] at once</em>.</p>");
    assert_eq!(found(&[&page]), [socks("")]);
}

#[test]
fn a_trace_gives_its_initial_state() {
    let page = "<p>For example:</p>{Initial pile:\nrb\nbr\n\nSpun:\nbb\nrr}<p>It took [[1]].</p>";
    assert_eq!(found(&[page]), [example("rb\nbr\n", ["1", ""])]);
}

#[test]
fn a_closing_list_pairs_inputs_with_answers() {
    let page = "<ul><li>[llr] needs [3] pegs.</li><li>[r] needs [[1]], not [2].</li></ul><p>Well?";
    assert_eq!(found(&[page]), [example("llr\n", ["3?", ""]), example("r\n", ["1", ""])]);
}

#[test]
fn other_lists_are_the_working() {
    let list = "<ul><li>[red] scores [[3]].</li></ul>";
    assert_eq!(found(&[&format!("{SOCKS}{list}")]), [socks("")]);
    let page = format!("<p>For example:</p>{{red,tan}}{list}<p>The total is [[5]].</p>");
    assert_eq!(found(&[&page]), [example("red,tan\n", ["5", ""])]);
}

#[test]
fn a_list_item_can_hold_a_listing_and_its_answer() {
    let page = "<ul><li><p>This needs [[2]] pegs:</p>{l\nr}</li></ul>";
    assert_eq!(found(&[page]), [example("l\nr\n", ["2", ""])]);
}

#[test]
fn an_unanswered_example_is_kept_only_if_there_is_no_other() {
    let page = "<p>For example:</p>{1 tan}";
    assert_eq!(found(&[page]), [example("1 tan\n", ["", ""])]);
    assert_eq!(found(&[&format!("{page}{SOCKS}")]), [socks("")]);
}

#[test]
fn odd_pages_do_no_harm() {
    assert_eq!(found(&[]), []);
    assert_eq!(found(&["", "{}[[]]<li>é.İ?</li><p>For example:</p>{}", SOCKS]), []);
    assert_eq!(found(&[&format!("{}{SOCKS}", "<span>".repeat(20_000))]), [socks("")]);
    let many: String = (0..5000).map(|n| format!("<p>For example:</p>{{{n}}}[[1]]")).collect();
    assert_eq!(found(&[&many]).len(), MAX_CANDIDATES);
}

#[test]
fn an_answer_after_an_unannounced_input_is_not_pinned_on_part_1s_example() {
    let two = "<p>For example, the drawer above now sticks:</p>{5 tan}<p>It takes [[5]].</p>\
               <p>Here is a larger example:</p>{9 tan}<p>It takes [[9]].</p>";
    assert_eq!(found(&[SOCKS, two]), [socks(""), example("9 tan\n", ["", "9"])]);
}
