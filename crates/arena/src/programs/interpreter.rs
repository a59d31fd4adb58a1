//! Finds the program that a command names, and the installation of Python or Java that it is part of.

use super::Sandbox;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io, iter};

/// The system follows no longer chain of links.
const MAX_LINKS: usize = 40;

/// What an installation consists of. Anything else in its folder may be the user's, as after
/// `python -m venv .`.
const INSTALLED_PARTS: [&str; 9] = [
    "bin",
    "conf",
    "jmods",
    "jre",
    "lib",
    "lib64",
    "libexec",
    "pyvenv.cfg",
    "release",
];

/// Returns the file to run for the first word of a command that runs in `folder`.
pub(super) fn locate(word: &str, folder: &Path) -> io::Result<PathBuf> {
    if word.contains(std::path::is_separator) {
        Ok(folder.join(word))
    } else if cfg!(unix) {
        find(word)?.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "it is not on the PATH"))
    } else {
        Ok(word.into())
    }
}

/// The folders on the user's `PATH`, without those that depend on the working folder.
pub(super) fn search_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_else(|| "/usr/bin:/bin".into());
    let folders = env::split_paths(&path);
    folders.filter(|folder| folder.is_absolute()).collect()
}

/// Looks a name up on the `PATH`. For a shim, such as pyenv's, it returns the real interpreter.
pub(super) fn find(name: &str) -> io::Result<Option<PathBuf>> {
    static FOUND: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock();
    if !found.contains_key(name) {
        let mut candidates = search_path().into_iter().map(|folder| folder.join(name));
        let Some(program) = candidates.find(|path| is_executable(path)) else {
            return Ok(None);
        };
        let real = behind_shim(&program, name)?;
        found.insert(name.to_owned(), real.unwrap_or(program));
    }
    Ok(found.get(name).cloned())
}

pub(super) fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| {
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::mode(&metadata) & 0o111 == 0 {
            return false;
        }
        metadata.is_file()
    })
}

/// Asks a Python or a Java that is in no installation where it really is. It runs unconfined, which
/// is safe because it comes from the user's own `PATH` and imports nothing.
fn behind_shim(program: &Path, name: &str) -> io::Result<Option<PathBuf>> {
    if !installation(program)?.is_empty() {
        return Ok(None);
    }
    let ask = |program: &Path, arguments: [&str; 2]| {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::null()).output()
    };
    let real = match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
        "python" | "pypy" => {
            let answer = ask(program, ["-c", "import sys; print(sys.executable)"])?.stdout;
            let answer = String::from_utf8_lossy(&answer);
            answer.lines().next_back().map(PathBuf::from)
        }
        "java" | "javac" => {
            let java = program.with_file_name("java");
            let answer = ask(&java, ["-XshowSettings:properties", "-version"])?.stderr;
            let answer = String::from_utf8_lossy(&answer);
            setting(&answer, "java.home").map(|home| Path::new(home).join("bin").join(name))
        }
        _ => None,
    };
    Ok(real.filter(|real| real.is_absolute() && is_executable(real)))
}

/// Finds the value in a line `key = value`.
fn setting<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = text.lines().filter_map(|line| line.split_once('='));
    Some(pairs.find(|pair| pair.0.trim() == key)?.1.trim())
}

/// Lists the files and folders of the Python or Java that `program` belongs to, if any. A virtual
/// environment brings the Python that it was made from.
pub(super) fn installation(program: &Path) -> io::Result<Vec<PathBuf>> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let mut roots: Vec<PathBuf> = iter::successors(Some(program.to_owned()), follow)
        .take(MAX_LINKS)
        .filter_map(|path| root_above(path.parent()?))
        .collect();
    for root in roots.clone() {
        let settings = if_readable(fs::read(root.join("pyvenv.cfg")))?.unwrap_or_default();
        let settings = String::from_utf8_lossy(&settings);
        roots.extend(setting(&settings, "home").and_then(|home| root_above(Path::new(home))));
    }
    let mut parts = Vec::new();
    for root in roots {
        if is_installation(&root)? {
            let real = INSTALLED_PARTS
                .iter()
                .filter_map(|part| root.join(part).canonicalize().ok());
            parts.extend(real.filter(|part| part.starts_with(&root) && *part != root));
        }
    }
    Ok(parts)
}

/// Returns the folder that holds `bin`, if that is its name.
pub(super) fn root_above(bin: &Path) -> Option<PathBuf> {
    let bin = bin.canonicalize().ok().filter(|bin| bin.ends_with("bin"))?;
    bin.parent().map(Path::to_owned)
}

pub(super) fn is_installation(root: &Path) -> io::Result<bool> {
    let signs = [
        "pyvenv.cfg",
        "conda-meta",
        "lib/modules",
        "lib/rt.jar",
        "jre/lib",
    ];
    let is_python = |library: &PathBuf| library.join("os.py").exists();
    Ok(signs.iter().any(|sign| root.join(sign).exists())
        || entries(&root.join("lib"))?.iter().any(is_python))
}

/// Lists a folder. One that is missing or closed to us counts as empty.
pub(super) fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = if_readable(fs::read_dir(folder))?.into_iter().flatten();
    Ok(entries.flatten().map(|entry| entry.path()).collect())
}

/// Keeps only the errors that may pass, such as a shortage of file handles.
pub(super) fn if_readable<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound, PermissionDenied};
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory | PermissionDenied) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

/// Returns the options that go before a confined program's own arguments. Java needs some, since it
/// takes its folders and the size of its heap from the machine, and not from the environment.
pub(super) fn options(program: &Path, arguments: &[String], sandbox: &Sandbox) -> Vec<String> {
    let prefix = match program.file_name().and_then(|name| name.to_str()) {
        Some("java") if sandbox.is_confined() => "",
        Some("javac") if sandbox.is_confined() => "-J",
        _ => return Vec::new(),
    };
    let folder = sandbox.folder().display();
    let mut options = vec![
        format!("{prefix}-Duser.home={folder}"),
        format!("{prefix}-Djava.io.tmpdir={folder}"),
        format!("{prefix}-XX:-UsePerfData"),
    ];
    let sizes_heap = |word: &String| word.contains("-Xms") || word.contains("-Xmx");
    if !arguments.iter().any(sizes_heap) {
        options.push(format!("{prefix}-Xmx1g"));
    }
    options
}
