//! Where a person was, so that a board can be put back as they left it.

use super::draft::{Draft, StoredDraft};
use super::practice::Skill;
use super::scores::Scores;
use super::{Choices, Controller, Effects, Exercises, Mode, Origin, Starter};
use serde::{Deserialize, Serialize};
use tictactoe_game::{GameTree, NodeId};
use tictactoe_messages::News;
use tictactoe_rules::Notation;

/// A controller's state without its game. An exercise is not part of it, and puzzles go on with a new
/// one. The page stores a bookmark, so every later release has to read it: a field may be added,
/// with a default, and none may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Bookmark {
    /// Nodes, by their place in the order of a `.ttt` file. `None` is the main line's end.
    tip: Option<usize>,
    shown: Option<usize>,
    /// The last of the moves that can be redone.
    #[serde(skip_serializing_if = "Option::is_none")]
    redo_end: Option<usize>,
    /// The end of the line that was reviewed.
    reviewed: Option<usize>,
    /// Whether the game was only being looked at, before any analysis began.
    viewing: bool,
    analysing: bool,
    show_values: bool,
    show_numbers: Option<bool>,
    /// Whether the computer's level in this game was chosen by `auto`.
    auto: Option<bool>,
    /// The new-game form, with the person's own name, opponent and clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Choices>,
    /// Whether puzzles were being made for the board.
    puzzles: bool,
    skill: Option<Skill>,
    draft: Option<StoredDraft>,
    first: Option<Starter>,
    notation: Option<Notation>,
    scores: Scores,
}

impl Bookmark {
    /// The bookmark for a game that has changed since, in which its places would be other nodes.
    #[must_use]
    pub fn without_places(self) -> Bookmark {
        Bookmark {
            tip: None,
            shown: None,
            redo_end: None,
            reviewed: None,
            ..self
        }
    }

    /// The bookmark for a game that is now played somewhere else.
    #[must_use]
    pub fn for_viewing(self) -> Bookmark {
        Bookmark {
            viewing: true,
            ..self
        }
    }

    pub fn is_for_viewing(&self) -> bool {
        self.viewing
    }
}

impl Controller {
    pub fn bookmark(&self) -> Bookmark {
        let place = |wanted: NodeId| self.open.tree.nodes().position(|node| node == wanted);
        Bookmark {
            tip: place(self.open.tip),
            shown: place(self.open.shown),
            redo_end: self.open.redo_end().and_then(place),
            reviewed: self
                .open
                .review
                .as_ref()
                .and_then(|reviewing| place(reviewing.end())),
            viewing: !self.mode.is_seated(),
            analysing: self.mode.analysis().is_some(),
            show_numbers: self.show_numbers,
            auto: Some(self.open.is_auto),
            choices: Some(self.choices()),
            puzzles: self
                .mode
                .practice()
                .is_some_and(|practice| practice.kind == Exercises::Puzzles),
            skill: Some(self.puzzle_skill.clone()),
            draft: self.mode.draft().map(Draft::store),
            show_values: self.show_values,
            first: Some(self.preferences.first.into()),
            notation: self.preferences.notation,
            scores: self.scores.clone(),
        }
    }

    /// Puts `tree` on the board as `bookmark` describes. A review is made again, unless it was finished.
    pub fn restore(&mut self, tree: GameTree, origin: Origin, bookmark: &Bookmark) -> Effects {
        self.put_on_board(tree, origin);
        self.open.is_auto = bookmark.auto.unwrap_or(self.preferences.is_auto);
        let [tip, redo_end, shown, reviewed] = [
            bookmark.tip,
            bookmark.redo_end,
            bookmark.shown,
            bookmark.reviewed,
        ]
        .map(|place| self.open.tree.nodes().nth(place?));
        if let Some(tip) = tip {
            let seats = self.open.tree.seats().clone();
            match redo_end.filter(|&end| self.open.tree.path(end).contains(&tip)) {
                Some(end) => self.stand_before(tip, end, seats),
                None => self.stand_at(tip, seats),
            }
        }
        let seats = self
            .preferences
            .seats_for(self.open.tree.seats(), self.open.game.actor());
        if !bookmark.viewing
            && self
                .preferences
                .check(self.open.tree.start().shape(), &seats)
                .is_ok()
        {
            self.sit_down(seats);
            self.use_players_for_next_game();
        }
        if let Some(choices) = &bookmark.choices {
            // The form is refused if it names an outside program that this host does not have.
            _ = self.take_choices(choices);
        }
        if let Some(end) = reviewed {
            self.open.line_end = end;
            self.ask_for_review();
        }
        self.show(shown.unwrap_or(self.open.tip));
        self.keep_own_move_in_sight();
        self.show_values = bookmark.show_values;
        self.preferences.notation = bookmark.notation.or(self.preferences.notation);
        self.scores = bookmark.scores.clone();
        if let Some(first) = bookmark.first {
            self.preferences.first = first.into();
        }
        self.show_numbers = bookmark.show_numbers;
        if let Some(skill) = &bookmark.skill {
            self.puzzle_skill = skill.clone();
        }
        self.announce_game(|board, x, o| News::Resumed { board, x, o });
        if bookmark.analysing {
            self.begin_analysis();
        }
        if let Some(draft) = bookmark.draft.as_ref().and_then(Draft::restore) {
            self.mode = Mode::SetUp(draft, self.suspend_game());
        } else if bookmark.puzzles {
            self.resume_puzzles();
        }
        self.finish_call()
    }
}
