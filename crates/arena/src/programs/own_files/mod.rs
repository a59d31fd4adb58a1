//! Decides which files are a player's own, and copies them. `docs/confinement.md` has the rules.

mod names;
mod select;

use super::{interpreter, readable};
use select::{Selection, TooLarge};
use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

/// These can stand between a flag and a path, or between the paths of a list.
const SEPARATORS: [char; 2] = ['=', if cfg!(windows) { ';' } else { ':' }];

/// A player's command as the user gave it.
#[derive(Clone, Copy)]
pub struct PlayerCommand<'a> {
    pub words: &'a [String],
    /// The file that the player was given as, if it was.
    pub file: Option<&'a str>,
}

/// What to copy for a player, and how to run it there.
pub struct OwnFiles {
    /// The command, with its paths leading to the copies.
    pub words: Vec<String>,
    /// Each file, and its place in the copy.
    files: Result<Vec<(PathBuf, PathBuf)>, TooLarge>,
}

impl OwnFiles {
    /// Finds the files of each player. They are taken together, so that none gets another's.
    pub fn of_each(commands: &[PlayerCommand]) -> Vec<OwnFiles> {
        let system = readable::system().unwrap_or_default();
        let given: Vec<Vec<PathBuf>> = commands
            .iter()
            .map(|command| given_paths(command, &system))
            .collect();
        let own_files = |(command, own): (&PlayerCommand, &Vec<PathBuf>)| {
            let others = given.iter().flatten().filter(|path| !own.contains(path));
            OwnFiles::new(command.words, own, &others.map(PathBuf::as_path).collect())
        };
        commands.iter().zip(&given).map(own_files).collect()
    }

    fn new(words: &[String], given: &[PathBuf], others: &BTreeSet<&Path>) -> OwnFiles {
        // The first of these becomes the program's working folder.
        let mut folders: Vec<PathBuf> = Vec::new();
        for folder in given.iter().map(|path| folder_of(path)) {
            if !folders.iter().any(|known| known == folder) {
                folders.push(folder.to_owned());
            }
        }
        if folders.is_empty() {
            folders.extend(env::current_dir().and_then(fs::canonicalize));
        }
        let place_of = |path: &Path| {
            let mut numbered = folders.iter().enumerate();
            let (number, inside) = numbered
                .find_map(|(number, folder)| Some((number, path.strip_prefix(folder).ok()?)))?;
            Some(match number {
                0 => inside.to_owned(),
                _ => Path::new(&format!(".folder-{number}")).join(inside),
            })
        };
        let select = |takes_whole_folders: bool| {
            let mut selection = Selection::new(words, others);
            for (number, folder) in folders.iter().enumerate() {
                let is_wanted_whole =
                    takes_whole_folders && (number == 0 || given.contains(folder));
                selection.add(folder, given, is_wanted_whole)?;
            }
            let placed = |file: PathBuf| place_of(&file).map(|place| (file, place));
            Ok(selection.into_files().filter_map(placed).collect())
        };
        let rewrite = |text: &str, is_program: bool| {
            let path = existing_path(text, is_program)?;
            let moved = match given.contains(&path) {
                true => Path::new(".").join(place_of(&path)?),
                false => path::absolute(text).ok()?,
            };
            Some(moved.to_string_lossy().into_owned())
        };
        let rewrite_word = |(index, word): (usize, &String)| {
            let pieces = pieces(word).into_iter();
            pieces
                .map(|piece| rewrite(piece, index == 0).unwrap_or_else(|| piece.to_owned()))
                .collect()
        };
        OwnFiles {
            words: words.iter().enumerate().map(rewrite_word).collect(),
            files: select(true).or_else(|_: TooLarge| select(false)),
        }
    }

    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        let files = self
            .files
            .as_ref()
            .map_err(|&error| io::Error::other(error))?;
        for (file, place) in files {
            let copy = folder.join(place);
            fs::create_dir_all(copy.parent().unwrap_or(folder))?;
            // If we cannot read a file, the program could not have either, and it may not need it.
            interpreter::if_readable(fs::copy(file, copy))?;
        }
        Ok(())
    }
}

/// Lists the files and folders that a command gives, with the player's own file first. Those of the
/// system and of the interpreter are left out, since they are used where they are.
fn given_paths(command: &PlayerCommand, system: &[PathBuf]) -> Vec<PathBuf> {
    let is_interpreter = |path: &PathBuf| {
        let root = path.parent().and_then(interpreter::root_above);
        root.is_some_and(|root| interpreter::is_installation(&root).unwrap_or(false))
    };
    let in_words = command.words.iter().enumerate().flat_map(|(index, word)| {
        let paths = pieces(word).into_iter();
        paths
            .filter_map(move |piece| existing_path(piece, index == 0))
            .filter(move |path| index > 0 || !is_interpreter(path))
    });
    let mut paths: Vec<PathBuf> = in_words.collect();
    paths.retain(|path| !system.iter().any(|part| path.starts_with(part)));
    let file = command.file.and_then(|file| existing_path(file, false));
    paths.sort_by_key(|path| Some(path) != file.as_ref());
    paths
}

/// Splits a word such as `--path=lib:bot.jar` into its parts and separators, unless it is one path.
fn pieces(word: &str) -> Vec<&str> {
    if Path::new(word).exists() {
        return vec![word];
    }
    let parts = word.split_inclusive(SEPARATORS).flat_map(|part| {
        let text = part.trim_end_matches(SEPARATORS);
        [text, &part[text.len()..]]
    });
    parts.collect()
}

/// Returns the full path of the file or folder that `text` names. A file keeps its name even if it
/// is a link. A program's bare name is no path, since it is looked up on the `PATH`.
fn existing_path(text: &str, is_program: bool) -> Option<PathBuf> {
    if is_program && !text.contains(path::is_separator) {
        return None;
    }
    let path = path::absolute(text).ok()?;
    if path.is_file() {
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    } else {
        path.canonicalize().ok().filter(|path| path.is_dir())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|_| !path.is_dir()).unwrap_or(path)
}
