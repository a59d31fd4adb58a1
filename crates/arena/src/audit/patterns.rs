//! Finds the bugs that show in where a player's faults lie: only in games that o started, only
//! where it could both win and block, or only along one direction.

use super::Reply;
use super::bug::{Bug, Diagnosis, Direction};
use super::judge::{FaultKind, Grade};
use super::positions::starter;
use super::score::{PositionKind, Scorecard};
use tictactoe_game::ForfeitKind;
use tictactoe_rules::{Cell, Mark, Position};

/// A pattern is named only if faults that fell at random would form it less often than this.
const MAX_CHANCE: f64 = 0.0005;
/// A bug may leave one missed win or block in this many unexplained. A bot that searches ahead
/// spreads a few of its bug's faults to other positions.
const FAULTS_PER_EXCEPTION: usize = 20;
/// A mark that had this many chances to block instead of winning, and took none, shows that the
/// player does not block first.
const CHANCES_TO_CLEAR: usize = 10;

/// What the patterns need to know of a position and its answer. A sample is not kept in memory.
#[derive(Clone, Copy)]
pub(super) struct Features {
    kind: PositionKind,
    turn: Mark,
    starter: Mark,
    /// A bit for each direction in which the mover can win or, failing that, has to block.
    directions: u8,
    /// Whether the mover can win, and can also block without winning.
    could_block_instead: bool,
    blocked_instead: bool,
}

impl Features {
    pub fn new(position: &Position, played: Option<Cell>) -> Features {
        let (board, turn) = (position.board(), position.turn());
        let wins = board.winning_moves(turn);
        let mut blocks = board.winning_moves(turn.other());
        blocks.extend(board.parries(turn).unwrap_or_default());
        blocks.retain(|cell| !wins.is_empty() && !wins.contains(cell));
        let urgent = board.threats(if wins.is_empty() { turn.other() } else { turn });
        Features {
            kind: PositionKind::of(position),
            turn,
            starter: starter(position),
            directions: urgent.fold(0, |bits, line| bits | 1 << line.direction),
            could_block_instead: !blocks.is_empty(),
            blocked_instead: played.is_some_and(|cell| blocks.contains(&cell)),
        }
    }
}

/// Returns the first pattern that the replies show.
pub(super) fn find(replies: &[Reply]) -> Option<Diagnosis> {
    let direction = |direction| misses_direction(replies, direction);
    x_starts(replies)
        .or_else(|| blocks_first(replies))
        .or_else(|| Direction::ALL.into_iter().find_map(direction))
}

/// Counts the answers inside and outside the positions that a bug would affect.
#[derive(Default)]
struct Tally {
    asked: usize,
    affected: usize,
    explained: usize,
    unexplained: usize,
}

impl Tally {
    fn add(&mut self, is_affected: bool, is_fault: bool, is_explained: bool) {
        self.asked += 1;
        self.affected += usize::from(is_affected);
        self.explained += usize::from(is_fault && is_explained);
        self.unexplained += usize::from(is_fault && !is_explained);
    }

    /// Bounds the chance that so many random faults fall on affected positions. With n faults, k of
    /// them explained, and a share p of affected positions, that is at most C(n, k) times p^k.
    fn is_beyond_chance(&self) -> bool {
        let ln_choices: f64 = (1..=self.unexplained)
            .map(|i| ((self.explained + i) as f64 / i as f64).ln())
            .sum();
        let share = self.affected as f64 / self.asked as f64;
        self.explained > 0 && ln_choices + self.explained as f64 * share.ln() < MAX_CHANCE.ln()
    }
}

fn x_starts(replies: &[Reply]) -> Option<Diagnosis> {
    let (mut tally, mut mended) = (Tally::default(), Scorecard::default());
    for reply in replies {
        let o_started = reply.features.starter == Mark::O;
        // A busy machine can cause a timeout in any position.
        if reply.cell != Err(ForfeitKind::Timeout) {
            tally.add(o_started, reply.grade.fault().is_some(), o_started);
        }
        if !o_started {
            mended.add(reply.features.kind, reply.grade);
        }
    }
    let is_confirmed = tally.unexplained == 0
        && tally.is_beyond_chance()
        && tally.explained >= FAULTS_PER_EXCEPTION * mended.faults();
    is_confirmed.then(|| Diagnosis {
        bug: Bug::XStarts,
        score: mended.score(),
    })
}

fn blocks_first(replies: &[Reply]) -> Option<Diagnosis> {
    // A bot that always plays as one mark seems to block first, but only as the other.
    let is_cleared = |mark| {
        let features = replies.iter().map(|reply| reply.features);
        let mut chances = features.filter(|at| at.turn == mark && at.could_block_instead);
        chances.clone().count() >= CHANCES_TO_CLEAR && !chances.any(|at| at.blocked_instead)
    };
    if Mark::BOTH.into_iter().any(is_cleared) {
        return None;
    }
    explain_misses(
        replies,
        Bug::BlocksFirst,
        |at| at.could_block_instead,
        |at| at.blocked_instead,
    )
}

fn misses_direction(replies: &[Reply], direction: Direction) -> Option<Diagnosis> {
    let is_along = |at: &Features| at.directions & !direction.bits() == 0;
    explain_misses(replies, Bug::MissesDirection(direction), is_along, is_along)
}

/// Confirms a bug if it explains nearly all of the missed wins and blocks, and these outnumber the
/// unusable answers.
fn explain_misses(
    replies: &[Reply],
    bug: Bug,
    is_affected: impl Fn(&Features) -> bool,
    explains: impl Fn(&Features) -> bool,
) -> Option<Diagnosis> {
    use FaultKind::{MissedBlock, MissedWin};
    let (mut tally, mut mended) = (Tally::default(), Scorecard::default());
    for Reply {
        features, grade, ..
    } in replies
    {
        let is_miss = matches!(grade, Grade::Wrong(MissedWin | MissedBlock));
        if features.kind != PositionKind::Choose && (is_miss || *grade == Grade::Right) {
            tally.add(is_affected(features), is_miss, explains(features));
        }
        let is_fixed = is_miss && explains(features);
        mended.add(features.kind, if is_fixed { Grade::Right } else { *grade });
    }
    let is_confirmed = tally.explained >= FAULTS_PER_EXCEPTION * tally.unexplained
        && tally.explained >= mended.unusable
        && tally.is_beyond_chance();
    is_confirmed.then(|| Diagnosis {
        bug,
        score: mended.score(),
    })
}
