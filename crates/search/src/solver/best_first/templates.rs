//! Recent wins that were costly to find, kept as templates for similar positions.
//! `mod.rs` defines win, template and needs.

use super::plans::{Needs, Win};
use super::resources::{OWN, Resources, summary};
use std::collections::VecDeque;
use tictactoe_rules::Mark;

const MAX_TEMPLATES: usize = 1 << 14;

struct Template {
    win: Win,
    needs: Needs,
    /// The summary of the marks that the win needs, besides its first move. Few positions have them all.
    marks: u128,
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

    pub fn add(&mut self, resources: &Resources, win: Win, needs: Needs) {
        let is_mark = |&index: &usize| needs[index] == OWN && index != win.point.index();
        let marks = summary((0..resources.first_line()).filter(is_mark));
        self.templates.truncate(self.max);
        self.templates.push_front(Template { win, needs, marks });
    }

    /// Up to `count` wins with different first moves, ordered by how nearly their needs are met.
    pub fn nearest(&self, resources: &Resources, attacker: Mark, count: usize) -> Vec<Win> {
        let own = resources.summary_of_marks(attacker);
        let may_fit = |template: &&Template| {
            template.marks & !own == 0 && resources.is_free(template.win.point)
        };
        let mut found: Vec<(u32, Win)> = Vec::new();
        // A template that falls short by more than this would not be among those found.
        let mut max = u32::MAX;
        for Template { win, needs, .. } in self.templates.iter().filter(may_fit) {
            let shortfall = resources.shortfall(attacker, win.point, needs, max);
            if shortfall > max {
                continue;
            }
            match found.iter_mut().find(|(_, other)| other.point == win.point) {
                Some(same) if same.0 <= shortfall => {}
                Some(same) => *same = (shortfall, *win),
                None => found.push((shortfall, *win)),
            }
            found.sort_by_key(|&(shortfall, _)| shortfall);
            found.truncate(count);
            if shortfall == 0 {
                break;
            }
            if found.len() == count {
                max = found[count - 1].0 - 1;
            }
        }
        found.into_iter().map(|(_, win)| win).collect()
    }
}
