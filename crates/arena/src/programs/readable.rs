//! What a confined program may read outside its folder.

use super::interpreter::{self, entries};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, io};

/// Folders such as `/opt`, `/srv`, `/var` and `/usr/src` are missing, since people keep work there.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store \
    /home/linuxbrew/.linuxbrew/Cellar /home/linuxbrew/.linuxbrew/lib \
    /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm /dev/random /dev/urandom";
const UNDER_USR: &str = "bin sbin include lib lib32 lib64 libexec share";
/// The rest of `/etc` can hold passwords and keys.
const UNDER_ETC: &str = "ld.so.cache ld.so.preload alternatives passwd group nsswitch.conf hosts \
    localtime timezone locale.alias os-release mime.types fonts terminfo perl R \
    ssl/certs ssl/openssl.cnf pki/ca-trust crypto-policies";
/// These start the names in `/etc` that have a version in them.
const ETC_PREFIXES: [&str; 2] = ["java", "python"];
/// A script may start these, so every program may read them.
pub(super) const COMMON_INTERPRETERS: [&str; 3] = ["python3", "python", "java"];

/// Lists the system's files and folders, with links resolved. `tictactoe` itself is one of them.
pub(super) fn system() -> io::Result<Vec<PathBuf>> {
    let under = |root: &'static str, names: &'static str| {
        let names = names.split_whitespace();
        names.map(move |name| Path::new(root).join(name))
    };
    let versioned = entries(Path::new("/etc"))?.into_iter().filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ETC_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    });
    let paths = under("/", SYSTEM)
        .chain(under("/usr", UNDER_USR))
        .chain(under("/usr/local", UNDER_USR))
        .chain(under("/etc", UNDER_ETC))
        .chain(versioned)
        .chain(env::current_exe());
    without_users_folders(paths)
}

/// Where `pip install --user` puts packages, under `lib`.
pub(super) fn python_user_base() -> Option<PathBuf> {
    let chosen = env::var_os("PYTHONUSERBASE").map(PathBuf::from);
    chosen.or_else(|| Some(env::home_dir()?.join(".local")))
}

/// Lists all that a confined program may read outside `folder`.
pub(super) fn paths(program: &Path, folder: &Path) -> io::Result<Vec<PathBuf>> {
    static KNOWN: Mutex<BTreeMap<Option<PathBuf>, Vec<PathBuf>>> = Mutex::new(BTreeMap::new());
    // A link in the folder may be the program's own work, so it grants nothing.
    let outside = (!program.starts_with(folder)).then(|| program.to_owned());
    let mut known = KNOWN.lock();
    if let Some(paths) = known.get(&outside) {
        return Ok(paths.clone());
    }
    let mut paths = system()?;
    paths.extend(without_users_folders(interpreters(outside.as_deref())?)?);
    paths.sort();
    // Each folder now comes just before what it holds.
    paths.dedup_by(|path, earlier| path.starts_with(earlier));
    known.insert(outside, paths.clone());
    Ok(paths)
}

/// Lists the files of the common interpreters and of `program`.
fn interpreters(program: Option<&Path>) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for name in COMMON_INTERPRETERS {
        if let Some(found) = interpreter::find(name)? {
            paths.extend(interpreter::installation(&found)?);
        }
    }
    if let Some(base) = python_user_base() {
        let pythons = entries(&base.join("lib"))?;
        paths.extend(pythons.iter().map(|python| python.join("site-packages")));
    }
    if let Some(program) = program {
        paths.extend(interpreter::installation(program)?);
        let real = program.canonicalize()?;
        let root = real.parent().and_then(interpreter::root_above);
        let root = root.filter(|root| users_folders().all(|folder| folder != *root));
        paths.extend(root.map(|root| root.join("lib")));
        paths.push(real);
    }
    Ok(paths)
}

/// Resolves the links in `paths`, and leaves out what is missing or the user's.
fn without_users_folders(paths: impl IntoIterator<Item = PathBuf>) -> io::Result<Vec<PathBuf>> {
    let hidden: Vec<PathBuf> = users_folders().collect();
    let mut parts = Vec::new();
    for path in paths
        .into_iter()
        .filter_map(|path| path.canonicalize().ok())
    {
        parts.extend(without(path, &hidden)?);
    }
    Ok(parts)
}

/// The working folder, the home folder and the one that holds every sandbox, with links resolved.
pub(super) fn users_folders() -> impl Iterator<Item = PathBuf> {
    let folders = [
        env::current_dir().ok(),
        env::home_dir(),
        Some(env::temp_dir()),
    ];
    folders
        .into_iter()
        .filter_map(|folder| folder?.canonicalize().ok())
}

/// Splits a folder into the parts that are left without the `hidden` folders inside it. Landlock can
/// only grant, and a user may work in a place such as `/usr/local/share/course`.
fn without(path: PathBuf, hidden: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let is_inside = |folder: &PathBuf| folder.starts_with(&path) && *folder != path;
    if !hidden.iter().any(is_inside) {
        return Ok(vec![path]);
    }
    let mut parts = Vec::new();
    for entry in entries(&path)? {
        if !hidden.contains(&entry) && !entry.is_symlink() {
            parts.extend(without(entry, hidden)?);
        }
    }
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_users_folder_inside_a_system_folder_is_left_out() {
        let system = tempfile::tempdir().unwrap();
        let at = |name| system.path().join(name);
        for name in ["fonts", "courses/cs1", "courses/tools"] {
            fs::create_dir_all(at(name)).unwrap();
        }
        let mut parts = without(system.path().to_owned(), &[at("courses/cs1")]).unwrap();
        parts.sort();
        assert_eq!(parts, [at("courses/tools"), at("fonts")]);
    }
}
