//! From a file's bytes to its text.

use super::{RecordError, check_size};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::borrow::Cow;

/// How much of a file the detector is shown. It is slow, and learns nothing from more.
const SAMPLE: usize = 1 << 20;

/// The detector leans towards the encoding of a country that it is given. A name or two is too
/// little to go by, and the first release read Latin-1.
const WESTERN: &[u8] = b"fr";

/// A file's text, with LF line ends.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    check_size(bytes.len())?;
    // Some editors put UTF-8's byte-order mark on anything. UTF-16's overrides the encoding here.
    let unmarked = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let (text, encoding, is_damaged) =
        encoding_of(unmarked, unmarked.len() < bytes.len()).decode(unmarked);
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
    Ok(match text {
        Cow::Borrowed(text) => with_lf(without_marks(text)),
        Cow::Owned(text) => with_lf(without_marks(&text)).into_owned().into(),
    })
}

/// Old DOS editors end a file with Ctrl-Z.
fn without_marks(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches('\x1a')
}

pub(super) fn with_lf(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    let mut copy = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((line, after)) = rest.split_once('\r') {
        copy.extend([line, "\n"]);
        let after_end = after.strip_prefix("\r\n").or(after.strip_prefix('\n'));
        rest = after_end.unwrap_or(after);
    }
    (copy + rest).into()
}

fn encoding_of(bytes: &[u8], is_marked: bool) -> &'static Encoding {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    match (bytes, declared_in_sgf(bytes)) {
        // The first release read UTF-16 without a mark, which no detector does.
        ([1..=127, 0, 1..=127, 0, ..], _) => UTF_16LE,
        ([0, 1..=127, 0, 1..=127, ..], _) => UTF_16BE,
        (_, Some(declared)) if !(is_marked && is_utf8) => declared,
        _ if is_utf8 => UTF_8,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..bytes.len().min(SAMPLE)], bytes.len() <= SAMPLE);
            detector.guess(Some(WESTERN), Utf8Detection::Allow)
        }
    }
}

/// The character set that `CA` names. Bytes in which it can be read are not UTF-16, whatever it
/// says. A comment in a `.ttt` file may quote it, and means nothing by that.
fn declared_in_sgf(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|letters| letters == b"CA[")?;
    let is_ours = |word: &[u8]| word.eq_ignore_ascii_case(super::ttt::HEADER.as_bytes());
    let before = bytes[..start].split(|&byte| byte == b'(').next()?;
    if before.len() == start
        || before.windows(super::ttt::HEADER.len()).any(is_ours)
        || before.trim_ascii_start().starts_with(b"#")
    {
        return None;
    }
    let label = bytes[start + 3..].split(|&byte| byte == b']').next()?;
    Some(Encoding::for_label_no_replacement(label)?.output_encoding())
}
