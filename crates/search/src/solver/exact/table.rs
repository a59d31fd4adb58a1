//! The transposition table of proofs. `solver/mod.rs` defines live cell, zone and lemma.

use super::bitboard::Bitboard;
use super::incidence::Incidence;
use super::node::Node;
use super::proof::Proof;
use super::side::Side::{self, Attacker, Defender};
use crate::memory;
use crate::solver::journal::{StepId, Token};
use parking_lot::{Mutex, MutexGuard};
use tictactoe_rules::Mark;

/// The number of entries in a bucket.
const WAYS: usize = 4;
/// The number of parts of the table, each of which has its own lock.
const SHARDS: usize = 128;
/// A shard may grow to this size however short memory is.
const SMALL_SHARD_BYTES: usize = 8 << 10;

/// All that decides a node's answer. The table compares it whole, so a hit is never a collision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ProofKey<B> {
    /// By side: the live empty cells, and that side's marks on its live lines.
    pub cells: [B; 2],
    /// The question asked, and whose turn it is.
    ///
    /// ```text
    /// bits 15..3  the attacker's moves left plus one, or 0 for no limit
    /// bit      2  the attacker is x
    /// bit      1  the attacker is to move
    /// bit      0  the game is Maker-Breaker
    /// ```
    tag: u16,
}

impl<B: Bitboard> ProofKey<B> {
    #[inline]
    pub fn new(attacker: Mark, node: &Node<B>, incidence: &Incidence<B>) -> ProofKey<B> {
        let limit = node.moves_left.map_or(0, |moves| u16::from(moves) + 1);
        ProofKey {
            cells: incidence.reach.map(|reach| reach | incidence.live),
            tag: (limit << 3)
                | (u16::from(attacker == Mark::X) << 2)
                | (u16::from(node.mover == Attacker) << 1)
                | u16::from(node.is_maker_breaker()),
        }
    }

    pub fn moves_left(&self) -> Option<u8> {
        (self.tag >> 3).checked_sub(1).map(|moves| moves as u8)
    }

    pub fn attacker(&self) -> Mark {
        if self.tag & 4 != 0 { Mark::X } else { Mark::O }
    }

    pub fn mover(&self) -> Side {
        if self.tag & 2 != 0 {
            Attacker
        } else {
            Defender
        }
    }

    pub fn is_maker_breaker(&self) -> bool {
        self.tag & 1 != 0
    }

    /// The live empty cells.
    #[inline]
    pub fn live(&self) -> B {
        self.cells[Attacker] & self.cells[Defender]
    }

