//! The files, modules and folders that a program's text names.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Only this much of each file is read.
const MAX_READ_BYTES: u64 = 4 << 20;
/// A line with one of these words names modules.
const IMPORT_WORDS: [&str; 3] = ["import", "require", "require_relative"];

#[derive(Default)]
pub(super) struct Names {
    /// Runs of the characters that file names are made of, such as `weights.json`.
    words: HashSet<String>,
    identifiers: HashSet<String>,
    modules: HashSet<String>,
    /// The words that stand in quotes or before a slash.
    folders: HashSet<String>,
}

impl Names {
    /// Any word of a command may be a module or a class, as in `python3 -m bot` and `java Bot`.
    pub fn in_command(words: &[String]) -> Names {
        let mut names = Names::default();
        names.add_source(&format!("import {}", words.join(" ")));
        names
    }

    pub fn read(&mut self, file: &Path) {
        let mut bytes = Vec::new();
        _ = File::open(file).and_then(|file| file.take(MAX_READ_BYTES).read_to_end(&mut bytes));
        let text = String::from_utf8_lossy(&bytes);
        if bytes.contains(&0) {
            self.add_words(&text);
        } else {
            self.add_source(&text);
        }
    }

    /// Whether the file or folder is named.
    pub fn has(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            return self.modules.contains(&*name) || self.folders.contains(&*name);
        }
        let stem = name.split(['.', '$']).next().unwrap_or_default();
        let is_module = match name.rsplit_once('.') {
            Some((_, "java" | "class")) => self.identifiers.contains(stem),
            Some((_, "py" | "so" | "pyd" | "js" | "rb" | "lua")) => self.modules.contains(stem),
            _ => false,
        };
        let mut parts = words(&name).peekable();
        is_module || (parts.peek().is_some() && parts.all(|part| self.words.contains(part)))
    }

    fn add_words(&mut self, text: &str) {
        self.words.extend(words(text).map(str::to_owned));
        self.identifiers
            .extend(identifiers(text).map(str::to_owned));
    }

    fn add_source(&mut self, text: &str) {
        self.add_words(text);
        for line in text.lines() {
            if identifiers(line).any(|word| IMPORT_WORDS.contains(&word)) {
                self.modules.extend(identifiers(line).map(str::to_owned));
            }
        }
        let ends = text.match_indices(['/', '"', '\'']);
        let before = ends.filter_map(|(end, _)| text[..end].rsplit(is_outside_word).next());
        self.folders.extend(before.map(str::to_owned));
    }
}

fn is_outside_word(c: char) -> bool {
    !c.is_alphanumeric() && !"_-.".contains(c)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_outside_word).filter(|word| !word.is_empty())
}

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    words(text).flat_map(|word| word.split(['.', '-']))
}
