//! Plays whole games against a student's dialogue. It follows the boards that are shown, and compares
//! the wording between games without knowing it.

use super::boards::{self, Aim};
use super::moves::numbers;
use super::results::{Check, Fault, Findings, Role};
use super::typing::{self, FAREWELLS, SEPARATORS, Transcript};
use crate::assignment::{BoardFormat, Operation};
use crate::protocol::{ErrorKind, Event, EventKind, Reply};
use crate::reference::{is_over, with_mark};
use crate::student::{StudentCode, request};
use rand_chacha::ChaCha8Rng;
use std::collections::{BTreeSet, VecDeque};
use tictactoe_rules::{Board, Cell, Mark};

const NAME: &str = "Ada";
/// The games on the first size, and on each other size. A fair coin gives one side all the starts
/// of the first far less often than once in a million classes.
const GAMES: usize = 72;
const GAMES_ON_OTHER_SIZES: usize = 4;
const BAD_SIZES: [&str; 2] = ["three", "3.5"];

/// What may be typed for a question of the student's own before the game, such as the call of the coin.
const EXTRA_ANSWERS: [&str; 4] = ["", "h", "heads", "1"];

/// How a program wants to be typed to. The assignment leaves that open, so each style is tried.
#[derive(Clone, Copy)]
struct Style {
    separator: &'static str,
    /// Whether a request to press Enter is obeyed.
    has_pauses: bool,
    /// One more answer, with the number of answers that come before it.
    extra: Option<(usize, &'static str)>,
}

/// Every style, the plainest first.
fn styles() -> impl Iterator<Item = Style> {
    let extras = [2, 1, 0]
        .into_iter()
        .flat_map(|place| EXTRA_ANSWERS.map(|answer| Some((place, answer))));
    [None].into_iter().chain(extras).flat_map(|extra| {
        let with = move |has_pauses| {
            SEPARATORS.map(|separator| Style {
                separator,
                has_pauses,
                extra,
            })
        };
        [false, true].into_iter().flat_map(with)
    })
}

/// Whether the last line that was printed only asks for a key to be pressed.
fn is_pause(printed: &str) -> bool {
    let line = printed
        .trim_end()
        .lines()
        .last()
        .unwrap_or_default()
        .to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    has(&["press", "hit "]) && has(&["enter", "return", "any key"]) && !has(&["and ", "then "])
}

/// Lines of text in lower case and without digits, so that the same message compares equal.
type Lines = BTreeSet<String>;

/// One game, as far as it has been seen.
struct Game<'a> {
    format: &'a BoardFormat,
    style: Style,
    aim: Aim,
    rng: ChaCha8Rng,
    board: Board,
    /// The lines that are still to be typed before the next move is chosen.
    script: VecDeque<String>,
    farewells: usize,
    /// The person's move, until a board shows it.
    typed: Option<Cell>,
    first_mover: Option<Mark>,
    last_mover: Option<Mark>,
    /// The rows of a board that is being printed.
    rows: Vec<Vec<String>>,
    /// What was printed before the first move, between the first and the last input, and since the last.
    opening: Lines,
    middle: Lines,
    ending: Lines,
    transcript: Transcript,
    fault: Option<Fault>,
}

