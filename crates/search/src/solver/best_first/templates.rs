//! Recent wins that were costly to find, kept as templates for similar positions.
//! `mod.rs` defines win, template and needs.

use super::resources::{OWN, Resources};
use super::strategies::Win;
use std::collections::VecDeque;
use std::rc::Rc;
use tictactoe_rules::Mark;

const MAX_TEMPLATES: usize = 1 << 14;

struct Template {
    win: Win,
    needs: Rc<[u8]>,
    /// The marks that the win needs, besides its first move. Few positions have them all.
    marks: Box<[u16]>,
}

pub(super) struct Templates {
    templates: VecDeque<Template>,
    max: usize,
}

impl Templates {
    pub fn new(max: usize) -> Templates {
        Templates {
            templates: VecDeque::new(),
            max: max.min(MAX_TEMPLATES),
        }
    }

    pub fn add(&mut self, resources: &Resources, win: Win, needs: Rc<[u8]>) {
        let is_mark = |&index: &usize| needs[index] == OWN && index != win.point.index();
        let marks = (0..resources.first_line()).filter(is_mark);
        let marks = marks.map(|index| index as u16).collect();
        self.templates.truncate(self.max);
        self.templates.push_front(Template { win, needs, marks });
    }

    /// Up to `count` wins with different first moves, ordered by how nearly their needs are met.
    pub fn nearest(&self, resources: &Resources, attacker: Mark, count: usize) -> Vec<Win> {
        let mut found: Vec<(u32, Win)> = Vec::new();
        for Template { win, needs, marks } in &self.templates {
            if !resources.has_marks(attacker, marks) || !resources.is_free(win.point) {
                continue;
            }
            let shortfall = resources.shortfall(attacker, win.point, needs);
            match found.iter_mut().find(|(_, other)| other.point == win.point) {
                Some(same) if same.0 <= shortfall => {}
                Some(same) => *same = (shortfall, *win),
                None => found.push((shortfall, *win)),
            }
            if shortfall == 0 {
                break;
            }
        }
        found.sort_by_key(|&(shortfall, _)| shortfall);
        found.into_iter().take(count).map(|(_, win)| win).collect()
    }
}
