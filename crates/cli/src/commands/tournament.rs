//! `tournament`: every player plays a match against every other.

use super::matches::{MatchDriver, opening_flags_hint, settings};
use super::stream::Printout;
use crate::args::{TournamentArgs, UsageError};
use crate::interrupt;
use crate::output::{say, warn};
use std::process::ExitCode;
use tictactoe_arena::{PlayerFactory, StandingsRow, Tournament, TournamentJson, pairings};
use tictactoe_messages::Label;
use tictactoe_text::printable;

/// With more players than this, the table leaves out each player's score against each opponent.
const MAX_CROSSTABLE_PLAYERS: usize = 8;

pub fn tournament(args: &TournamentArgs) -> anyhow::Result<ExitCode> {
    let named_players = args.player_list.named_players()?;
    if named_players.len() < 2 {
        return Err(UsageError("a tournament needs two players or more".to_owned()).into());
    }
    let players: Vec<&dyn PlayerFactory> =
        named_players.iter().map(|named| &named.spec as _).collect();
    let settings = settings(&args.flags, None, &players)?;
    let matches = pairings(players.len()).count();
    let mut driver = MatchDriver::new(&args.flags, &settings, matches)?;
    let names = named_players.iter().map(|named| named.name.clone());
    let mut tournament = Tournament::new(names.collect());
    let mut repetitive_matches = 0;
    let is_complete = interrupt::stop_on_interrupt(|monitor| {
        for [a, b] in pairings(players.len()) {
            let title = format!("{}v{} game", a + 1, b + 1);
            let report = driver.play([players[a], players[b]], &title, monitor)?;
            tournament.add([a, b], &report);
            repetitive_matches += usize::from(report.warning().is_some());
            if !report.is_complete() {
                return Ok(false);
            }
        }
        anyhow::Ok(true)
    })?;
    let status = driver.finish(is_complete);
    if repetitive_matches > 0 {
        warn(format_args!(
            "warning: {repetitive_matches} of the {matches} matches repeated their games: \
             vary the openings{}",
            opening_flags_hint(&settings)
        ));
    }
    let standings = tournament.standings();
    if args.flags.json {
        let answer = TournamentJson {
            players: standings,
            seed: settings.seed,
        };
        say(Printout::json(answer, !is_complete).text)?;
    } else {
        let shape = settings.shape;
        let ending = if is_complete { "" } else { ", interrupted" };
        say(format_args!(
            "All against all on {shape}, {}{ending}",
            Label::goal(shape)
        ))?;
        say(standings_text(&standings))?;
    }
    Ok(status)
}

fn standings_text(standings: &[StandingsRow]) -> String {
    let columns = if standings.len() <= MAX_CROSSTABLE_PLAYERS {
        standings.len()
    } else {
        0
    };
    let places: String = (1..=columns)
        .map(|place| format!("{:>7}", format!("v {place}")))
        .collect();
    let mut lines = vec![format!("     Points  Games    Elo{places}  Player")];
    for (place, standing) in (1..).zip(standings) {
        let StandingsRow {
            points, games, elo, ..
        } = standing;
        let against = |points: &Option<f64>| match points {
            Some(points) => format!("{points:>7.1}"),
            None => format!("{:>7}", "-"),
        };
        let results: String = standing.against[..columns].iter().map(against).collect();
        let mut line = format!(
            "{place:>3} {points:>7.1} {games:>6} {elo:>+6}{results}  {}",
            printable(&standing.player)
        );
        if standing.forfeits > 0 {
            line += &format!(" (forfeited {})", standing.forfeits);
        }
        lines.push(line);
    }
    lines.join("\n")
}