impl Game<'_> {
    fn has_begun(&self) -> bool {
        self.first_mover.is_some() || self.typed.is_some()
    }

    fn on_event(&mut self, event: &Event, user_move: Option<&str>) -> Option<Reply> {
        self.transcript.print(&event.printed);
        let is_asking =
            event.event == EventKind::Read || Some(event.function.as_str()) == user_move;
        let mut result = event
            .printed
            .lines()
            .try_for_each(|line| self.see_line(line));
        if event.event == EventKind::Read && self.style.has_pauses && is_pause(&event.printed) {
            self.script.push_front(String::new());
        } else if is_asking && self.script.is_empty() {
            result = result.and_then(|()| self.choose_move());
        }
        if let Err(mistake) = result {
            self.fault.get_or_insert(Fault::named(mistake));
        }
        if self.fault.is_some() {
            return Some(Reply::stop());
        } else if event.event == EventKind::Read {
            return self.transcript.type_line(self.script.pop_front());
        }
        // The student's own function for the person's move is wrong, so the move is made for it.
        let after = with_mark(&self.board, self.typed.filter(|_| is_asking)?, Mark::X).ok()?;
        self.script.clear();
        Some(Reply {
            board: Some(self.format.write(&after)),
            ..Reply::value(())
        })
    }

    fn choose_move(&mut self) -> Result<(), &'static str> {
        if self.typed.is_some() {
            return Err(
                "does not play the move that was typed, or does not show the board after it",
            );
        } else if is_over(&self.board) {
            self.script
                .push_back(FAREWELLS.get(self.farewells).ok_or(GOES_ON)?.to_string());
            self.farewells += 1;
            return Ok(());
        } else if self.last_mover == Some(Mark::X) {
            return Err(
                "does not let the computer move, or does not show the board after its move",
            );
        }
        let cell = self.aim.choose(&self.board, Mark::X, &mut self.rng);
        self.script = typing::lines(numbers(cell), self.style.separator);
        self.typed = Some(cell);
        self.middle.append(&mut self.ending);
        Ok(())
    }

    fn see_line(&mut self, line: &str) -> Result<(), &'static str> {
        let line = line.trim().trim_end_matches(['+', '-']);
        if let Some(cells) = line
            .strip_prefix('|')
            .and_then(|rest| rest.strip_suffix('|'))
        {
            self.rows.push(
                cells
                    .split('|')
                    .map(|cell| cell.trim().to_owned())
                    .collect(),
            );
            return match self.rows.len() == self.rows[0].len() {
                true => self.see_board(),
                false => Ok(()),
            };
        }
        let words = line
            .to_lowercase()
            .replace("player 1", "player one")
            .replace("player 2", "player two")
            .replace(char::is_numeric, "")
            .trim()
            .to_owned();
        let lines = if self.has_begun() {
            &mut self.ending
        } else {
            &mut self.opening
        };
        lines.extend(Some(words).filter(|words| !words.is_empty()));
        Ok(())
    }

    fn see_board(&mut self) -> Result<(), &'static str> {
        let rows = std::mem::take(&mut self.rows);
        if rows.len() != boards::size(&self.board) {
            return Err("does not play on the size that was typed");
        }
        let mut shown = boards::empty(rows.len());
        for cell in shown.shape().cells() {
            let is_there = |&mark: &Mark| {
                rows[cell.row].get(cell.col) == Some(&self.format.letter(Some(mark)))
            };
            Mark::BOTH
                .into_iter()
                .filter(is_there)
                .for_each(|mark| _ = shown.place(cell, mark));
        }
        if boards::is_same(&shown, &self.board) {
            return Ok(());
        } else if is_over(&self.board) {
            return Err(GOES_ON);
        }
        let (cell, mark) = boards::added_mark(&self.board, &shown)
            .ok_or("does not show the board after each move")?;
        let obvious = self.board.obvious_moves(Mark::O);
        match mark {
            _ if self.last_mover == Some(mark) => return Err("lets one side move twice"),
            Mark::X if self.typed.take() != Some(cell) => {
                return Err("does not play the move that was typed");
            }
            Mark::O if !obvious.is_empty() && !obvious.contains(&cell) => {
                return Err("lets the computer miss an obvious move");
            }
            Mark::X | Mark::O => {}
        }
        self.first_mover.get_or_insert(mark);
        (self.last_mover, self.board) = (Some(mark), shown);
        Ok(())
    }
}

const GOES_ON: &str = "goes on after the game is over";

