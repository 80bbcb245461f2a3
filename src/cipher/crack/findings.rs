//! The explanations that have been found so far, and what each costs.

use std::collections::{BTreeMap, BTreeSet};
use std::slice;

use super::part::Part;
use super::peel::{LAYER_COST, Peeled};
use crate::cipher::english::{self, BIT, BYTE_COSTS, Spacing, TextCost};
use crate::cipher::families::reverse::{self, REVERSE};
use crate::cipher::family::{Cipher, Guess, Secret, readable};
use crate::cipher::search::{Crib, Sample, alphabets};
use crate::cipher::shuffle::{Direction, Scope};

/// The letter model screens each guess on this much of the text.
pub const SCREENED_BYTES: usize = 200;

/// Before that, a guess is dropped if its bytes alone cost this much more than the best's.
const BYTE_COST_MARGIN: u32 = 200 * BIT;

/// The word model judges those of a search that are within this much of its best,
/// up to about this many bytes in all.
const SCREEN_MARGIN: u32 = 40 * BIT;
const JUDGED_BYTES: usize = 16_000;

/// The cost of saying that the text is not English.
const NOISE_COST: u64 = 4 * BIT as u64;

/// A fluent text ends the search if it beats noise by this much.
const CONVINCING_LEAD: u64 = 30 * BIT as u64;

pub struct Explanation<'a> {
    pub part: Part<'a>,
    /// Outermost first.
    pub layers: Vec<Cipher>,
    pub key_cost: u32,
    /// Of the keys and the plain text together.
    pub cost: u64,
    /// The cost if the keys are only half right.
    pub cost_as_garbled: u64,
    text_cost: TextCost,
    /// How many bytes the plain text has. Its sample may have fewer.
    length: usize,
}

#[derive(Default)]
pub struct Findings<'a> {
    /// The cheapest explanation for each plain sample.
    pub explanations: BTreeMap<Vec<u8>, Explanation<'a>>,
    /// The plainest text under the encodings, which is what is described if nothing is English.
    pub as_noise: Option<Peeled<'a>>,
    /// The plain sample of the cheapest explanation of all.
    best_plain: Vec<u8>,
    /// Whether that sample is less than the whole text.
    pub is_sampled: bool,
    pub crib: Option<Crib>,
}

impl<'a> Findings<'a> {
    pub fn new(crib: Option<Crib>) -> Self {
        Self { crib, ..Self::default() }
    }

    pub fn consider_as_noise(&mut self, peeled: &Peeled<'a>) {
        if NOISE_COST + peeled.total_as_noise() < self.cost_as_noise() {
            self.as_noise = Some(peeled.clone());
        }
    }

    pub fn cost_as_noise(&self) -> u64 {
        self.as_noise.as_ref().map_or(u64::MAX, |plainest| NOISE_COST + plainest.total_as_noise())
    }

    pub fn consider_as_plain(&mut self, peeled: &Peeled<'a>) {
        let text = peeled.sample().text;
        // Numbers alone are an answer if they were decoded. Any order of them would read as well.
        let is_decoded = peeled.layers.last().is_some_and(Cipher::is_encoding);
        if text.iter().any(|it| it.is_ascii_alphabetic() || (is_decoded && it.is_ascii_digit())) {
            self.judge(peeled, None, text.to_vec());
        }
    }

