use crate::cli::console::drawing::Drawing;
use crate::cli::output::{
    Progress, cell_json, cell_name, estimate_json, estimate_text, has_colour, say,
};
use crate::cli::{args, interrupt, setup};
use crate::coach::{Fault, Review};
use crate::game::Game;
use crate::rules::Mark;
use crate::solver::Value;
use serde_json::{Value as Json, json};

const SECONDS: f64 = 0.3;

pub fn review(args: &args::Review) -> anyhow::Result<()> {
    let game = setup::load_game(&args.file, args.game)?;
    let review = interrupt::gently(|monitor| {
        let _progress = Progress::of_search(monitor);
        crate::coach::review(
            &game,
            &args.budget.budget(Some(SECONDS)).with_monitor(monitor),
        )
    });
    let base = args.base.get();
    Ok(say(if args.json {
        review_json(&game, &review, 0).to_string()
    } else {
        report(&game, &review, base)
    })?)
}

/// `base` affects only the comments.
pub fn review_json(game: &Game, review: &Review, base: usize) -> Json {
    let moves = review.moves.iter().enumerate().map(|(index, reviewed)| {
        let mut object = cell_json(reviewed.cell);
        let fault = reviewed.fault.map(|fault| match fault {
            Fault::MissedWin => "missed_win",
            Fault::MissedBlock => "missed_block",
            _ => "mistake",
        });
        let fields = [
            ("mark", Some(reviewed.mark.to_string().into())),
            ("before", Some(reviewed.before.to_string().into())),
            ("after", Some(reviewed.after.to_string().into())),
            ("fault", fault.map(Json::from)),
            ("better", reviewed.better.map(cell_json)),
            ("comment", review.comment(index, base).map(Json::from)),
            ("estimate", reviewed.estimate.as_ref().map(estimate_json)),
        ];
        fields
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .for_each(|(name, value)| object[name] = value);
        object
    });
    json!({
        "position": game.position().to_string(),
        "result": game.outcome().map(|outcome| outcome.to_string()),
        "losing_move": review.losing_move.map(|index| index + 1),
        "moves": Json::from_iter(moves),
    })
}

fn report(game: &Game, review: &Review, base: usize) -> String {
    let shape = game.start().shape();
    let [x, o] = [Mark::X, Mark::O].map(|mark| game.seat(mark).name());
    let mut lines = vec![format!(
        "{x} (x) against {o} (o) on {shape}, {} in a row.\n",
        shape.line()
    )];
    lines.push("Move  Played     Before   After".to_owned());
    for (index, reviewed) in review.moves.iter().enumerate() {
        let comment = review.comment(index, base);
        let guess = reviewed.estimate.as_ref().map(|estimate| match comment {
            Some(_) => estimate_text(estimate, reviewed.mark, base),
            None => format!(
                "(estimate: {:.0}%, best {})",
                100.0 * estimate.chance,
                cell_name(estimate.line[0], base)
            ),
        });
        let notes = comment
            .into_iter()
            .chain(guess)
            .collect::<Vec<_>>()
            .join(" ");
        let (mark, cell) = (reviewed.mark, cell_name(reviewed.cell, base));
        let line = format!(
            "{:>4}  {mark} {cell:<8} {:<8} {:<8} {notes}",
            index + 1,
            reviewed.before,
            reviewed.after
        );
        lines.push(line.trim_end().to_owned());
    }
    lines.push(format!(
        "\n{}\n",
        Drawing {
            base,
            capitals: false,
            colour: has_colour()
        }
        .game(game)
    ));
    lines.push(
        game.announcement()
            .unwrap_or("The game is not finished.".to_owned()),
    );
    lines.extend(
        review
            .losing_move
            .map(|index| match review.moves[index].before {
                Value::Unknown => format!("The game was lost by move {} at the latest.", index + 1),
                _ => format!("Move {} lost the game.", index + 1),
            }),
    );
    if review
        .moves
        .iter()
        .any(|reviewed| reviewed.before == Value::Unknown)
    {
        lines.push(
            "Values are for the mover. Those marked unknown could not be proven in the time given."
                .to_owned(),
        );
    }
    lines.join("\n")
}