/// Plays one game. `bad_sizes` are typed before the size.
fn play_game<'a>(
    code: &mut StudentCode<'a>,
    function: &str,
    size: usize,
    number: usize,
    style: Style,
    bad_sizes: &[&str],
) -> Game<'a> {
    let sizes = bad_sizes
        .iter()
        .map(ToString::to_string)
        .chain([size.to_string()]);
    let mut answers = vec![vec![NAME.to_owned()], sizes.collect()];
    if let Some((place, answer)) = style.extra {
        answers.insert(place, vec![answer.to_owned()]);
    }
    let mut game = Game {
        format: code.format(),
        style,
        aim: Aim::of_game(number),
        rng: boards::rng(number),
        board: boards::empty(size),
        script: answers.concat().into(),
        farewells: 0,
        typed: None,
        first_mover: None,
        last_mover: None,
        rows: Vec::new(),
        opening: Lines::new(),
        middle: Lines::new(),
        ending: Lines::new(),
        transcript: Transcript::default(),
        fault: None,
    };
    let functions = code.assignment.functions().into_iter();
    let mut replaced = functions.filter(|(operation, _)| code.replaced.contains(operation));
    let user_move = replaced
        .find(|(operation, _)| *operation == Operation::UserMove)
        .map(|(_, name)| name);
    let event = code.converse(typing::fresh(request(function, Vec::new())), |event| {
        game.on_event(event, user_move)
    });
    let fault = match event.error_kind() {
        Some(ErrorKind::Timeout | ErrorKind::Flood | ErrorKind::Exception)
            if game.farewells > 0 =>
        {
            Some(Fault::named(GOES_ON))
        }
        None | Some(ErrorKind::Exit) if is_over(&game.board) => None,
        None | Some(ErrorKind::Exit) => Some(Fault::named(
            "stops before the game is over, or does not show the last move",
        )),
        Some(ErrorKind::Timeout) if game.has_begun() => Fault::of_error(&event).map(|fault| {
            fault
                .with("The last board was:")
                .with(game.format.grid(&game.board))
        }),
        Some(_) => Fault::of_error(&event),
    };
    let fault = game.fault.take().or(fault);
    game.fault = fault.map(|fault| game.transcript.explain(fault, event.error_kind()));
    game
}

pub fn play(code: &mut StudentCode, function: &str) -> Findings {
    let (mut findings, sizes) = (Findings::default(), &code.format().sizes);
    let mut takes_moves = |style, games, moves| {
        (0..games).all(|number| {
            play_game(code, function, sizes[0], number, style, &[])
                .board
                .count(Mark::X)
                >= moves
        })
    };
    // A program that fails after the first move still shows how a move is typed.
    let style = styles().find(|&style| takes_moves(style, 4, 2.min(sizes[0] - 1)));
    let style = style.or_else(|| styles().find(|&style| takes_moves(style, 1, 1)));
    let style = style.or(styles().next()).expect("there are styles");
    code.begin_part(code.seconds, code.replaced.clone());
    let mut games = Vec::new();
    // A program may refuse a board that is too small for a game.
    for (index, &size) in sizes
        .iter()
        .enumerate()
        .filter(|&(index, &size)| index == 0 || size > 2)
    {
        for number in 0..if index == 0 {
            GAMES
        } else {
            GAMES_ON_OTHER_SIZES
        } {
            if code.is_out_of_time() {
                break;
            }
            let game = play_game(code, function, size, number, style, &[]);
            // Each way that a game can end counts by itself, so a program that handles some gets some points.
            let check = Check {
                variant: game
                    .board
                    .winner()
                    .map_or(2 + usize::from(game.board.is_full()), Mark::index),
                ..Check::new(Role::Main, "")
            };
            findings.case(check.on_size(size), || {
                game.fault.clone().map_or(Ok(()), Err)
            });
            games.extend(Some(game).filter(|game| game.fault.is_none()));
        }
    }
    if games.is_empty() {
        return findings;
    }
    let mut check = |mistake, result: Result<(), Fault>| {
        // These count as much as the games of one size each.
        for variant in 0..4 {
            findings.case(
                Check {
                    variant,
                    ..Check::new(Role::Special, mistake)
                },
                || result.clone(),
            );
        }
    };
    let is_plain_game_right = play_game(code, function, sizes[0], 0, style, &[])
        .fault
        .is_none();
    let retyped = play_game(code, function, sizes[0], 0, style, &BAD_SIZES);
    let is_size_fault = is_plain_game_right && retyped.board.is_empty();
    let fault = retyped
        .fault
        .filter(|_| is_size_fault)
        .map(|fault| Fault::seen(format!("It {}.", fault.mistake)).with(fault.example));
    check(
        "does not ask again when the size is not an integer",
        fault.map_or(Ok(()), Err),
    );

    let later: Lines = games
        .iter()
        .flat_map(|game| game.middle.iter().cloned())
        .collect();
    let said = |lines: &Lines| lines.difference(&later).cloned().collect::<Lines>();
    let openings: BTreeSet<_> = games
        .iter()
        .map(|game| (game.first_mover.map(Mark::letter), said(&game.opening)))
        .collect();
    let starters: BTreeSet<_> = openings.iter().map(|(mark, _)| mark).collect();
    let is_fair = starters.len() == 2 || games.len() < GAMES;
    check(
        "always lets the same side start",
        is_fair.then_some(()).ok_or_else(Fault::default),
    );
    check(
        "does not say who starts",
        compare(&openings, "names the wrong side as the one that starts"),
    );
    let endings: BTreeSet<_> = games
        .iter()
        .map(|game| (game.board.winner().map(Mark::letter), said(&game.ending)))
        .collect();
    let is_silent = |game: &&Game| said(&game.ending).is_empty();
    let result = match games.iter().find(is_silent) {
        Some(game) => Err(game.transcript.explain(Fault::default(), None)),
        None => compare(&endings, "names the wrong winner"),
    };
    check("does not say clearly how the game ended", result);
    findings
}

