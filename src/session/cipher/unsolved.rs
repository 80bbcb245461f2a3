//! What `crack` says in place of an answer: what the text looks like, and what was tried.

use super::undo::{Commands, is_long};
use crate::cipher::{
    CAESAR, Cipher, Clues, Decryption, FAMILIES, MOST_BYTES_TRANSPOSED, Profile, SUBSTITUTION,
    Scope, shifting,
};
use crate::session::reply::Reply;
use crate::text::{
    Align, Line, Tone, bar, columns, count, is_printable, list, quote, shorten, thousands,
    visible_bytes,
};

/// Fewer letters than this have no frequencies to speak of.
const LEAST_LETTERS: u32 = 20;

/// `has_guesses` says that the best results of a named cipher will follow.
pub fn describe(
    plainest: &Decryption,
    clues: &Clues,
    has_guesses: bool,
    commands: &Commands,
    reply: &mut Reply,
) {
    let (text, profile) = (&plainest.plain, Profile::of(&plainest.plain));
    match &clues.crib {
        Some(_) => reply.say_in(Tone::Warning, "Nothing that has the crib in it reads as English."),
        None if plainest.part.is_whole() => {
            reply.say_in(Tone::Warning, "Nothing reads as English.")
        }
        None => reply.say_in(Tone::Warning, "Nothing reads as English in the encrypted part."),
    }
    if !plainest.layers.is_empty() {
        reply.say(reading(&plainest.layers, &profile));
        if str::from_utf8(text).is_ok_and(|text| is_printable(text.trim_end())) && !is_long(text) {
            reply.show([format!("  {}", quote(text)).into()]);
        }
    }
    reply.show(commands.lines(plainest, "  "));
    let letters = profile.counts.iter().sum::<u32>();
    if clues.family == Some(&CAESAR) && letters > 0 {
        reply.say("It may be in another language. Each --shift with --letters-only gives:");
        reply.show(shifts(text));
    } else {
        reply.say(alphabet(text, &profile));
        if letters >= LEAST_LETTERS && !has_guesses {
            reply.show(frequencies(&profile.counts));
        }
    }
    if letters >= LEAST_LETTERS {
        reply.say(format!(
            "Its index of coincidence is {:.3}: English has 0.066, and random letters 0.038. {}",
            profile.coincidence,
            match profile.period {
                Some(1) => "That suggests a transposition, or one alphabet.".to_owned(),
                Some(period) => format!("Its likely period is {period}."),
                None => "It shows no period.".to_owned(),
            }
        ));
    }
    reply.say_in(Tone::Quiet, tried(clues, text));
}

/// A sentence on the encodings that came off.
fn reading(layers: &[Cipher], profile: &Profile) -> String {
    if layers.last().is_some_and(|layer| *layer.family == SUBSTITUTION) {
        let kinds = profile.counts.iter().filter(|&&count| count > 0).count();
        return format!(
            "It is written in {kinds} different numbers or symbols. Each has been given a letter, \
            and the rest is about those letters."
        );
    }
    let names: Vec<_> = layers.iter().map(|layer| layer.family.name).collect();
    format!("It can be read as {}, and the rest is about what that leaves.", names.join(" of "))
}

/// The start of `text` under each of the 25 shifts, in two columns.
fn shifts(text: &[u8]) -> Vec<Line> {
    const COLUMN_WIDTH: usize = 33;
    let start = String::from_utf8_lossy(&text[..text.len().min(8 * COLUMN_WIDTH)]);
    let start = Vec::from_iter(start.split_whitespace()).join(" ");
    let cells = |shift: i64| {
        let plain = shifting(-shift, Scope::Letters).encrypt(start.as_bytes());
        let plain = shorten(&visible_bytes(&plain, &[]), COLUMN_WIDTH);
        [Line::toned(Tone::Quiet, shift.to_string()), plain.into()]
    };
    let row = |first: i64| {
        [first, first + 13].into_iter().filter(|&shift| shift < 26).flat_map(cells).collect()
    };
    columns(&[Align::Right, Align::Left].repeat(2), &[], (1..=13).map(row).collect())
}

fn alphabet(text: &[u8], profile: &Profile) -> String {
    type Class = (&'static str, fn(&u8) -> bool);
    let classes: [Class; 6] = [
        ("capital", u8::is_ascii_uppercase),
        ("small letter", u8::is_ascii_lowercase),
        ("digit", u8::is_ascii_digit),
        ("space", u8::is_ascii_whitespace),
        ("mark", u8::is_ascii_punctuation),
        ("other byte", |byte| !byte.is_ascii_graphic() && !byte.is_ascii_whitespace()),
    ];
    let parts = classes.into_iter().filter_map(|(name, is_of_class)| {
        let number = text.iter().filter(|byte| is_of_class(byte)).count();
        (number > 0).then(|| count(number, name))
    });
    let letters = |is_used: bool| {
        let letters =
            ('A'..='Z').zip(profile.counts).filter(move |&(_, count)| (count > 0) == is_used);
        letters.map(|(letter, _)| letter)
    };
    let which = match letters(true).count() {
        0 => String::new(),
        26 => " It uses all 26 letters.".to_owned(),
        1..=13 => format!(" Of the letters it uses only {}.", list(letters(true), "and")),
        _ => format!(" It uses every letter but {}.", list(letters(false), "and")),
    };
    format!("It has {}.{which}", list(parts, "and"))
}

/// A to M beside N to Z.
fn frequencies(counts: &[u32; 26]) -> Vec<Line> {
    let most = counts.iter().copied().max().unwrap_or(1);
    let cells = |place: u8| {
        let count = counts[usize::from(place)];
        let letter = char::from(b'A' + place).to_string();
        [letter.into(), bar(f64::from(count) / f64::from(most)), count.to_string().into()]
    };
    let rows = (0..13).map(|place| [cells(place), cells(place + 13)].concat()).collect();
    columns(&[Align::Left, Align::Left, Align::Right].repeat(2), &[], rows)
}

fn tried(clues: &Clues, text: &[u8]) -> String {
    let tried = match clues.family {
        Some(family) if !clues.known.is_empty() => {
            format!("Tried {} alone, with the letters that --known fixes.", family.name)
        }
        Some(family) => format!("Tried {} alone.", family.name),
        None => {
            format!(
                "Tried the {} ciphers that `help crack` lists, up to three deep.",
                FAMILIES.len()
            )
        }
    };
    if text.len() <= MOST_BYTES_TRANSPOSED {
        return tried;
    }
    let most = thousands(MOST_BYTES_TRANSPOSED);
    format!(
        "{tried} The key of a transposition, of Playfair or of Hill is looked for only in up to {most} bytes."
    )
}
