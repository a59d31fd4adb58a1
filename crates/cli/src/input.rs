//! Standard input.

use encoding_rs_io::DecodeReaderBytes;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};

/// Whether standard input and output are both a terminal. This becomes false when the terminal's
/// window is closed, even if no signal arrives.
pub fn is_on_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Returns standard input as UTF-8. It also decodes UTF-16 with a byte-order mark, as PowerShell
/// sends.
pub fn stdin() -> impl BufRead {
    BufReader::new(Decoder(None))
}

/// `DecodeReaderBytes` alone will not do: it waits for three bytes, so a first line of one
/// character would go unanswered. It is therefore used only if the first byte cannot be UTF-8. That
/// byte is awaited at the first read and no sooner, so that a prompt can be printed before it.
struct Decoder(Option<Box<dyn Read>>);

impl Read for Decoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(reader) = &mut self.0 {
            return reader.read(buffer);
        }
        let mut stdin = io::stdin().lock();
        let reader: Box<dyn Read> = match stdin.fill_buf()?.first() {
            None => return Ok(0),
            Some(0xfe | 0xff) => Box::new(DecodeReaderBytes::new(stdin)),
            Some(_) => Box::new(stdin),
        };
        self.0.insert(reader).read(buffer)
    }
}
