use crate::cli::console::drawing::Drawing;
use crate::cli::output::{Progress, say, to_json};
use crate::cli::{args, interrupt, setup};
use crate::coach::Review;
use crate::coach::estimate_text;
use crate::game::Game;
use crate::json;
use crate::rules::{Labels, Mark};
use crate::solver::Value;

const SECONDS: f64 = 0.3;

pub fn review(args: &args::ReviewArgs) -> anyhow::Result<()> {
    let game = setup::load_game(&args.file, args.game, args.board.given())?.main_line();
    let review = interrupt::gently(|monitor| {
        let _progress = Progress::of_search(monitor);
        crate::coach::review(
            &game,
            &args.budget.budget(Some(SECONDS)).with_monitor(monitor),
        )
    });
    let labels = args.notation.labels(args.base.get(), game.start().shape());
    Ok(say(if args.json {
        to_json(&json::ReviewJson::new(&game, &review, 0))
    } else {
        report(&game, &review, labels)
    })?)
}

fn report(game: &Game, review: &Review, labels: Labels) -> String {
    let shape = game.start().shape();
    let [x, o] = [Mark::X, Mark::O].map(|mark| game.seat(mark).name());
    let mut lines = vec![format!(
        "{x} (x) against {o} (o) on {shape}, {}.\n",
        shape.goal()
    )];
    lines.push("Move  Played     Before   After".to_owned());
    for (index, reviewed) in review.moves.iter().enumerate() {
        let comment = review.comment_in(index, labels);
        let guess = reviewed.estimate.as_ref().map(|estimate| match comment {
            Some(_) => estimate_text(estimate, reviewed.mark, labels, usize::MAX),
            None => format!(
                "(estimate: {:.0}%, best {})",
                100.0 * estimate.chance,
                labels.cell(estimate.line[0])
            ),
        });
        let notes = comment
            .into_iter()
            .chain(guess)
            .collect::<Vec<_>>()
            .join(" ");
        let (mark, cell) = (reviewed.mark, labels.cell(reviewed.cell));
        let line = format!(
            "{:>4}  {mark} {cell:<8} {:<8} {:<8} {notes}",
            index + 1,
            reviewed.before,
            reviewed.after
        );
        lines.push(line.trim_end().to_owned());
    }
    lines.push(format!("\n{}\n", Drawing::new(labels).game(game)));
    lines.push(
        game.full_announcement()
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
