//! A page in invented words, shown on a terminal and as Markdown.

use super::Description;

const PAGE: &str = r#"<html><header><div class="user">someone</div></header><main>
<article class="day-desc"><h2>--- Day 3: Socks: A &amp; B ---</h2>
<p>The dryer <em>ate </em>some
   socks, as on <a href="/2020/day/1">day 1</a>. It left <code><em>7</em></code> of them.</p>
<pre><code> 3 &lt;red&gt;
<em>4</em> blue and a very long line
</code></pre>
<ul>
<li>Count the pairs that are left in the drum.<ol><li>Sort.</li><li>Fold.</li></ol></li>
</ul>
</article><p>Your puzzle answer was <code>99</code>.</p></main></html>"#;

fn article(html: &str) -> Description {
    Description::of_page(&format!("<article class=\"day-desc\">{html}</article>")).unwrap()
}

#[test]
fn markdown_keeps_emphasis_links_code_and_lists() {
    let expected = "\
## Day 3: Socks: A \\& B

The dryer **ate** some socks, as on [day 1](https://adventofcode.com/2020/day/1). It left **`7`** of them.

```
 3 <red>
4 blue and a very long line
```

  - Count the pairs that are left in the drum.
     1. Sort.
     2. Fold.";
    assert_eq!(Description::of_page(PAGE).unwrap().markdown(), expected);
}

#[test]
fn a_terminal_gets_wrapped_prose_and_unwrapped_code() {
    let styled = Description::of_page(PAGE).unwrap().wrapped(30);
    assert!(styled.contains("\x1b[1mate\x1b[0m") && styled.contains("\x1b[1m4\x1b[0m blue"));
    let expected = "\
--- Day 3: Socks: A & B ---

The dryer ate some socks, as
on day 1. It left 7 of them.

     3 <red>
    4 blue and a very long line

  - Count the pairs that are
    left in the drum.
     1. Sort.
     2. Fold.";
    assert_eq!(anstream::adapter::strip_str(&styled).to_string(), expected);
}

#[test]
fn the_copy_has_the_text_and_nothing_of_the_account() {
    let description = Description::of_page(PAGE).unwrap();
    let copy = description.html();
    assert!(!copy.contains("someone") && !copy.contains("99"));
    assert_eq!(Description::of_page(&copy).unwrap().markdown(), description.markdown());
    assert_eq!(description.title().unwrap(), "Socks: A & B");
    assert!(Description::of_page("<article><h2>Welcome to the hotel</h2></article>").is_none());
}

#[test]
fn the_sites_text_stays_text() {
    for (html, markdown) in [
        ("<p>1. *a* &lt;img&gt; [b](c)</p>", "1\\. \\*a\\* \\<img\\> \\[b\\](c)"),
        ("<p><code>a`b</code></p>", "`` a`b ``"),
        ("<pre>```\n</pre>", "````\n```\n````"),
        ("<p><a href=\"javascript:x()\">a</a></p><script>b</script>", "a"),
        ("<p>a\x1b[2J\u{9b}\u{202e}</p>", "a\u{fffd}\\[2J\u{fffd}\u{fffd}"),
    ] {
        assert_eq!(article(html).markdown(), markdown);
    }
    let shown = article("<p>&#27;]0;a\x07</p><pre>\x1b[2J&#13;</pre>").wrapped(80);
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
}

#[test]
fn deep_nesting_overflows_no_stack() {
    assert_eq!(article(&format!("{}deep", "<span>".repeat(20_000))).markdown(), "deep");
}
