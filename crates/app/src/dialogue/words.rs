//! The help, the prompts and the other longer texts of the console games.

use crate::controller::Controller;
use tictactoe_game::{Seat, Stage, clock_face};
use tictactoe_messages::Advice;
use tictactoe_rules::{Cell, Labels, Mark};

const COMMANDS: &str = "\
In place of a move you can type:
  hint       a good move, and why
  undo       go back to your previous turn
  redo       play again what you undid
  save FILE  save the game, to go on later with --load FILE
  resign     give up
  quit       leave";

const SWAP2: &str = "\
Swap2: the opener places three stones: x, o, x. The other player takes black (x) or white (o),
or adds an o and an x and lets the opener choose. White then moves.";

pub(super) const GOODBYE: &str = "Goodbye.";
pub(super) const NAME_HELP: &str = "\
Type your name, or press Enter to be called Player. Type quit to leave.";
pub(super) const SIZE_HELP: &str = "\
Type one number for a square board, or the rows and the columns, as in 6x5.
Each is from 1 to 100. Press Enter for the usual board, or type quit to leave.";
pub(super) const REPLACE_HELP: &str = "\
Type y to write this game over that file, or n to leave the file as it is.
Type quit to leave without writing it.";
pub(super) const PLAY_AGAIN_HELP: &str = "\
Type y for another game, or n or quit to leave. save FILE saves the game that has just ended.";

pub(super) fn classic_help(base: usize) -> String {
    format!(
        "Get three in a row, across, down or diagonally.\n\
         Type a row and then a column, each from {base} to {}. Row {base} is at the top, and column {base} on the left.\n\
         Type quit to leave.",
        base + 2
    )
}

/// A player in the middle of a sentence.
pub(super) fn mention(seat: &Seat) -> &str {
    if seat.is_person() {
        seat.name()
    } else {
        "the computer"
    }
}

/// What is said at the start of a game on a terminal.
pub(super) fn welcome(controller: &Controller) -> String {
    let shape = controller.game().start().shape();
    let how = match controller.labels() {
        Labels::Numbers { .. } => "a row and a column".to_owned(),
        letters => format!("a cell such as {}", letters.cell(shape.centre())),
    };
    let first = format!("Get {} in a row. Type {how}, or help.", shape.line());
    with_rules(first, controller)
}

/// Against `auto`, which level that is in this game.
pub(super) fn auto_level(controller: &Controller) -> Option<String> {
    let seat = controller
        .game()
        .seats()
        .iter()
        .find(|seat| seat.has_numbered_level())?;
    controller
        .is_auto()
        .then(|| format!("The computer plays at {} of 10.", seat.name()))
}

pub(super) fn help(controller: &Controller) -> String {
    let shape = controller.game().start().shape();
    let labels = controller.labels();
    let how = match labels {
        Labels::Numbers { .. } => "a row and then a column",
        Labels::Letters { .. } => "a column's letter and a row's number",
    };
    let goal = format!("Get {} in a row, across, down or diagonally.", shape.line());
    let corner = labels.cell(Cell::new(0, 0));
    format!(
        "{}\nType {how}: {corner} is the top left.\n{COMMANDS}",
        with_rules(goal, controller)
    )
}

fn with_rules(first: String, controller: &Controller) -> String {
    let game = controller.game();
    let mut lines = vec![first];
    lines.extend(Advice::on_rule(game.start().shape().rule()).map(|advice| advice.to_string()));
    lines.extend(game.terms().swap2.map(|_| SWAP2.to_owned()));
    lines.join("\n")
}

pub(super) fn prompt(controller: &Controller) -> String {
    let game = controller.game();
    let (name, turn) = (game.seat(game.actor()).name(), game.position().turn());
    let form = match controller.labels() {
        Labels::Numbers { .. } => "row column".to_owned(),
        letters => format!("such as {}", letters.cell(game.start().shape().centre())),
    };
    match game.stage() {
        Stage::Move => format!("{name} ({turn}), your move ({form}):"),
        Stage::Place { until } => {
            let number = game.moves().len() + 1;
            format!("{name}, place stone {number} of {until}, an {turn} ({form}):")
        }
        Stage::Choose { may_add: true } => {
            format!("{name}, choose black (x), white (o), or add (two stones):")
        }
        Stage::Choose { may_add: false } => format!("{name}, choose black (x) or white (o):"),
    }
}

/// Both sides' time, or `None` if the game has no clock.
pub(super) fn clocks(controller: &Controller) -> Option<String> {
    let side = |mark| {
        let name = mention(controller.game().seat(mark));
        Some(format!(
            "{name} {}",
            clock_face(controller.time_left(mark)?)
        ))
    };
    Some(format!("Clock: {}, {}.", side(Mark::X)?, side(Mark::O)?))
}
