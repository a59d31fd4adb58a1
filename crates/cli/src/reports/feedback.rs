//! `--feedback`: a folder with a report for each student.

use super::Subject;
use super::file::ReportFile;
use crate::overwrite::Overwrite;
use anyhow::Context;
use std::collections::HashSet;
use std::path::Path;
use tictactoe_text::files;

/// A longer player name is cut to its last characters in the file name.
const MAX_STEM_CHARS: usize = 60;
/// This starts the last line of a file.
const CHECKSUM_LABEL: &str = "\nChecksum: ";

pub struct Feedback<'a> {
    names: Vec<String>,
    subject: &'a Subject,
    /// There is one file for each player, in order.
    files: Vec<ReportFile>,
}

impl<'a> Feedback<'a> {
    /// Checks before the work starts that the files can be written, and may be replaced.
    pub fn prepare(
        folder: &Path,
        names: Vec<String>,
        subject: &'a Subject,
        overwrite: Overwrite,
    ) -> anyhow::Result<Feedback<'a>> {
        std::fs::create_dir_all(folder)
            .and_then(|()| files::check_writable(&folder.join("player.feedback.txt")))
            .with_context(|| format!("cannot write feedback in {}", folder.display()))?;
        // Some file systems ignore case.
        let mut taken = HashSet::new();
        let file_name = |name: &String| {
            let stem = stem(name);
            let copies = (2..).map(|copy| format!("{stem}-{copy}.feedback.txt"));
            let mut names = std::iter::once(format!("{stem}.feedback.txt")).chain(copies);
            names
                .find(|name| taken.insert(name.to_lowercase()))
                .expect("the names never end")
        };
        let open = |name| ReportFile::open(folder.join(name));
        let files = names
            .iter()
            .map(file_name)
            .map(open)
            .collect::<Result<_, _>>()?;
        let feedback = Feedback {
            names,
            subject,
            files,
        };
        let mut losses = (0..feedback.names.len())
            .filter_map(|player| Some((&feedback.files[player].path, feedback.loss(player)?)));
        if let Some((path, loss)) = losses.next() {
            match losses.count() {
                0 => overwrite.confirm(path, loss)?,
                more => overwrite
                    .confirm(path, format_args!("{loss} (and so for {more} more there)"))?,
            }
        }
        Ok(feedback)
    }

    pub fn file_name(&self, player: usize) -> Option<&str> {
        self.files[player].path.file_name()?.to_str()
    }

    /// Writes a player's report. An interrupted report never replaces an existing file.
    pub fn write(&mut self, player: usize, text: &str, is_interrupted: bool) -> anyhow::Result<()> {
        if is_interrupted && !self.files[player].contents.is_empty() {
            return Ok(());
        }
        let text = self.with_checksum(player, text);
        self.files[player].write(&text)
    }

    fn with_checksum(&self, player: usize, text: &str) -> String {
        let checksum = self.subject.checksum(&self.names[player], text);
        format!("{text}{CHECKSUM_LABEL}{checksum}\n")
    }

    /// Says what replacing the player's file would lose. Returns `None` if there is no file, or if
    /// it is our own unedited report on this player.
    fn loss(&self, player: usize) -> Option<&'static str> {
        let old = String::from_utf8_lossy(&self.files[player].contents);
        match old.rsplit_once(CHECKSUM_LABEL) {
            Some((text, _)) => {
                (self.with_checksum(player, text) != old).then_some(self.subject.changed)
            }
            None if old.is_empty() => None,
            None => Some("the file exists and is not feedback as this version writes it"),
        }
    }
}

/// Makes a file name from the letters and digits of a player's name, so it cannot leave the folder.
fn stem(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let joined = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    let excess = joined.chars().count().saturating_sub(MAX_STEM_CHARS);
    let end: String = joined.chars().skip(excess).collect();
    match end.trim_start_matches('-') {
        "" => "player".to_owned(),
        stem if is_device_name(stem) => format!("{stem}_"),
        stem => stem.to_owned(),
    }
}

/// Windows keeps these names for devices, whatever extension follows.
fn is_device_name(stem: &str) -> bool {
    match stem.to_ascii_lowercase().as_bytes() {
        b"con" | b"prn" | b"aux" | b"nul" => true,
        [b'c', b'o', b'm', digit] | [b'l', b'p', b't', digit] => digit.is_ascii_digit(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_file_is_named_after_a_device_of_windows() {
        let stems = ["Con", "nul.", "COM1", "Connie", "Con Lee"].map(stem);
        assert_eq!(stems, ["Con_", "nul_", "COM1_", "Connie", "Con-Lee"]);
    }
}