/// Checks that what is said differs with the side that it is about, and does not name the other side.
fn compare(texts: &BTreeSet<(Option<char>, Lines)>, wrong_side: &str) -> Result<(), Fault> {
    let side = |mark: &Option<char>| match mark {
        Some('x') => "the person",
        Some(_) => "the computer",
        None => "a draw",
    };
    let quoted = |lines: &Lines| {
        lines
            .iter()
            .map(|line| format!("  {line:.100}"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    for ((mark, lines), (other, other_lines)) in texts
        .iter()
        .flat_map(|one| texts.iter().map(move |other| (one, other)))
    {
        let own: Lines = lines.difference(other_lines).cloned().collect();
        let theirs: Lines = other_lines.difference(lines).cloned().collect();
        if mark != other && lines == other_lines {
            let seen = format!(
                "It says the same, whether it is about {} or {}:",
                side(mark),
                side(other)
            );
            return Err(Fault::seen(seen).with(quoted(lines)));
        } else if (*mark, *other) == (Some('x'), Some('o'))
            && (named_side(&own), named_side(&theirs)) == (Some(Mark::O), Some(Mark::X))
        {
            return Err(Fault::named(wrong_side)
                .with("For the person it says:")
                .with(quoted(&own)));
        } else if mark != other
            && lines.is_superset(other_lines)
            && let (Some(one), Some(another)) = (named_side(&own), named_side(other_lines))
            && one != another
        {
            return Err(Fault::seen("It names both sides:").with(quoted(lines)));
        }
    }
    Ok(())
}

/// The side that English lines plainly name as the one that starts or wins. Any doubt gives `None`.
fn named_side(lines: &Lines) -> Option<Mark> {
    let words: BTreeSet<&str> = lines
        .iter()
        .flat_map(|line| line.split(|letter: char| !letter.is_alphabetic()))
        .collect();
    let has = |list: &str| list.split(' ').any(|word| words.contains(word));
    let (wins, loses) = (
        has("first start starts begin begins win wins won winner"),
        has("lose loses lost"),
    );
    let side = match (
        has("ada you your user human x") || has("player") && !has("one two"),
        has("computer ai cpu bot machine i me o"),
    ) {
        _ if wins == loses || has("second not t no after let lets") => return None,
        (true, false) => Mark::X,
        (false, true) => Mark::O,
        _ => return None,
    };
    Some(if loses { side.other() } else { side })
}

#[test]
fn a_result_that_names_both_sides_is_a_fault() {
    let ending = |mark, lines: &[&str]| {
        (
            Some(mark),
            lines.iter().map(|&line| line.to_owned()).collect(),
        )
    };
    let of_computer = ending('o', &["the computer wins"]);
    let judge = |of_person| compare(&[ending('x', of_person), of_computer.clone()].into(), "");
    assert!(judge(&["you win"]).is_ok());
    assert!(judge(&["you win", "the computer wins"]).is_err());
}
