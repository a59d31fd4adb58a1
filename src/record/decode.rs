//! From a file's bytes to its text.

use super::{RecordError, check_size};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// How much of a file the detector is shown. It is slow, and learns nothing from more.
const SAMPLE: usize = 1 << 20;

/// The detector leans towards the encoding of a country that it is given. A name or two is too
/// little to go by, and the first release read Latin-1.
const WESTERN: &[u8] = b"fr";

/// A file's text, with LF line ends.
pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    check_size(bytes.len())?;
    // Some editors put UTF-8's byte-order mark on anything. UTF-16's overrides the encoding here.
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let (text, encoding, is_damaged) = encoding_of(bytes).decode(bytes);
    if is_damaged && [UTF_16LE, UTF_16BE].contains(&encoding) {
        let whole_part = text
            .split(char::REPLACEMENT_CHARACTER)
            .next()
            .unwrap_or_default();
        let line = whole_part.matches('\n').count() + 1;
        return Err(RecordError::at(
            line,
            "the UTF-16 text is damaged or cut short",
        ));
    }
    // Old DOS editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    if !text.contains('\r') {
        return Ok(text.to_owned());
    }
    Ok(text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // The first release read UTF-16 without a mark, which no detector does.
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        // An editor that saves as UTF-8 leaves SGF's `CA` as it was.
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => declared_in_sgf(bytes).unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..bytes.len().min(SAMPLE)], bytes.len() <= SAMPLE);
            detector.guess(Some(WESTERN), Utf8Detection::Allow)
        }),
    }
}

/// The character set that `CA` names, unless that is Unicode, which these bytes are not.
fn declared_in_sgf(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|letters| letters == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.output_encoding() != UTF_8)
}
