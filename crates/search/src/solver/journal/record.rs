//! Encodes and decodes the journal's records. A record is a kind, its tokens, and an end byte.

use std::num::NonZeroU32;

/// Steps are numbered from 1 in the order written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StepId(pub(super) NonZeroU32);

impl StepId {
    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The kind of a record. `Bound` to `Mirror` are the steps of a proof, which `docs/proofs.md`
/// defines. The others are *notes*, which only a checkpoint needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Bound,
    Pair,
    Branch,
    Image,
    Line,
    Reply,
    Mirror,
    /// An entry of the exact search's table.
    Entry,
    /// A position that the best-first search has won.
    Won,
    /// What the engine that guides the best-first search has advised about a position.
    Advice,
}

impl Kind {
    /// Every kind, in the order of their numbers.
    const ALL: [Kind; 10] = [
        Kind::Bound,
        Kind::Pair,
        Kind::Branch,
        Kind::Image,
        Kind::Line,
        Kind::Reply,
        Kind::Mirror,
        Kind::Entry,
        Kind::Won,
        Kind::Advice,
    ];

    /// Returns the keyword that starts this step in a proof file, or `None` for a note.
    pub(super) fn keyword(self) -> Option<&'static str> {
        let keywords = [
            "bound", "pair", "branch", "image", "line", "reply", "mirror",
        ];
        keywords.get(self as usize).copied()
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Token {
    Number(u16),
    /// A set of cells, or any other number that is too wide for `Number`.
    Set(u128),
    Step(StepId),
    Wins,
    Pass,
}

impl Token {
    pub fn cell(cell: usize) -> Token {
        Token::Number(cell as u16)
    }

    pub fn step(self) -> Option<StepId> {
        match self {
            Token::Step(step) => Some(step),
            _ => None,
        }
    }
}

/// These bytes tag a token. A byte below `NUMBER` stands for its own value.
const NUMBER: u8 = 0xf9;
const SMALL_SET: u8 = 0xfa;
const SET: u8 = 0xfb;
const STEP: u8 = 0xfc;
const WINS: u8 = 0xfd;
const PASS: u8 = 0xfe;
const END: u8 = 0xff;

pub(super) fn encode(kind: Kind, tokens: impl IntoIterator<Item = Token>, out: &mut Vec<u8>) {
    out.push(kind as u8);
    let mut tagged = |tag: u8, bytes: &[u8]| {
        out.push(tag);
        out.extend_from_slice(bytes);
    };
    for token in tokens {
        match token {
            Token::Number(number) if number < NUMBER.into() => tagged(number as u8, &[]),
            Token::Number(number) => tagged(NUMBER, &number.to_le_bytes()),
            Token::Set(set) => match u64::try_from(set) {
                Ok(small) => tagged(SMALL_SET, &small.to_le_bytes()),
                Err(_) => tagged(SET, &set.to_le_bytes()),
            },
            Token::Step(step) => tagged(STEP, &step.0.get().to_le_bytes()),
            Token::Wins => tagged(WINS, &[]),
            Token::Pass => tagged(PASS, &[]),
        }
    }
    out.push(END);
}

/// Takes one record off the front of `bytes`, and leaves its tokens in `tokens`. Returns `None` if
/// the record is incomplete or invalid.
pub(super) fn decode(bytes: &mut &[u8], tokens: &mut Vec<Token>) -> Option<Kind> {
    let [kind] = take(bytes)?;
    tokens.clear();
    loop {
        tokens.push(match take(bytes)? {
            [END] => return Kind::ALL.get(usize::from(kind)).copied(),
            [NUMBER] => Token::Number(u16::from_le_bytes(take(bytes)?)),
            [SMALL_SET] => Token::Set(u64::from_le_bytes(take(bytes)?).into()),
            [SET] => Token::Set(u128::from_le_bytes(take(bytes)?)),
            [STEP] => Token::Step(StepId(NonZeroU32::new(u32::from_le_bytes(take(bytes)?))?)),
            [WINS] => Token::Wins,
            [PASS] => Token::Pass,
            [number] => Token::Number(number.into()),
        });
    }
}

/// A quick test that all valid records pass, and that most other bytes fail.
pub(super) fn is_plausible(records: &[u8]) -> bool {
    matches!(*records, [kind, .., END] if usize::from(kind) < Kind::ALL.len())
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*first)
}
