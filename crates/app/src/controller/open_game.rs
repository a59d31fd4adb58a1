//! The game that is open on a board, and the person's place in it.

use super::form::AUTO;
use super::jobs::ComputerMove;
use super::reviewing::Reviewing;
use super::{Origin, Place};
use tictactoe_game::{Game, GameTree, NodeId, Seat, Stage, Step};
use tictactoe_rules::Mark;

pub(super) struct OpenGame {
    /// Counts the games that have been on this board, from 1.
    pub number: u64,
    /// All lines of the game. Its seats are the players who made its moves.
    pub tree: GameTree,
    /// The line being played, which ends at `tip`. Its seats are the players who sit here now.
    pub game: Game,
    pub tip: NodeId,
    /// The position that is drawn.
    pub shown: NodeId,
    /// The end of the line that is listed, which passes through `shown`.
    pub line_end: NodeId,
    pub origin: Origin,
    /// Whether changes to the game are saved.
    pub is_kept: bool,
    /// Whether the computer's level in this game was chosen by `auto`.
    pub is_auto: bool,
    /// Whether an outside program has joined a kept game and has not moved yet. If it fails, the
    /// cause may be a mistyped command, which must not decide the game.
    pub has_untried_program: bool,
    pub reply: ComputerMove,
    pub review: Option<Reviewing>,
}

impl OpenGame {
    /// The game at the end of its main line.
    pub fn new(number: u64, tree: GameTree, origin: Origin) -> OpenGame {
        let tip = tree.line_end(NodeId::ROOT);
        OpenGame {
            number,
            game: tree.main_line(),
            tree,
            tip,
            shown: tip,
            line_end: tip,
            origin,
            is_kept: origin == Origin::Kept,
            is_auto: false,
            has_untried_program: false,
            reply: ComputerMove::Idle,
            review: None,
        }
    }

    pub fn is_at_tip(&self) -> bool {
        self.shown == self.tip
    }

    /// Whether the game has ended in the position shown.
    pub fn shows_end(&self) -> bool {
        self.tree.node(self.shown).outcome().is_some()
    }

    /// The node at `place`. It is `None` if there is no such place, or that node is shown already.
    pub fn destination(&self, place: Place) -> Option<NodeId> {
        let node = match place {
            Place::Start => NodeId::ROOT,
            Place::Back => self.tree.node(self.shown).parent()?,
            Place::Forward => {
                let mut ahead = self
                    .tree
                    .path(self.line_end)
                    .into_iter()
                    .skip_while(|&node| node != self.shown);
                // Past the end of the line lie the moves that were undone, if any.
                ahead
                    .nth(1)
                    .or(self.tree.node(self.shown).children().next())?
            }
            Place::Latest => self.tip,
            Place::OtherLine => {
                let parent = self.tree.node(self.tree.node(self.shown).parent()?);
                let mut later = parent.children().skip_while(|&node| node != self.shown);
                later.nth(1).or(parent.children().next())?
            }
            Place::Node(node) => self.tree.contains(node).then_some(node)?,
        };
        (node != self.shown).then_some(node)
    }

    pub fn shown_turn(&self) -> Mark {
        self.tree.turn_at(self.tree.node(self.shown))
    }

    /// What has to be done in the position shown, and from which seat.
    pub fn shown_stage(&self) -> (Stage, Mark) {
        let ply = self.tree.node(self.shown).ply();
        self.tree.terms().stage(ply, self.shown_turn())
    }

    /// Whether another line from the position shown could give the players other colours than they have.
    pub fn is_in_fixed_opening(&self) -> bool {
        let terms = self.tree.terms();
        let opening_end = |node| self.tree.path(node).get(terms.fixed_stones()).copied();
        opening_end(self.shown) != opening_end(self.tree.line_end(NodeId::ROOT))
            || (terms.awaits_colours() && self.tree.outcome().is_some())
    }

    /// The last node that Redo may reach from `node`. That is the end of its line or, if the line
    /// ends at `node`, the move that was undone last, which is its last variation. A variation may
    /// also come from an analysis, so the computer's moves in it are not played again.
    pub fn end_of_redo(&self, node: NodeId, seats: &[Seat; 2]) -> NodeId {
        let end = self.tree.line_end(node);
        let Some(&undone) = self.tree.node(end).variations().last() else {
            return end;
        };
        let is_by_a_person = |node: &NodeId| {
            let node = self.tree.node(*node);
            let ply = node.ply().saturating_sub(1);
            let (_, seat) = self.tree.terms().stage(ply, self.tree.mover(node));
            seats[seat.index()].is_person()
        };
        let next = |node: &NodeId| {
            let node = self.tree.node(*node);
            node.main().or(node.variations().last().copied())
        };
        let line = std::iter::successors(Some(undone), next);
        line.take_while(is_by_a_person).last().unwrap_or(end)
    }

    /// The last of the moves that can be redone.
    pub fn redo_end(&self) -> Option<NodeId> {
        let mut undone = self.game.undone();
        undone.try_fold(self.tip, |node, cell| {
            self.tree.child(node, Step::Move(cell))
        })
    }

    /// The players as the score knows them: `auto` is one opponent, whichever level it plays.
    pub fn scoring_seats(&self) -> [Seat; 2] {
        self.game.seats().clone().map(|seat| {
            if self.is_auto && seat.has_numbered_level() {
                Seat::outside(AUTO)
            } else {
                seat
            }
        })
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.tree
            .path(self.tree.line_end(NodeId::ROOT))
            .contains(&node)
    }

    /// Drops the search for the computer's move. It starts again when the game goes on.
    pub fn pause_reply(&mut self) {
        if matches!(self.reply, ComputerMove::Thinking(_)) {
            self.reply = ComputerMove::Idle;
        }
    }
}
