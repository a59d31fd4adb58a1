//! A file that only grows, by whole frames. A kill can tear the last one and no other.
//!
//! ```text
//! length: u32   Adler-32 of the records: u32   records
//! ```
//!
//! Damaged bytes stay in the file, and are skipped. Nobody knows how many steps they held, so the
//! steps after them have no numbers, up to a [`Stamp`] that agrees with the count.

use super::record::{self, Kind, StepId, Token};
use super::stamp::Stamp;
use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::num::NonZeroU32;
use std::ops::Range;

const HEAD_BYTES: usize = 8;
/// A longer frame is taken for damage.
const MAX_BYTES: usize = 1 << 24;
/// No frame that we write is longer, so no longer one is looked for after damage.
const MAX_SOUGHT_BYTES: usize = 2 * super::FRAME_BYTES;

pub(super) struct Frames {
    file: File,
    /// The intact frames, but for the stamps.
    index: Vec<Frame>,
    /// Where the next frame goes. Only a torn frame lies beyond.
    end: u64,
}

struct Frame {
    place: u64,
    /// The indices of its steps. It is empty if they have no numbers.
    steps: Range<usize>,
    is_numbered: bool,
}

/// What was found in a file besides its records.
pub(super) struct Condition {
    /// The position that its stamps name.
    pub stamped_for: Option<String>,
    /// Whether steps that are added now would have their numbers.
    pub is_numbered: bool,
    /// The bytes that are torn, or damaged and not yet followed by a stamp.
    pub lost_bytes: u64,
}

impl Frames {
    /// Finds the intact frames from `start` on, and changes nothing.
    pub fn open(file: File, start: u64) -> io::Result<(Frames, Condition)> {
        let length = file.metadata()?.len();
        let mut frames = Frames {
            file,
            index: Vec::new(),
            end: start,
        };
        let mut condition = Condition {
            stamped_for: None,
            is_numbered: true,
            lost_bytes: 0,
        };
        while frames.end < length {
            if let Some(records) = frames.read_at(frames.end)? {
                frames.take_in(&records, &mut condition);
                continue;
            }
            let next = frames.find_after(frames.end, length)?;
            condition.lost_bytes += next - frames.end;
            if next == length && frames.is_torn(frames.end)? {
                break;
            }
            condition.is_numbered = false;
            frames.end = next;
        }
        Ok((frames, condition))
    }

    fn take_in(&mut self, records: &[u8], condition: &mut Condition) {
        if let Some(stamp) = Stamp::decode(records) {
            condition.is_numbered = stamp.steps == self.steps();
            if condition.is_numbered {
                condition.lost_bytes = 0;
            }
            condition.stamped_for.get_or_insert(stamp.position);
        } else {
            let steps = count_steps(records, self.steps()).filter(|_| condition.is_numbered);
            condition.is_numbered = steps.is_some();
            self.add_to_index(steps);
        }
        self.end += (HEAD_BYTES + records.len()) as u64;
    }

