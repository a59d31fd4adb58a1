//! What the name of a file or a folder says about it.

use tictactoe_app::store::unzip;

/// Archives that cannot be read, and about which a student is told so.
const OTHER_ARCHIVES: [&str; 7] = ["rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

/// Splits a name before its last dot.
pub fn split_extension(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('.').unwrap_or(name.len()))
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let extension = split_extension(name).1.trim_start_matches('.');
    extensions
        .iter()
        .any(|known| known.eq_ignore_ascii_case(extension))
}

pub fn is_other_archive(name: &str) -> bool {
    has_extension(name, &OTHER_ARCHIVES)
}

pub fn is_archive(name: &str) -> bool {
    has_extension(name, &["zip"]) || is_other_archive(name)
}

/// Whether this is in the language of the assignment's files.
pub fn is_source(name: &str, wanted: &[String]) -> bool {
    let extension = split_extension(name).1;
    wanted
        .iter()
        .any(|file| split_extension(file).1.eq_ignore_ascii_case(extension))
}

/// Whether a system, an editor or a compiler made this.
pub fn is_clutter(name: &str) -> bool {
    const FOLDERS: [&str; 5] = [
        "__MACOSX",
        "__pycache__",
        "node_modules",
        "site-packages",
        "venv",
    ];
    name.starts_with('.')
        || unzip::is_clutter(name)
        || FOLDERS.contains(&name)
        || has_extension(name, &["class", "pyc", "iml"])
}

/// Whether a build may have copied the code into a folder of this name.
pub fn is_build_folder(name: &str) -> bool {
    ["bin", "out", "build", "target", "dist"].contains(&name)
}

/// Whether a folder's name says that it does not hold the final version.
pub fn is_backup(name: &str) -> bool {
    const WORDS: [&str; 7] = [
        "old", "backup", "bak", "copy", "draft", "starter", "template",
    ];
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| WORDS.contains(&&*word.to_lowercase()))
}

/// Whether a loose file among the students is the teacher's or the LMS's.
pub fn is_paperwork(name: &str) -> bool {
    name.eq_ignore_ascii_case("index.html")
        || name.to_lowercase().starts_with("readme")
        || has_extension(name, &["csv", "xlsx", "toml", "json", "jsonl", "xml", "md"])
}

/// Takes off what browsers and Canvas add to a repeated name, as in `Game (1).java` and
/// `Game-2.java`. Returns the name and the sum of those numbers.
pub fn without_copy_number(name: &str) -> (String, u32) {
    let (mut stem, extension) = split_extension(name);
    let mut sum = 0;
    loop {
        let split = match stem.strip_suffix(')') {
            Some(rest) => rest.rsplit_once('('),
            None => stem.rsplit_once('-'),
        };
        match split.map(|(rest, number)| (rest.trim_end(), number.parse::<u8>())) {
            Some((rest, Ok(number))) if !rest.is_empty() => {
                stem = rest;
                sum += u32::from(number);
            }
            _ => return (format!("{stem}{extension}"), sum),
        }
    }
}

/// Whether `name` is the assignment's `file`, in any letter case and with any copy number.
pub fn is_version_of(name: &str, file: &str) -> bool {
    name.eq_ignore_ascii_case(file) || without_copy_number(name).0.eq_ignore_ascii_case(file)
}

pub fn is_wanted(name: &str, wanted: &[String]) -> bool {
    wanted.iter().any(|file| is_version_of(name, file))
}
