//! The text of a Word file.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::entry::Entry;

/// About a hundred pages.
const MOST_TEXT: usize = 256 << 10;

/// A paragraph on each line. `None` if it cannot be read, or is too long.
/// `room` is as for any archive.
pub fn text(file: &Entry, room: &mut u64) -> Option<String> {
    const MOST_BYTES: u64 = 32 << 20;
    let parts = file.opened(room).ok()?.descendants().ok()?;
    let body = parts.iter().find(|part| part.name == *"word/document.xml")?;
    let xml = body.bytes(MOST_BYTES.min(*room)).ok()?;
    *room -= xml.len() as u64;
    text_of(str::from_utf8(&xml).ok()?)
}

fn text_of(xml: &str) -> Option<String> {
    let (mut reader, mut text, mut indent) = (Reader::from_str(xml), String::new(), 0);
    reader.config_mut().expand_empty_elements = true;
    while text.len() <= MOST_TEXT {
        let tag = match reader.read_event().ok()? {
            Event::Start(tag) => tag,
            Event::Eof => return Some(text.replace('\u{a0}', " ")),
            _ => continue,
        };
        match tag.local_name().as_ref() {
            "t" => text += &unescape(&reader.read_text(tag.name()).ok()?).ok()?,
            "p" => {
                indent = 0;
                text.push('\n');
            }
            "ind" => {
                indent = columns(&tag, "w:left") + columns(&tag, "w:start");
                let first = indent + columns(&tag, "w:firstLine");
                text += &" ".repeat(first.saturating_sub(columns(&tag, "w:hanging")));
            }
            "br" | "cr" => text += &format!("\n{}", " ".repeat(indent)),
            "tab" => text.push('\t'),
            "noBreakHyphen" => text.push('-'),
            // Tab stops, what tracked changes removed, and a text box's second copy.
            "tabs" | "del" | "moveFrom" | "pPrChange" | "Fallback" => {
                reader.read_to_end(tag.name()).ok()?;
            }
            _ => {}
        }
    }
    None
}

/// Word turns a Tab at the start of a paragraph into half an inch of indent, which is 720 units.
fn columns(indent: &BytesStart, side: &str) -> usize {
    let units = indent.try_get_attribute(side).ok().flatten();
    units.and_then(|it| it.value.parse::<u16>().ok()).map_or(0, |units| usize::from(units) / 180)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_breaks_and_indents_become_the_text_that_word_shows() {
        let xml = r#"<w:body><w:p><w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr>
            <w:r><w:t>if a &lt;</w:t></w:r><w:del><w:r><w:tab/></w:r></w:del>
            <w:r><w:t xml:space="preserve">&#160;b:</w:t><w:br/><w:tab/><w:t>c</w:t></w:r></w:p>
            <w:p/><w:p><w:pPr><w:ind w:left="720" w:firstLine="720"/></w:pPr><w:r><w:t>d</w:t></w:r>
            </w:p></w:body>"#;
        assert_eq!(text_of(xml).unwrap(), "\nif a < b:\n\tc\n\n        d");
    }
}
