//! Plays the classic game against a student's `main`, and follows the board object that it makes.

use super::boards::{self, Aim};
use super::classic_object::classic;
use super::moves::numbers;
use super::results::{Check, Fault, Findings, Role};
use super::typing::{self, FAREWELLS, SEPARATORS, Transcript};
use crate::assignment::{BoardFormat, Classic, Operation};
use crate::protocol::{ErrorKind, Event, EventKind, Reply, Request};
use crate::reference::{turn, with_mark};
use crate::student::{StudentCode, request};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use std::collections::VecDeque;
use tictactoe_app::classic::{ClassicBoard, PlayerNumber, SECURITY_CODE};
use tictactoe_rules::{Board, Cell};

const GAMES: usize = 48;
/// How many questions `main` may ask before it makes the board.
const MAX_EARLY_QUESTIONS: usize = 3;

/// How moves are typed.
#[derive(Clone, Copy)]
struct Style {
    base: i64,
    separator: &'static str,
}

/// What a game tries besides legal moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Twist {
    None,
    RefusedMoves,
    Forfeit,
}

/// One game, as far as it has been seen. A step runs from one typed move to the next.
struct Game<'a> {
    classic: &'a Classic,
    format: &'a BoardFormat,
    style: Style,
    twist: Twist,
    aim: Aim,
    rng: ChaCha8Rng,
    script: VecDeque<String>,
    /// The security code, once the board has been made, and the questions that came before that.
    code: Option<Value>,
    early_questions: usize,
    farewells: usize,
    /// The board at the start of the step, and the move that was typed on it.
    before: Board,
    typed: Option<Cell>,
    /// What has been printed in the step, and how often the computer was asked to move.
    printed: String,
    computer_turns: usize,
    /// The number of empty cells when the loop last asked whether there are any.
    asked_at: Option<usize>,
    /// The first move before which the loop did not ask that.
    unasked: Option<&'static str>,
    accepted_moves: usize,
    transcript: Transcript,
    fault: Option<Fault>,
    exception: Option<Fault>,
    /// The first fault with each of [`Game::messages`]. The game goes on after these.
    message_faults: [Option<Fault>; 6],
}

impl<'a> Game<'a> {
    fn on_event(&mut self, event: &Event) -> Option<Reply> {
        self.transcript.print(&event.printed);
        self.printed += &event.printed;
        let board = self
            .format
            .read(&event.board)
            .filter(|board| boards::size(board) == 3);
        let board = board.unwrap_or(boards::empty(3));
        if event.function == self.classic.constructor {
            // The code is the larger number, whichever parameter it is.
            let code = event
                .arguments
                .iter()
                .max_by_key(|value| value.as_i64().map(i64::unsigned_abs));
            self.code.get_or_insert(code?.clone());
        } else if event.function == self.classic.has_squares && !event.is_inner_call {
            self.asked_at = Some(board.empty_count());
        } else if event.function == self.classic.computers_turn && self.typed.is_some() {
            self.note_move(&board, "the computer's move");
            self.computer_turns += 1;
            return (self.twist == Twist::Forfeit).then(|| Reply::value(false));
        } else if event.event == EventKind::Read {
            if self.code.is_none() && self.early_questions < MAX_EARLY_QUESTIONS {
                self.early_questions += 1;
                self.script.push_back(SECURITY_CODE.to_string());
            } else if self.script.is_empty() && self.is_offering_another_game() {
                self.script
                    .extend(FAREWELLS.get(self.farewells).map(ToString::to_string));
                self.farewells += 1;
            } else if self.script.is_empty() {
                self.end_step(&board, false);
                self.choose_move(board);
            }
            return self.transcript.type_line(self.script.pop_front());
        } else if event.event == EventKind::Done
            && matches!(event.error_kind(), None | Some(ErrorKind::Exit))
        {
            self.end_step(&board, true);
        }
        None
    }

    /// Each way of playing counts by itself, so a loop that handles some gets some points.
    fn check(&self) -> Check {
        let variant = match self.twist {
            Twist::None => self.aim as usize,
            twist => 3 + twist as usize,
        };
        Check {
            variant,
            ..Check::new(Role::Special, "")
        }
    }

