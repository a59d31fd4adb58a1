//! Setting up a position, which then becomes a study.

use super::{Controller, Edit, Mode};
use serde::{Deserialize, Serialize};
use tictactoe_messages::{News, Refusal};
use tictactoe_rules::{Board, BoardOptions, Cell, Mark, NotationError, Position};

pub(super) struct Draft {
    /// The position need not be one that can be played from.
    pub position: Position,
    /// Until the person chooses, the side with fewer marks is to move.
    is_turn_chosen: bool,
}

/// A draft as a tab stores it, since a position's own text is refused if both sides have a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredDraft {
    empty: String,
    marks: Vec<(usize, usize, Mark)>,
    /// Whether the turn still follows the counts.
    #[serde(default)]
    counted: bool,
}

impl Draft {
    fn edit(&mut self, edit: Edit) -> Result<(), NotationError> {
        let shape = self.position.shape();
        match edit {
            Edit::Put { cell, mark } => self.put(cell, mark),
            Edit::Turn(turn) => {
                self.position = Position::new(self.position.board().clone(), turn);
                self.is_turn_chosen = true;
            }
            Edit::Clear => {
                self.position = Position::new(Board::empty(shape), Mark::X);
                self.is_turn_chosen = false;
            }
            Edit::Type(text) => {
                // What the text leaves out is taken from this board, if the two go together.
                let read = Position::read(&text, shape.into())
                    .or_else(|_| Position::read(&text, BoardOptions::default()));
                let (typed, _) = read?;
                self.position = Position::new(typed.board().clone(), typed.turn());
                self.is_turn_chosen = true;
            }
        }
        Ok(())
    }

    fn put(&mut self, cell: Cell, mark: Option<Mark>) {
        let mut board = self.position.board().clone();
        let former = board.remove(cell);
        if let Some(mark) = mark.filter(|&mark| Some(mark) != former) {
            // A cell off the board changes nothing.
            _ = board.place(cell, mark);
        }
        let turn = match board.count(Mark::X).cmp(&board.count(Mark::O)) {
            _ if self.is_turn_chosen => self.position.turn(),
            std::cmp::Ordering::Greater => Mark::O,
            _ => Mark::X,
        };
        self.position = Position::new(board, turn);
    }

    pub fn store(&self) -> StoredDraft {
        let marks = self.position.board().marks();
        StoredDraft {
            empty: Position::start(self.position.shape(), self.position.turn()).to_string(),
            marks: marks
                .map(|(cell, mark)| (cell.row, cell.col, mark))
                .collect(),
            counted: !self.is_turn_chosen,
        }
    }

    pub fn restore(stored: &StoredDraft) -> Option<Draft> {
        let mut draft = Draft {
            position: stored.empty.parse().ok()?,
            is_turn_chosen: !stored.counted,
        };
        let mut board = draft.position.board().clone();
        for &(row, col, mark) in &stored.marks {
            board.place(Cell::new(row, col), mark).ok()?;
        }
        draft.position = Position::new(board, draft.position.turn());
        Some(draft)
    }
}

impl Controller {
    pub(super) fn set_up(&mut self) {
        let shown = self.shown_position();
        let draft = Draft {
            position: Position::new(shown.board().clone(), shown.turn()),
            is_turn_chosen: false,
        };
        self.mode = Mode::SetUp(draft, self.suspend_game());
        self.speech.say(News::SettingUp);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        if let Mode::SetUp(draft, _) = &mut self.mode
            && let Err(error) = draft.edit(edit)
        {
            self.refuse(Refusal::bad_input(error));
        }
    }

    /// A position can be analysed if the commands would take its text.
    pub(super) fn analyse_draft(&mut self) {
        match self.shown_position().to_string().parse() {
            Ok(position) => _ = self.study(position),
            Err(error) => self.refuse(Refusal::bad_input(error)),
        }
    }
}
