use super::ThreatSearch;
use crate::budget::Budget;
use crate::budget::Meter;
use crate::engine::Dice;
use crate::rules::{Mark, Position, Shape};
use crate::solver::{Query, exact};

/// Both sides have marks all over these boards, so the defender's own threats are always in play.
#[test]
fn every_claimed_win_is_one_that_the_exact_search_confirms() {
    let mut dice = Dice::new(5, 0);
    let (mut claims, mut beyond_fours, mut quiet) = (0, 0, 0);
    for _ in 0..2500 {
        let (rows, cols, line) = dice
            .pick(&[
                (4, 4, 3),
                (5, 5, 4),
                (5, 6, 4),
                (6, 6, 4),
                (4, 8, 4),
                (7, 7, 5),
                (8, 8, 5),
            ])
            .unwrap();
        let mut position = Position::start(
            Shape::new(rows, cols).unwrap().with_line(line).unwrap(),
            Mark::X,
        );
        for _ in 0..2 + dice.below(rows * cols / 2) {
            let cell = position
                .board()
                .obvious_move(position.turn())
                .unwrap_or_else(|| dice.empty_cell(position.board()));
            position = position
                .after(cell)
                .ok()
                .filter(|next| next.outcome().is_none())
                .unwrap_or(position);
        }
        let (exact, mut threat_search) = (
            exact(&position, &Budget::unlimited()).unwrap(),
            ThreatSearch::new(position.board()),
        );
        for attacker in Mark::BOTH {
            let mut search = |depth| {
                let meter = &mut Meter::guaranteed(3_000);
                let found = if attacker == position.turn() {
                    threat_search.attack(attacker, depth, meter)
                } else {
                    threat_search.defend(attacker, depth, meter)
                };
                Some((depth, found.ok()??))
            };
            let Some((depth, win)) = (0..5).find_map(&mut search) else {
                continue;
            };
            let after = win.point.map(|point| threat_search.grid.cell(point));
            if win.plies > 1 {
                let query = Query {
                    attacker,
                    after,
                    within: Some(win.plies as u8 / 2),
                };
                let answer = exact.ask(query, &mut Meter::guaranteed(u64::MAX)).unwrap();
                assert!(
                    answer.attacker_wins,
                    "{position}: {attacker} is said to win by {win:?}"
                );
                (claims, beyond_fours) = (claims + 1, beyond_fours + usize::from(depth > 0));
                let meter = &mut Meter::guaranteed(3_000);
                let forcing = if attacker == position.turn() {
                    threat_search.vct(attacker, depth, meter)
                } else {
                    threat_search.answer_threat(attacker, depth, meter)
                };
                quiet += usize::from(depth > 0 && matches!(forcing, Ok(None)));
            }
        }
    }
    assert!(
        claims > 500 && beyond_fours > 50 && quiet > 20,
        "{claims} claims, {beyond_fours} beyond fours, {quiet} quiet"
    );
}
