//! Recognises in a program's error messages that its sandbox may be the cause.

/// How the system, shells, Python and Java say that something was refused, in lower case.
const REFUSED: [&str; 9] = [
    "permission denied",
    "operation not permitted",
    "accessdenied",
    "file too large",
    "file size limit",
    "sigxfsz",
    "memoryerror",
    "name resolution",
    "unknownhost",
];
/// How they say that a file is missing, as it is if it was not copied.
const MISSING: [&str; 7] = [
    "no such file",
    "nosuchfile",
    ": not found",
    "no module named",
    "cannot find module",
    "classnotfound",
    "cannot find symbol",
];

/// Returns the last line of `text` that tells of a denial, and what to tell the user about it.
pub fn find_denial(text: &str) -> Option<(&str, &'static str)> {
    text.lines().rev().find_map(|line| {
        let lower_case = line.to_lowercase();
        let has = |signs: &[&str]| signs.iter().any(|sign| lower_case.contains(sign));
        if has(&REFUSED) {
            Some((line.trim(), "it is confined, and --trust lifts that"))
        } else if has(&MISSING) {
            Some((
                line.trim(),
                "it has only a copy of its own files, and --trust lifts that",
            ))
        } else {
            None
        }
    })
}
