use super::{CONCEDED, LETTERS, colour};
use crate::game::{Concession, Ending, GameTree, NodeId, Step, TreeNode};
use crate::record::{RecordError, require_five};
use crate::rules::{Cell, Mark, Outcome, Rule};

const MOVES_A_LINE: usize = 10;

/// What is still to be written, without recursion.
enum Pending {
    Text(&'static str),
    Node(NodeId),
}

pub(in crate::record) fn write(tree: &GameTree) -> Result<String, RecordError> {
    let shape = tree.start().shape();
    require_five(shape, "SGF")?;
    if shape.rows().max(shape.cols()) > LETTERS.len() {
        let problem = format!("SGF holds boards up to 52x52, and this one is {shape}");
        return Err(RecordError::unsupported(problem));
    }
    let main_end = tree.line_end(NodeId::ROOT);
    let mut text = root_properties(tree, tree.node(main_end));
    let mut stack = vec![Pending::Node(NodeId::ROOT)];
    while let Some(pending) = stack.pop() {
        match pending {
            Pending::Text(part) => text += part,
            Pending::Node(id) => {
                let node = tree.node(id);
                text += &step_property(tree, node, id == main_end);
                if !node.comment().is_empty() {
                    text += &format!("C[{}]", escape(node.comment()));
                }
                push_children(&mut stack, node);
            }
        }
    }
    Ok(text + ")\n")
}

/// In SGF the first variation is the main line. One that stops at `node` is an empty node.
fn push_children(stack: &mut Vec<Pending>, node: &TreeNode) {
    if node.variations().is_empty() {
        stack.extend(node.main().map(Pending::Node));
        return;
    }
    let main = node.main().map_or(Pending::Text(";"), Pending::Node);
    let variations = node.variations().iter().copied().map(Pending::Node);
    for child in std::iter::once(main).chain(variations).rev() {
        stack.extend([Pending::Text(")"), child, Pending::Text("\n(")]);
    }
}

fn root_properties(tree: &GameTree, main_end: &TreeNode) -> String {
    let start = tree.start();
    let (rows, cols) = (start.shape().rows(), start.shape().cols());
    let size = if rows == cols {
        rows.to_string()
    } else {
        format!("{cols}:{rows}")
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]");
    if start.shape().rule() != Rule::Freestyle {
        text += &format!("RU[{}]", start.shape().rule());
    }
    for mark in Mark::BOTH {
        text += &format!("P{}[{}]", colour(mark), escape(tree.seat(mark).name()));
        let stones = start.board().marks().filter(|&(_, owner)| owner == mark);
        let points: String = stones.map(|(cell, _)| point(cell)).collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(mark));
        }
    }
    if start.turn() != Mark::X || !start.board().is_empty() {
        text += &format!("PL[{}]", colour(start.turn()));
    }
    if let Some(result) = result(main_end) {
        text += &format!("RE[{result}]");
    }
    text
}

fn step_property(tree: &GameTree, node: &TreeNode, ends_main_line: bool) -> String {
    let Some((parent, step)) = node.parent().zip(node.step()) else {
        return String::new();
    };
    let is_alone = tree.node(parent).variations().is_empty();
    match step {
        Step::Move(cell) => {
            let before = node.ply() - 1;
            let space = if is_alone && before.is_multiple_of(MOVES_A_LINE) {
                "\n"
            } else {
                ""
            };
            format!("{space};{}{}", colour(tree.mover(node)), point(cell))
        }
        // `RE` says all that there is to say.
        Step::End(_) if ends_main_line && is_alone && node.comment().is_empty() => String::new(),
        Step::End(_) => format!(";{CONCEDED}[{}]", result(node).unwrap_or_default()),
    }
}

/// The result of the line that ends at `node`.
fn result(node: &TreeNode) -> Option<String> {
    let Outcome::Win(winner) = node.outcome()? else {
        return Some("0".to_owned());
    };
    let how = match node.step() {
        Some(Step::End(Ending::Concede(_, how))) => match how {
            Concession::Resigned => "R",
            Concession::Forfeited => "F",
            Concession::TimedOut => "T",
            Concession::Declared => "",
        },
        _ => "1",
    };
    Some(format!("{}+{how}", colour(winner)))
}

fn point(cell: Cell) -> String {
    let [col, row] = [cell.col, cell.row].map(|number| char::from(LETTERS[number]));
    format!("[{col}{row}]")
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
