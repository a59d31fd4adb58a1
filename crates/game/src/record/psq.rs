//! Piskvork's format has a header, one move a line as `column,row,milliseconds`, and a trailer.
//! Columns and rows count from 1. The trailer may have two names, an error code, and the line
//! `RESULT,LEAGUE` that the Gomocup tournament adds.

use super::notes::notes_among;
use super::{
    Format, RecordError, TreeRecord, apply_result, content_lines, five_in_a_row, replay,
    require_five,
};
use crate::{Concession, Ending, Game, GameTree, NodeId, Seat, TreeNode};
use tictactoe_rules::{
    BoardOptions, Cell, FIVE, LetteredCell, Mark, MoveError, Outcome, Position, Rule, Shape,
};
use tictactoe_text::{quote, whole_number};

pub(super) const HEADER: &str = "piskvorky";

/// The rule for each prefix of a league's name. Gomocup's caro league plays caro-exact.
const LEAGUES: [(&str, Rule); 4] = [
    ("Freestyle", Rule::Freestyle),
    ("Standard", Rule::Standard),
    ("Renju", Rule::Renju),
    ("Caro", Rule::CaroExact),
];

/// Piskvork's error codes. With `TIMED_OUT` and `FAILED`, the side to move has lost.
const PLAYED_OUT: &str = "0";
const SAVED: &str = "-1";
const TIMED_OUT: &str = "15";
const FAILED: &str = "-2";
/// Piskvork calls a draw once only this many cells are empty.
const DRAW_MARGIN: usize = 25;

/// The key in a node's details for the milliseconds that its move took. The key is our own.
pub(crate) const MOVE_TIME: &str = "MSEC";
/// The key in the root's details for the league's name.
pub(super) const EVENT: &str = "EV";

/// The rule that a league's name hints at. A league can be called anything.
fn rule_of_league(league: &str) -> Option<Rule> {
    let league = league.to_lowercase();
    let named = LEAGUES
        .iter()
        .find(|(name, _)| league.starts_with(&name.to_lowercase()));
    named.map(|&(_, rule)| rule)
}

/// Returns the game's event, if it can be written as the league and read back with the same rule.
pub(super) fn event_as_league(tree: &GameTree) -> Option<String> {
    let event = tree.node(NodeId::ROOT).details.get(EVENT)?;
    let fits = rule_of_league(event.trim()).unwrap_or_default() == tree.start().shape().rule()
        && event.contains(char::is_alphabetic)
        && !event.contains('\n');
    fits.then(|| event.trim().to_owned())
}

fn move_time(node: &TreeNode) -> u64 {
    let time = node.details.get(MOVE_TIME);
    time.and_then(|time| time.parse().ok()).unwrap_or(0)
}

/// Writes the main line, with the times of its moves.
pub(super) fn write(tree: &GameTree) -> Result<String, RecordError> {
    let game = tree.main_line();
    let shape = game.start().shape();
    require_five(shape, "psq")?;
    let cannot_hold = |what: &str| {
        RecordError::unsupported(format_args!("psq cannot hold {what}: use .sgf or .ttt"))
    };
    if !game.start().board().is_empty() {
        return Err(cannot_hold("marks that were set up before the first move"));
    }
    if game.start().turn() != Mark::X {
        return Err(cannot_hold("a game that o starts"));
    }
    if (0..game.moves().len()).any(|moves| game.has_pass_after(moves)) {
        return Err(cannot_hold("a game in which x has to pass"));
    }
    let league = LEAGUES.iter().find(|&&(_, rule)| rule == shape.rule());
    let (league, _) = league.ok_or_else(|| match shape.rule() {
        Rule::Caro => cannot_hold("caro, since a Caro league means caro-exact"),
        rule => cannot_hold(rule.name()),
    })?;
    let code = match game.concession() {
        None => SAVED,
        Some((loser, _)) if loser != game.position().turn() => {
            return Err(cannot_hold("a loss by the side that moved last"));
        }
        Some((_, Concession::TimedOut)) => TIMED_OUT,
        Some((_, Concession::Declared)) => SAVED,
        Some(_) => return Err(cannot_hold("a result by resignation or forfeit")),
    };

    let mut lines = vec![format!(
        "Piskvorky {}x{}, 11:11, 0",
        shape.cols(),
        shape.rows()
    )];
    for node in tree.path(tree.line_end(NodeId::ROOT)) {
        let node = tree.node(node);
        if let Some(cell) = node.cell() {
            lines.push(format!(
                "{},{},{}",
                cell.col + 1,
                cell.row + 1,
                move_time(node)
            ));
        }
    }
    let event = event_as_league(tree);
    let league = event.as_deref().unwrap_or(league);
    let has_league = shape.rule() != Rule::Freestyle || game.ending().is_some() || event.is_some();
    // A name that looks like a move, a code or a comment would change the game, so it gets an
    // underscore in front. A trailer without a league has a fixed layout, so fewer names need one
    // there.
    let reads_as_name = |name: &str| {
        if has_league {
            is_name(name)
        } else {
            !starts_as_number(name)
        }
    };
    let names = Mark::BOTH.map(|mark| game.seat(mark).name());
    lines.extend(names.map(|name| {
        if reads_as_name(name) && !name.starts_with('#') {
            name.to_owned()
        } else {
            format!("_{name}")
        }
    }));
    lines.push(code.to_owned());
    if has_league {
        let result = match game.outcome() {
            None => -1,
            Some(Outcome::Draw) => 0,
            Some(Outcome::Win(Mark::X)) => 1,
            Some(Outcome::Win(Mark::O)) => 2,
        };
        lines.push(format!("{result},{league}"));
    }
    Ok(lines.join("\r\n") + "\r\n")
}

