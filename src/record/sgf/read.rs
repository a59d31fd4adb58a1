//! From one game's nodes to its tree.

use super::root::{MainLine, is_setup};
use super::syntax::{Property, Token, scan};
use super::{CONCEDED, mark_of, read_point};
use crate::game::{BuildError, Concession, GameTree, NodeId, Step, TreeBuilder};
use crate::record::{Format, RecordError, TreeRecord, refused_step};

/// Reads the game with this number, counting from 1.
pub(in crate::record) fn read(text: &str, number: usize) -> Result<TreeRecord, RecordError> {
    let (tokens, games) = scan(text, number)?;
    let tokens = tokens.ok_or_else(|| RecordError::no_such_game(number, games))?;
    let (tree, warning) = read_game(&tokens).map_err(|error| error.among(games))?;
    Ok(TreeRecord {
        tree,
        format: Format::Sgf,
        games,
        warning,
    })
}

/// The tree, and a warning if variations were cut short.
fn read_game(tokens: &[Token]) -> Result<(GameTree, Option<String>), RecordError> {
    // The main line is all that comes before the first `)`.
    let main_length = tokens
        .iter()
        .take_while(|token| !matches!(token, Token::Close))
        .count();
    let (main_tokens, other_tokens) = tokens.split_at(main_length);
    let main_line = MainLine(main_tokens.iter().flat_map(Token::properties).collect());

    let mut reader = Reader {
        builder: main_line.begin()?,
        forks: Vec::new(),
        on_main_line: true,
        pending_comments: Vec::new(),
    };
    for token in main_tokens {
        reader.take(token)?;
    }
    if let Some(step) = main_line.value("RE").and_then(read_concession) {
        reader.concede(step)?;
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
    let warning = problems.first().map(|first| match problems.len() {
        1 => format!("a variation is cut short at {first}"),
        count => format!("{count} variations are cut short, the first at {first}"),
    });

    Ok((reader.builder.finish(main_end), warning))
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
            return Err(property.refuse("stones can be set up only before the first move"));
        }
        if property.name == CONCEDED
            && let Some(step) = read_concession(&property.values[0])
        {
            return self.concede(step);
        }
        let Some(mark) = mark_of(&property.name) else {
            return Ok(());
        };
        let position = self.builder.position();
        if mark != position.turn() {
            return Err(property.refuse("the same side moves twice"));
        }
        let cell = read_point(&property.values[0], position.shape())
            .filter(|_| property.values.len() == 1);
        let Some(cell) = cell else {
            return Err(
                property.refuse("a move is one point of two letters, and there is no passing")
            );
        };
        self.builder
            .add(Step::Move(cell))
            .map_err(|error| RecordError::at(property.line, refused_step(&property.text(), error)))
    }

    /// A line that the board has decided keeps that result.
    fn concede(&mut self, step: Step) -> Result<(), RecordError> {
        match self.builder.add(step) {
            Err(error @ BuildError::TooLarge) => Err(RecordError::new(error)),
            _ => Ok(()),
        }
    }
}

/// A result such as `B+R`, if it is a resignation, a loss on time or a forfeit.
fn read_concession(result: &str) -> Option<Step> {
    let (winner, how) = result.split_once('+')?;
    let how = match how.chars().next()?.to_ascii_uppercase() {
        'R' => Concession::Resigned,
        'T' | 'F' => Concession::Forfeited,
        _ => return None,
    };
    Some(Step::Concede(mark_of(winner)?.other(), how))
}
