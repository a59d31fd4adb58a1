//! A file that only grows, by whole frames. A kill can tear the last one and no other.
//!
//! ```text
//! length: u32   Adler-32 of the records: u32   records
//! ```

use super::record::{self, Kind, StepId, Token};
use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::num::NonZeroU32;
use std::ops::Range;

const HEAD_BYTES: u64 = 8;
/// A longer frame is taken for damage.
const MOST_BYTES: u32 = 1 << 24;

pub(super) struct Frames {
    file: File,
    /// Each frame's place in the file, and the indices of its steps.
    index: Vec<(u64, Range<usize>)>,
    end: u64,
}

impl Frames {
    /// Keeps the whole frames from `start` on, and cuts off what follows them.
    pub fn open(file: File, start: u64) -> io::Result<Frames> {
        let mut frames = Frames {
            file,
            index: Vec::new(),
            end: start,
        };
        while let Some(records) = frames.read_at(frames.end)?
            && let Some(steps) = count_steps(&records, frames.steps())
        {
            frames.add_to_index(&records, steps);
        }
        frames.file.set_len(frames.end)?;
        Ok(frames)
    }

    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn bytes(&self) -> u64 {
        self.end
    }

    pub fn steps(&self) -> usize {
        self.index.last().map_or(0, |(_, steps)| steps.end)
    }

    pub fn steps_of(&self, frame: usize) -> Range<usize> {
        self.index[frame].1.clone()
    }

    /// `steps` is how many the file has with these records.
    pub fn append(&mut self, records: &[u8], steps: usize) -> io::Result<()> {
        let head = [records.len() as u32, checksum(records)].map(u32::to_le_bytes);
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all(head.as_flattened())?;
        self.file.write_all(records)?;
        self.add_to_index(records, steps);
        Ok(())
    }

    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    /// Calls `visit` with each record of a frame, and its number if it is a step.
    pub fn visit(
        &mut self,
        frame: usize,
        mut visit: impl FnMut(Kind, Option<StepId>, &[Token]),
    ) -> io::Result<()> {
        let records = self.read_at(self.index[frame].0)?;
        let records = records.ok_or_else(|| io::Error::other("it has changed while in use"))?;
        let (mut rest, mut tokens) = (&records[..], Vec::new());
        let mut steps = self.steps_of(frame).filter_map(step_at);
        while let Some(kind) = record::decode(&mut rest, &mut tokens) {
            visit(kind, kind.word().and_then(|_| steps.next()), &tokens);
        }
        Ok(())
    }

    fn add_to_index(&mut self, records: &[u8], steps: usize) {
        self.index.push((self.end, self.steps()..steps));
        self.end += HEAD_BYTES + records.len() as u64;
    }

    /// `None` if there is no whole frame.
    fn read_at(&mut self, place: u64) -> io::Result<Option<Vec<u8>>> {
        self.file.seek(SeekFrom::Start(place))?;
        let head = self.read_up_to(HEAD_BYTES)?;
        let &[length, sum] = head.as_chunks().0 else {
            return Ok(None);
        };
        let length = u32::from_le_bytes(length);
        let records = self.read_up_to(length.min(MOST_BYTES).into())?;
        let is_whole = records.len() == length as usize && checksum(&records).to_le_bytes() == sum;
        Ok(is_whole.then_some(records))
    }

    fn read_up_to(&mut self, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(length as usize);
        (&self.file).take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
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
