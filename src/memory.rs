//! Memory that the system may refuse, as under `ulimit -v`.

/// What is left free for everything that is not a table, since a refusal of that would end the
/// program. Over 32 MiB, asking for it does not change how glibc places later blocks.
const HEADROOM: usize = 33 << 20;

/// Whether the system would give this many bytes more, and still have some to spare.
pub(crate) fn has_room(bytes: usize) -> bool {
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