fn starts_as_number(line: &str) -> bool {
    let first_field = line.split(',').next().unwrap_or(line);
    whole_number(first_field.trim()).is_some()
}

/// Whether a line is a player's name, which is anything but a code or a move, even a mistyped one.
fn is_name(line: &str) -> bool {
    let digits = line.chars().filter(char::is_ascii_digit).count();
    let letters = line.chars().filter(|letter| letter.is_alphabetic()).count();
    let is_mostly_numbers = letters <= 1
        && digits >= 2
        && !line.starts_with('_')
        && line.contains([',', ';', '.', ':', ' ', '\t', '/', '-']);
    let is_lettered = letters == 1 && digits <= 2 && LetteredCell::parse(line).is_some();
    !(starts_as_number(line) || is_mostly_numbers || is_lettered)
}

/// Reads the width and height from a header such as `Piskvorky 20x15, 11:11, 0`.
fn read_size(header: &str) -> Result<Shape, Box<dyn std::error::Error>> {
    let size = header
        .get(HEADER.len()..)
        .and_then(|rest| rest.split_once(','))
        .map(|(size, _)| size);
    let size = size.ok_or_else(|| {
        format!(
            "expected a header such as `Piskvorky 15x15, 11:11, 0`, found {}",
            quote(header)
        )
    })?;
    let size: Shape = size.parse()?;
    Ok(Shape::new(size.cols(), size.rows())?)
}

/// Reads a move. Some programs leave its time out.
fn read_cell(line: &str) -> Option<Cell> {
    let numbers: Vec<_> = line
        .splitn(4, ',')
        .map(|word| whole_number(word.trim()))
        .collect::<Option<_>>()?;
    // Anything below 1 becomes a cell that is off every board.
    let from_one = |number: Option<usize>| number.unwrap_or(0).wrapping_sub(1);
    match numbers[..] {
        [col, row] | [col, row, _] => Some(Cell::new(from_one(row), from_one(col))),
        _ => None,
    }
}

#[derive(Default)]
struct Trailer<'a> {
    names: Vec<&'a str>,
    code: Option<&'a str>,
    /// Gomocup's result and league. The result is 0 for a draw. A 1 or a 2 means that the game was
    /// won, but does not say by which colour.
    league: Option<(&'a str, &'a str)>,
}

impl<'a> Trailer<'a> {
    fn read(
        lines: impl Iterator<Item = (usize, &'a str)> + Clone,
        ends_with_newline: bool,
    ) -> Result<Trailer<'a>, RecordError> {
        let mut trailer = Trailer::default();
        // The trailer that we write without a league is exactly two names and `SAVED`. Its names
        // may look like mistyped moves, but a real mistyped move would make it a line longer.
        let start: Vec<&str> = lines.clone().take(4).map(|(_, line)| line).collect();
        if let [x, o, SAVED] = start[..]
            && !starts_as_number(x)
            && !starts_as_number(o)
        {
            trailer.names = vec![x, o];
            return Ok(trailer);
        }
        for (index, (number, line)) in lines.enumerate() {
            // Without names before it, a bare number may be the start of a move.
            let may_be_truncated =
                index == 0 && !ends_with_newline && !line.starts_with(['-', '0']);
            let has_all_names = trailer.names.len() == 2;
            match line.split_once(',') {
                _ if is_name(line) => trailer.names.extend((!has_all_names).then_some(line)),
                None if whole_number(line).is_some() && !may_be_truncated => {
                    trailer.code = Some(line)
                }
                Some((result, league)) if index > 0 && league.contains(char::is_alphabetic) => {
                    trailer.league = Some((result.trim(), league.trim()));
                }
                _ => return Err(not_a_move(number, line)),
            }
        }
        Ok(trailer)
    }

