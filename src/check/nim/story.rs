//! Follows the pile by subtraction.
//!
//! The people's takes are known, as the check typed them. The opening pile, the order of turns and
//! the computer's takes are not. So every story of the game that fits the takes is tried, and the
//! one that best explains the numbers on the screen is believed. A story in which the computer
//! breaks its rule is believed only if it explains more.

use super::mentions::{Mention, Places};
use crate::nim::{Rules, Strategy};

/// What each thing counts for or against a story.
const NUMBER_EXPLAINED: i32 = 4;
const NUMBER_AGAINST: i32 = -4;
const TAKE_AGAINST_RULE: i32 = -3;
const TURN_OUT_OF_ORDER: i32 = -6;
const END_WITH_STONES_LEFT: i32 = -5;
const COMPUTER_OPENS: i32 = -1;

/// A person's take, and what was printed until someone was asked again.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub take: usize,
    pub mentions: Vec<Mention>,
    pub ends_game: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Story {
    pub opening: usize,
    /// What the first person to move was faced with.
    pub first_faced: usize,
    pub pile: usize,
    /// How many people have moved since the computer did, or would have.
    pub since_computer: usize,
    /// One for each stretch.
    pub chapters: Vec<Chapter>,
    credit: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Chapter {
    pub after_person: usize,
    pub computer_take: Option<usize>,
    /// Whether the pile that it ends with was printed.
    pub is_shown: bool,
    pub is_in_order: bool,
}

/// Nothing, if no number can be the pile.
pub fn follow(opening: &[Mention], stretches: &[Stretch]) -> Option<Story> {
    const STORIES_KEPT: usize = 24;
    let places = places(opening, stretches);
    let mut stories = beginnings(opening, stretches, &places);
    for stretch in stretches {
        let screen = Evidence { mentions: &stretch.mentions, places: &places };
        stories = stories.iter().flat_map(|story| story.sequels(stretch, &screen)).collect();
        stories.sort_by_key(|story| -story.credit);
        stories.truncate(STORIES_KEPT);
    }
    stories.into_iter().min_by_key(|story| -story.credit)
}

pub fn places(opening: &[Mention], stretches: &[Stretch]) -> Places {
    let later = stretches.iter().map(|stretch| stretch.mentions.as_slice());
    Places::learnt_from([opening].into_iter().chain(later))
}

struct Evidence<'a> {
    mentions: &'a [Mention],
    places: &'a Places,
}

impl Evidence<'_> {
    fn shows(&self, pile: usize) -> bool {
        self.mentions.iter().any(|it| it.value == pile && self.places.may_be_pile(it))
    }

    /// For a story in which the pile went through `piles` while this was printed.
    fn credit(&self, piles: &[usize]) -> i32 {
        let explained = piles.iter().filter(|&&pile| self.shows(pile)).count();
        let is_lower = |it: &Mention| self.places.is_pile(it) && Some(&it.value) < piles.last();
        let against = self.mentions.iter().any(is_lower) || self.prompt_denies(piles.last());
        NUMBER_EXPLAINED * explained as i32 + if against { NUMBER_AGAINST } else { 0 }
    }

    /// A pile in the prompt is the one that the next person faces.
    fn prompt_denies(&self, pile: Option<&usize>) -> bool {
        let is_prompted = |it: &&Mention| it.is_in_prompt && self.places.is_pile(it);
        let prompted: Vec<_> = self.mentions.iter().filter(is_prompted).collect();
        !prompted.is_empty() && prompted.iter().all(|it| Some(&it.value) != pile)
    }
}

fn beginnings(opening: &[Mention], stretches: &[Stretch], places: &Places) -> Vec<Story> {
    let screen = Evidence { mentions: opening, places };
    let mut piles: Vec<_> = opening.iter().rev().take(40).map(|it| it.value).collect();
    // Some programs show the pile only once the first stones are gone.
    if let Some(first) = stretches.first() {
        piles.extend(first.mentions.iter().take(40).map(|it| it.value + first.take));
    }
    piles.retain(|&pile| pile > Rules::STANDARD.max_take);
    piles.sort_unstable();
    piles.dedup();

    let mut stories = Vec::new();
    for opening in piles {
        let story = |pile, since_computer, credit| Story {
            opening,
            first_faced: pile,
            pile,
            since_computer,
            chapters: Vec::new(),
            credit,
        };
        stories.extend([0, 1].map(|since| story(opening, since, screen.credit(&[opening]))));
        for take in Rules::STANDARD.legal_takes(opening).filter(|_| screen.shows(opening)) {
            let credit = screen.credit(&[opening, opening - take]) + obedience(opening, take);
            stories.push(story(opening - take, 0, credit + COMPUTER_OPENS));
        }
    }
    stories
}

