//! `convert`: a game in another format.

use crate::args::{self, UsageError};
use crate::output::warn;
use crate::setup;
use tictactoe_game::record::{self, Format};

pub fn convert(args: &args::ConvertArgs) -> anyhow::Result<()> {
    let Some(format) = Format::of_path(&args.output) else {
        let path = args.output.display();
        return Err(UsageError(format!("{path}: the extension must be .ttt, .psq or .sgf")).into());
    };
    let tree = setup::load_game(&args.input, args.game, args.board.given())?;
    let pending = record::PendingSave::new(&args.output, &tree)?;
    match pending.loss()? {
        None => pending.write()?,
        Some(loss) => {
            args.overwrite.confirm(&args.output, loss)?;
            // The file is read again, since it may have gained notes while the question was open.
            record::save_tree_over(&args.output, &tree)?;
        }
    }
    if let Some(omission) = record::omission(&tree, format) {
        warn(format_args!("note: {omission}"));
    }
    Ok(())
}