    /// The hash's low bits choose a shard, and its high half chooses a bucket.
    #[inline]
    pub fn hash(&self) -> u64 {
        let mix = |word: u64| (word ^ (word >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut hash = mix(self.cells[Attacker].fold());
        hash = mix(hash ^ self.cells[Defender].fold());
        hash = mix(hash ^ u64::from(self.tag));
        hash ^ (hash >> 32)
    }
}

const NO_CELL: u8 = u8::MAX;

/// A key and a proof, flattened to save their padding.
#[derive(Clone, Copy)]
pub(super) struct ProofEntry<B> {
    cells: [B; 2],
    zone: B,
    tag: u16,
    /// The winner's move, or `NO_CELL`.
    cell: u8,
    /// ```text
    /// bits 7..1  the logarithm of the nodes that the proof took, from 1; 0 marks a free slot
    /// bit     0  the attacker wins
    /// ```
    effort: u8,
    lemma: Option<StepId>,
}

impl<B: Bitboard> ProofEntry<B> {
    const FREE: Self = ProofEntry {
        cells: [B::NONE; 2],
        zone: B::NONE,
        tag: 0,
        cell: NO_CELL,
        effort: 0,
        lemma: None,
    };

    fn new(key: ProofKey<B>, proof: Proof<B>, nodes: u64) -> ProofEntry<B> {
        ProofEntry {
            cells: key.cells,
            zone: proof.zone,
            tag: key.tag,
            cell: proof.cell.unwrap_or(NO_CELL),
            effort: 2 * nodes.saturating_add(2).ilog2() as u8 + u8::from(proof.winner == Attacker),
            lemma: proof.lemma,
        }
    }

    fn is_free(&self) -> bool {
        self.effort == 0
    }

    pub fn key(&self) -> ProofKey<B> {
        ProofKey {
            cells: self.cells,
            tag: self.tag,
        }
    }

    pub fn proof(&self) -> Proof<B> {
        Proof {
            winner: [Defender, Attacker][usize::from(self.effort % 2)],
            zone: self.zone,
            cell: Some(self.cell).filter(|&cell| cell != NO_CELL),
            lemma: self.lemma,
        }
    }
}

/// Encodes a proof that took `nodes` as a note for a checkpoint.
pub(super) fn note<B: Bitboard>(key: ProofKey<B>, proof: Proof<B>, nodes: u64) -> [Token; 7] {
    let entry = ProofEntry::new(key, proof, nodes);
    [
        Token::Set(entry.cells[0].into()),
        Token::Set(entry.cells[1].into()),
        Token::Set(entry.zone.into()),
        Token::Number(entry.tag),
        Token::Number(entry.cell.into()),
        Token::Number(entry.effort.into()),
        entry.lemma.map_or(Token::Pass, Token::Step),
    ]
}

/// Decodes a [`note`]. Returns `None` unless it is about a game of this many cells.
pub(super) fn read_note<B: Bitboard>(tokens: &[Token], cells: usize) -> Option<ProofEntry<B>> {
    use Token::{Number, Set};
    let &[
        Set(a),
        Set(d),
        Set(zone),
        Number(tag),
        Number(cell),
        Number(effort),
        lemma,
    ] = tokens
    else {
        return None;
    };
    let entry = ProofEntry {
        cells: [a, d].map(B::from_wide),
        zone: B::from_wide(zone),
        tag,
        cell: cell as u8,
        effort: effort as u8,
        lemma: lemma.step(),
    };
    let has_cell = entry.cell == NO_CELL || usize::from(entry.cell) < cells;
    let has_zone = entry.zone.is_subset_of(B::collect(0..cells));
    (has_cell && has_zone && !entry.is_free()).then_some(entry)
}

/// Aligned so that threads on different shards do not share a cache line.
#[repr(align(64))]
struct Shard<B> {
    buckets: Vec<[ProofEntry<B>; WAYS]>,
    used: usize,
    /// Whether the system has refused to let the shard grow.
    is_out_of_memory: bool,
}

impl<B: Bitboard> Shard<B> {
    fn new() -> Shard<B> {
        Shard {
            buckets: Vec::new(),
            used: 0,
            is_out_of_memory: false,
        }
    }

    /// Scales the hash's high half to the number of buckets, which need not be a power of two.
    fn bucket_index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Replaces the same position's entry, or else the cheapest. There must be a bucket.
    fn insert(&mut self, entry: ProofEntry<B>, hash: u64) {
        let index = self.bucket_index(hash);
        let worth = |old: &&mut ProofEntry<B>| {
            if old.key() == entry.key() {
                -1
            } else {
                i32::from(old.effort / 2)
            }
        };
        if let Some(slot) = self.buckets[index].iter_mut().min_by_key(worth) {
            self.used += usize::from(slot.is_free());
            *slot = entry;
        }
    }

    fn is_half_full(&self) -> bool {
        2 * self.used >= self.buckets.len() * WAYS
    }

    /// Sizes are the limit halved some number of times, so that the last step is a doubling too.
    fn grow(&mut self, max_buckets: usize) {
        let mut size = max_buckets;
        while size / 2 > self.buckets.len() {
            size /= 2;
        }
        let Some(mut buckets) = memory::table(size, SMALL_SHARD_BYTES) else {
            self.is_out_of_memory = true;
            return;
        };
        buckets.resize(size, [ProofEntry::FREE; WAYS]);
        let old = std::mem::replace(&mut self.buckets, buckets);
        self.used = 0;
        for &entry in old.iter().flatten().filter(|entry| !entry.is_free()) {
            self.insert(entry, entry.key().hash());
        }
    }
}

/// Proofs shared between threads. It starts empty and grows to its limit, so a small search
/// touches little memory.
pub(super) struct ProofTable<B> {
    shards: Vec<Mutex<Shard<B>>>,
    /// The maximum number of buckets in each shard.
    max_buckets: usize,
}

impl<B: Bitboard> ProofTable<B> {
    pub fn new(bytes: usize) -> ProofTable<B> {
        // A quarter is held back for the blocks that growing leaves with the allocator.
        let shard_bytes = bytes / 4 * 3 / SHARDS;
        ProofTable {
            shards: (0..SHARDS).map(|_| Mutex::new(Shard::new())).collect(),
            max_buckets: (shard_bytes / size_of::<[ProofEntry<B>; WAYS]>()).max(1),
        }
    }

    /// `hash` must be the key's.
    pub fn probe(&self, key: ProofKey<B>, hash: u64) -> Option<Proof<B>> {
        let shard = self.shard(hash);
        let bucket = shard.buckets.get(shard.bucket_index(hash))?;
        bucket
            .iter()
            .find(|entry| !entry.is_free() && entry.key() == key)
            .map(ProofEntry::proof)
    }

    /// `hash` must be the key's. `nodes` is what the proof took.
    pub fn store(&self, key: ProofKey<B>, hash: u64, proof: Proof<B>, nodes: u64) {
        self.insert(ProofEntry::new(key, proof, nodes), hash);
    }

    /// Restores an entry from a [`note`], in a game of this many `cells`.
    pub fn restore(&self, tokens: &[Token], cells: usize, needs_lemma: bool) {
        if let Some(mut entry) = read_note(tokens, cells)
            && (entry.lemma.is_some() || !needs_lemma)
        {
            // A search that writes no steps would wrongly attach this lemma to other positions.
            entry.lemma = entry.lemma.filter(|_| needs_lemma);
            self.insert(entry, entry.key().hash());
        }
    }

    fn insert(&self, entry: ProofEntry<B>, hash: u64) {
        let mut shard = self.shard(hash);
        if shard.is_half_full() && shard.buckets.len() < self.max_buckets && !shard.is_out_of_memory
        {
            shard.grow(self.max_buckets);
        }
        shard.insert(entry, hash);
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard<B>> {
        self.shards[hash as usize % SHARDS].lock()
    }
}
