//! The rule `intro`: the introduction is not repeated each round.

use super::totals::Scored;
use crate::check::mark::Mark;
use crate::check::menu::labelled_items;
use crate::check::question::Question;
use crate::check::themes::{Theme, words};
use crate::text::shorten;

/// `opening` is each screen up to the first gesture. Only ties are looked at, as another result
/// may well say `Paper covers rock` just as the introduction did.
pub fn judge(opening: &[String], rounds: &[Scored], dialogue: Vec<String>) -> Mark {
    let ties = rounds.iter().filter(|round| round.bout.pair[0] == round.bout.pair[1]);
    let later: Vec<_> = ties.filter(|round| round.text.len() > round.bout.result.len()).collect();
    let Some(first) = later.first() else {
        return Mark::unknown("No second round could be started.", dialogue);
    };
    let has = |text: &str, line: &str| text.lines().any(|other| words(other) == words(line));

    // Questions and menus are asked again as a matter of course.
    let mut prose = Vec::new();
    for screen in opening {
        let prompt = Question::read(screen).prompt;
        let is_prose = |line: &&str| {
            let is_menu = !labelled_items(line).is_empty() && !Theme::Overcome.is_in(line);
            let is_gesture_item = labelled_items(line)
                .iter()
                .any(|item| ["r", "p", "s"].contains(&item.key.to_lowercase().as_str()));
            let is_prompt = prompt.lines().last().is_some_and(|last| last == *line);
            words(line).len() >= 3
                && !is_menu
                && !is_gesture_item
                && !is_prompt
                && !has(&first.bout.between, line)
        };
        prose.extend(screen.lines().filter(is_prose));
    }
    let is_repeated = |line: &&&str| later.iter().any(|round| has(&round.text, line));
    let introduces = |line: &&&str| {
        Theme::Introduction.is_in(line)
            || Theme::Overcome.is_in(line)
            || line.contains('>') && Theme::Shape.is_in(line)
    };
    let telling: Vec<_> = prose.iter().filter(introduces).collect();
    let repeated: Vec<_> = telling.iter().copied().filter(is_repeated).collect();
    let all_repeated = prose.len() > 1 && prose.iter().all(|line| is_repeated(&line));

    if prose.is_empty() {
        Mark::unknown("No introduction was seen before the first round.", dialogue)
    } else if repeated.len() * 2 > telling.len()
        || repeated.iter().any(|line| !Theme::Greeting.is_in(line))
            && repeated.len() * 2 == telling.len()
        || all_repeated
    {
        let line = shorten(repeated.first().map_or(prose[0], |line| line).trim(), 50);
        Mark::fail(
            format!(
                "\"{line}\" was printed again for another round; the rule introduces the game once."
            ),
            dialogue,
        )
    } else if repeated.is_empty() && prose.iter().any(|line| !is_repeated(&line)) {
        Mark::pass("The introduction was printed once.")
    } else {
        Mark::unknown("Part of the introduction was printed again for another round.", dialogue)
    }
}