    /// Whether the game has said that it is over, and asks for something else than a move.
    fn is_offering_another_game(&self) -> bool {
        let messages = &self.classic.messages;
        let endings = [&messages.winner, &messages.no_squares, &messages.forfeit];
        self.farewells < FAREWELLS.len()
            && self.typed.is_some()
            && endings.iter().any(|ending| contains(&self.printed, ending))
            && !contains(&self.printed, &messages.your_turn)
    }

    /// Notes whether the loop has asked for a free square on this board. The first round cannot be full.
    fn note_move(&mut self, board: &Board, whose: &'static str) {
        if self.accepted_moves + usize::from(self.typed.is_some()) > 0
            && !boards::is_same(board, &self.before)
            && self.asked_at != Some(board.empty_count())
        {
            self.unasked.get_or_insert(whose);
        }
    }

    /// Chooses what to type. After a fault nothing more is typed, which ends the game.
    fn choose_move(&mut self, board: Board) {
        if self.fault.is_some() {
            return;
        }
        self.note_move(&board, "the person's move");
        let was_refused = self.typed.is_some() && boards::is_same(&board, &self.before);
        let mut numbers = numbers(self.aim.choose(&board, turn(&board), &mut self.rng));
        if self.twist == Twist::RefusedMoves && (!was_refused || self.rng.random_bool(0.3)) {
            let taken = board.marks().map(|(cell, _)| super::moves::numbers(cell));
            let bad: Vec<[i64; 2]> = taken.chain([[3, 3], [-1, -1], [8, 8]]).collect();
            numbers = bad[self.rng.random_range(0..bad.len())];
        }
        self.script = typing::lines(
            numbers.map(|number| number + self.style.base),
            self.style.separator,
        );
        self.typed = crate::reference::read_cell(&numbers.map(Value::from));
        (self.before, self.computer_turns) = (board, 0);
        self.printed.clear();
    }

    fn end_step(&mut self, board: &Board, has_ended: bool) {
        if let Err(mistake) = self.judge_step(board, has_ended) {
            self.fault.get_or_insert(Fault::named(mistake));
        }
    }

    /// Compares what has happened since the last typed move with what the round prescribes.
    fn judge_step(&mut self, board: &Board, has_ended: bool) -> Result<(), String> {
        let messages = &self.classic.messages;
        let Some(cell) = self.typed else {
            if has_ended {
                return Err("ends before it asks for a move".to_owned());
            } else if board.marks().count() > 1 {
                return Err("lets the computer move twice".to_owned());
            }
            self.expect_messages(&[&messages.your_turn], "before the first move", false);
            return Ok(());
        };
        let Ok(after) = with_mark(&self.before, cell, turn(&self.before)) else {
            return match () {
                _ if has_ended => Err("ends after a move that is refused".to_owned()),
                _ if self.computer_turns > 0 => {
                    Err("lets the computer move after a move that is refused".to_owned())
                }
                _ if !boards::is_same(board, &self.before) => {
                    Err("does not start the round again after a move that is refused".to_owned())
                }
                _ => {
                    let expected = [&messages.try_again, &messages.your_turn];
                    self.expect_messages(&expected, "after a move that is refused", true);
                    Ok(())
                }
            };
        };
        if board.get(cell).is_none() {
            return Err("does not play the move that was typed".to_owned());
        }
        self.accepted_moves += 1;
        let is_computers_turn = after.winner().is_none() && !after.is_full();
        match self.computer_turns {
            0 if is_computers_turn && has_ended => {
                return Err("ends before the game is over".to_owned());
            }
            0 if is_computers_turn => return Err("does not let the computer move".to_owned()),
            1.. if after.winner().is_some() => {
                return Err("lets the computer move after the person has won".to_owned());
            }
            1.. if after.is_full() => {
                return Err("lets the computer move on a full board".to_owned());
            }
            2.. => return Err("lets the computer move twice".to_owned()),
            _ => {}
        }
        let winner = board
            .winner()
            .map(|mark| format!("{} {}", messages.winner, self.format.letter(Some(mark))));
        let (ending, occasion) = match &winner {
            Some(winner) => (winner, "after a winning move"),
            None if board.is_full() => (&messages.no_squares, "when the board is full"),
            None if boards::is_same(board, &after) => {
                (&messages.forfeit, "when the computer makes no move")
            }
            None if has_ended => return Err("ends before the game is over".to_owned()),
            None => {
                self.expect_messages(&[&messages.your_turn], "before the person's move", true);
                return Ok(());
            }
        };
        if !has_ended {
            return Err(format!("does not stop {occasion}"));
        }
        self.expect_messages(&[ending, &messages.game_over], occasion, true);
        let last_line = self.printed.trim_end().lines().last().unwrap_or_default();
        if !contains(last_line, &messages.game_over) {
            let mistake = format!("does not print \"{}\" as its last line", messages.game_over);
            self.note_message_fault(self.messages().len() - 1, mistake);
        }
        Ok(())
    }

