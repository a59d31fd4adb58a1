//! From one game's nodes to its tree.

use super::root::{MainLine, holds_opening, is_setup};
use super::syntax::{Property, Token, scan};
use super::{CONCEDED, mark_of, read_point};
use crate::game::{BuildError, Concession, Ending, NodeId, Step, TreeBuilder};
use crate::record::{Format, RecordError, TreeRecord, disagreement, refused_step};
use crate::rules::{Given, Shape};

/// Properties that hide no stones: we read them, they only mark points, or their text may look like a
/// point by chance.
const KNOWN_PROPERTIES: [&str; 27] = [
    "AB", "AE", "AN", "AW", "B", "BR", "BT", "C", "CR", "DD", "EV", "GC", "GN", "L", "M", "MA",
    "N", "PB", "PW", "SL", "SQ", "TB", "TR", "TW", "VW", "W", "WR",
];

/// Reads the game with this number, counting from 1.
pub(in crate::record) fn read(
    text: &str,
    number: usize,
    given: Given,
) -> Result<TreeRecord, RecordError> {
    let (tokens, games) = scan(text, number)?;
    let tokens = tokens.ok_or_else(|| RecordError::no_such_game(number, games))?;
    let record = read_game(&tokens, given).map_err(|error| error.among(games))?;
    Ok(TreeRecord { games, ..record })
}

fn read_game(tokens: &[Token], given: Given) -> Result<TreeRecord, RecordError> {
    // The main line is all that comes before the first `)`.
    let main_length = tokens
        .iter()
        .take_while(|token| !matches!(token, Token::Close))
        .count();
    let (main_tokens, other_tokens) = tokens.split_at(main_length);
    let main_line = MainLine(main_tokens.iter().flat_map(Token::properties).collect());

    let mut reader = Reader {
        builder: main_line.begin(given)?,
        forks: Vec::new(),
        on_main_line: true,
        pending_comments: Vec::new(),
    };
    for token in main_tokens {
        reader.take(token)?;
    }
    let mut warnings = Vec::from_iter(main_line.warning_on_rule(given));
    warnings.extend(warning_on_unread_points(
        &main_line,
        reader.builder.position().shape(),
    ));
    let cause = main_line.value("TE").unwrap_or_default();
    if let Some(named) = main_line
        .value("RE")
        .and_then(|result| read_ending(result, cause))
    {
        reader.end(named)?;
        let outcome = reader.builder.tree.node(reader.builder.node()).outcome();
        warnings.extend(outcome.and_then(|outcome| disagreement(outcome, named)));
    }

    let main_end = reader.builder.node();

    // Other programs' variations hold passes and diagrams. The game opens all the same.
    reader.on_main_line = false;
    let mut problems = Vec::new();
    let mut rest = other_tokens;
    while let [token, later @ ..] = rest {
        rest = later;
        if let Err(problem) = reader.take(token) {
            problems.push(problem);
            rest = skip_variation(rest);
        }
    }
    let cut_short = problems.first().map(|first| match problems.len() {
        1 => format!("a variation is cut short at {first}"),
        count => format!("{count} variations are cut short, the first at {first}"),
    });

    warnings.extend(cut_short);
    Ok(TreeRecord::single(reader.builder.finish(main_end), Format::Sgf).with_warnings(warnings))
}

/// Some sites keep stones in properties of their own, such as the fifth moves that were offered.
fn warning_on_unread_points(main_line: &MainLine, shape: Shape) -> Option<String> {
    let is_point = |text: &str| read_point(text, shape).is_some_and(|cell| shape.contains(cell));
    let unread = main_line.0.iter().find(|property| {
        let is_known =
            KNOWN_PROPERTIES.contains(&property.name.as_str()) || holds_opening(property);
        !is_known
            && property
                .values
                .iter()
                .flat_map(|value| value.split(','))
                .all(is_point)
    })?;
    Some(
        unread
            .refuse("this may hold stones, and is left out")
            .to_string(),
    )
}

/// The tokens from the `)` that ends the current variation.
fn skip_variation(tokens: &[Token]) -> &[Token] {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match token {
            Token::Open => depth += 1,
            Token::Close if depth == 0 => return &tokens[index..],
            Token::Close => depth -= 1,
            Token::Node(_) => {}
        }
    }
    &[]
}

