//! Finds the programs that are pasted between a report's prose.
//!
//! Each line is code or prose. A run of code lines is a piece, and the pieces make up programs.
//! No program is started here, so it is left to a compiler to say whether the result parses.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::source::{Language, Source};

/// The name of a program that prose ran through or into. It may have gained or lost a line.
const JOINED: &str = "joined";

#[derive(Clone)]
struct Piece {
    text: String,
    /// Whether it is one run of lines, and those beside it are plainly prose.
    is_clean: bool,
}

/// Each with a name for its file.
pub fn programs(report: &str) -> Vec<(PathBuf, String)> {
    const MOST_PIECES: usize = 100;
    let Some(language) = Language::guess(report) else {
        return Vec::new();
    };
    let pieces = pieces(report, language);
    if pieces.len() > MOST_PIECES {
        return Vec::new();
    }
    let mut programs: Vec<Piece> = Vec::new();
    for piece in without_quotations(&pieces) {
        match programs.last_mut() {
            Some(program) if carries_on(&program.text, &piece.text, language) => {
                program.text += &piece.text;
                program.is_clean = false;
            }
            _ => programs.push(piece.clone()),
        }
    }
    let file = |(index, program): (usize, &Piece)| {
        let stem = if program.is_clean { "program" } else { JOINED };
        let number = if index == 0 { String::new() } else { format!("{}", index + 1) };
        let name = Path::new(&format!("{stem}{number}")).with_extension(language.endings()[0]);
        (name, textwrap::dedent(&program.text))
    };
    programs.iter().enumerate().map(file).collect()
}

/// Whether a file that [`programs`] named may not be just as it was pasted.
pub fn is_joined(name: &Path) -> bool {
    name.file_name().is_some_and(|name| name.to_string_lossy().starts_with(JOINED))
}

