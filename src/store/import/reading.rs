//! The games of a file that is being imported.

use super::{ImportFile, ImportReport};
use crate::record::{self, Format, MAX_FILE, RecordError, TreeRecord};
use crate::rules::Given;
use crate::store::GameId;
use crate::store::archive::{self, MAX_GAMES, MAX_UNPACKED};
use crate::text::printable;
use std::time::Duration;

/// A game that has been read.
pub(super) struct Incoming {
    /// The ID that it was kept under, if its file's name says so.
    pub id: Option<GameId>,
    /// As we write it.
    pub text: String,
    pub updated: Duration,
}

/// What cannot be read is named in `report`. A file that is over a limit gives no game.
pub(super) fn read(file: &ImportFile, report: &mut ImportReport) -> Vec<Incoming> {
    let mut reader = Reader {
        given: file.given,
        games: Vec::new(),
        count: 0,
        bytes: 0,
        report,
    };
    match reader.read_all(file) {
        Ok(()) => reader.games,
        Err(problem) => {
            report.notes.clear();
            report.problems = vec![about(file.name, problem)];
            Vec::new()
        }
    }
}

fn about(name: &str, clause: impl std::fmt::Display) -> String {
    printable(&format!("{name}: {clause}"))
}

struct Reader<'a> {
    given: Given,
    games: Vec<Incoming>,
    /// Of the games so far, with those that could not be read.
    count: usize,
    /// Of their texts.
    bytes: usize,
    report: &'a mut ImportReport,
}

impl Reader<'_> {
    fn read_all(&mut self, file: &ImportFile) -> Result<(), String> {
        if !archive::is_zip(file.bytes) {
            // Any two people may have a `game.ttt`, so only a name that we made says which game it is.
            let id = GameId::of_file(archive::file_name(file.name)).filter(GameId::is_generated);
            return self.read_games(file.name, id, file.bytes, file.updated);
        }
        if file.bytes.len() > MAX_FILE {
            return Err(format!(
                "the zip is too large: the limit is {} MiB; unpack it, and import its files",
                MAX_FILE >> 20
            ));
        }
        for entry in archive::entries(file.bytes)? {
            let name = format!("{}: {}", file.name, entry.path);
            match entry.bytes {
                Ok(bytes) if archive::is_zip(&bytes) => {
                    let problem = "a zip within a zip is not read: import it by itself";
                    self.report.problems.push(about(&name, problem));
                }
                Ok(bytes) => {
                    let id = GameId::of_file(archive::file_name(&entry.path));
                    self.read_games(&name, id, &bytes, entry.updated.unwrap_or(file.updated))?;
                }
                Err(problem) => self.report.problems.push(about(&name, problem)),
            }
        }
        Ok(())
    }

    fn read_games(
        &mut self,
        name: &str,
        id: Option<GameId>,
        bytes: &[u8],
        updated: Duration,
    ) -> Result<(), String> {
        for (number, record) in (1..).zip(record::read_all(bytes, self.given)) {
            let games = match &record {
                Ok(record) => record.games,
                Err(error) => error.games().unwrap_or(1),
            };
            if self.count + games.saturating_sub(number) >= MAX_GAMES {
                return Err(format!("it holds too many games: the limit is {MAX_GAMES}"));
            }
            self.count += 1;
            let name = match games {
                1 => name.to_owned(),
                _ => format!("{name}: game {number}"),
            };
            match record.and_then(|record| self.text_of(&name, record)) {
                Ok(text) => self.games.push(Incoming {
                    id: id.clone(),
                    text,
                    updated,
                }),
                Err(error) => self.report.problems.push(about(&name, error)),
            }
            if self.bytes > MAX_UNPACKED {
                return Err(format!(
                    "its games are too large: the limit is {} MiB in all",
                    MAX_UNPACKED >> 20
                ));
            }
        }
        Ok(())
    }

    fn text_of(&mut self, name: &str, record: TreeRecord) -> Result<String, RecordError> {
        let text = record::write_tree(&record.tree, Format::Ttt)?;
        self.bytes += text.len();
        let note = record.warning.map(|warning| about(name, warning));
        self.report.notes.extend(note);
        Ok(text)
    }
}
