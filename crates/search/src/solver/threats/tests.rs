use super::{ThreatSearch, Vcf};
use crate::budget::{Budget, Meter};
use crate::eval::patterns::Grid;
use crate::solver::random_positions::random_position;
use crate::solver::{Query, exact};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use tictactoe_rules::{Mark, Rule};

/// The node limits of each threat-space search, and of the general search that confirms it.
const NODES: u64 = 3_000;
const GENERAL_NODES: u64 = 30_000;

#[test]
fn every_claimed_win_is_one_that_the_exact_search_confirms() {
    let (claims, beyond_fours, quiet) = confirm_claims(Rule::Freestyle, 2500, 5);
    assert!(
        claims > 500 && beyond_fours > 50 && quiet > 20,
        "{claims} claims, {beyond_fours} beyond fours, {quiet} quiet"
    );
}

#[test]
fn the_same_holds_under_the_other_rules() {
    for &rule in &Rule::ALL[1..] {
        let (claims, beyond_fours, _) = confirm_claims(rule, 1200, 3);
        assert!(
            claims > 100 && beyond_fours > 10,
            "{rule}: {claims} claims, {beyond_fours} beyond fours"
        );
    }
}

#[test]
fn no_move_outside_its_zone_stops_a_run_of_fours() {
    for &rule in Rule::ALL {
        let mut rng = ChaCha8Rng::seed_from_u64(7);
        let mut wins = 0;
        for _ in 0..5000 {
            let position = random_position(&mut rng, rule);
            let (mut grid, mut vcf) = (Grid::new(position.board()), Vcf::new());
            let (defender, meter) = (position.turn(), &mut Meter::guaranteed(u64::MAX));
            let attacker = defender.other();
            // Very rarely, a mark of o's turns one of x's fours into a foul. Zones leave that out.
            if rule.restricts(attacker)
                || Mark::BOTH.iter().any(|&mark| grid.parries(mark).is_some())
                || vcf.connected(&mut grid, attacker, meter).unwrap().is_none()
            {
                continue;
            }
            wins += 1;
            let zone = vcf.zone(&mut grid);
            for point in grid.free_points() {
                if !zone.contains(&point) && grid.allows(point, defender) {
                    grid.place(point, defender);
                    let win = vcf.shortest(&mut grid, attacker, meter).unwrap();
                    assert!(win.is_some(), "{position}: {} defends", grid.cell(point));
                    grid.undo();
                }
            }
        }
        assert!(wins > 300, "{rule}: {wins} wins");
    }
}

/// Counts the claims, those that go beyond fours, and those that start with a quiet move.
fn confirm_claims(rule: Rule, positions: usize, depths: u8) -> (usize, usize, usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut claims = 0;
    let mut beyond_fours = 0;
    let mut quiet = 0;
    for _ in 0..positions {
        let position = random_position(&mut rng, rule);
        let turn = position.turn();
        let exact = exact(&position, &Budget::unlimited()).unwrap();
        let mut search = ThreatSearch::new(position.board());
        for attacker in Mark::BOTH {
            let shallowest = (0..depths).find_map(|depth| {
                match search.prove(attacker, turn, depth, &mut Meter::guaranteed(NODES)) {
                    Ok(Some(win)) => Some((depth, win)),
                    _ => None,
                }
            });
            let Some((depth, win)) = shallowest.filter(|(_, win)| win.plies > 1) else {
                continue;
            };
            let query = Query {
                attacker,
                after: win.point.map(|point| search.grid.cell(point)),
                within: Some(win.plies as u8 / 2),
            };
            // The general search is too slow for the longest claims, which then do not count.
            let max = if rule.is_freestyle() {
                u64::MAX
            } else {
                GENERAL_NODES
            };
            let Ok(answer) = exact.ask(query, &mut Meter::guaranteed(max)) else {
                continue;
            };
            assert!(
                answer.attacker_wins,
                "{position}: {attacker} is said to win by {win:?}"
            );

            let meter = &mut Meter::guaranteed(NODES);
            let by_threats = if attacker == turn {
                search.attack(attacker, depth, meter)
            } else {
                search.defend(attacker, depth, meter)
            };
            claims += 1;
            beyond_fours += usize::from(depth > 0);
            quiet += usize::from(depth > 0 && matches!(by_threats, Ok(None)));
        }
    }
    (claims, beyond_fours, quiet)
}