fn pieces(report: &str, language: Language) -> Vec<Piece> {
    let (mut pieces, mut lexer) = (Vec::new(), Lexer::default());
    // The piece that is being read, and how far it is indented.
    let (mut open, mut margin) = (None::<Piece>, 0);
    let mut is_plainly_prose = true;
    for line in report.lines() {
        // Only prose has longer lines, and they are slow to read.
        let line = &line[..line.floor_char_boundary(2000)];
        let words = line.trim_start();
        let indent = line[..line.len() - words.len()].replace('\t', "    ");
        let mut after = lexer;
        let (typed, bare) = after.read(words, language);
        let is_inside =
            open.is_some() && (lexer.is_open() || words.is_empty() || indent.len() > margin);
        if is_inside || is_statement(words, &bare, language) {
            let piece =
                open.get_or_insert(Piece { text: String::new(), is_clean: is_plainly_prose });
            piece.text += &format!("{indent}{typed}\n");
            (lexer, margin) = (after, if is_inside { margin } else { indent.len() });
        } else if !words.is_empty() {
            is_plainly_prose = !pattern!(r#"^[a-z_][\w.]* ?[(\[="]"#).is_match(&bare);
            if let Some(Piece { text, is_clean }) = open.take() {
                pieces.push(Piece { text, is_clean: is_clean && is_plainly_prose });
            }
        }
    }
    pieces.extend(open);
    pieces
}

/// Whether a line outside all blocks is code. `bare` is the line without strings and comments.
fn is_statement(line: &str, bare: &str, language: Language) -> bool {
    let bare = bare.trim();
    let statement = if language == Language::Python {
        pattern!(
            r#"^(?:@\w|[rf]?"$|import [\w., ]+$|from [\w.]+ import |(?:def|class|if|elif|else|for|while|try|except|finally|with|match|async)\b.*[:(,\\]|[\w.,\[\]"() ]+[-+*/%|]*=|[\w.\[\]"]+ ?\(.*[(),+\\"]$|[\w.]+\(|print ?"|(?:pass|global \w+|del \S+|assert .*|raise .*)$)"#
        )
    } else {
        pattern!(
            r"^#\s*[a-z]+|^@\w+|[;{}]$|^[a-z][\w:<>*&]* [\w\s:*&<>]*\([^()]*[),](?: const)?$|^[\w:~]+\([^()]*\)$|^main|^(?:[a-z]+ )*(?:class|struct|enum|interface|record)\b[\w\s:,]*$|^template ?<"
        )
    };
    let is_comment = bare.is_empty() && !line.is_empty();
    let is_sentence = if language == Language::Python {
        has_two_names_running(bare)
    } else {
        pattern!(r"(?:\b[a-zA-Z]+ ){7}").is_match(bare)
    };
    is_comment || (statement.is_match(bare) && !is_sentence)
}

/// Python never has one name straight after another, unless one of them is a keyword.
fn has_two_names_running(bare: &str) -> bool {
    let keyword = pattern!(
        r"\b(?:and|as|assert|async|await|class|def|del|elif|else|except|for|from|global|if|import|in|is|lambda|match|not|or|raise|return|while|with)\b"
    );
    pattern!(r"\w +\w").is_match(&keyword.replace_all(bare, "+"))
}

/// Less the pieces that only quote a longer one, and those like `Result = Pass` that do nothing.
fn without_quotations(pieces: &[Piece]) -> impl Iterator<Item = &Piece> {
    let texts = || pieces.iter().map(|piece| piece.text.trim());
    let lines: Vec<BTreeSet<_>> = texts().map(|it| it.lines().map(str::trim).collect()).collect();
    let used: BTreeSet<_> = texts().filter(|text| text.contains('(')).flat_map(names).collect();
    let is_needed = move |&(at, Piece { text, .. }): &(usize, &Piece)| {
        let is_quoted =
            lines.iter().any(|all| all.len() > lines[at].len() && lines[at].is_subset(all));
        let acts = text.contains(['(', '{', ';', '<']) || text.contains("import ");
        !is_quoted && (acts || defined(text).any(|name| used.contains(name)))
    };
    pieces.iter().enumerate().filter(is_needed).map(|(_, piece)| piece)
}

/// Whether `piece` is more of the same file.
fn carries_on(so_far: &str, piece: &str, language: Language) -> bool {
    let is_whole = |text: &str| {
        let has_main = Source::new(Path::new(""), language, textwrap::dedent(text)).has_main;
        has_main && (language != Language::Python || text.contains("input"))
    };
    match language {
        Language::Java => !so_far.contains('}'),
        Language::C | Language::CPlusPlus | Language::Header => {
            !is_whole(so_far) || !(is_whole(piece) || piece.contains("#include"))
        }
        Language::Python => {
            let (own, earlier): (BTreeSet<_>, BTreeSet<_>) =
                (defined(piece).collect(), defined(so_far).collect());
            let needs_earlier = names(piece).any(|it| earlier.contains(it) && !own.contains(it));
            needs_earlier || !is_whole(so_far) || !is_whole(piece)
        }
    }
}

/// The words of some code, less those in its strings and comments.
fn names(code: &str) -> impl Iterator<Item = &str> {
    let found = pattern!(r#""[^"\n]*"|'[^'\n]*'|#.*|(\w+)"#).captures_iter(code);
    found.filter_map(|found| found.get(1)).map(|name| name.as_str())
}

fn defined(code: &str) -> impl Iterator<Item = &str> {
    let found =
        pattern!(r"\b(?:def|class|import|for|define) +(\w+)|(\w+) *=[^=]").captures_iter(code);
    found.filter_map(|found| found.get(1).or(found.get(2))).map(|name| name.as_str())
}

/// What is still open at the end of a line.
#[derive(Clone, Copy, Default)]
struct Lexer {
    brackets: usize,
    /// What will end the comment or the long string.
    awaited: Option<&'static str>,
    is_continued: bool,
}

impl Lexer {
    fn is_open(self) -> bool {
        self.brackets > 0 || self.awaited.is_some() || self.is_continued
    }

    /// The line as it was before Word curled its quotes and lengthened its dashes; and that again
    /// with no comments, and `"` for each string.
    fn read(&mut self, line: &str, language: Language) -> (String, String) {
        let line = pattern!(r#"["“”]{3}"#).replace_all(line, r#"""""#);
        let line = pattern!(r"['‘’]{3}").replace_all(&line, "'''");
        let (remark, long): (_, &[_]) = match language {
            Language::Python => ("#", &[(r#"""""#, r#"""""#), ("'''", "'''")]),
            Language::C | Language::CPlusPlus | Language::Header | Language::Java => {
                ("//", &[("/*", "*/"), (r#"""""#, r#"""""#)])
            }
        };
        // A string that opens straight was pasted, and the curly quotes in it are its own.
        let string = pattern!(
            r#"^(?:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'|["“”]((?:\\.|[^"“”\\])*)["“”]|['‘’]((?:\w’\w|\\.|[^'‘’\\])*)['‘’])"#
        );
        let (mut typed, mut bare, mut rest) = (String::new(), String::new(), &*line);
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            if let Some(end) = self.awaited {
                length = rest.find(end).map_or(rest.len(), |at| at + end.len());
                self.awaited.take_if(|_| rest[..length].ends_with(end));
                typed += &rest[..length];
            } else if rest.starts_with(remark) {
                length = rest.len();
                typed += rest;
            } else if let Some(&(start, end)) = long.iter().find(|it| rest.starts_with(it.0)) {
                (length, self.awaited) = (start.len(), Some(end));
                typed += start;
            } else if let Some(found) = string.captures(rest) {
                let inside = found.iter().skip(1).flatten().next().map_or("", |it| it.as_str());
                length = found[0].len();
                typed += &match first {
                    '“' | '”' => {
                        format!("\"{}\"", inside.replace(['‘', '’'], "'").replace(['“', '”'], "\""))
                    }
                    '‘' | '’' => format!("'{}'", inside.replace(['“', '”'], "\"")),
                    _ => format!("{first}{inside}{first}"),
                };
                bare.push('"');
            } else {
                match first {
                    '(' | '[' | '{' => self.brackets += 1,
                    ')' | ']' | '}' => self.brackets = self.brackets.saturating_sub(1),
                    _ => {}
                }
                let plain = rest[..length].replace('–', "-").replace('—', "--");
                typed += &plain;
                bare += if first.is_alphabetic() && !first.is_ascii() { "x" } else { &plain };
            }
            rest = &rest[length..];
        }
        self.is_continued = bare.ends_with('\\');
        (typed, bare)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn finds(report: &str, expected: &[(&str, &str)]) {
        let found = programs(report);
        let found: Vec<_> =
            found.iter().map(|(name, text)| (name.to_str().unwrap(), text.trim_end())).collect();
        assert_eq!(found, expected);
    }

    #[test]
    fn prose_headings_quotations_and_results_are_left_out() {
        let program = "# Nim\ndef ask():\n    '''Asks.\nOnce.'''\n    return input('How many (1-3? ')\n\n\
                       print(ask(),\n2 // 1)";
        let report = format!(
            "Name = Al Bo\nSource code (Python)\nI don't import much.\n{program}\nTesting\n\
             Result = Pass\nask() reads the take, like so:\n    return input('How many (1-3? ')\n\
             It is called once:\ndef ask():\nfor each of them: I tried it."
        );
        finds(&report, &[("program.py", program)]);
    }

    #[test]
    fn words_quotes_and_dashes_are_undone_but_a_strings_own_are_kept() {
        let typed = "x = input(‘Al’s turn – go’)\nif x:\n\tprint(“a’s”, 3 – 1, 'Bo’s “turn”', “”)";
        let meant =
            "x = input('Al’s turn – go')\nif x:\n    print(\"a's\", 3 - 1, 'Bo’s “turn”', \"\")";
        finds(typed, &[("program.py", meant)]);
    }

    #[test]
    fn pieces_are_joined_unless_each_is_a_program() {
        let (first, second) = ("a = input()\nprint(a)", "b = input()\nprint(b)");
        let both = [("program.py", first), ("program2.py", second)];
        finds(&format!("{first}\nPart two\n{second}"), &both);
        let rest = "b = input()\nprint(a + b)";
        let joined = format!("MOST = 3\n{first}, MOST\n{rest}");
        finds(
            &format!("MOST = 3\nThen\n{first}, MOST\nAnd then\n{rest}"),
            &[("joined.py", &joined)],
        );
    }

    #[test]
    fn a_line_that_may_be_code_is_not_dropped_in_silence() {
        let program = "año = input()\nprint([c if c in año else 0 for c in año])";
        finds(program, &[("program.py", program)]);
        finds(&format!("{program}\nprint(año año)"), &[("joined.py", program)]);
    }

    #[test]
    fn c_and_java_are_followed_through_their_braces() {
        let c = "/* Nim\nby Al */\n#include <stdio.h>\nint main(void)\n{\nputchar('{');\nend:\n}";
        finds(&format!("My code (in C)\n{c}\nIt works; I think."), &[("program.c", c)]);
        let (game, pile) = ("public class Nim\n{ public static void main() {} }", "class Pile {}");
        let both = [("program.java", game), ("program2.java", pile)];
        finds(&format!("Nim.java\n{game}\nPile.java\n{pile}"), &both);
    }
}