    fn rule(&self) -> Option<Rule> {
        rule_of_league(self.league?.1)
    }

    /// The league, unless it is only the name of a rule.
    fn event(&self) -> Option<&'a str> {
        let (_, league) = self.league?;
        LEAGUES
            .iter()
            .all(|&(name, _)| name != league)
            .then_some(league)
    }

    /// The ending of a game that the board has not decided. A loss by foul, time or crash leaves no
    /// move, so the loser is the side to move.
    fn ending(&self, game: &Game) -> Option<Ending> {
        let loses = |how| Some(Ending::Concede(game.position().turn(), how));
        match (self.code, self.league.map(|(result, _)| result)) {
            (Some(TIMED_OUT), _) => loses(Concession::TimedOut),
            (Some(FAILED), _) => loses(Concession::Forfeited),
            (_, Some("0")) => Some(Ending::Draw),
            (_, Some("1" | "2")) => loses(Concession::Declared),
            (Some(PLAYED_OUT), _)
                if game.board().empty_count() == DRAW_MARGIN && !game.moves().is_empty() =>
            {
                Some(Ending::Draw)
            }
            _ => None,
        }
    }
}

fn not_a_move(number: usize, line: &str) -> RecordError {
    let problem = format!(
        "{} is not a move `x,y,milliseconds`: the file is damaged or cut short",
        quote(line)
    );
    RecordError::at(number, problem)
}

pub(super) fn read(text: &str, given: BoardOptions) -> Result<TreeRecord, RecordError> {
    let mut lines = content_lines(text);
    let (first, header) = lines.next().unwrap_or_default();
    let size = Some(read_size(header).map_err(|problem| RecordError::at(first, problem))?);

    // If the first move has its time, one without is damaged.
    let fields = |line: &str| line.split(',').count();
    let usual_fields = lines.clone().next().map(|(_, line)| fields(line));
    let as_move = |(number, line)| {
        let cell = read_cell(line).filter(|_| Some(fields(line)) >= usual_fields)?;
        Some((number, line, cell))
    };
    let rest = lines.clone().skip_while(|&line| as_move(line).is_some());
    if let Some((number, line)) = rest
        .clone()
        .next()
        .filter(|_| rest.clone().any(|line| as_move(line).is_some()))
    {
        return Err(not_a_move(number, line));
    }
    let trailer = Trailer::read(rest, text.ends_with('\n'))?;

    let fits_line = |rule: &Rule| !rule.needs_five() || given.line.is_none_or(|line| line == FIVE);
    let given = BoardOptions {
        rule: given.rule.or(trailer.rule().filter(fits_line)),
        ..given
    };
    let shape = five_in_a_row(given, size, first)?;
    // The names are those of the seats, and the header's last number says which of them started.
    let first_seat = usize::from(header.rsplit(',').next().map(str::trim) == Some("1"));
    let seat = |index: usize, colour| Seat::outside(trailer.names.get(index).unwrap_or(&colour));
    let mut game = Game::new(
        Position::start(shape, Mark::X),
        seat(first_seat, "Black"),
        seat(1 - first_seat, "White"),
    );
    let mut warnings = Vec::new();
    let mut moves = lines.clone().map_while(as_move).peekable();
    while let Some((number, line, cell)) = moves.next() {
        // Gomocup's judge keeps the move on a taken cell by which a program lost.
        let is_decisive = matches!(trailer.league, Some(("1" | "2", _))) && moves.peek().is_none();
        if is_decisive
            && game.outcome().is_none()
            && game.board().check_free(cell) == Err(MoveError::Taken)
        {
            game.concede(game.position().turn(), Concession::Forfeited);
            warnings.push(format!(
                "the last move, {}, is on a taken cell and forfeits",
                quote(line)
            ));
        } else {
            replay(&mut game, cell, line, number)?;
        }
    }
    let ending = trailer
        .ending(&game)
        .filter(|&ending| game.outcome().is_none() || ending == Ending::Draw);
    warnings.extend(ending.and_then(|ending| apply_result(&mut game, ending)));

    let mut tree = GameTree::from(&game);
    tree.preamble = notes_among(text)?;
    tree.node_mut(NodeId::ROOT)
        .details
        .add(EVENT, trailer.event());
    let path = tree.path(tree.line_end(NodeId::ROOT));
    for (&node, (_, line)) in path.iter().skip(1).take(game.moves().len()).zip(lines) {
        let time = line
            .split(',')
            .nth(2)
            .and_then(|time| time.trim().parse().ok());
        let time = time
            .filter(|&time: &u64| time > 0)
            .map(|time| time.to_string());
        tree.node_mut(node).details.add(MOVE_TIME, time);
    }
    Ok(TreeRecord::single(tree, Format::Psq).with_warnings(warnings))
}
