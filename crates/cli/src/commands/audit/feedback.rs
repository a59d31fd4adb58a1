//! A folder with a file for each student.

use super::report_file::{CHANGED, ReportFile, checksum};
use crate::args::NamedPlayer;
use crate::overwrite::Overwrite;
use anyhow::Context;
use std::collections::HashSet;
use std::path::Path;
use tictactoe_arena::AuditSettings;
use tictactoe_text::files;

/// Of a long name, the end is kept.
const MAX_STEM_CHARS: usize = 60;
/// It starts the last line of a file.
const CHECKSUM_LABEL: &str = "\nChecksum: ";

pub struct Feedback<'a> {
    named_players: &'a [NamedPlayer],
    settings: &'a AuditSettings,
    /// By player.
    files: Vec<ReportFile>,
}

impl<'a> Feedback<'a> {
    /// Refuses a folder at once, and not after the work.
    pub fn prepare(
        folder: &Path,
        named_players: &'a [NamedPlayer],
        settings: &'a AuditSettings,
        overwrite: Overwrite,
    ) -> anyhow::Result<Feedback<'a>> {
        std::fs::create_dir_all(folder)
            .and_then(|()| files::check_writable(&folder.join("player.feedback.txt")))
            .with_context(|| format!("cannot write feedback in {}", folder.display()))?;
        // Some file systems ignore case.
        let mut taken = HashSet::new();
        let file_name = |named: &NamedPlayer| {
            let stem = stem(&named.name);
            let copies = (2..).map(|copy| format!("{stem}-{copy}.feedback.txt"));
            let mut names = std::iter::once(format!("{stem}.feedback.txt")).chain(copies);
            names
                .find(|name| taken.insert(name.to_lowercase()))
                .expect("the names never end")
        };
        let open = |name| ReportFile::open(folder.join(name));
        let feedback = Feedback {
            named_players,
            settings,
            files: named_players
                .iter()
                .map(file_name)
                .map(open)
                .collect::<Result<_, _>>()?,
        };
        let mut losses = (0..named_players.len())
            .filter_map(|player| Some((feedback.files[player].path(), feedback.loss(player)?)));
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
        self.files[player].path().file_name()?.to_str()
    }

    /// A report that `is_interrupted` replaces nothing.
    pub fn write(&mut self, player: usize, text: &str, is_interrupted: bool) -> anyhow::Result<()> {
        if is_interrupted && !self.files[player].contents().is_empty() {
            return Ok(());
        }
        let text = self.with_checksum(player, text);
        self.files[player].write(&text)
    }

    fn with_checksum(&self, player: usize, text: &str) -> String {
        let checksum = checksum(self.settings, &self.named_players[player].name, text);
        format!("{text}{CHECKSUM_LABEL}{checksum}\n")
    }

    /// `None` if there is no file yet, or it is our report on the player just as we wrote it.
    fn loss(&self, player: usize) -> Option<&'static str> {
        let old = String::from_utf8_lossy(self.files[player].contents());
        match old.rsplit_once(CHECKSUM_LABEL) {
            Some((text, _)) => (self.with_checksum(player, text) != old).then_some(CHANGED),
            None if old.is_empty() => None,
            None => Some("the file exists and is not feedback as this version writes it"),
        }
    }
}

/// The letters and digits of a player's name, which cannot lead out of the folder.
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
        stem => stem.to_owned(),
    }
}
