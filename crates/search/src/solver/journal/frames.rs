//! An append-only file of frames. If the process is killed, only the last frame can be *torn*,
//! which means cut short.
//!
//! ```text
//! length: u32   Adler-32 of the records: u32   records
//! ```
//!
//! Damaged bytes stay in the file, and are skipped. The number of steps in them is unknown, so the
//! steps after them have no numbers until a [`Stamp`] agrees with the count.

use super::record::{self, Kind, StepId, Token};
use super::stamp::Stamp;
use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::num::NonZeroU32;
use std::ops::Range;

const HEAD_BYTES: usize = 8;
/// A longer frame counts as damaged.
const MAX_FRAME_BYTES: usize = 1 << 24;
/// We never write a longer frame, so the scan after damage looks for no longer one.
const MAX_WRITTEN_BYTES: usize = 2 * super::FRAME_BYTES;

pub(super) struct Frames {
    file: File,
    /// The intact frames, except the stamps.
    index: Vec<Frame>,
    /// Where the next frame goes. Only a torn frame lies beyond.
    end: u64,
}

struct Frame {
    file_offset: u64,
    /// The indices of its steps. It is empty if they have no numbers.
    steps: Range<usize>,
    is_numbered: bool,
}

/// What was found in a file besides its records.
pub(super) struct ScanReport {
    /// The position that its stamps name.
    pub stamped_for: Option<String>,
    /// Whether steps that are added now would have their numbers.
    pub is_numbered: bool,
    /// The bytes that are torn, or damaged and not yet followed by a stamp.
    pub lost_bytes: u64,
}

impl Frames {
    /// Finds the intact frames from `start` on, and changes nothing.
    pub fn open(file: File, start: u64) -> io::Result<(Frames, ScanReport)> {
        let length = file.metadata()?.len();
        let mut frames = Frames {
            file,
            index: Vec::new(),
            end: start,
        };
        let mut report = ScanReport {
            stamped_for: None,
            is_numbered: true,
            lost_bytes: 0,
        };
        while frames.end < length {
            if let Some(records) = frames.read_at(frames.end)? {
                frames.scan_frame(&records, &mut report);
                continue;
            }
            let next = frames.find_after(frames.end, length)?;
            report.lost_bytes += next - frames.end;
            if next == length && frames.is_torn(frames.end)? {
                break;
            }
            report.is_numbered = false;
            frames.end = next;
        }
        Ok((frames, report))
    }

    fn scan_frame(&mut self, records: &[u8], report: &mut ScanReport) {
        if let Some(stamp) = Stamp::decode(records) {
            report.is_numbered = stamp.steps == self.steps();
            if report.is_numbered {
                report.lost_bytes = 0;
            }
            report.stamped_for.get_or_insert(stamp.position);
        } else {
            let steps = count_steps(records, self.steps()).filter(|_| report.is_numbered);
            report.is_numbered = steps.is_some();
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

    /// Appends a frame. `steps` is the number of steps in the file, including these records.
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
        let records = self.read_at(self.index[frame].file_offset)?;
        let records = records.ok_or_else(|| io::Error::other("it has changed while in use"))?;
        let (mut rest, mut tokens) = (&records[..], Vec::new());
        let mut steps = self.steps_of(frame).filter_map(step_at);
        while let Some(kind) = record::decode(&mut rest, &mut tokens) {
            if self.index[frame].is_numbered {
                visit(kind, kind.keyword().and_then(|_| steps.next()), &tokens);
            } else if kind.keyword().is_none() {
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

    /// Indexes a frame at the end. `steps` is the file's number of steps with it, if that is known.
    fn add_to_index(&mut self, steps: Option<usize>) {
        self.index.push(Frame {
            file_offset: self.end,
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

    /// The records of the frame at `file_offset`, or `None` if there is no intact frame.
    fn read_at(&mut self, file_offset: u64) -> io::Result<Option<Vec<u8>>> {
        let Some((length, sum, _)) = split_head(&self.read(file_offset, HEAD_BYTES)?) else {
            return Ok(None);
        };
        let records = self.read(file_offset + HEAD_BYTES as u64, length.min(MAX_FRAME_BYTES))?;
        Ok((records.len() == length && checksum(&records) == sum).then_some(records))
    }

    /// The offset of the first intact frame after `file_offset`, or else the file's `length`.
    fn find_after(&mut self, file_offset: u64, length: u64) -> io::Result<u64> {
        for start in (file_offset + 1..length).step_by(MAX_WRITTEN_BYTES) {
            let bytes = self.read(start, HEAD_BYTES + 2 * MAX_WRITTEN_BYTES)?;
            let mut offsets = 0..bytes.len().min(MAX_WRITTEN_BYTES);
            if let Some(offset) = offsets.find(|&offset| starts_with_frame(&bytes[offset..])) {
                return Ok(start + offset as u64);
            }
        }
        Ok(length)
    }

    /// Whether the file ends before the frame at `file_offset` does. If the checksum fits what is there,
    /// the frame is whole and its length is damaged.
    fn is_torn(&mut self, file_offset: u64) -> io::Result<bool> {
        let bytes = self.read(file_offset, HEAD_BYTES + MAX_WRITTEN_BYTES)?;
        Ok(split_head(&bytes).is_none_or(|(length, sum, rest)| {
            rest.len() < length.min(MAX_WRITTEN_BYTES) && checksum(rest) != sum
        }))
    }

    /// Reads `length` bytes, or fewer at the end of the file.
    fn read(&mut self, file_offset: u64, length: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(length);
        self.file.seek(SeekFrom::Start(file_offset))?;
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

/// The ID of the step with this index, or `None` if the IDs have run out.
pub(super) fn step_at(index: usize) -> Option<StepId> {
    NonZeroU32::new(u32::try_from(index + 1).ok()?).map(StepId)
}

fn checksum(records: &[u8]) -> u32 {
    mz_adler32_oxide(MZ_ADLER32_INIT, records)
}

/// Adds the steps in `records` to `steps`. Returns `None` if a record is incomplete or refers to a
/// later step.
fn count_steps(mut records: &[u8], mut steps: usize) -> Option<usize> {
    let mut tokens = Vec::new();
    while !records.is_empty() {
        let kind = record::decode(&mut records, &mut tokens)?;
        let is_later = |token: &Token| matches!(token, Token::Step(step) if step.index() >= steps);
        if tokens.iter().any(is_later) {
            return None;
        }
        steps += usize::from(kind.keyword().is_some());
    }
    Some(steps)
}