    fn messages(&self) -> [&'a String; 6] {
        let messages = &self.classic.messages;
        [
            &messages.your_turn,
            &messages.try_again,
            &messages.winner,
            &messages.no_squares,
            &messages.forfeit,
            &messages.game_over,
        ]
    }

    fn note_message_fault(&mut self, index: usize, mistake: String) {
        let transcript = &self.transcript;
        self.message_faults[index]
            .get_or_insert_with(|| transcript.explain(Fault::named(mistake), None));
    }

    /// Checks that the step has printed these messages and, if `is_exact`, none of the others.
    fn expect_messages(&mut self, expected: &[&String], occasion: &str, is_exact: bool) {
        for (index, message) in self.messages().into_iter().enumerate() {
            // The winner's message is expected with a mark after it.
            let mistake = match expected.iter().find(|own| own.starts_with(message)) {
                Some(own) if !contains(&self.printed, own) => {
                    format!("does not print \"{own}\" {occasion}")
                }
                None if is_exact && contains(&self.printed, message) => {
                    format!("prints \"{message}\" {occasion}")
                }
                _ => continue,
            };
            self.note_message_fault(index, mistake);
        }
    }
}

/// Whether `text` has the words of `message`, in any letter case and with any punctuation between them.
fn contains(text: &str, message: &str) -> bool {
    let words = |text: &str| {
        text.split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_lowercase)
            .collect::<Vec<_>>()
    };
    let message = words(message);
    message.is_empty()
        || words(text)
            .windows(message.len())
            .any(|window| window == message)
}

fn play_game<'a>(
    code: &mut StudentCode<'a>,
    style: Style,
    number: usize,
    twist: Twist,
) -> Game<'a> {
    let classic = classic(code);
    let mut game = Game {
        classic,
        format: code.format(),
        style,
        twist,
        aim: Aim::of_game(number),
        rng: boards::rng(number),
        script: VecDeque::new(),
        code: None,
        early_questions: 0,
        farewells: 0,
        before: boards::empty(3),
        typed: None,
        printed: String::new(),
        computer_turns: 0,
        asked_at: None,
        unasked: None,
        accepted_moves: 0,
        transcript: Transcript::default(),
        fault: None,
        exception: None,
        message_faults: Default::default(),
    };
    let watch = [
        &classic.constructor,
        &classic.has_squares,
        &classic.computers_turn,
    ]
    .map(String::clone)
    .into();
    let event = code.converse(
        typing::fresh(Request {
            watch,
            ..request(&classic.main, vec![json!([])])
        }),
        |event| game.on_event(event),
    );
    let end = event.error_kind();
    let error = Fault::of_error(&event)
        .filter(|_| !matches!(end, Some(ErrorKind::Exit | ErrorKind::Stopped)));
    let explain = |fault| game.transcript.explain(fault, end);
    let is_endless = matches!(end, Some(ErrorKind::Timeout | ErrorKind::Flood));
    game.exception = error.clone().filter(|_| !is_endless).map(explain);
    game.fault = game.fault.clone().or(error).map(explain);
    game
}

/// The games of one submission, which several parts are judged by.
pub struct Games<'a>(Vec<Game<'a>>);

/// The games that were played last, with the operations that were replaced in them.
#[derive(Default)]
pub struct Cache<'a>(Option<(Vec<Operation>, Games<'a>)>);

