//! Turns the journal's steps into a proof's text. The journal also holds the search's dead ends, so
//! a backward pass finds the steps that are needed, and a forward pass writes them.

use super::frames::Frames;
use super::record::{StepId, Token};
use std::collections::HashMap;
use std::io::{self, Write};

/// A step with this many uses keeps its number permanently.
const MANY_USES: u8 = u8::MAX;

/// Writes `roots` and the steps that they depend on, and returns the numbers of `roots` in the text.
pub(super) fn write(
    frames: &mut Frames,
    roots: &[StepId],
    out: &mut dyn Write,
) -> io::Result<Vec<u32>> {
    let mut uses = count_uses(frames, roots)?;
    let mut numbers = Numbers::default();
    let mut text = Vec::new();
    for frame in 0..frames.len() {
        if !has_used_step(frames, frame, &uses) {
            continue;
        }
        frames.visit(frame, |kind, step, tokens| {
            let Some((word, step)) = kind.keyword().zip(step) else {
                return;
            };
            if uses[step.index()] == 0 {
                return;
            }
            text.extend_from_slice(word.as_bytes());
            push_digits::<10>(&mut text, numbers.assign(step).into());
            for &token in tokens {
                match token {
                    Token::Number(number) => push_digits::<10>(&mut text, number.into()),
                    Token::Set(set) => push_digits::<16>(&mut text, set),
                    Token::Wins => text.extend_from_slice(b" wins"),
                    Token::Pass => text.extend_from_slice(b" pass"),
                    Token::Step(earlier) => {
                        let left = &mut uses[earlier.index()];
                        *left -= u8::from(*left < MANY_USES);
                        push_digits::<10>(&mut text, numbers.take(earlier, *left == 0).into());
                    }
                }
            }
            text.push(b'\n');
        })?;
        out.write_all(&text)?;
        text.clear();
    }
    Ok(roots
        .iter()
        .map(|&root| numbers.take(root, false))
        .collect())
}

/// Counts, for each step, the references to it from `roots` and from the steps that they need.
fn count_uses(frames: &mut Frames, roots: &[StepId]) -> io::Result<Vec<u8>> {
    let mut uses = Vec::new();
    uses.try_reserve_exact(frames.steps())?;
    uses.resize(frames.steps(), 0u8);
    for root in roots {
        uses[root.index()] = MANY_USES;
    }
    let mut references = Vec::new();
    for frame in (0..frames.len()).rev() {
        if !has_used_step(frames, frame, &uses) {
            continue;
        }
        frames.visit(frame, |_, step, tokens| {
            for token in tokens {
                if let (Some(step), Token::Step(earlier)) = (step, token) {
                    references.push((step.index(), earlier.index()));
                }
            }
        })?;
        for (step, earlier) in references.drain(..).rev() {
            if uses[step] > 0 {
                uses[earlier] = uses[earlier].saturating_add(1);
            }
        }
    }
    Ok(uses)
}

fn has_used_step(frames: &Frames, frame: usize, uses: &[u8]) -> bool {
    uses[frames.steps_of(frame)].iter().any(|&count| count > 0)
}

/// The steps' numbers in the text. A number is reused after its last use, so that a checker needs
/// little memory.
#[derive(Default)]
struct Numbers {
    in_use: HashMap<StepId, u32>,
    free: Vec<u32>,
}

impl Numbers {
    fn assign(&mut self, step: StepId) -> u32 {
        let number = self.free.pop().unwrap_or(self.in_use.len() as u32);
        self.in_use.insert(step, number);
        number
    }

    fn take(&mut self, step: StepId, is_last_use: bool) -> u32 {
        let number = self.in_use[&step];
        if is_last_use {
            self.in_use.remove(&step);
            self.free.push(number);
        }
        number
    }
}

/// Appends a space and `number`. `write!` would take longer than all the rest of the export.
fn push_digits<const BASE: u8>(text: &mut Vec<u8>, mut number: u128) {
    text.push(b' ');
    let start = text.len();
    loop {
        // Only sets are wider than 64 bits, and they are hexadecimal. Dividing a `u128` is slow.
        let (rest, digit) = match BASE {
            16 => (number >> 4, number as usize & 15),
            _ => ((number as u64 / 10).into(), (number as u64 % 10) as usize),
        };
        text.push(b"0123456789abcdef"[digit]);
        number = rest;
        if number == 0 {
            return text[start..].reverse();
        }
    }
}
