use super::{BestFirst, Guide, Hint};
use crate::budget::{Budget, Meter};
use crate::engine::EngineGuides;
use crate::eval::patterns::Grid;
use crate::solver::random_positions::random_position;
use crate::solver::{Query, exact};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use tictactoe_rules::{Cell, Mark, Position, Rule};

/// Passes on a real guide's advice, but claims a win in every position, often with a taken cell.
struct Boaster<'a>(&'a mut dyn Guide);

impl Guide for Boaster<'_> {
    fn advise(
        &mut self,
        position: &Position,
        moves: &[Cell],
        meter: &mut Meter,
    ) -> Option<(Vec<Cell>, i32)> {
        meter.capped(200, |meter| self.0.advise(position, moves, meter))
    }

    fn find_hints(&mut self, _: &Position, _: &Grid, _: Mark, _: &mut Meter) {}

    fn known_hint(&self, grid: &Grid, attacker: Mark) -> Option<Hint> {
        let index = grid.hash(attacker) as usize % grid.shape.area();
        let point = grid.point(grid.shape.cell(index));
        Some(Hint {
            point,
            is_large: index.is_multiple_of(5),
        })
    }
}

#[test]
fn no_guide_and_no_number_of_threads_gives_a_false_win() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    for &rule in Rule::ALL {
        let mut confirmed = 0;
        for round in 0..120 {
            let position = random_position(&mut rng, rule);
            if !position.board().winning_moves(position.turn()).is_empty() {
                continue;
            }
            let budget = Budget::unlimited()
                .with_nodes(10_000)
                .with_threads(1 + round % 3);
            let mut engines = EngineGuides::within(&budget.clone().with_memory(48 << 20));
            let mut boasters: Vec<_> = engines.lend().into_iter().map(Boaster).collect();
            let guides = boasters.iter_mut().map(|boaster| match round % 2 {
                0 => boaster as &mut dyn Guide,
                _ => &mut *boaster.0,
            });
            let mut search = BestFirst::new(&position, guides.collect(), None, 8 << 20);
            let Ok(won) = search.work(u64::MAX, &mut Meter::start(&budget)) else {
                continue;
            };
            let budget = Budget::unlimited().with_nodes(30_000);
            let query = Query::win_of(won.winner, won.first);
            let solver = exact(&position, &budget).unwrap();
            if let Ok(answer) = solver.ask(query, &mut Meter::start(&budget)) {
                assert!(answer.attacker_wins, "{position}");
                confirmed += 1;
            }
        }
        assert!(confirmed >= 10, "{rule}: {confirmed}");
    }
}
