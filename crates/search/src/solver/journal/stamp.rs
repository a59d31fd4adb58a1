//! A frame that names the checkpoint's position, and how many steps come before the frame. It is
//! needed because the header has no checksum, and other frames do not number their steps.

use super::record::{self, Kind, Token};

pub(super) struct Stamp {
    pub position: String,
    pub steps: usize,
}

impl Stamp {
    /// A stamp is stored as a `Kind::Entry` whose tokens no real entry can have.
    pub fn encode(&self) -> Vec<u8> {
        let text = self.position.bytes().map(|byte| Token::Number(byte.into()));
        let start = [Token::Wins, Token::Set(self.steps as u128)];
        let mut records = Vec::new();
        record::encode(Kind::Entry, start.into_iter().chain(text), &mut records);
        records
    }

    /// `None` if these are the records of another kind of frame.
    pub fn decode(mut records: &[u8]) -> Option<Stamp> {
        let mut tokens = Vec::new();
        let kind = record::decode(&mut records, &mut tokens)?;
        let (Kind::Entry, [Token::Wins, Token::Set(steps), text @ ..]) = (kind, &tokens[..]) else {
            return None;
        };
        let letter = |token: &Token| match *token {
            Token::Number(byte) => u8::try_from(byte).ok().map(char::from),
            _ => None,
        };
        Some(Stamp {
            position: text.iter().map(letter).collect::<Option<_>>()?,
            steps: usize::try_from(*steps).ok()?,
        })
    }
}
