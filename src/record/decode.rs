use super::{MAX_FILE, RecordError};

/// A file's text with LF line ends, from UTF-8, UTF-16 in either byte order or, failing those, Latin-1.
pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_FILE {
        return Err(RecordError::new(
            "the file is too large: the limit is 1 MiB",
        ));
    }
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => from_utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => from_utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| {
            bytes
                .strip_prefix(b"\xef\xbb\xbf")
                .unwrap_or(bytes)
                .iter()
                .map(|&byte| char::from(byte))
                .collect()
        }),
    };
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    Ok(text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, RecordError> {
    let (pairs, rest) = bytes.as_chunks();
    let mut text = String::new();
    let mut letters = char::decode_utf16(pairs.iter().copied().map(unit));
    let whole = letters
        .try_for_each(|letter| letter.map(|letter| text.push(letter)))
        .is_ok()
        && rest.is_empty();
    if whole {
        Ok(text)
    } else {
        Err(RecordError::at(
            text.matches('\n').count() + 1,
            "the UTF-16 text is damaged or cut short",
        ))
    }
}
