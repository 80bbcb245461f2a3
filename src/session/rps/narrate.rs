//! The narrator of rock-paper-scissors.

use crate::command::Refusal;
use crate::dice::Stream;
use crate::rps::{self, BotKind, Duel, Gesture, Round, Score, Throw};
use crate::session::dialogue::Scoreboard;
use crate::session::event::Event;
use crate::session::reply::{Progress, Reply};
use crate::text::{Align, Line, Tone, bar, columns, count, percent, thousands};

/// One side of a duel, as the narrator speaks of it.
#[derive(Clone, Copy)]
pub struct Side {
    /// At the start of a sentence, and in tables.
    pub title: &'static str,
    /// In the middle of a sentence.
    pub name: &'static str,
    /// What a verb ends in: Player 1 play*s*, you play.
    pub s: &'static str,
    /// Whether this is the one person at the keyboard.
    pub is_reader: bool,
}

pub fn sides(bot: Option<BotKind>) -> [Side; 2] {
    let other = |title, name| Side { title, name, s: "s", is_reader: false };
    let you = Side { title: "You", name: "you", s: "", is_reader: true };
    match bot {
        None => [other("Player 1", "Player 1"), other("Player 2", "Player 2")],
        Some(BotKind::Random) => [you, other("Random", "the random bot")],
        Some(BotKind::Frequency) => [you, other("Frequency", "the frequency bot")],
        Some(BotKind::Markov) => [you, other("Markov", "the markov bot")],
        Some(BotKind::Shark) => [you, other("Shark", "the shark")],
    }
}

pub fn introduction(bot: Option<BotKind>, reply: &mut Reply) {
    reply.say_in(Tone::Title, "Rock-paper-scissors");
    reply.say(
        "Paper covers rock, rock blunts scissors, scissors cuts paper, and equal gestures tie. \
         Anything but `r`, `p`, `s` or the whole word is a foul, and plays a forced rock.",
    );
    reply.say(match bot {
        None => "What you type stays hidden until both of you have chosen.".to_owned(),
        Some(_) => format!(
            "You play {}, which chooses before it sees your gesture. After a round, just type \
                your next one.",
            sides(bot)[1].name
        ),
    });
}

pub fn play(
    duel: &mut Duel,
    first: Throw,
    second: Option<Throw>,
    reply: &mut Reply,
) -> Result<(), Refusal> {
    let sides = sides(duel.bot());
    let round = duel.play(first, second).ok_or_else(|| match second {
        Some(_) => Refusal::new(format!(
            "This match is against {}. Give one gesture, as in `rps r`, \
             or `end` the match.",
            sides[1].name
        )),
        None => Refusal::new(
            "This match is for two people. Type just your gesture, or give \
            both, as in `rps r p`, or `end` the match to play the shark.",
        ),
    })?;
    tell(round, sides, reply);
    Standings::of(duel).show(reply);
    reply.report(Event::RpsRound {
        gestures: round.gestures(),
        fouls: round.0.map(|throw| throw == Throw::Foul),
        winner: round.winner().map(|side| side + 1),
    });
    Ok(())
}

fn tell(round: Round, sides: [Side; 2], reply: &mut Reply) {
    for (Side { name, s, .. }, _) in
        sides.into_iter().zip(round.0).filter(|&(_, throw)| throw == Throw::Foul)
    {
        reply.say_in(
            Tone::Warning,
            format!("Foul! That was no gesture, so {name} play{s} a forced rock."),
        );
    }
    let gestures = round.gestures();
    let ([one, two], [first, second]) = (sides, gestures.map(Gesture::name));
    reply.show([[one.title, " play", one.s, " ", first, ", ", two.name, " plays ", second, "."]
        .concat()
        .into()]);
    let Some(side) = round.winner() else {
        return reply.say("Equal gestures tie: nobody wins and nobody loses.");
    };
    let how = match gestures[side] {
        Gesture::Rock => "Rock blunts scissors: ",
        Gesture::Paper => "Paper covers rock: ",
        Gesture::Scissors => "Scissors cuts paper: ",
    };
    let (winner, loser) = (sides[side], sides[1 - side]);
    let tone = if loser.is_reader { Tone::Bad } else { Tone::Good };
    reply.show([Line::toned(
        tone,
        [how, winner.name, " win", winner.s, ", ", loser.name, " lose", loser.s, "."].concat(),
    )]);
}

#[derive(Debug)]
pub struct Standings {
    bot: Option<BotKind>,
    score: Score,
}

impl Standings {
    pub fn of(duel: &Duel) -> Self {
        Self { bot: duel.bot(), score: duel.score() }
    }
}

impl Scoreboard for Standings {
    fn is_blank(&self) -> bool {
        self.score.rounds() == 0
    }

    fn title(&self) -> String {
        match self.bot {
            None => "Rock-paper-scissors for two people".to_owned(),
            Some(_) => format!("Rock-paper-scissors against {}", sides(self.bot)[1].name),
        }
    }

    // Laid out by hand, because a script may ask for this table a million times.
    fn show(&self, reply: &mut Reply) {
        let Score { wins, losses, ties } = self.score;
        let [first, second] = sides(self.bot).map(|side| side.title);
        reply.show([
            Line::toned(Tone::Quiet, "                Wins  Losses    Ties"),
            format!("  {first:<10} {wins:>7} {losses:>7} {ties:>7}").into(),
            format!("  {second:<10} {losses:>7} {wins:>7} {ties:>7}").into(),
        ]);
    }
}

pub fn arena(
    bots: [BotKind; 2],
    rounds: usize,
    stream: Stream,
    reply: &mut Reply,
    progress: Progress,
) {
    let Some(score) = rps::arena(bots, rounds, stream, |done| progress(done, rounds)) else {
        reply.called_off = true;
        return;
    };
    let [first, second] = bots.map(BotKind::name);
    reply.say(format!("`{first}` against `{second}`, {}:", count(rounds, "round")));
    let row = |(name, number): (String, usize)| {
        let share = number as f64 / rounds as f64;
        vec![name.into(), thousands(number).into(), percent(share).into(), bar(share)]
    };
    let rows = [
        (format!("{first} wins"), score.wins),
        (format!("{second} wins"), score.losses),
        ("ties".to_owned(), score.ties),
    ];
    reply.show(columns(
        &[Align::Left, Align::Right, Align::Right, Align::Left],
        &[],
        rows.map(row).to_vec(),
    ));

    // By luck alone, the lead has a standard deviation of the root of the decided rounds.
    let lead = score.wins.abs_diff(score.losses);
    let is_clear = (lead as f64) > 3.0 * ((score.wins + score.losses) as f64).sqrt();
    let verdict = if is_clear { "more than luck explains" } else { "which luck could explain" };
    reply.say(match score.lead() {
        0 => "They are level.".to_owned(),
        1.. => format!("The first, `{first}`, leads by {}, {verdict}.", thousands(lead)),
        _ => format!("The second, `{second}`, leads by {}, {verdict}.", thousands(lead)),
    });
    reply.report(Event::RpsArena { wins: [score.wins, score.losses], ties: score.ties });
}
