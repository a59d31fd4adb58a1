//! The environment of a confined program. It is built anew, since the user's may hold secrets.

use crate::programs::{interpreter, readable};
use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::{env, io};

const FIXED: [(&str, &str); 4] = [
    ("LANG", "C.UTF-8"),
    // Otherwise numpy starts a thread with a large buffer for each core.
    ("OPENBLAS_NUM_THREADS", "1"),
    ("OMP_NUM_THREADS", "1"),
    ("MKL_NUM_THREADS", "1"),
];
/// An interpreter may need these to find its own parts.
const KEPT: [&str; 2] = ["JAVA_HOME", "LD_LIBRARY_PATH"];

pub(super) fn variables(folder: &Path) -> io::Result<Vec<(&'static str, OsString)>> {
    let mut variables = vec![("PATH", cached_path()?)];
    variables.extend(["HOME", "TMPDIR"].map(|name| (name, folder.into())));
    variables.extend(FIXED.map(|(name, value)| (name, value.into())));
    variables.extend(
        KEPT.into_iter()
            .filter_map(|name| Some((name, env::var_os(name)?))),
    );
    variables.extend(readable::python_user_base().map(|base| ("PYTHONUSERBASE", base.into())));
    Ok(variables)
}

fn cached_path() -> io::Result<OsString> {
    static PATH: OnceLock<OsString> = OnceLock::new();
    match PATH.get() {
        Some(path) => Ok(path.clone()),
        None => path().map(|path| PATH.get_or_init(|| path).clone()),
    }
}

/// Returns the user's `PATH`, with each real interpreter before its shim, which cannot run confined.
fn path() -> io::Result<OsString> {
    let users = interpreter::search_path();
    let mut folders = Vec::new();
    for folder in &users {
        for name in readable::COMMON_INTERPRETERS {
            let first = users
                .iter()
                .find(|folder| interpreter::is_executable(&folder.join(name)));
            if first == Some(folder)
                && let Some(real) = interpreter::find(name)?
            {
                folders.extend(real.parent().map(Path::to_owned));
            }
        }
        folders.push(folder.clone());
    }
    folders.dedup();
    env::join_paths(folders).map_err(io::Error::other)
}
