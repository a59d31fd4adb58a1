use super::bitboard::Bitboard;
use super::node::Proof;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// All that decides a node's answer. The table compares it whole, so a hit is never a collision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ProofKey<B> {
    /// For the attacker and the defender: the live empty cells, and that side's marks on its live lines.
    pub cells: [B; 2],
    /// The question asked, and whose turn it is.
    pub tag: u16,
}

impl<B: Bitboard> ProofKey<B> {
    #[inline]
    pub fn hash(&self) -> u64 {
        let mix = |word: u64| (word ^ word >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = mix(mix(mix(self.cells[0].fold()) ^ self.cells[1].fold()) ^ u64::from(self.tag));
        hash ^ hash >> 32
    }
}

#[derive(Clone, Copy)]
struct ProofEntry<B> {
    cells: [B; 2],
    zone: B,
    tag: u16,
    cell: Option<u8>,
    attacker_wins: bool,
    /// The logarithm of the nodes that the proof took, from 1; 0 marks a free slot.
    effort: u8,
}

impl<B: Bitboard> ProofEntry<B> {
    const FREE: Self = ProofEntry {
        cells: [B::NONE; 2],
        zone: B::NONE,
        tag: 0,
        cell: None,
        attacker_wins: false,
        effort: 0,
    };

    fn key(&self) -> ProofKey<B> {
        ProofKey {
            cells: self.cells,
            tag: self.tag,
        }
    }
}

const WAYS: usize = 4;
const SHARDS: usize = 128;

/// Aligned so that threads on different shards do not share a cache line.
#[repr(align(64))]
struct Shard<B> {
    buckets: Vec<[ProofEntry<B>; WAYS]>,
    used: usize,
}

impl<B: Bitboard> Shard<B> {
    fn bucket(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    fn insert(&mut self, entry: ProofEntry<B>, hash: u64) {
        let bucket = self.bucket(hash);
        let worth = |old: &&mut ProofEntry<B>| {
            if old.key() == entry.key() {
                -1
            } else {
                i32::from(old.effort)
            }
        };
        if let Some(slot) = self.buckets[bucket].iter_mut().min_by_key(worth) {
            self.used += usize::from(slot.effort == 0);
            *slot = entry;
        }
    }

    fn grow(&mut self, buckets: usize) {
        let old = std::mem::replace(&mut self.buckets, vec![[ProofEntry::FREE; WAYS]; buckets]);
        self.used = 0;
        for &entry in old.iter().flatten().filter(|entry| entry.effort > 0) {
            self.insert(entry, entry.key().hash());
        }
    }
}

/// Proofs shared between threads. It starts empty and grows to its limit, so a small search touches little memory.
pub(super) struct ProofTable<B> {
    shards: Vec<Mutex<Shard<B>>>,
    most_buckets: usize,
}

impl<B: Bitboard> ProofTable<B> {
    pub fn new(bytes: usize) -> ProofTable<B> {
        // A quarter is held back for the blocks that growing leaves with the allocator.
        let most_buckets = (bytes / 4 * 3 / SHARDS / size_of::<[ProofEntry<B>; WAYS]>()).max(1);
        ProofTable {
            shards: (0..SHARDS)
                .map(|_| {
                    Mutex::new(Shard {
                        buckets: Vec::new(),
                        used: 0,
                    })
                })
                .collect(),
            most_buckets,
        }
    }

    fn shard(&self, hash: u64) -> MutexGuard<'_, Shard<B>> {
        self.shards[hash as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get(&self, key: ProofKey<B>, hash: u64) -> Option<Proof<B>> {
        let shard = self.shard(hash);
        let entry = shard
            .buckets
            .get(shard.bucket(hash))?
            .iter()
            .find(|entry| entry.effort > 0 && entry.key() == key)?;
        Some(Proof {
            attacker_wins: entry.attacker_wins,
            zone: entry.zone,
            cell: entry.cell,
        })
    }

    pub fn put(&self, key: ProofKey<B>, hash: u64, proof: Proof<B>, nodes: u64) {
        let mut shard = self.shard(hash);
        let buckets = shard.buckets.len();
        if 2 * shard.used >= buckets * WAYS && buckets < self.most_buckets {
            // Sizes are the limit halved some number of times, so that the last step is a doubling too.
            let mut sizes = (0..usize::BITS)
                .rev()
                .map(|halvings| self.most_buckets >> halvings);
            shard.grow(
                sizes
                    .find(|&size| size > buckets)
                    .unwrap_or(self.most_buckets),
            );
        }
        let Proof {
            attacker_wins,
            zone,
            cell,
        } = proof;
        let effort = (nodes + 2).ilog2() as u8;
        shard.insert(
            ProofEntry {
                cells: key.cells,
                zone,
                tag: key.tag,
                cell,
                attacker_wins,
                effort,
            },
            hash,
        );
    }
}
