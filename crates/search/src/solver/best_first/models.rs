//! The latest wins that took advice, kept as models for like positions.

use super::standing::{OWN, Standing};
use super::strategies::Win;
use std::collections::VecDeque;
use std::rc::Rc;
use tictactoe_rules::Mark;

const MAX_MODELS: usize = 1 << 14;

struct Model {
    win: Win,
    needs: Rc<[u8]>,
    /// The marks that it builds on, besides its first move. Few positions have them all.
    marks: Box<[u16]>,
}

pub(super) struct Models {
    models: VecDeque<Model>,
    most: usize,
}

impl Models {
    pub fn new(most: usize) -> Models {
        Models {
            models: VecDeque::new(),
            most: most.min(MAX_MODELS),
        }
    }

    pub fn add(&mut self, standing: &Standing, win: Win, needs: Rc<[u8]>) {
        let is_mark = |&index: &usize| needs[index] == OWN && index != win.point.index();
        let marks = (0..standing.first_line()).filter(is_mark);
        let marks = marks.map(|index| index as u16).collect();
        self.models.truncate(self.most);
        self.models.push_front(Model { win, needs, marks });
    }

    /// Up to `count` wins with different first moves, the one first that lacks least here.
    pub fn nearest(&self, standing: &Standing, attacker: Mark, count: usize) -> Vec<Win> {
        let mut found: Vec<(u32, Win)> = Vec::new();
        for Model { win, needs, marks } in &self.models {
            if !standing.has_marks(attacker, marks) || !standing.is_free(win.point) {
                continue;
            }
            let lack = standing.lack(attacker, win.point, needs);
            match found.iter_mut().find(|(_, other)| other.point == win.point) {
                Some(same) if same.0 <= lack => {}
                Some(same) => *same = (lack, *win),
                None => found.push((lack, *win)),
            }
            if lack == 0 {
                break;
            }
        }
        found.sort_by_key(|&(lack, _)| lack);
        found.into_iter().take(count).map(|(_, win)| win).collect()
    }
}
