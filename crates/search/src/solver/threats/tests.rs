use super::ThreatSearch;
use crate::budget::{Budget, Meter};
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
