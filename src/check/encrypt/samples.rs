//! Finds the routes to each cipher, by putting one sample through every choice.

use super::Encrypt;
use super::attempt::Attempt;
use super::slot::Slot;
use crate::check::drive::{Arrival, Driver, Explorer};
use crate::check::rule::Impasse;
use crate::check::wording::WordList;
use crate::cipher::{Scope, not, shifting};

/// A program that mistreats capitals, or small letters, still gets one half right. No shift of
/// either is a word, and a small one does not go round from z to a.
pub const HALVES: [&str; 2] = ["dkfmh", "JEMGL"];
pub const SAMPLE: &str = "dkfmhJEMGL";
/// For a program that asks.
const SAMPLE_SHIFT: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cipher {
    Caesar,
    Not,
    Decrypt,
}

/// What shows that a sample went through some cipher, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    RightResult,
    WrongShift,
    /// The words of the item that was chosen.
    Menu,
    /// Something stands where a result would.
    Place,
}

pub struct Samples {
    pub version: Encrypt,
    /// The sample, along each route that got as far as the phrase.
    pub all: Vec<Attempt>,
}

impl Samples {
    pub fn gather(
        driver: &mut Driver,
        version: Encrypt,
        rules: &[&str],
    ) -> Result<Self, Box<Impasse>> {
        const MOST_TRIES: usize = 36;
        let (mut explorer, mut samples) =
            (Explorer::new(MOST_TRIES), Self { version, all: Vec::new() });
        let shift = samples.usual_shift();
        while !samples.has_all_for(rules) && explorer.set_out(driver) {
            let mut sample = Attempt::new(driver.run(Explorer::PURPOSE), SAMPLE, shift);
            if samples.cipher_shown(&sample).is_some() {
                explorer.look_further(&sample.run);
            } else {
                explorer.give_up_on(&sample.run, "The phrase was not seen to come back encrypted.");
                // Many programs crash on a capital, and can still be judged on everything else.
                if sample.was_typed && sample.arrival == Arrival::Broke {
                    let plainer = Attempt::new(driver.run(Explorer::PURPOSE), HALVES[0], shift);
                    sample = Some(plainer)
                        .filter(|it| samples.shift_seen(it).is_some())
                        .unwrap_or(sample);
                }
            }
            if sample.was_typed && !samples.lists_all_shifts(&sample) {
                samples.all.push(sample);
            }
        }
        match samples.model(Cipher::Caesar).or(samples.model(Cipher::Not)) {
            Some(model) => driver.keep_as_sample(&model.run),
            None => return Err(explorer.impasse(driver, "letters")),
        }
        Ok(samples)
    }

    /// A small one, so that what comes back can be told from other text.
    pub fn usual_shift(&self) -> i64 {
        self.version.shift.unwrap_or(SAMPLE_SHIFT)
    }

    pub fn expected(&self, cipher: Cipher, phrase: &str, shift: i64) -> Vec<u8> {
        let scope = if self.version.shifts_symbols { Scope::Everything } else { Scope::Letters };
        match cipher {
            Cipher::Caesar => shifting(shift, scope).encrypt(phrase.as_bytes()),
            Cipher::Decrypt => shifting(-shift, scope).encrypt(phrase.as_bytes()),
            Cipher::Not => not().encrypt(phrase.as_bytes()),
        }
    }

    /// The samples that went through this cipher, with the best evidence for that first.
    pub fn samples_of(&self, cipher: Cipher) -> Vec<&Attempt> {
        let mut signed: Vec<_> =
            self.all.iter().filter_map(|it| Some((self.sign_of(cipher, it)?, it))).collect();
        signed.sort_by_key(|&(sign, it)| (sign, it.chose_debug() == Some(true)));
        signed.into_iter().map(|(_, it)| it).collect()
    }

    fn sign_of(&self, cipher: Cipher, sample: &Attempt) -> Option<Sign> {
        let shown = self.cipher_shown(sample);
        let [caesar, not, decrypt] =
            [WordList::Caesar, WordList::Not, WordList::Decrypt].map(|it| sample.chose(it));
        // A reply that was only guessed may have chosen to decrypt.
        let may_be_decrypting = shown == Some(Cipher::Decrypt)
            && sample.choices().next().is_some()
            && !sample.chose(WordList::Encrypt);
        let is_shifted = || !decrypt && !not && self.shift_seen(sample).is_some();
        let has_label = || sample.run.is_understood() && !not && Slot::labelled(sample).is_some();
        Some(match (cipher, shown) {
            // A shift of 13 undoes itself.
            (Cipher::Caesar, Some(Cipher::Caesar)) if decrypt && self.usual_shift() % 13 != 0 => {
                return None;
            }
            _ if shown == Some(cipher) => Sign::RightResult,
            (Cipher::Caesar, _) if is_shifted() && !may_be_decrypting => Sign::WrongShift,
            (Cipher::Caesar, None) if caesar && !not && !decrypt => Sign::Menu,
            (Cipher::Not, None) if not && !caesar => Sign::Menu,
            (Cipher::Decrypt, None | Some(Cipher::Caesar)) if decrypt => Sign::Menu,
            (Cipher::Caesar, None) if has_label() => Sign::Place,
            (Cipher::Not, None) if self.is_other_cipher(sample) => Sign::Place,
            _ => return None,
        })
    }

