//! What a program does once it has been told to stop.

use super::guide::{Arrival, Visit};
use super::subject::Stop;
use super::tactics::Tactic;
use super::themes::Theme;

#[derive(Clone, Debug, PartialEq, Eq, strum::Display)]
pub enum Parting {
    #[strum(to_string = "the program ended")]
    Left,
    #[strum(to_string = "play went on")]
    PlayedOn,
    #[strum(to_string = "it asked again")]
    AskedAgain,
    #[strum(to_string = "{0}")]
    Broke(String),
    #[strum(to_string = "it is not clear what came of that")]
    Unclear,
}

/// It may still wait for Enter, ask whether that was meant, or go back to a start menu.
pub fn follow_parting(visit: &mut Visit) -> Parting {
    const MOST_QUESTIONS: usize = 4;
    for _ in 0..MOST_QUESTIONS {
        let question = visit.question().clone();
        let way_out =
            question.items.iter().find(|item| Theme::Away.is_in(&item.label) && question.is_menu);
        let reply = match (visit.interview.stop().cloned(), visit.tactic()) {
            (Some(Stop::Ended), _) => return Parting::Left,
            (Some(Stop::Broke(cause)), _) => return Parting::Broke(cause),
            (Some(Stop::Lost(_)), _) => return Parting::Unclear,
            _ if question.asks(Theme::Confirm) && question.offers("y") => "y",
            (_, Tactic::Again) if visit.is_asking_as_before() => return Parting::AskedAgain,
            _ if question.is_pause() => "",
            (_, Tactic::Move | Tactic::Name | Tactic::Id { .. } | Tactic::NameAndId(_)) => {
                if visit.is_familiar() {
                    return Parting::PlayedOn;
                }
                // It may only be keeping its window open, after the sign-off.
                ""
            }
            _ if let Some(item) = way_out => &item.key,
            // A start menu with no way out is not the same as another game.
            _ if visit.is_asking_as_at(0) => return Parting::Unclear,
            _ => match visit.advance() {
                Arrival::Move => return Parting::PlayedOn,
                _ => break,
            },
        };
        visit.interview.say(reply);
    }
    if visit.interview.stop() == Some(&Stop::Ended) { Parting::Left } else { Parting::Unclear }
}
