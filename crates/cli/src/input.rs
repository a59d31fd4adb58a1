//! Standard input.

use std::io::{self, BufRead, BufReader, IsTerminal};

/// Whether a person is typing and reading. It turns false when the terminal's window is closed, even
/// if no signal says so.
pub fn is_on_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Standard input as UTF-8, even if it comes as UTF-16 with a byte-order mark, as from PowerShell.
pub fn stdin() -> impl BufRead {
    LazyDecoder(None)
}

/// Looks at the first byte only when input is first needed, so that a prompt is never held up.
struct LazyDecoder(Option<Box<dyn BufRead>>);

impl LazyDecoder {
    fn reader(&mut self) -> io::Result<&mut Box<dyn BufRead>> {
        let reader: Box<dyn BufRead> = match self.0.take() {
            Some(reader) => reader,
            None if matches!(
                io::stdin().lock().fill_buf()?,
                [0xff, 0xfe, ..] | [0xfe, 0xff, ..]
            ) =>
            {
                Box::new(BufReader::new(encoding_rs_io::DecodeReaderBytes::new(
                    io::stdin(),
                )))
            }
            None => Box::new(io::stdin().lock()),
        };
        Ok(self.0.insert(reader))
    }
}

impl io::Read for LazyDecoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader()?.read(buffer)
    }
}

impl BufRead for LazyDecoder {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.reader()?.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.0.iter_mut().for_each(|reader| reader.consume(amount));
    }
}
