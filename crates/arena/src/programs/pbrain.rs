//! The manager's side of the Gomocup protocol, in which a cell is `column,row`.

use super::Launcher;
use super::process::{LineProtocol, Process, numbers};
use super::time_limit;
use std::cmp::Reverse;
use std::time::{Duration, Instant};
use tictactoe_game::{Action, Choice, Forfeit, ForfeitKind, Game, Player, Seat, Stage};
use tictactoe_gomocup::{PASS, is_pass};
use tictactoe_rules::{Cell, Mark, Position, Shape};
use tictactoe_search::budget::Monitor;
use tictactoe_text::quote;

/// The timeout for `START` and `RESTART`, during which an engine may load its weights.
const START_TIMEOUT: Duration = Duration::from_secs(5);
/// Some engines (Rapfi) drop a command that arrives just after they have printed a move.
const DELAY_AFTER_MOVE: Duration = Duration::from_millis(5);
/// This is the memory limit of the Gomocup tournament.
const MAX_MEMORY_BYTES: u64 = 350 << 20;

const GOMOCUP: LineProtocol = LineProtocol {
    line_end: "\r\n",
    log_prefixes: &["MESSAGE", "DEBUG"],
    exit_command: Some("END"),
};

/// The board's line length is not the one that the Gomocup protocol implies for its size.
#[derive(Debug, thiserror::Error)]
#[error("a Gomocup engine plays {implied} in a row on {shape}: add --line {implied}")]
pub struct UnsupportedShape {
    shape: Shape,
    implied: usize,
}

/// Checks the line length, which the protocol cannot express. Engines assume five, or a whole side
/// on a board where five do not fit.
pub fn check(shape: Shape) -> Result<(), UnsupportedShape> {
    let implied = if shape.rows().max(shape.cols()) >= 5 {
        5
    } else {
        shape.rows().min(shape.cols())
    };
    if shape.line() == implied {
        Ok(())
    } else {
        Err(UnsupportedShape { shape, implied })
    }
}

pub struct Pbrain {
    launcher: Launcher,
    /// The time for each move, which applies in addition to any clock.
    time: Option<Duration>,
    running: Option<Running>,
}

struct Running {
    process: Process,
    shape: Shape,
    state: EngineState,
    answered_at: Instant,
}

/// What an engine knows of the game.
enum EngineState {
    /// The engine has this position on its board.
    Position(Position),
    /// The engine knows these stones of a swap2 opening, and expects `BOARD` next.
    Opening(Vec<Cell>),
    /// The engine has to be restarted and sent the whole game.
    Unknown,
}

impl Pbrain {
    pub fn new(launcher: Launcher, time: Option<Duration>) -> Pbrain {
        Pbrain {
            launcher,
            time,
            running: None,
        }
    }

    /// Returns an engine that is ready, and the lines that bring it up to date with `game`. The
    /// lines are `None` if the engine has to be sent the whole game.
    fn prepare(
        &mut self,
        game: &Game,
        monitor: &Monitor,
    ) -> Result<(Process, Option<Vec<String>>), Forfeit> {
        let shape = game.start().shape();
        check(shape).map_err(|error| Forfeit::new(&error.to_string()))?;
        let Some(mut running) = self.running.take() else {
            return Ok((self.start(shape, monitor)?, None));
        };
        if shape.line() == 5 {
            std::thread::sleep(DELAY_AFTER_MOVE.saturating_sub(running.answered_at.elapsed()));
        }
        if running.shape == shape {
            let request = running.state.request_for(game);
            if request.is_some() || expect_ok(&mut running.process, "RESTART", monitor).is_ok() {
                return Ok((running.process, request));
            }
        }
        // `RESTART` is optional, so an engine that refuses it gets a new process.
        running.process.shut_down();
        Ok((self.start(shape, monitor)?, None))
    }

    fn start(&mut self, shape: Shape, monitor: &Monitor) -> Result<Process, Forfeit> {
        let mut process = Process::start(&mut self.launcher, GOMOCUP)?;
        let command = if shape.cols() == shape.rows() {
            format!("START {}", shape.cols())
        } else {
            format!("RECTSTART {},{}", shape.cols(), shape.rows())
        };
        expect_ok(&mut process, &command, monitor).map_err(|forfeit| {
            if shape.line() == 5 || forfeit.kind != ForfeitKind::Other {
                return forfeit;
            }
            Forfeit::new(&format!("{forfeit}; most engines need --size 15 --line 5"))
        })?;
        Ok(process)
    }

    fn turn_timeout_info(&self, game: &Game) -> String {
        let limit = time_limit(self.time, game);
        format!("INFO timeout_turn {}", limit.as_millis())
    }

