//! Reading lines and writing files, through the crate's public interface.

use std::fs;
use std::io::{self, BufReader};
use tictactoe_text::{BadLine, Lines, MAX_LINE, files};

/// Reads with several sizes of buffer, since a line end may be split between two reads.
fn assert_lines(bytes: &[u8], expected: &[Result<&str, BadLine>]) {
    let expected: Vec<_> = expected.iter().map(|line| line.map(String::from)).collect();
    for capacity in [1, 2, 7, 4 * MAX_LINE] {
        let lines = Lines::new(BufReader::with_capacity(capacity, bytes));
        let lines: Vec<_> = lines.map(Result::unwrap).collect();
        assert_eq!(lines, expected, "{capacity}");
    }
}

#[test]
fn lf_crlf_and_cr_each_end_one_line() {
    let expected = ["a", "b", "c", "", "", "d"].map(Ok);
    assert_lines(b"a\nb\r\nc\r\r\n\nd", &expected);
    assert_lines(b"a\r\n", &[Ok("a")]);
    assert_lines(b"", &[]);
}

#[test]
fn a_byte_order_mark_is_dropped_and_reading_goes_on_after_bad_bytes() {
    let expected = [Ok("a"), Err(BadLine::NotUtf8), Ok("b")];
    assert_lines(b"\xef\xbb\xbfa\n\xff\nb\n", &expected);
}

#[test]
fn a_line_over_the_limit_is_reported_once_and_skipped() {
    let longest = "a".repeat(MAX_LINE);
    let text = format!("{longest}\n{longest}a\r\n{longest}{longest}{longest}\nb");
    let too_long = Err(BadLine::TooLong);
    assert_lines(
        text.as_bytes(),
        &[Ok(&longest), too_long, too_long, Ok("b")],
    );
}

#[test]
fn an_endless_line_is_reported_without_waiting_for_its_end() {
    let mut lines = Lines::new(BufReader::new(io::repeat(b'a')));
    assert_eq!(lines.next().unwrap().unwrap(), Err(BadLine::TooLong));
}

#[test]
fn a_file_is_replaced_whole_and_nothing_else_is_left_behind() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ttt");
    files::check_writable(&path).unwrap();
    assert!(!path.exists());
    files::replace(&path, "a longer text").unwrap();
    files::replace(&path, "short").unwrap();
    files::check_writable(&path).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "short");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_path_that_cannot_be_written_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    fs::write(&path, "notes").unwrap();
    let error = files::replace(&folder.path().join("missing/game.ttt"), "").unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::NotFound);
    assert!(files::replace(folder.path(), "").is_err());
    assert!(files::replace(&folder.path().join("notes.txt/"), "").is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "notes");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_kept_and_its_target_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target, circle] = ["link", "target", "circle"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("target", &link).unwrap();
    files::replace(&link, "text").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(target).unwrap(), "text");
    std::os::unix::fs::symlink("circle", &circle).unwrap();
    assert!(files::replace(&circle, "text").is_err());
}
