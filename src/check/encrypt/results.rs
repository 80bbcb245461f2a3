//! The rules that look at what came back for a phrase.

use super::attempt::Attempt;
use super::record::{Recorded, own_result};
use super::samples::{Cipher, SAMPLE, Samples};
use crate::check::verdict::{Case, Grade, Proof, Verdict};
use crate::check::wording::WordList;
use crate::text::{quote, shorten};

pub fn letters(Recorded { samples, letters, .. }: &Recorded) -> Verdict {
    let Some(model) = samples.model(Cipher::Caesar) else { return unfound(samples, "Caesar") };
    if samples.version.shift.is_none() && model.run.number_given.is_none() {
        return Verdict::unknown(
            "No question for the shift was found.",
            model.run.opening(model.run.now()),
        )
        .advising("For a fixed shift, give `shift` a number.");
    }
    let case = |attempt: &Attempt| {
        let shift = attempt.run.number_given.unwrap_or(samples.usual_shift());
        let due = samples.shifted(&attempt.phrase, shift);
        compare(samples, model, attempt, &due, !samples.version.keeps_case)
    };
    Verdict::of(letters.iter().map(case), "Every letter moved by the shift, round from z to a.")
}

/// The letters around them may move by the program's own shift, and come back in either case.
pub fn symbols(recorded @ Recorded { samples, symbols, .. }: &Recorded) -> Verdict {
    let Some(model) = samples.model(Cipher::Caesar) else { return unfound(samples, "Caesar") };
    let case = |attempt: &Attempt| {
        let by = |shift| {
            compare(samples, model, attempt, &samples.shifted(&attempt.phrase, shift), true)
        };
        match samples.own_shift() {
            Some(own) => Some(by(own))
                .filter(|it| it.passes() || !samples.version.shifts_symbols)
                .unwrap_or_else(|| by(samples.usual_shift())),
            None if samples.cipher_shown(model).is_some() => by(samples.usual_shift()),
            None => Some(by(samples.usual_shift()))
                .filter(Case::passes)
                .unwrap_or_else(|| by(samples.usual_shift()).unknown("its letters are wrong too")),
        }
    };
    let is_read_whole = words(recorded).grade == Grade::Pass;
    let cases = symbols.iter().filter(|it| is_read_whole || !it.phrase.contains(' ')).map(case);
    let how = if samples.version.shifts_symbols { "moved by the shift" } else { "were kept" };
    Verdict::of(
        cases,
        format!("Digits and marks {how}{}.", if is_read_whole { ", the space too" } else { "" }),
    )
}

pub fn not(recorded @ Recorded { samples, flipped, .. }: &Recorded) -> Verdict {
    let Some(model) = samples.model(Cipher::Not) else { return unfound(samples, "NOT") };
    // NOT gives bytes that a terminal cannot show, so the codes may be all there is to read.
    let is_legible = model.shows(&samples.expected(Cipher::Not, SAMPLE, 0), false);
    let slot = samples.model(Cipher::Caesar).and_then(|caesar| samples.slot(caesar));
    let case = |(attempt, in_debug_mode): &(Attempt, Option<Attempt>)| {
        let due = samples.expected(Cipher::Not, &attempt.phrase, 0);
        let case = Case::new(
            format!("NOT of {}", quote(attempt.phrase.as_bytes())),
            quote(&due),
            attempt.dialogue(),
        );
        let is_plain = |got: &String| {
            got.is_ascii()
                && !got.trim().is_empty()
                && ["\\x", "??", ".."].iter().all(|it| !got.contains(it))
        };
        if attempt.shows(&due, false) {
            case.pass("it gave that")
        } else if let Some(breakdown) = attempt.run.breakdown.clone() {
            case.fail(Proof::Breakdown(breakdown))
        } else if let Some(got) = slot.as_ref().and_then(|it| it.content(attempt)).filter(is_plain)
        {
            case.fail(gave(&got))
        } else if in_debug_mode.as_ref().is_some_and(|it| it.shows_codes(&due)) {
            case.pass("debug mode showed those codes")
        } else if attempt.was_typed && (is_legible || in_debug_mode.is_some()) {
            case.fail(Proof::Absence("it did not give that".into()))
        } else {
            case.unknown("no result could be read")
        }
    };
    let is_read_whole = words(recorded).grade == Grade::Pass;
    let cases = flipped.iter().filter(|it| is_read_whole || !it.0.phrase.contains(' ')).map(case);
    Verdict::of(cases, "All eight bits of each byte were flipped.")
}

/// It goes by what the program makes of the same letters in one word, be that right or wrong.
pub fn words(Recorded { samples, words, .. }: &Recorded) -> Verdict {
    let case = |(cipher, attempt): &(Cipher, Attempt)| {
        let shift = samples.own_shift().unwrap_or(samples.usual_shift());
        let has =
            |it: &Attempt, word: &str| it.shows(&samples.expected(*cipher, word, shift), true);
        samples.model(*cipher).filter(|model| has(model, samples.good_half()))?;
        let case = Case::new(
            quote(attempt.phrase.as_bytes()),
            "all three words to be encrypted",
            attempt.dialogue(),
        );
        let parts: Vec<_> = attempt.phrase.split(' ').collect();
        Some(
            match ([parts[0], parts[2]].map(|it| has(attempt, it)), attempt.run.breakdown.clone()) {
                ([true, true], _) => case.pass("all three were"),
                (_, Some(breakdown)) => case.fail(Proof::Breakdown(breakdown)),
                _ if !attempt.was_typed => case,
                ([_, true], _) => case.fail(Proof::Absence("the first was not".into())),
                _ => case.fail(Proof::Absence("the last was not".into())),
            },
        )
    };
    Verdict::of(words.iter().filter_map(case), "A phrase of several words was read whole.")
}