    fn game_info(&self, game: &Game) -> Vec<String> {
        let control = game.terms().control();
        let match_time = control.map_or(Duration::ZERO, |control| control.base);
        let mut lines = vec![
            self.turn_timeout_info(game),
            format!("INFO timeout_match {}", match_time.as_millis()),
            format!("INFO max_memory {MAX_MEMORY_BYTES}"),
            format!("INFO rule {}", game.start().shape().rule().gomocup_number()),
        ];
        // This key comes from Yixin. Engines ignore keys that they do not know.
        if let Some(control) = control {
            lines.push(format!(
                "INFO time_increment {}",
                control.increment.as_millis()
            ));
        }
        lines
    }

    /// `spent` is the part of the turn that starting the engine has taken.
    fn move_info(&self, game: &Game, spent: Duration) -> Vec<String> {
        let Some(left) = game.time_to_act() else {
            return vec![format!("INFO time_left {}", i32::MAX)];
        };
        // An increment can raise the limit on a turn.
        vec![
            self.turn_timeout_info(game),
            format!("INFO time_left {}", left.saturating_sub(spent).as_millis()),
        ]
    }
}

impl EngineState {
    /// Returns the lines that bring the engine up to date with `game`, or `None` if it needs
    /// `RESTART`.
    fn request_for(&self, game: &Game) -> Option<Vec<String>> {
        match self {
            EngineState::Position(known) if game.stage() == Stage::Move => {
                let has_pass = game.has_pass_after(game.moves().len());
                let reply = if has_pass && known == game.position() {
                    PASS.to_owned()
                } else {
                    cell_text(move_between(known, game.position()).filter(|_| !has_pass)?)
                };
                Some(vec![format!("TURN {reply}")])
            }
            EngineState::Opening(stones) if game.moves().starts_with(stones) => {
                Some(whole_board(game))
            }
            _ => None,
        }
    }
}

impl Player for Pbrain {
    fn answer(&mut self, position: &Position, monitor: &Monitor) -> Result<Cell, Forfeit> {
        if position.must_pass() {
            return Err(Forfeit::new("x has to pass"));
        }
        let game = Game::new(position.clone(), Seat::default(), Seat::default());
        Ok(self.act(&game, monitor)?.cells[0])
    }

    fn act(&mut self, game: &Game, monitor: &Monitor) -> Result<Action, Forfeit> {
        let began = Instant::now();
        let (mut process, update) = self.prepare(game, monitor)?;
        let move_info = self.move_info(game, began.elapsed());
        let request = match update {
            Some(update) => [move_info, update].concat(),
            None => [self.game_info(game), move_info, whole_board(game)].concat(),
        };
        let time = time_limit(self.time, game);
        process.ask(&request, time)?;
        let (action, state) = if is_swap2_request(game) {
            let action = read_opening(&mut process, game.stage(), monitor)?;
            let stones = [game.moves(), &action.cells].concat();
            (action, EngineState::Opening(stones))
        } else {
            let cell = read_move(&mut process, time, monitor)?;
            let known = game
                .position()
                .after(cell)
                .ok()
                .filter(|_| game.stage() == Stage::Move);
            (
                cell.into(),
                known.map_or(EngineState::Unknown, EngineState::Position),
            )
        };
        self.running = Some(Running {
            process,
            shape: game.start().shape(),
            state,
            answered_at: Instant::now(),
        });
        Ok(action)
    }
}

impl Drop for Pbrain {
    fn drop(&mut self) {
        if let Some(running) = self.running.take() {
            running.process.shut_down();
        }
    }
}

fn cell_text(cell: Cell) -> String {
    format!("{},{}", cell.col, cell.row)
}

/// Sends a command to which the answer must be `OK`.
fn expect_ok(process: &mut Process, command: &str, monitor: &Monitor) -> Result<(), Forfeit> {
    process.ask(&[command.to_owned()], START_TIMEOUT)?;
    let answer = process.read_answer(monitor)?;
    let first_word = answer.split_whitespace().next().unwrap_or_default();
    if first_word.eq_ignore_ascii_case("OK") {
        Ok(())
    } else {
        let answer = quote(&answer);
        Err(Forfeit::new(&format!("it answered {answer} to {command}")))
    }
}

