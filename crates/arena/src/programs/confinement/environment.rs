//! The environment of a confined program. It is built anew, since the user's may hold secrets.

use crate::programs::{interpreter, readable};
use std::ffi::OsString;
use std::path::Path;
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
    let mut variables = vec![("PATH", path()?)];
    variables.extend(["HOME", "TMPDIR"].map(|name| (name, folder.into())));
    variables.extend(FIXED.map(|(name, value)| (name, value.into())));
    variables.extend(
        KEPT.into_iter()
            .filter_map(|name| Some((name, env::var_os(name)?))),
    );
    variables.extend(readable::python_user_base().map(|base| ("PYTHONUSERBASE", base.into())));
    Ok(variables)
}

/// Returns the user's `PATH`, with each real interpreter before its shim, which cannot run confined.
fn path() -> io::Result<OsString> {
    let mut folders = interpreter::search_path();
    for name in readable::COMMON_INTERPRETERS {
        let first = folders
            .iter()
            .position(|folder| interpreter::is_executable(&folder.join(name)));
        if let (Some(first), Some(real)) = (first, interpreter::find(name)?)
            && let Some(bin) = real.parent().filter(|bin| *bin != folders[first])
        {
            folders.insert(first, bin.to_owned());
        }
    }
    env::join_paths(folders).map_err(io::Error::other)
}
