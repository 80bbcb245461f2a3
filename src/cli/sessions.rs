//! `parlor sessions`: lists what has been recorded.

use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;

use super::{Status, home, output, replay};
use crate::text::{Align, Line, Tone, columns, thousands};
use crate::transcript::ReadError;

/// How the events of each game begin, and the game's name.
const GAMES: [(&[&str], &str); 3] =
    [(&["nim_"], "nim"), (&["rps_"], "rps"), (&["ciphered", "cracked"], "ciphers")];

pub fn run() -> Result<Status> {
    let sessions = home::sessions()?;
    let folder = home::transcripts()?;
    if sessions.is_empty() {
        output::print(&[format!("No session has been recorded in {}", folder.display()).into()])?;
        return Ok(Status::AllWell);
    }
    let rows = sessions.iter().map(|(time, path)| row(*time, path)).collect();
    let aligns = [Align::Left, Align::Left, Align::Right, Align::Left, Align::Left];
    let mut lines = columns(&aligns, &["Session", "Last played", "Steps", "Games"], rows);
    lines.push(Line::toned(Tone::Quiet, format!("In {}", folder.display())));
    output::print(&lines)?;
    Ok(Status::AllWell)
}

fn row(time: SystemTime, path: &Path) -> Vec<Line> {
    let (mut steps, mut played) = (0, [false; GAMES.len()]);
    let ending = replay::read(path, &mut |_, step| {
        steps += 1;
        for kind in step.events.iter().filter_map(|event| event["type"].as_str()) {
            for (played, (prefixes, _)) in played.iter_mut().zip(GAMES) {
                *played |= prefixes.iter().any(|prefix| kind.starts_with(prefix));
            }
        }
    });
    let games: Vec<_> = GAMES
        .iter()
        .zip(played)
        .filter(|(_, played)| *played)
        .map(|((_, name), _)| *name)
        .collect();
    let date =
        jiff::ZonedDateTime::try_from(time).map(|time| time.strftime("%Y-%m-%d %H:%M").to_string());
    let damage = match ending {
        Ok(_) => "",
        Err(ReadError::Torn { .. }) => "torn",
        Err(_) => "unreadable",
    };
    vec![
        path.file_name().unwrap_or_default().display().to_string().into(),
        date.unwrap_or_default().into(),
        thousands(steps).into(),
        games.join(", ").into(),
        Line::toned(Tone::Bad, damage),
    ]
}