/// Reads a move. An engine that answers `SUGGEST` is sent `PLAY`, and its next answer counts.
fn read_move(process: &mut Process, time: Duration, monitor: &Monitor) -> Result<Cell, Forfeit> {
    let mut answer = process.read_answer(monitor)?;
    if let Some((word, suggestion)) = answer.split_once(char::is_whitespace)
        && word.eq_ignore_ascii_case("SUGGEST")
    {
        let [col, row] = process.parse_move(suggestion, "x,y")?;
        process.ask(&[format!("PLAY {col},{row}")], time)?;
        answer = process.read_answer(monitor)?;
    }
    // Where x has to pass, the pass is made for it and the engine is not asked.
    if is_pass(&answer) {
        return Err(Forfeit::new("it passed, but it has a legal move"));
    }
    let [col, row] = process.parse_move(&answer, "x,y")?;
    Ok(Cell::new(row, col))
}

fn read_opening(process: &mut Process, stage: Stage, monitor: &Monitor) -> Result<Action, Forfeit> {
    let answer = process.read_answer(monitor)?;
    let numbers = numbers(&answer).filter(|numbers| numbers.len().is_multiple_of(2));
    let pairs = numbers.iter().flat_map(|numbers| numbers.as_chunks().0);
    let cells: Vec<Cell> = pairs.map(|&[col, row]| Cell::new(row, col)).collect();
    let choice = match (stage, cells.len()) {
        (Stage::Place { .. }, 3) => None,
        (Stage::Choose { .. }, _) if answer.eq_ignore_ascii_case("SWAP") => Some(Choice::Black),
        (Stage::Choose { .. }, 1) => Some(Choice::White),
        (Stage::Choose { may_add: true }, 2) => Some(Choice::Add),
        _ => {
            let cause = format!("it answered {} to SWAP2BOARD", quote(&answer));
            return Err(Forfeit::new(&cause));
        }
    };
    Ok(Action { choice, cells })
}

/// The one move that turns `before` into `after`, if there is one.
fn move_between(before: &Position, after: &Position) -> Option<Cell> {
    let (cell, _) = after
        .board()
        .marks()
        .find(|&(cell, _)| before.board().get(cell).is_none())?;
    (before.after(cell).as_ref() == Ok(after)).then_some(cell)
}

/// Whether to send `SWAP2BOARD`. That command cannot ask for the rest of an opening that a person
/// began to place, so those stones are asked for as ordinary moves.
fn is_swap2_request(game: &Game) -> bool {
    match game.stage() {
        Stage::Place { .. } => game.moves().is_empty(),
        Stage::Choose { .. } => true,
        Stage::Move => false,
    }
}

/// Returns the request that sends the whole game: `BEGIN`, or else `BOARD` or `SWAP2BOARD` with
/// every stone and pass in the order played.
fn whole_board(game: &Game) -> Vec<String> {
    let (command, stones): (&str, Vec<String>) = if is_swap2_request(game) {
        let stones = game.moves().iter().copied().map(cell_text);
        ("SWAP2BOARD", stones.collect())
    } else if game.board().is_empty() {
        return vec!["BEGIN".to_owned()];
    } else {
        let turn = Some(game.position().turn());
        let who = |mark| if mark == turn { 1 } else { 2 };
        let stone = |cell| format!("{},{}", cell_text(cell), who(game.board().get(cell)));
        let mut lines: Vec<String> = plausible_move_order(game.start()).map(stone).collect();
        for played in 0..=game.moves().len() {
            if game.has_pass_after(played) {
                lines.push(format!("{PASS},{}", who(Some(Mark::X))));
            }
            lines.extend(game.moves().get(played).copied().map(stone));
        }
        ("BOARD", lines)
    };
    [vec![command.to_owned()], stones, vec!["DONE".to_owned()]].concat()
}

/// Orders stones that have no history so that the sides alternate, and the side to move is not
/// last.
fn plausible_move_order(position: &Position) -> impl Iterator<Item = Cell> {
    let mut stones = Vec::new();
    for (rank, mark) in [(0, position.turn()), (1, position.turn().other())] {
        let owned = position.board().marks().filter(|&(_, owner)| owner == mark);
        for (turns_ago, (cell, _)) in owned.enumerate() {
            stones.push((Reverse(turns_ago), rank, cell));
        }
    }
    stones.sort_unstable();
    stones.into_iter().map(|(_, _, cell)| cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_engine_is_told_of_a_pass() {
        let start = "xxx.xx./xxx.xxo o 5 renju".parse().unwrap();
        let mut game = Game::new(start, Seat::default(), Seat::default());
        let x_state = EngineState::Position(game.position().clone());
        game.play(Cell::new(0, 6)).unwrap();
        let o_state = EngineState::Position(game.position().clone());
        assert_eq!(o_state.request_for(&game).unwrap(), ["TURN -1,-1"]);
        assert_eq!(x_state.request_for(&game), None);
        let lines = whole_board(&game);
        assert_eq!(lines[lines.len() - 3..], ["6,0,1", "-1,-1,2", "DONE"]);
    }
}
