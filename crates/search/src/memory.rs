//! Allocates large tables, which the system may refuse (as under `ulimit -v`) and should get back
//! when they are dropped.

/// glibc gives a block of this size a mapping of its own, which goes back to the system when it is
/// freed. Freeing a smaller mapping makes it put all later blocks up to that size into each thread's
/// heap, which seldom shrinks.
const ALWAYS_MAPPED: usize = 33 << 20;

/// The memory that stays free for everything but tables, because a failed ordinary allocation ends
/// the program. It is this large so that probing for it does not change where glibc places later
/// blocks.
const HEADROOM: usize = ALWAYS_MAPPED;

/// Whether the system would give this many bytes more, and still have some to spare.
pub fn has_room(bytes: usize) -> bool {
    // WebAssembly never returns memory, so the probe itself would use it up.
    if cfg!(target_family = "wasm") {
        return true;
    }
    let mut block = Vec::<u8>::new();
    let has_room = block
        .try_reserve_exact(bytes.saturating_add(HEADROOM))
        .is_ok();
    // Otherwise the compiler drops a block that is never used.
    std::hint::black_box(block);
    has_room
}

/// Allocates an empty table with room for `length` entries, or returns `None` if memory is short. A
/// table of up to `always` bytes is allocated without a check.
pub(crate) fn table<T>(length: usize, always: usize) -> Option<Vec<T>> {
    let bytes = length.saturating_mul(size_of::<T>());
    if bytes <= always {
        return Some(Vec::with_capacity(length));
    }
    let mut table = Vec::new();
    (has_room(bytes) && table.try_reserve_exact(length).is_ok()).then_some(table)
}

/// Allocates a [`table`] that is returned to the system when it is dropped, which matters to a
/// server that makes many on many threads. Only glibc needs help with that. The capacity beyond
/// `length` is never touched, so it takes only address space.
pub(crate) fn mapped_table<T>(length: usize, always: usize) -> Option<Vec<T>> {
    let is_glibc = cfg!(all(target_os = "linux", target_env = "gnu"));
    let is_large = length.saturating_mul(size_of::<T>()) > always;
    if is_glibc
        && is_large
        && let Some(mapped) = table(length.max(ALWAYS_MAPPED / size_of::<T>()), always)
    {
        return Some(mapped);
    }
    table(length, always)
}
