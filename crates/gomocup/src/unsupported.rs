//! Yixin-Board's commands that we do not support, and whose following lines have to be skipped.

/// Yixin-Board sends this after every move. We have no database, so there is nothing to list.
pub(super) const DATABASE_QUERY: &str = "YXQUERYDATABASEALLT";

/// The lines that follow an unsupported command.
#[derive(Clone, Copy)]
pub(super) enum Skipped {
    /// Cells, up to `done`.
    Cells,
    /// One line.
    FileName,
}

impl Skipped {
    /// The lines that follow `command`, which must be in upper case, or `None` if no lines follow
    /// it.
    pub fn after(command: &str) -> Option<Skipped> {
        match command {
            DATABASE_QUERY
            | "YXQUERYDATABASEALL"
            | "YXQUERYDATABASEONE"
            | "YXQUERYDATABASETEXT"
            | "YXEDITLABELDATABASE"
            | "YXEDITTEXTDATABASE"
            | "YXEDITTVDDATABASE"
            | "YXSETBESTMOVEDATABASE"
            | "YXCLEARBESTMOVEDATABASE"
            | "YXDELETEDATABASEONE"
            | "YXDELETEDATABASEALL"
            | "YXBLOCK"
            | "YXBLOCKUNDO"
            | "YXBLOCKPATH"
            | "YXBLOCKPATHUNDO"
            | "YXSOOSORVSTEP2"
            | "YXSOOSORVSTEP3"
            | "YXSOOSORVSTEP4"
            | "YXSOOSORVSTEP5"
            | "YXSOOSORVSTEP6" => Some(Skipped::Cells),
            "YXHASHDUMP" | "YXHASHLOAD" | "YXSETDATABASE" | "YXDBTOPOS" | "YXDBTOTXT"
            | "YXDBTOTXTALL" | "YXTXTTODB" | "YXLIBTODB" | "YXDBMERGE" | "YXDBSPLIT" => {
                Some(Skipped::FileName)
            }
            _ => None,
        }
    }

    /// Whether `text` ends the command. It is a line, or the rest of the command's own line. `done`
    /// may directly follow the closing quote of a comment.
    pub fn ends_with(self, text: &str) -> bool {
        match self {
            Skipped::Cells => {
                let last_word = text.rsplit([' ', '"']).next();
                last_word.is_some_and(|word| word.eq_ignore_ascii_case("DONE"))
            }
            Skipped::FileName => !text.is_empty(),
        }
    }
}
