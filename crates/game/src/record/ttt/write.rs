use super::{HEADER, MAX_VERSION};
use crate::record::notes::{check_note_count, details_line};
use crate::record::{RecordError, check_size, review};
use crate::{Concession, Ending, GameTree, NodeId, Role, Seat, Step, Terms, TreeNode, Visit};
use tictactoe_rules::{Mark, Rule};

/// Variations within more than this many others are indented no further.
const MAX_INDENT: usize = 8;

/// Writes the lowest version of the format that can hold the game.
pub(in crate::record) fn write(tree: &GameTree) -> Result<String, RecordError> {
    let has_details = |&node: &NodeId| !tree.node(node).details.is_empty();
    check_note_count(tree.notes().count() + tree.nodes().filter(has_details).count())?;
    let mut text = String::new();
    // A comment of many short lines is far longer here than it was in an SGF.
    let mut push = |indent: &str, line: &str| {
        text.extend([indent, line, "\n"]);
        check_size(text.len())
    };
    for line in tree.preamble.iter().chain(&header(tree)) {
        push("", line)?;
    }
    let mut depth = 0;
    for visit in tree.walk() {
        if visit == Visit::EndVariation {
            depth -= 1;
        }
        let indent = "  ".repeat(depth.min(MAX_INDENT));
        match visit {
            Visit::BeginVariation => {
                push(&indent, "(")?;
                depth += 1;
            }
            Visit::EndVariation => push(&indent, ")")?,
            Visit::Node(node) => {
                let node = tree.node(node);
                for line in node_lines(tree, node) {
                    push(&indent, &line)?;
                }
                if node.parent().is_none() {
                    push("", "")?;
                }
            }
        }
    }
    push("", "end")?;
    for line in tree
        .postscript
        .iter()
        .chain(&tree.review.as_deref().map(review::line_of))
    {
        push("", line)?;
    }
    Ok(text)
}

fn fits_version_1(tree: &GameTree) -> bool {
    let has_new_ending = |node| match tree.node(node).step() {
        Some(Step::End(ending)) => !matches!(
            ending,
            Ending::Concede(_, Concession::Resigned | Concession::Forfeited)
        ),
        _ => false,
    };
    !tree.has_variations()
        && !tree.seats().iter().any(Seat::has_numbered_level)
        && !tree.has_comments()
        && tree.start().shape().rule() == Rule::Freestyle
        && tree.terms() == Terms::default()
        && !has_new_ending(tree.line_end(NodeId::ROOT))
}

fn header(tree: &GameTree) -> Vec<String> {
    let version = if fits_version_1(tree) { 1 } else { MAX_VERSION };
    let start = tree.start();
    let mut lines = vec![
        format!("{HEADER} {version}"),
        format!("size {}", start.shape()),
        format!("line {}", start.shape().line()),
    ];
    if start.shape().rule() != Rule::Freestyle {
        lines.push(format!("rule {}", start.shape().rule()));
    }
    if let Some(swap2) = tree.terms().swap2 {
        let choices: String = swap2
            .choices()
            .map(|choice| format!(" {}", choice.word()))
            .collect();
        lines.push(format!("opening swap2{choices}"));
    }
    if let Some(clock) = tree.terms().clock {
        let [x, o] = Mark::BOTH.map(|mark| clock.left(mark).as_millis() as f64 / 1e3);
        lines.push(format!("clock {}", clock.control));
        lines.push(format!("left {x} {o}"));
    }
    lines.extend(Mark::BOTH.map(|mark| match tree.seat(mark).role() {
        Role::Person => format!("{mark} person {}", tree.seat(mark).name()),
        Role::Computer(level) => format!("{mark} computer {level}"),
        Role::Outside => format!("{mark} outside {}", tree.seat(mark).name()),
    }));
    lines.push(format!("first {}", start.turn()));
    if !start.board().is_empty() {
        lines.push(format!("setup {}", start.board().notation()));
    }
    lines
}

fn node_lines(tree: &GameTree, node: &TreeNode) -> impl Iterator<Item = String> {
    let step = node.step().map(|step| match step {
        Step::Move(cell) => format!("{} {cell}", tree.mover(node)),
        Step::End(Ending::Concede(mark, how)) => format!("{mark} {}", how.verb()),
        Step::End(Ending::Draw) => "draw".to_owned(),
    });
    let comment = node
        .comment()
        .lines()
        .map(|line| format!("comment {line}").trim_end().to_owned());
    step.into_iter()
        .chain(comment)
        .chain(details_line(node))
        .chain(node.notes.iter().cloned())
}