pub fn decrypt(Recorded { samples, round_trips, .. }: &Recorded) -> Verdict {
    let Some(model) = samples.model(Cipher::Caesar) else { return unfound(samples, "Caesar") };
    let place = line_of_round_trip(samples, model);
    let decrypting = samples
        .model(Cipher::Decrypt)
        .filter(|it| place.is_none() || samples.cipher_shown(it).is_some());
    let case = |(encrypted, decrypted): &(Attempt, Option<Attempt>)| {
        let (phrase, secret) = (&encrypted.phrase, own_result(samples, encrypted));
        let typed = format!("{}, its own result for \"{phrase}\"", quote(secret.as_bytes()));
        let case = Case::new(&typed, format!("\"{phrase}\""), encrypted.dialogue());
        let line = place.and_then(|at| lines(encrypted).into_iter().nth(at));
        let case = match (decrypting.zip(decrypted.as_ref()), line) {
            (Some((model, decrypted)), _) => {
                let mut case = compare(samples, model, decrypted, phrase, true);
                case.typed = typed;
                case
            }
            (None, Some(line)) if line.to_lowercase().contains(&phrase.to_lowercase()) => {
                case.pass("it gave that")
            }
            (None, Some(line)) => case.fail(gave(line.trim())),
            (None, None)
                if model.choices().next().is_none()
                    && lines(model).len() == 1
                    && model.run.stop.is_some() =>
            {
                case.fail(Proof::Absence("it only encrypts, and then ends".into()))
            }
            (None, None) => case.unknown("no way to decrypt it was found"),
        };
        // A letter that was lost in encrypting is the rule `letters`' affair.
        let is_whole =
            secret.len() == phrase.len() && secret.bytes().all(|it| it.is_ascii_alphabetic());
        (is_whole || case.grade != Grade::Fail).then_some(case)
    };
    Verdict::of(round_trips.iter().filter_map(case), "Decrypting undid encrypting.")
}

fn lines(attempt: &Attempt) -> Vec<String> {
    attempt.text().lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect()
}

/// Some programs decrypt their own result unasked. This is the number of the line that shows it.
fn line_of_round_trip(samples: &Samples, model: &Attempt) -> Option<usize> {
    let (half, lines) = (samples.good_half(), lines(model));
    let has = |line: &str, part: &str| line.to_lowercase().contains(&part.to_lowercase());
    let secret = samples.shifted(half, samples.own_shift()?);
    let result = lines.iter().position(|line| has(line, &secret))?;
    let is_back = |line: &String| {
        let is_labelled = line.split_once(':').is_some_and(|(label, rest)| {
            WordList::Decrypt.is_in(label) && rest.trim().len() == model.phrase.len()
        });
        is_labelled
            || (has(line, half) && (WordList::Decrypt.is_in(line) || !has(line, "original")))
    };
    (result + 1..lines.len()).find(|&place| is_back(&lines[place]))
}

fn unfound(samples: &Samples, cipher: &str) -> Verdict {
    let run = &samples.all[0].run;
    Verdict::unknown(format!("No reply was found that chooses {cipher}."), run.opening(run.now()))
}

fn gave(got: &str) -> Proof {
    Proof::Arithmetic(format!("it gave {}", quote(shorten(got, 60).as_bytes())))
}

/// The result is read from where it stood in `model`, so that no other text is taken for it.
fn compare(
    samples: &Samples,
    model: &Attempt,
    attempt: &Attempt,
    due: &str,
    in_any_case: bool,
) -> Case {
    let phrase = quote(attempt.phrase.as_bytes());
    let typed = attempt
        .run
        .number_given
        .map_or(format!("Caesar of {phrase}"), |it| format!("{phrase} shifted by {it}"));
    let case = Case::new(typed, quote(due.as_bytes()), attempt.dialogue());
    let slot = samples.slot(model);
    let got =
        slot.as_ref().and_then(|slot| slot.content(attempt)).filter(|got| !got.trim().is_empty());
    let extra = got.as_ref().and_then(|got| {
        let (start, rest) = got.split_at_checked(due.len())?;
        (start == due || (in_any_case && start.eq_ignore_ascii_case(due))).then_some(rest)
    });
    // It may be written with escapes or as codes.
    let is_right = extra.map_or(attempt.shows(due.as_bytes(), in_any_case), |extra| {
        !extra.bytes().any(|it| it.is_ascii_graphic())
    });
    let is_legible = slot.is_some() || samples.cipher_shown(model).is_some();
    match (got, attempt.run.breakdown.clone()) {
        _ if is_right => case.pass("it gave that"),
        (Some(got), _) => case.fail(gave(got.trim_end())),
        (None, Some(breakdown)) => case.fail(Proof::Breakdown(breakdown)),
        (None, None) if is_legible && attempt.was_typed => {
            case.fail(Proof::Absence("it did not give that".into()))
        }
        (None, None) => case.unknown("no result could be read"),
    }
}