struct Reader {
    builder: TreeBuilder,
    /// Where each open variation began.
    forks: Vec<NodeId>,
    on_main_line: bool,
    /// Comments before a variation's first move, which belong to that move.
    pending_comments: Vec<String>,
}

impl Reader {
    fn take(&mut self, token: &Token) -> Result<(), RecordError> {
        match token {
            Token::Open => self.forks.push(self.builder.node()),
            Token::Close => {
                self.attach_comment();
                self.builder
                    .back_to(self.forks.pop().unwrap_or(NodeId::ROOT));
                self.builder.branch();
            }
            Token::Node(properties) => {
                for property in properties {
                    self.take_step(property)?;
                }
                // `GC` is the comment on the game as a whole.
                let comments = properties
                    .iter()
                    .filter(|property| property.name == "C" || property.name == "GC");
                self.pending_comments
                    .extend(comments.flat_map(|property| property.values.clone()));
                if !self.builder.branches() {
                    self.attach_comment();
                }
            }
        }
        Ok(())
    }

    fn attach_comment(&mut self) {
        for text in self.pending_comments.drain(..) {
            self.builder.comment(&text);
        }
    }

    fn take_step(&mut self, property: &Property) -> Result<(), RecordError> {
        let at_start = self.on_main_line && self.builder.node() == NodeId::ROOT;
        if is_setup(property) && !at_start {
            return Err(property.decline("stones can be set up only before the first move"));
        }
        if property.name == CONCEDED
            && let Some(ending) = read_ending(&property.values[0], "")
        {
            return self.end(ending);
        }
        if holds_opening(property) {
            let points = property.values.iter().flat_map(|value| value.split(','));
            return points
                .filter(|point| !point.trim().is_empty())
                .try_for_each(|point| self.play(property, Some(point)));
        }
        let Some(mark) = mark_of(&property.name) else {
            return Ok(());
        };
        if mark != self.builder.position().turn() {
            return Err(property.decline(
                "the same side moves twice: renju's tournament openings and passes are not read",
            ));
        }
        self.play(
            property,
            (property.values.len() == 1).then(|| property.values[0].as_str()),
        )
    }

    fn play(&mut self, property: &Property, point: Option<&str>) -> Result<(), RecordError> {
        let shape = self.builder.position().shape();
        let Some(cell) = point.and_then(|point| read_point(point, shape)) else {
            return Err(
                property.refuse("a move is one point of two letters, and there is no passing")
            );
        };
        self.builder
            .add(Step::Move(cell))
            .map_err(|error| refused_step(&property.text(), error).on_line(property.line))
    }

    /// A line that the board has decided keeps that result.
    fn end(&mut self, ending: Ending) -> Result<(), RecordError> {
        match self.builder.add(Step::End(ending)) {
            Err(error @ BuildError::TooLarge) => Err(RecordError::too_large(error)),
            _ => Ok(()),
        }
    }
}

/// A result such as `B+R`. c-gomoku-cli writes every win as `B+1`, and its `cause` in `TE`.
fn read_ending(result: &str, cause: &str) -> Option<Ending> {
    let (result, cause) = (result.trim().to_ascii_uppercase(), cause.to_lowercase());
    if ["0", "DRAW", "JIGO"].contains(&result.as_str()) {
        return Some(Ending::Draw);
    }
    let (winner, how) = result.split_once('+').unwrap_or((&result, ""));
    let mentions = |words: &[&str]| words.iter().any(|word| cause.contains(word));
    let how = match how.trim().chars().next() {
        Some('R') => Concession::Resigned,
        Some('T') => Concession::TimedOut,
        Some('F') => Concession::Forfeited,
        _ if mentions(&["time"]) => Concession::TimedOut,
        _ if mentions(&["resign"]) => Concession::Resigned,
        _ if mentions(&["forfeit", "illegal", "forbidden", "crash"]) => Concession::Forfeited,
        _ => Concession::Declared,
    };
    Some(Ending::Concede(mark_of(winner)?.other(), how))
}
