//! Hints and reviews in words. A chance always comes with the model behind it.

use super::narrate::label;
use crate::nim::{Hint, Match, Prospect, ReviewedMove, Seat, Verdict};
use crate::session::event::{Event, HintedMove};
use crate::session::reply::Reply;
use crate::text::{Align, Line, Tone, bar, columns, count, percent, shorten};

const MOST_MOVES_SHOWN: usize = 10;

pub fn hint(nim: &Match, hint: &Hint, reply: &mut Reply) {
    let row = |&(take, prospect): &(usize, Prospect)| {
        let note = Line::toned(Tone::Good, if prospect.forced { "forced" } else { "" });
        vec![
            take.to_string().into(),
            (nim.pile() - take).to_string().into(),
            chance(prospect).into(),
            bar(prospect.chance),
            note,
        ]
    };
    let rows = hint.ranking.iter().take(MOST_MOVES_SHOWN).map(row).collect();
    let aligns = [Align::Right, Align::Right, Align::Right, Align::Left, Align::Left];
    reply.show(columns(&aligns, &["Take", "Leave", "Chance"], rows));
    if let Some(more @ 1..) = hint.ranking.len().checked_sub(MOST_MOVES_SHOWN) {
        reply.say_in(
            Tone::Quiet,
            format!("… and {}, no better than these.", count(more, "more move")),
        );
    }
    reply.say(reason(nim, hint));
    let other = other_person(nim, hint.seat)
        .map(|name| format!(" {name} plays `casual`,"))
        .unwrap_or_default();
    let bot = nim.table().bot.name();
    reply.say_in(
        Tone::Quiet,
        format!(
            "Chances assume that you play your best from here,{other} \
             and the computer plays `{bot}`."
        ),
    );

    let moves = hint.ranking.iter().map(|&(take, Prospect { chance, forced })| HintedMove {
        take,
        win: chance.into(),
        forced,
    });
    reply.report(Event::NimHint { moves: moves.collect() });
}

fn reason(nim: &Match, hint: &Hint) -> String {
    let (take, best) = hint.ranking[0];
    let (rules, bot, left) = (nim.table().rules, nim.table().bot.name(), nim.pile() - take);
    let other = other_person(nim, hint.seat);
    let period = rules.max_take + 1;
    if let Some(take) = rules.winning_take(nim.pile()) {
        let how = if rules.misere {
            "leaves the computer the last stone"
        } else {
            "includes the last stone"
        };
        format!("Take {take}: that {how}, so you win.")
    } else if other.is_none() && left % period == usize::from(rules.misere) {
        let over = if rules.misere { "one more than " } else { "" };
        format!(
            "Take {take}: that leaves {over}a multiple of {period}, and you can do so again \
                after any reply until you win."
        )
    } else if best.forced {
        let whatever = other.map(|name| format!(" whatever {name} does,")).unwrap_or_default();
        format!(
            "Take {take}: you can then force a win,{whatever} as long as the computer keeps to \
                `{bot}`."
        )
    } else if best.chance > 0.0 {
        format!(
            "No move forces a win, but taking {take} leaves you the best chance: {}.",
            chance(best)
        )
    } else {
        "Every move loses against the play assumed below.".to_owned()
    }
}

fn other_person(nim: &Match, seat: Seat) -> Option<String> {
    (0..nim.table().humans).find(|&other| other != seat).map(|other| label(nim.players(), other))
}

/// On a large pile a chance can round to 1 and still not be certain.
fn chance(prospect: Prospect) -> String {
    percent(if prospect.forced { 1.0 } else { prospect.chance.min(1.0 - f64::EPSILON) })
}

pub fn review(nim: &Match, reply: &mut Reply) {
    let names: Vec<_> = (0..nim.players().len()).map(|seat| column_name(nim, seat)).collect();
    let chances = |prospects: &[Prospect], pile: usize| -> Vec<Line> {
        let cell = |&prospect: &Prospect| match prospect.forced {
            true => Line::toned(Tone::Good, if pile == 0 { "won" } else { "forced" }),
            false => chance(prospect).into(),
        };
        prospects.iter().map(cell).collect()
    };
    let row = |ReviewedMove { played, verdict, prospects }: &ReviewedMove| {
        let note = match verdict {
            Verdict::Sound => Line::default(),
            Verdict::LostChance { best } => {
                Line::toned(Tone::Warning, format!("mistake: {best} is better"))
            }
            Verdict::LostForcedWin { best } => {
                Line::toned(Tone::Bad, format!("mistake: {best} forces a win"))
            }
        };
        let start =
            [names[played.seat].clone(), played.stones.to_string(), played.left.to_string()];
        [start.map(Line::from).to_vec(), chances(prospects, played.left), vec![note]].concat()
    };
    let opening =
        ["".to_owned(), "".to_owned(), nim.opening_pile().to_string()].map(Line::from).to_vec();
    let mut rows = vec![
        [
            opening,
            chances(&nim.prospects(nim.opening_pile(), nim.first_seat()), nim.opening_pile()),
        ]
        .concat(),
    ];
    let moves = nim.review();
    rows.extend(moves.iter().map(row));

    let heading: Vec<_> =
        ["Player", "Took", "Left"].into_iter().chain(names.iter().map(String::as_str)).collect();
    let aligns =
        [vec![Align::Left], vec![Align::Right; names.len() + 2], vec![Align::Left]].concat();
    reply.say_in(Tone::Title, format!("Game {}, move by move", nim.game_number()));
    reply.show(columns(&aligns, &heading, rows));

    let mistakes = |seat: Seat| {
        moves
            .iter()
            .filter(|each| each.played.seat == seat && each.verdict != Verdict::Sound)
            .count()
    };
    let tally: Vec<_> = (0..names.len())
        .map(|seat| format!("{} {}", label(nim.players(), seat), mistakes(seat)))
        .collect();
    reply.say(format!("Mistakes: {}.", tally.join(", ")));
    reply.say_in(
        Tone::Quiet,
        format!(
            "Each column is that player's chance if they play their best from there on, and \
             the others play `casual` or, for the computer, `{}`. So a row need not add up to \
             100%. A mistake gives up a forced win, or a point or more of that chance.",
            nim.table().bot.name(),
        ),
    );
}

/// A name short enough for a column, with the seat's number if that makes two alike.
fn column_name(nim: &Match, seat: Seat) -> String {
    let short = |seat: Seat, most| shorten(&nim.players()[seat].name.to_string(), most);
    match (0..nim.players().len()).any(|other| other != seat && short(other, 8) == short(seat, 8)) {
        true => format!("{} {}", short(seat, 6), seat + 1),
        false => short(seat, 8),
    }
}