    pub fn cut_torn_end(&self) -> io::Result<()> {
        self.file.set_len(self.end)
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn steps(&self) -> usize {
        self.index.last().map_or(0, |frame| frame.steps.end)
    }

    pub fn steps_of(&self, frame: usize) -> Range<usize> {
        self.index[frame].steps.clone()
    }

    /// `steps` is how many the file has with these records.
    pub fn append(&mut self, records: &[u8], steps: usize) -> io::Result<()> {
        self.add_to_index(Some(steps));
        self.write(records)
    }

    pub fn stamp(&mut self, position: String) -> io::Result<()> {
        let steps = self.steps();
        self.write(&Stamp { position, steps }.encode())
    }

    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    /// Calls `visit` with each record of a frame, and its number if it is a step. Where steps have
    /// no numbers it gets only the notes, with a pass in place of each step that they name.
    pub fn visit(
        &mut self,
        frame: usize,
        mut visit: impl FnMut(Kind, Option<StepId>, &[Token]),
    ) -> io::Result<()> {
        let records = self.read_at(self.index[frame].place)?;
        let records = records.ok_or_else(|| io::Error::other("it has changed while in use"))?;
        let (mut rest, mut tokens) = (&records[..], Vec::new());
        let mut steps = self.steps_of(frame).filter_map(step_at);
        while let Some(kind) = record::decode(&mut rest, &mut tokens) {
            if self.index[frame].is_numbered {
                visit(kind, kind.word().and_then(|_| steps.next()), &tokens);
            } else if kind.word().is_none() {
                for token in &mut tokens {
                    if let Token::Step(_) = token {
                        *token = Token::Pass;
                    }
                }
                visit(kind, None, &tokens);
            }
        }
        Ok(())
    }

    /// For a frame at the end, with which the file has this many `steps`, if that is known.
    fn add_to_index(&mut self, steps: Option<usize>) {
        self.index.push(Frame {
            place: self.end,
            steps: self.steps()..steps.unwrap_or(self.steps()),
            is_numbered: steps.is_some(),
        });
    }

    fn write(&mut self, records: &[u8]) -> io::Result<()> {
        let head = [records.len() as u32, checksum(records)].map(u32::to_le_bytes);
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all(head.as_flattened())?;
        self.file.write_all(records)?;
        self.end += (HEAD_BYTES + records.len()) as u64;
        Ok(())
    }

    /// `None` if there is no intact frame.
    fn read_at(&mut self, place: u64) -> io::Result<Option<Vec<u8>>> {
        let Some((length, sum, _)) = split_head(&self.read(place, HEAD_BYTES)?) else {
            return Ok(None);
        };
        let records = self.read(place + HEAD_BYTES as u64, length.min(MAX_BYTES))?;
        Ok((records.len() == length && checksum(&records) == sum).then_some(records))
    }

    /// The place of the first intact frame after `place`, or else the file's `length`.
    fn find_after(&mut self, place: u64, length: u64) -> io::Result<u64> {
        for start in (place + 1..length).step_by(MAX_SOUGHT_BYTES) {
            let bytes = self.read(start, HEAD_BYTES + 2 * MAX_SOUGHT_BYTES)?;
            let mut offsets = 0..bytes.len().min(MAX_SOUGHT_BYTES);
            if let Some(offset) = offsets.find(|&offset| starts_with_frame(&bytes[offset..])) {
                return Ok(start + offset as u64);
            }
        }
        Ok(length)
    }

    /// Whether the file ends before the frame at `place` does. If the checksum fits what is there,
    /// the frame is whole and its length is damaged.
    fn is_torn(&mut self, place: u64) -> io::Result<bool> {
        let bytes = self.read(place, HEAD_BYTES + MAX_SOUGHT_BYTES)?;
        Ok(split_head(&bytes).is_none_or(|(length, sum, rest)| {
            rest.len() < length.min(MAX_SOUGHT_BYTES) && checksum(rest) != sum
        }))
    }

    /// Fewer bytes come at the end of the file.
    fn read(&mut self, place: u64, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(length);
        self.file.seek(SeekFrom::Start(place))?;
        (&self.file).take(length as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A frame's length and checksum, and the bytes after them.
fn split_head(bytes: &[u8]) -> Option<(usize, u32, &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (sum, rest) = rest.split_first_chunk()?;
    let length = u32::from_le_bytes(*length) as usize;
    Some((length, u32::from_le_bytes(*sum), rest))
}

fn starts_with_frame(bytes: &[u8]) -> bool {
    split_head(bytes).is_some_and(|(length, sum, rest)| {
        rest.get(..length)
            .is_some_and(|records| record::is_plausible(records) && checksum(records) == sum)
    })
}

/// `None` past the last number.
pub(super) fn step_at(index: usize) -> Option<StepId> {
    NonZeroU32::new(u32::try_from(index + 1).ok()?).map(StepId)
}

fn checksum(records: &[u8]) -> u32 {
    mz_adler32_oxide(MZ_ADLER32_INIT, records)
}

/// The steps up to the end of `records`. `None` unless each is whole and rests on earlier ones.
fn count_steps(mut records: &[u8], mut steps: usize) -> Option<usize> {
    let mut tokens = Vec::new();
    while !records.is_empty() {
        let kind = record::decode(&mut records, &mut tokens)?;
        let is_later = |token: &Token| matches!(token, Token::Step(step) if step.index() >= steps);
        if tokens.iter().any(is_later) {
            return None;
        }
        steps += usize::from(kind.word().is_some());
    }
    Some(steps)
}
