//! Memory that the system may refuse, as under `ulimit -v`, and that has to go back to it.

/// glibc gives a block of this size a mapping of its own, which goes back to the system when it is
/// freed. Freeing a smaller mapping makes it put all later blocks up to that size into each thread's
/// heap, which seldom shrinks.
const ALWAYS_MAPPED: usize = 33 << 20;

/// What is left free for everything that is not a table, since a refusal of that would end the
/// program. Asking for it must not change how glibc places later blocks.
const HEADROOM: usize = ALWAYS_MAPPED;

/// Whether the system would give this many bytes more, and still have some to spare.
pub fn has_room(bytes: usize) -> bool {
    // WebAssembly never gives memory back, so asking would be taking.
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

/// A table with room for `length` entries, and none in it yet. `None` if memory is short. One of up
/// to `always` bytes is given without asking.
pub(crate) fn table<T>(length: usize, always: usize) -> Option<Vec<T>> {
    let bytes = length.saturating_mul(size_of::<T>());
    if bytes <= always {
        return Some(Vec::with_capacity(length));
    }
    let mut table = Vec::new();
    (has_room(bytes) && table.try_reserve_exact(length).is_ok()).then_some(table)
}

/// A [`table`] that goes back to the system when it is dropped, for one of which a server makes
/// many, on many threads. Other allocators than glibc's do that unasked. Room beyond `length` is
/// never touched, and so takes only addresses.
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