    /// A result that is no shift, where Caesar's stands on another route, is the other cipher's.
    fn is_other_cipher(&self, sample: &Attempt) -> bool {
        let caesar = self.all.iter().find(|it| self.cipher_shown(it) == Some(Cipher::Caesar));
        let result = caesar.and_then(|caesar| self.slot(caesar)?.content(sample));
        self.shift_seen(sample).is_none()
            && result.is_some_and(|it| it.trim().len() >= SAMPLE.len() && !it.contains(SAMPLE))
    }

    /// The sample whose route the phrases for this cipher follow.
    pub fn model(&self, cipher: Cipher) -> Option<&Attempt> {
        self.samples_of(cipher).first().copied()
    }

    /// Where the result stands in a sample, if it is some shift of the letters.
    pub fn slot(&self, sample: &Attempt) -> Option<Slot> {
        match self.shift_seen(sample) {
            Some((half, shift)) => {
                Slot::around(sample, &self.shifted(HALVES[half], shift), half == 0)
            }
            None => Slot::labelled(sample).filter(|_| self.cipher_shown(sample).is_none()),
        }
    }

    /// By how much Caesar moved the sample, be that right or wrong.
    pub fn own_shift(&self) -> Option<i64> {
        self.shift_seen(self.model(Cipher::Caesar)?).map(|(_, shift)| shift)
    }

    /// The half of the sample that the program copes with, so that one mistake fails one rule.
    pub fn good_half(&self) -> &'static str {
        let seen = self.model(Cipher::Caesar).and_then(|model| self.shift_seen(model));
        HALVES[seen.map_or(0, |(half, _)| half)]
    }

    pub fn shifted(&self, phrase: &str, shift: i64) -> String {
        String::from_utf8_lossy(&self.expected(Cipher::Caesar, phrase, shift)).into_owned()
    }

    /// Each half of the sample that came back shifted, and by how much. The usual shift is first.
    fn shifts_seen(&self, sample: &Attempt) -> impl Iterator<Item = (usize, i64)> {
        let (text, usual) = (sample.text().to_lowercase(), self.usual_shift());
        let shifts = [usual].into_iter().chain((1..26).filter(move |it| (it - usual) % 26 != 0));
        let all = shifts.flat_map(|shift| [(0, shift), (1, shift)]);
        all.filter(move |&(half, shift)| {
            text.contains(&self.shifted(HALVES[half], shift).to_lowercase())
        })
    }

    fn shift_seen(&self, sample: &Attempt) -> Option<(usize, i64)> {
        self.shifts_seen(sample).next()
    }

    /// As a program does that has been told to break the cipher.
    fn lists_all_shifts(&self, sample: &Attempt) -> bool {
        self.shifts_seen(sample).count() > 8
    }

    pub fn cipher_shown(&self, sample: &Attempt) -> Option<Cipher> {
        let shows = |cipher| {
            let mut halves =
                HALVES.iter().map(|half| self.expected(cipher, half, self.usual_shift()));
            halves.any(|half| {
                sample.shows(&half, cipher != Cipher::Not)
                    || (cipher == Cipher::Not && sample.shows_codes(&half))
            })
        };
        // A shift of 13 undoes itself, so only the menu tells the two apart.
        let ciphers = if sample.chose(WordList::Decrypt) {
            [Cipher::Decrypt, Cipher::Caesar, Cipher::Not]
        } else {
            [Cipher::Caesar, Cipher::Not, Cipher::Decrypt]
        };
        ciphers.into_iter().find(|&cipher| shows(cipher))
    }

    fn has_all_for(&self, rules: &[&str]) -> bool {
        let has = |cipher| {
            let mut samples = self.all.iter().filter(|it| self.cipher_shown(it) == Some(cipher));
            let is_debugging =
                |it: &Attempt| it.shows_codes(SAMPLE.as_bytes()) && it.chose_debug() != Some(false);
            samples.any(|it| {
                cipher == Cipher::Decrypt || !rules.contains(&"debug") || is_debugging(it)
            })
        };
        has(Cipher::Caesar)
            && (!rules.contains(&"not") || has(Cipher::Not))
            && (!rules.contains(&"decrypt") || has(Cipher::Decrypt))
    }
}