impl<'a> Cache<'a> {
    pub fn get(&mut self, code: &mut StudentCode<'a>) -> &Games<'a> {
        self.0.take_if(|(replaced, _)| *replaced != code.replaced);
        &self
            .0
            .get_or_insert_with(|| (code.replaced.clone(), Games::play(code)))
            .1
    }
}

impl<'a> Games<'a> {
    fn play(code: &mut StudentCode<'a>) -> Games<'a> {
        code.begin_part(code.seconds, code.replaced.clone());
        let styles = SEPARATORS.map(|separator| [0, 1].map(|base| Style { base, separator }));
        let mut accepted = |style| {
            (0..2)
                .map(|number| play_game(code, style, number, Twist::None).accepted_moves)
                .sum::<usize>()
        };
        let mut best = (0, styles[0][0]);
        for pair in styles {
            best = pair
                .into_iter()
                .map(|style| (accepted(style), style))
                .fold(best, |best, next| if next.0 > best.0 { next } else { best });
            if best.0 > 0 {
                break;
            }
        }
        let twist = |number| match number / 4 % 6 {
            2 | 4 => Twist::RefusedMoves,
            5 => Twist::Forfeit,
            _ => Twist::None,
        };
        code.begin_part(code.seconds, code.replaced.clone());
        Games(
            (0..GAMES)
                .map(|number| play_game(code, best.1, number, twist(number)))
                .collect(),
        )
    }

    /// A game that gets as far as a move earns some of the points, even if it ends in an exception.
    pub fn runs(&self) -> Findings {
        let mut findings = Findings::default();
        let first_exception = self.0.iter().find_map(|game| game.exception.clone());
        findings.case(Check::new(Role::Main, ""), || {
            match self.0.iter().any(|game| game.typed.is_some()) {
                true => Ok(()),
                false => Err(first_exception
                    .clone()
                    .unwrap_or(Fault::named("never asks for a move"))),
            }
        });
        for game in &self.0 {
            findings.case(game.check(), || game.exception.clone().map_or(Ok(()), Err));
        }
        findings
    }

    pub fn security_code(&self) -> Findings {
        let (mut findings, game) = (Findings::default(), &self.0[0]);
        findings.case(Check::new(Role::Main, ""), || {
            let code = game
                .code
                .as_ref()
                .ok_or(Fault::named("does not make a board with a security code"))?;
            if game.early_questions > 0 && *code == SECURITY_CODE {
                return Err(Fault::named(
                    "asks for the security code, which should be written in the program",
                ));
            }
            let board = ClassicBoard::new(code.as_u64().unwrap_or(0), PlayerNumber::Two);
            board.map(drop).map_err(|error| {
                Fault::named(format!(
                    "passes the security code {code}, which is not valid: {error}"
                ))
            })
        });
        findings
    }

    pub fn rounds(&self) -> Findings {
        let mut findings = Findings::default();
        findings.case(Check::new(Role::Main, "takes no move"), || {
            match self.0.iter().any(|game| game.accepted_moves > 0) {
                true => Ok(()),
                false => Err(self.0[0].fault.clone().unwrap_or_default()),
            }
        });
        for game in &self.0 {
            findings.case(game.check(), || game.fault.clone().map_or(Ok(()), Err));
            for (variant, fault) in game.message_faults.iter().enumerate() {
                let check = Check {
                    variant,
                    ..Check::new(Role::Special, "prints a wrong message")
                };
                findings.case(check, || fault.clone().map_or(Ok(()), Err));
            }
        }
        findings
    }

    /// Adds whether the loop asks for a free square before both sides' moves.
    pub fn add_asking(&self, findings: &mut Findings) {
        findings.case(Check::new(Role::Special, ""), || {
            match self.0.iter().find_map(|game| game.unasked) {
                Some(whose) => Err(Fault::named(format!(
                    "is not called by the loop before {whose}"
                ))),
                None if self.0.iter().all(|game| game.asked_at.is_none()) => {
                    Err(Fault::named("is never called by the loop"))
                }
                None => Ok(()),
            }
        });
    }
}