fn obedience(pile: usize, take: usize) -> i32 {
    if take == Strategy::classic_take(pile) { 0 } else { TAKE_AGAINST_RULE }
}

impl Story {
    /// Whether the numbers on the screen bear the story out.
    pub fn is_sure(&self) -> bool {
        let shown = self.chapters.iter().filter(|chapter| chapter.is_shown).count();
        shown >= 2 && shown * 2 >= self.chapters.len() - 1
    }

    pub fn has_computer_moved(&self) -> bool {
        self.chapters.iter().any(|chapter| chapter.computer_take.is_some())
    }

    fn sequels(&self, stretch: &Stretch, screen: &Evidence) -> Vec<Self> {
        let Some(after_person) = self.pile.checked_sub(stretch.take) else {
            return Vec::new();
        };
        let is_computer_due = self.since_computer >= 1 && after_person > 0;
        let most = after_person.min(Rules::STANDARD.max_take + 1);
        let mut sequels = Vec::new();
        for computer_take in [None].into_iter().chain((1..=most).map(Some)) {
            let mut story = self.clone();
            story.pile = after_person - computer_take.unwrap_or(0);
            if let Some(take) = computer_take {
                story.since_computer = 0;
                story.credit +=
                    screen.credit(&[after_person, story.pile]) + obedience(after_person, take);
            } else {
                story.since_computer += 1;
                story.credit += screen.credit(&[after_person]);
            }
            let is_in_order = computer_take.is_some() == is_computer_due;
            if !is_in_order {
                story.credit += TURN_OUT_OF_ORDER;
            }
            if stretch.ends_game && story.pile > 0 {
                story.credit += END_WITH_STONES_LEFT;
            }
            let is_shown =
                if story.pile == 0 { stretch.ends_game } else { screen.shows(story.pile) };
            story.chapters.push(Chapter { after_person, computer_take, is_shown, is_in_order });
            // A game that goes on has stones, unless it is the person who took the last.
            if stretch.ends_game || story.pile > 0 || computer_take.is_none() {
                sequels.push(story);
            }
        }
        sequels
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::cast::Cast;
    use crate::check::nim::mentions::mentions;

    fn story(opening: &str, moves: &[(usize, &str)]) -> Story {
        let read = |text| mentions(text, &Cast::default());
        let stretch = |&(take, text)| Stretch { take, mentions: read(text), ends_game: false };
        follow(&read(opening), &moves.iter().map(stretch).collect::<Vec<_>>()).unwrap()
    }

    fn computer_takes(story: &Story) -> Vec<Option<usize>> {
        story.chapters.iter().map(|chapter| chapter.computer_take).collect()
    }

    #[test]
    fn the_pile_may_stand_only_in_the_prompt() {
        let story = story(
            "The pile is 20 to 50.\nPlayer1: take [1-3] of 49",
            &[
                (3, "Player2: take [1-3] of 46"),
                (1, "Player1: take [1-3] of 43"),
                (2, "Player2: take [1-3] of 41"),
            ],
        );
        assert_eq!((story.opening, story.pile, story.is_sure()), (49, 41, true));
        assert_eq!(computer_takes(&story), [None, Some(2), None]);
    }

    #[test]
    fn a_take_against_the_rule_is_believed_when_it_is_shown() {
        let story = story(
            "30 left. CPU takes 2 - 28 left",
            &[
                (3, "takes 3 - 25 left"),
                (1, "takes 1 - 24 left\nCPU takes 1 - 23 left"),
                (2, "takes 2 - 21 left"),
            ],
        );
        assert_eq!((story.opening, story.first_faced), (30, 28));
        assert_eq!(computer_takes(&story), [None, Some(1), None]);
    }

    #[test]
    fn the_computer_has_moved_before_the_prompt_that_shows_it() {
        // It took 2 from 28. Had it moved a turn earlier, at 30, that would be by the rule.
        let story = story(
            "[32 left] Go: ",
            &[(2, "[30 left] Go: "), (2, "[26 left] Go: "), (1, "[25 left] Go: ")],
        );
        assert_eq!(computer_takes(&story), [None, Some(2), None]);
    }

    #[test]
    fn a_counter_that_meets_the_pile_is_not_taken_for_it() {
        let story = story(
            "Turn 5, 14 to go",
            &[(1, "Turn 6, 13 to go"), (3, "Turn 8, 9 to go"), (1, "Turn 9, 8 to go")],
        );
        assert_eq!(computer_takes(&story), [None, Some(1), None]);
    }
}