    /// Judges the most promising of `guesses`.
    pub fn consider(&mut self, peeled: &Peeled<'a>, mut guesses: Vec<Guess>) {
        let sample = peeled.sample();
        if let Some(crib) = self.crib.as_ref().filter(|_| sample.text.len() == sample.whole.len()) {
            guesses.retain(|guess| {
                let (layers, plain) = (slice::from_ref(&guess.cipher), guess.decrypt(sample.whole));
                crib.is_in(&peeled.part.replaced_by(&readable(layers, &plain), &[]))
            });
        }
        // With a key as long as its period, a text that repeats itself can be made to say anything.
        if let Some(period) = (!guesses.is_empty()).then(|| sample.period()).flatten() {
            guesses.retain(|guess| guess.cost as usize <= (6 + 3 * period) * BIT as usize);
        }
        let screened = screened(guesses, &sample);
        let Some(&(best, ref best_guess)) = screened.first() else {
            return;
        };
        let is_hopeless = sample.text.len() > SCREENED_BYTES
            && best > best_guess.cost + english::noise_cost(sample.head(SCREENED_BYTES));
        let most = if !is_hopeless {
            (JUDGED_BYTES / sample.text.len()).clamp(12, 100)
        } else if self.lead_over_noise() == 0 {
            // Judge the best one anyway, in case only the start of the text is gibberish.
            1
        } else {
            return;
        };
        let mut seen = BTreeSet::new();
        for (cost, guess) in screened {
            if cost > best + SCREEN_MARGIN || seen.len() == most {
                break;
            }
            let plain = decrypted(&guess.cipher, &sample, sample.text.len());
            if seen.insert(plain.clone()) {
                self.judge(peeled, Some(guess), plain);
            }
        }
    }

    fn judge(&mut self, peeled: &Peeled<'a>, guess: Option<Guess>, plain: Vec<u8>) {
        let (mut layers, mut key_cost) = (peeled.layers.clone(), peeled.cost);
        if let Some(guess) = guess {
            layers.push(guess.cipher);
            key_cost += guess.cost;
        }
        let length = plain.len() * peeled.text.len() / peeled.sample().text.len().max(1);
        self.add(peeled.part.clone(), layers, key_cost, plain, length);
    }

    /// Keeps an explanation, unless a cheaper one gives the same sample of `plain` text.
    fn add(
        &mut self,
        part: Part<'a>,
        layers: Vec<Cipher>,
        key_cost: u32,
        plain: Vec<u8>,
        length: usize,
    ) {
        let (readable, is_sampled) = (readable(&layers, &plain), plain.len() < length);
        // The crib may lie outside a sample. Then the ranking looks for it in the whole text.
        let saved = match &self.crib {
            Some(crib) if crib.is_in(&part.replaced_by(&readable, &[])) => {
                crib_saving(crib, plain.len())
            }
            Some(_) if !is_sampled => return,
            _ => 0,
        };
        let known = self.explanations.get(&plain);
        let text_cost =
            known.map_or_else(|| english::text_cost(&readable), |known| known.text_cost);
        let total = |cost: u32| {
            let scaled = u64::from(cost) * length as u64 / plain.len().max(1) as u64;
            u64::from(key_cost) + scaled.saturating_sub(saved.into())
        };
        let (cost, cost_as_garbled) = (total(text_cost.cost()), total(text_cost.cost_as_garbled()));
        if known.is_some_and(|known| known.cost <= cost) {
            return;
        }
        if self.best().is_none_or(|best| cost < best.cost) {
            self.best_plain = plain.clone();
            self.is_sampled = is_sampled;
        }
        let explanation =
            Explanation { part, layers, key_cost, cost, cost_as_garbled, text_cost, length };
        self.explanations.insert(plain, explanation);
    }

    /// English words in the opposite order still read well enough to end the search. That is
    /// what `reverse` makes of a text in which each word was reversed, so try the other order.
    pub fn consider_other_word_order(&mut self) {
        const MOST_TRIED: usize = 5;
        let [whole, each_word] =
            [reverse::reverse, reverse::reverse_words].map(|make| make(Scope::Everything));
        let mut best: Vec<_> = self.explanations.iter().collect();
        best.sort_by_key(|(_, explanation)| explanation.cost);
        let mut others = Vec::new();
        for (plain, explanation) in best.into_iter().take(MOST_TRIED) {
            let (mut layers, mut key_cost) = (explanation.layers.clone(), explanation.key_cost);
            let keeps_words =
                |layer: &Cipher| layer.has_one_alphabet() && layer.encrypt(b" ") == b" ";
            match layers.iter().rposition(|layer| !keeps_words(layer)) {
                Some(at)
                    if *layers[at].family == REVERSE && layers[at].scope == Scope::Everything =>
                {
                    layers[at] = each_word.cipher.clone();
                    key_cost += each_word.cost - whole.cost;
                }
                _ => {
                    layers.retain(|layer| layer.secret != Secret::Shift(0));
                    layers.extend([whole.cipher.clone(), each_word.cipher.clone()]);
                    key_cost += whole.cost + each_word.cost + 2 * LAYER_COST;
                }
            }
            let other = each_word.decrypt(&whole.decrypt(plain));
            if Spacing::as_read(plain) == Spacing::Words {
                others.push((
                    explanation.part.clone(),
                    layers,
                    key_cost,
                    other,
                    explanation.length,
                ));
            }
        }
        for (part, layers, key_cost, plain, length) in others {
            self.add(part, layers, key_cost, plain, length);
        }
    }

