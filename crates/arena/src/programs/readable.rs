//! What a confined program may read outside its folder.

use super::interpreter;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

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
pub(super) fn system() -> Vec<PathBuf> {
    let under = |root: &'static str, names: &'static str| {
        let names = names.split_whitespace();
        names.map(move |name| Path::new(root).join(name))
    };
    let versioned = entries(Path::new("/etc")).filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        ETC_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    });
    under("/", SYSTEM)
        .chain(under("/usr", UNDER_USR))
        .chain(under("/usr/local", UNDER_USR))
        .chain(under("/etc", UNDER_ETC))
        .chain(versioned)
        .chain(env::current_exe())
        .filter_map(|path| path.canonicalize().ok())
        .collect()
}

/// Where `pip install --user` puts packages, under `lib`.
pub(super) fn python_user_base() -> Option<PathBuf> {
    let chosen = env::var_os("PYTHONUSERBASE").map(PathBuf::from);
    chosen.or_else(|| Some(env::home_dir()?.join(".local")))
}

/// Lists all that a confined program may read outside `folder`.
pub(super) fn paths(program: &Path, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = system();
    for name in COMMON_INTERPRETERS {
        let found = interpreter::find(name)?;
        paths.extend(
            found
                .iter()
                .flat_map(|found| interpreter::installation(found)),
        );
    }
    if let Some(base) = python_user_base() {
        let packages = entries(&base.join("lib")).map(|python| python.join("site-packages"));
        paths.extend(packages.filter_map(|path| path.canonicalize().ok()));
    }
    let own: Vec<PathBuf> = users_folders().collect();
    // A link in the folder may be the program's own work, so it grants nothing.
    if !program.starts_with(folder) {
        paths.extend(interpreter::installation(program));
        let real = program.canonicalize()?;
        let root = real.parent().and_then(interpreter::root_above);
        paths.extend(
            root.filter(|root| !own.contains(root))
                .map(|root| root.join("lib")),
        );
        paths.push(real);
    }
    paths.sort();
    paths.dedup();
    Ok(paths
        .into_iter()
        .flat_map(|path| without(path, &own))
        .collect())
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
fn without(path: PathBuf, hidden: &[PathBuf]) -> Vec<PathBuf> {
    let is_inside = |folder: &PathBuf| folder.starts_with(&path) && *folder != path;
    if !hidden.iter().any(is_inside) {
        return vec![path];
    }
    entries(&path)
        .filter(|entry| !hidden.contains(entry) && !entry.is_symlink())
        .flat_map(|entry| without(entry, hidden))
        .collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_folder_inside_a_system_folder_is_left_out() {
        let system = tempfile::tempdir().unwrap();
        let at = |name| system.path().join(name);
        for name in ["fonts", "courses/cs1", "courses/tools"] {
            fs::create_dir_all(at(name)).unwrap();
        }
        let mut parts = without(system.path().to_owned(), &[at("courses/cs1")]);
        parts.sort();
        assert_eq!(parts, [at("courses/tools"), at("fonts")]);
    }
}
