//! Finds positions in which every move but one loses.

use super::{FILTER_NODES, Puzzle, PuzzleKind, Theme, quick_solver};
use crate::{Assessment, Idea};
use tictactoe_rules::{Cell, Position};
use tictactoe_search::budget::{Budget, Meter};
use tictactoe_search::engine::Engine;
use tictactoe_search::solver::Value;

/// The moves are sifted in rounds. Each has a node limit, and a number of moves that may stay unproven.
const ROUNDS: [(u64, usize); 2] = [(8_000, 4), (40_000, 1)];
/// A round also gets this many nodes for each of its moves.
const NODES_PER_CELL: u64 = 50;
/// The move that is left gets searches of these many nodes, and has to keep this chance in each.
const CHECKING_NODES: [u64; 2] = [10_000, 300_000];
const MIN_CHANCE: f64 = 0.3;

impl Puzzle {
    /// Makes a defence puzzle of an unfinished position. On a large board the one move cannot be proven to hold,
    /// so a search has to rate it well.
    pub(super) fn find_defence(
        position: &Position,
        wanted: Option<Theme>,
        meter: &mut Meter,
    ) -> Option<Puzzle> {
        let after_pass = Position::new(position.board().clone(), position.turn().other());
        let mut attacker = quick_solver(&after_pass);
        let is_threatened = meter
            .capped(FILTER_NODES, |meter| attacker.solve_value(meter))
            .value
            == Value::Win;
        let threat = attacker.best_move().filter(|_| is_threatened)?;
        let theme = Theme::of_idea(Idea::of(&after_pass, threat, meter).0);
        if wanted.is_some_and(|wanted| wanted != theme) {
            return None;
        }

        let mut solver = quick_solver(position);
        let mut open: Vec<Cell> = position.legal_moves().collect();
        if open.len() < 2
            || meter
                .capped(FILTER_NODES, |meter| solver.solve_value(meter))
                .value
                == Value::Win
        {
            return None;
        }
        for (nodes, max_open) in ROUNDS {
            let nodes = nodes + NODES_PER_CELL * open.len() as u64;
            let mut verdicts = meter
                .capped(nodes, |meter| solver.solve_moves(&open, false, meter))
                .into_iter();
            open.retain(|_| {
                verdicts
                    .next()
                    .is_some_and(|verdict| verdict.value != Value::Loss)
            });
            match open.len() {
                1 => break,
                count if count == 0 || count > max_open => return None,
                _ => {}
            }
        }

        let holds = |nodes| {
            let mut engine =
                Engine::for_estimates().with_budget(Budget::unlimited().with_nodes(nodes));
            let assessed = meter.capped(nodes, |meter| {
                Assessment::new(position, open[0], &mut engine, meter)
            });
            assessed.value != Value::Win && assessed.chance >= MIN_CHANCE && meter.check().is_ok()
        };
        CHECKING_NODES.into_iter().all(holds).then(|| Puzzle {
            position: position.clone(),
            solution: open,
            kind: PuzzleKind::Defence,
            theme,
        })
    }
}
