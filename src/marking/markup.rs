//! Markdown and HTML in which other people's text stays text.

use pulldown_cmark::{Event, Options, Parser, html::push_html};

use crate::text::visible;

/// The page may load nothing and run nothing. Its style is plain enough for Word to keep.
const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font-family: sans-serif; line-height: 1.4; max-width: 52em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse }
th, td { border: 1px solid #999; padding: 0.2em 0.6em; text-align: left; vertical-align: top }
td { white-space: pre-wrap }
td:first-child, td:nth-child(3):nth-last-child(2) { white-space: nowrap }
pre { background: #f2f2f2; padding: 0.6em; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
"#;

pub fn html(title: &str, markdown: &str) -> String {
    let mut page = format!("{HEAD}<title>");
    push_html(&mut page, [Event::Text(visible(title).into())].into_iter());
    page.push_str("</title>\n");
    push_html(&mut page, Parser::new_ext(markdown, Options::ENABLE_TABLES));
    page
}

pub fn table(headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let top = [
        line(headings.iter().map(|&it| it.to_owned()).collect()),
        format!("{}|", "|---".repeat(headings.len())),
    ];
    let rows = rows.map(|cells| line(cells.iter().map(|cell| escaped(cell)).collect()));
    top.into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

/// Text that Markdown shows as it is, with no tag, link, formula or table cell in it.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in visible(text).chars() {
        if "\\`*_[]<>|&~#$@".contains(c) {
            safe.push('\\');
        }
        safe.push(c);
    }
    safe.replace("://", "\\://").replace("www.", "www\\.")
}

/// The fence is longer than any run of backticks inside it.
pub fn fenced(lines: &[String]) -> String {
    let runs = lines.iter().flat_map(|line| line.split(|c| c != '`'));
    let fence = "`".repeat(runs.map(|run| run.len() + 1).fold(3, usize::max));
    let lines: Vec<_> = lines.iter().map(|line| visible(line)).collect();
    format!("{fence}text\n{}\n{fence}", lines.join("\n"))
}
