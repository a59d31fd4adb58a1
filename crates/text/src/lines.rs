use std::io::{self, BufRead};

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 64 * 1024;

/// A line that cannot be used. Reading can go on after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLine {
    /// It is over [`MAX_LINE`] bytes.
    #[error("the line is too long: the limit is 64 KiB")]
    TooLong,
    /// Its bytes are not UTF-8.
    #[error("the line is not valid UTF-8 text")]
    NotUtf8,
}

/// The lines of a reader, in bounded memory. LF, CRLF and CR all end a line, and a byte-order mark
/// is dropped.
///
/// ```
/// use tictactoe_text::{BadLine, Lines};
/// let lines: Vec<_> = Lines::new(&b"a\r\n\xff\nb"[..]).collect::<Result<_, _>>()?;
/// assert_eq!(lines, [Ok("a".to_string()), Err(BadLine::NotUtf8), Ok("b".to_string())]);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Lines<R> {
    reader: R,
    /// The start of the next line. It is kept if reading fails, so that reading can go on.
    line: Vec<u8>,
    after_cr: bool,
    /// An over-long line is reported at once; its rest is dropped on the next read.
    skipping: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Lines<R> {
        Lines {
            reader,
            line: Vec::new(),
            after_cr: false,
            skipping: false,
        }
    }

    /// The next line, whatever its encoding.
    pub fn next_bytes(&mut self) -> io::Result<Option<Result<Vec<u8>, BadLine>>> {
        let line = &mut self.line;
        loop {
            let chunk = match self.reader.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) => return Ok((!line.is_empty()).then(|| Ok(std::mem::take(line)))),
                other => other?,
            };
            if std::mem::take(&mut self.after_cr) && chunk[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(chunk.len());
            let too_long = !self.skipping && line.len() + length > MAX_LINE;
            if !self.skipping && !too_long {
                line.extend_from_slice(&chunk[..length]);
            }
            self.after_cr = end.is_some_and(|end| chunk[end] == b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if too_long {
                line.clear();
                self.skipping = end.is_none();
                return Ok(Some(Err(BadLine::TooLong)));
            }
            if end.is_some() && !std::mem::take(&mut self.skipping) {
                return Ok(Some(Ok(std::mem::take(line))));
            }
        }
    }

    /// Finishes a CRLF, so that the reader can be handed on at the start of a line.
    pub fn drop_pending_lf(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.after_cr) && self.reader.fill_buf()?.first() == Some(&b'\n') {
            self.reader.consume(1);
        }
        Ok(())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, BadLine>>;

    fn next(&mut self) -> Option<Self::Item> {
        let decode = |bytes: Vec<u8>| match std::str::from_utf8(&bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').to_owned()),
            Err(_) => Err(BadLine::NotUtf8),
        };
        self.next_bytes()
            .transpose()
            .map(|line| Ok(line?.and_then(decode)))
    }
}