    pub fn best(&self) -> Option<&Explanation<'a>> {
        self.explanations.get(&self.best_plain)
    }

    /// A key for `peeled` that costs more than this cannot win, however well its text reads.
    pub fn most_key_cost(&self, peeled: &Peeled) -> u32 {
        let Some(best) = self.best() else {
            return u32::MAX;
        };
        let floor = u64::from(peeled.cost) + peeled.text.len() as u64 * u64::from(BIT) * 3 / 2;
        let saved = self.crib.as_ref().map_or(0, |crib| crib_saving(crib, peeled.text.len()));
        u32::try_from((best.cost + u64::from(8 * BIT + saved)).saturating_sub(floor))
            .unwrap_or(u32::MAX)
    }

    pub fn is_beyond_doubt(&self) -> bool {
        self.lead_over_noise() >= CONVINCING_LEAD
            && self.best().is_some_and(|best| best.text_cost.is_fluent())
            && !alphabets::is_a_swap_away(&self.best_plain)
    }

    /// How much cheaper the best explanation is than none, if it is.
    fn lead_over_noise(&self) -> u64 {
        self.best().map_or(0, |best| self.cost_as_noise().saturating_sub(best.cost))
    }
}

/// The crib is known to be in the answer, so its letters cost nothing. Only its place does.
fn crib_saving(crib: &Crib, plain_bytes: usize) -> u32 {
    let place = english::choice_cost(plain_bytes.clamp(1, 1 << 20) as u32);
    (crib.text().len() as u32 * 2 * BIT).saturating_sub(place)
}

/// The `guesses` that give something like text, cheapest first by the letter model.
fn screened(guesses: Vec<Guess>, sample: &Sample) -> Vec<(u32, Guess)> {
    let byte_costs = &*BYTE_COSTS;
    let mut sifted = Vec::new();
    for guess in guesses {
        let plain = decrypted(&guess.cipher, sample, SCREENED_BYTES);
        if plain.iter().any(u8::is_ascii_alphabetic) {
            // A single capital is costly, but a text all in capitals is not, so ignore case.
            let costs = plain.iter().map(|byte| byte_costs[usize::from(byte.to_ascii_lowercase())]);
            sifted.push((guess.cost + costs.sum::<u32>(), guess, plain));
        }
    }
    let best = sifted.iter().map(|&(cost, ..)| cost).min().unwrap_or(0);
    sifted.retain(|&(cost, ..)| cost <= best + BYTE_COST_MARGIN);
    let mut screened: Vec<_> = sifted
        .into_iter()
        .map(|(_, guess, plain)| (guess.cost + english::rough_cost(&plain), guess))
        .collect();
    screened.sort_by_key(|&(cost, _)| cost);
    screened
}

/// What `cipher` makes of the first `bytes` of the sample.
fn decrypted(cipher: &Cipher, sample: &Sample, bytes: usize) -> Vec<u8> {
    let bytes = bytes.min(sample.text.len());
    if let Some(mut engine) = cipher.engine(Direction::Decrypt) {
        engine.skip(&sample.whole[..sample.skipped], sample.skipped_letters);
        return engine.applied_to(&sample.text[..bytes]);
    }
    let whole = cipher.decrypt(sample.whole).unwrap_or_default();
    whole.into_iter().skip(sample.skipped).take(bytes).collect()
}
