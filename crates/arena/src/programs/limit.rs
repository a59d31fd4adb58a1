//! What a confined program may use, together with the processes that it starts.

pub(super) const MAX_MEMORY_GIB: u64 = 2;
pub(super) const MAX_PROCESSES: u64 = 64;
pub(super) const MAX_THREADS: u64 = 1024;
pub(super) const MAX_WRITTEN_GIB: u64 = 1;
pub(super) const MAX_FOLDER_GIB: u64 = 1;
pub(super) const MAX_FOLDER_FILES: u64 = 20_000;

/// The limit for which a confined program was ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExceededLimit {
    #[error("it used more than {MAX_MEMORY_GIB} GiB of memory")]
    Memory,
    #[error("it ran more than {MAX_PROCESSES} processes or {MAX_THREADS} threads at once")]
    Processes,
    #[error("it wrote more than {MAX_WRITTEN_GIB} GiB")]
    Output,
    #[error("it filled its folder with more than {MAX_FOLDER_GIB} GiB or {MAX_FOLDER_FILES} files")]
    Folder,
}
