//! Yixin-Board's commands that we do not carry out, and whose further lines are no commands.

/// What it asks after every move. We have no database, so there is nothing to list.
pub(super) const DATABASE_QUERY: &str = "YXQUERYDATABASEALLT";

/// The lines that belong to a command.
#[derive(Clone, Copy)]
pub(super) enum Skipped {
    /// Cells, up to `done`.
    Cells,
    /// One line.
    FileName,
}

impl Skipped {
    /// `command` must be in upper case. `None` if nothing follows it.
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

    /// Whether `text`, a line or the rest of the command's own, is the last of it. `done` may
    /// follow the closing quote of a comment directly.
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
