//! A folder with a file for each student.

use crate::cli::args::Entrant;
use crate::files;
use anyhow::Context;
use std::collections::HashSet;
use std::path::Path;

/// Of a long name, the end is kept.
const MOST_LETTERS: usize = 60;

pub struct Feedback<'a> {
    folder: &'a Path,
    /// By player.
    file_names: Vec<String>,
}

impl<'a> Feedback<'a> {
    pub fn prepare(folder: &'a Path, entrants: &[Entrant]) -> anyhow::Result<Feedback<'a>> {
        std::fs::create_dir_all(folder)
            .and_then(|()| files::check_writable(&folder.join("player.feedback.txt")))
            .with_context(|| format!("cannot write feedback in {}", folder.display()))?;
        // Some file systems ignore case.
        let mut taken = HashSet::new();
        let file_name = |entrant: &Entrant| {
            let stem = stem(&entrant.name);
            let copies = (2..).map(|copy| format!("{stem}-{copy}.feedback.txt"));
            let mut names = std::iter::once(format!("{stem}.feedback.txt")).chain(copies);
            names
                .find(|name| taken.insert(name.to_lowercase()))
                .expect("the names never end")
        };
        Ok(Feedback {
            folder,
            file_names: entrants.iter().map(file_name).collect(),
        })
    }

    pub fn file_name(&self, player: usize) -> &str {
        &self.file_names[player]
    }

    pub fn write(&self, player: usize, text: &str) -> anyhow::Result<()> {
        let path = self.folder.join(self.file_name(player));
        files::replace(&path, text).with_context(|| format!("cannot write {}", path.display()))
    }
}

/// The letters and digits of a player's name, which cannot lead out of the folder.
fn stem(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let joined = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    let excess = joined.chars().count().saturating_sub(MOST_LETTERS);
    let end: String = joined.chars().skip(excess).collect();
    match end.trim_start_matches('-') {
        "" => "player".to_owned(),
        stem => stem.to_owned(),
    }
}
