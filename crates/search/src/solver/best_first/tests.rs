use super::{BestFirst, Guide, Hint};
use crate::budget::{Budget, Meter, OutOfBudget};
use crate::engine::EngineGuides;
use crate::eval::patterns::Grid;
use crate::solver::random_positions::random_position;
use crate::solver::threats::ThreatSearch;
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

    fn try_all_threats(
        &mut self,
        _: &Position,
        _: usize,
        _: &mut Meter,
    ) -> Result<bool, OutOfBudget> {
        Ok(true)
    }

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

#[test]
fn the_search_by_all_threats_finds_the_wins_of_the_threat_space_search_and_no_false_ones() {
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    let budget = Budget::unlimited().with_memory(16 << 20).with_threads(1);
    let mut wins = 0;
    for _ in 0..600 {
        let position = random_position(&mut rng, Rule::Freestyle);
        let (mover, meter) = (position.turn(), &mut Meter::guaranteed(u64::MAX));
        let mut threats = ThreatSearch::new(position.board());
        // A win by fours alone gets no hint.
        if threats.attack(mover, 0, meter).unwrap().is_some() {
            continue;
        }
        let mut guides = EngineGuides::within(&budget);
        let search =
            |meter: &mut Meter| guides.lend()[0].try_all_threats(&position, 1 << 20, meter);
        let Ok(is_found) = meter.capped(5_000, search) else {
            continue;
        };
        if is_found {
            let exact = exact(&position, &budget).unwrap();
            let answer = exact.ask(Query::win_of(mover, None), meter).unwrap();
            assert!(answer.attacker_wins, "{position}");
            wins += 1;
        } else {
            assert!(
                threats.attack(mover, 2, meter).unwrap().is_none(),
                "{position}"
            );
        }
    }
    assert!(wins > 20, "{wins} wins");
}
