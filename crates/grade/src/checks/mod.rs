//! The checks for each operation.

mod boards;
mod classic_game;
mod classic_object;
mod moves;
mod play;
mod queries;
mod results;
mod setup;
mod typing;

pub use results::{Fault, PartResult};

use crate::assignment::{Operation, Part};
use crate::student::StudentCode;

/// Checks every part. A part that fails is checked again with the right answers in place of the other
/// parts that failed, so that a bug costs only the part that it is in.
pub fn check_all(code: &mut StudentCode) -> Vec<PartResult> {
    let parts = &code.assignment.parts;
    let mut games = classic_game::Cache::default();
    let mut check_part = |part: &Part, replaced: Vec<Operation>| {
        code.begin_part(part.seconds, replaced);
        check(code, part, &mut games)
    };
    let mut results: Vec<PartResult> = parts
        .iter()
        .map(|part| check_part(part, Vec::new()))
        .collect();
    let failed = parts
        .iter()
        .zip(&results)
        .filter(|(_, result)| !result.is_right());
    let failed: Vec<Operation> = failed.map(|(part, _)| part.operation).collect();
    for (part, result) in parts.iter().zip(&mut results) {
        let may_replace = |other: &Operation| match (part.operation, other) {
            (_, Operation::Play | Operation::ClassicRuns | Operation::ClassicLoop) => false,
            // A game that ends in an exception counts against this part, wherever that is thrown.
            (Operation::ClassicRuns, _) => *other == Operation::ClassicSecurityCode,
            (own, _) => own != *other,
        };
        let others: Vec<Operation> = failed.iter().copied().filter(may_replace).collect();
        if !result.is_right() && !others.is_empty() {
            let again = check_part(part, others);
            if again.share >= result.share {
                *result = again;
            }
        }
    }
    results
}

fn check<'a>(
    code: &mut StudentCode<'a>,
    part: &Part,
    games: &mut classic_game::Cache<'a>,
) -> PartResult {
    let function = &part.function;
    let findings = match part.operation {
        Operation::CreateBoard => setup::create_board(code, function),
        Operation::DisplayBoard => setup::display_board(code, function),
        Operation::WriteMark => moves::write_mark(code, function),
        Operation::UserMove => typing::user_move(code, function),
        Operation::ObviousMove => moves::computer_move(code, function, true),
        Operation::ComputerMove => moves::computer_move(code, function, false),
        Operation::Winner => queries::winner(code, function),
        Operation::IsOver => queries::is_over(code, function),
        Operation::Play => play::play(code, function),
        Operation::Turn => queries::turn(code, function),
        Operation::LegalMoves => queries::legal_moves(code, function),
        Operation::Result => moves::result(code, function),
        Operation::Utility => queries::utility(code, function),
        Operation::BestMove => queries::best_move(code, function),
        Operation::ClassicRuns => games.get(code).runs(),
        Operation::ClassicSecurityCode => games.get(code).security_code(),
        Operation::ClassicLoop => games.get(code).rounds(),
        Operation::ClassicSetValue => classic_object::set_value(code),
        Operation::ClassicHasSquares => {
            let mut findings = classic_object::has_squares(code);
            games.get(code).add_asking(&mut findings);
            findings
        }
        Operation::ClassicWinner => classic_object::winner(code),
    };
    let subject = match part.operation {
        Operation::ClassicRuns | Operation::ClassicSecurityCode | Operation::ClassicLoop => {
            "The game".to_owned()
        }
        Operation::ClassicWinner => "The board".to_owned(),
        _ => part.name(),
    };
    findings.result(&subject)
}
