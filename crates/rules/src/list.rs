//! The words of a list of moves, as people type it and as playok writes it.

use super::letters::{half_width, split_run, value_of};
use super::{LetteredCell, Mark, Outcome};

/// These characters and white space separate words. They may be full-width.
const SEPARATORS: &str = ",;-.|–—→、。";
/// One of these characters follows a move's number.
const NUMBER_ENDS: &str = ".):、。";

const FIRST_WINS: Option<Outcome> = Some(Outcome::Win(Mark::X));
const SECOND_WINS: Option<Outcome> = Some(Outcome::Win(Mark::O));
const DRAW: Option<Outcome> = Some(Outcome::Draw);

/// A dash here matches any dash or a colon. A word is listed before any word that is its prefix.
const WORDS: [(&str, ListItem); 12] = [
    ("1-0", ListItem::Result(FIRST_WINS)),
    ("0-1", ListItem::Result(SECOND_WINS)),
    ("1/2-1/2", ListItem::Result(DRAW)),
    ("1/2", ListItem::Result(DRAW)),
    ("½-½", ListItem::Result(DRAW)),
    ("0.5-0.5", ListItem::Result(DRAW)),
    ("draw", ListItem::Result(DRAW)),
    ("*", ListItem::Result(None)),
    ("--", ListItem::Gap),
    ("pass", ListItem::Pass),
    ("black", ListItem::Colour(Mark::X)),
    ("white", ListItem::Colour(Mark::O)),
];

/// One word of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListItem<'a> {
    Cell(LetteredCell<'a>),
    /// The number of a move or of a pair of moves, as in `2.`, `2)` or `(2)`.
    Number(usize),
    Pass,
    /// playok's `--`, which is an empty slot and no pass.
    Gap,
    /// playok's word for the colour that a player chose.
    Colour(Mark),
    /// The result, with x for the player who opened. `None` is PGN's `*`, an unfinished game.
    Result(Option<Outcome>),
}

/// The words of a list. At unknown text it ends with an error that holds the rest of the text.
pub fn list_items(mut text: &str) -> impl Iterator<Item = Result<ListItem<'_>, &str>> {
    std::iter::from_fn(move || {
        let mut start = std::mem::take(&mut text);
        loop {
            if let Some((item, rest)) = split_item(start) {
                text = rest;
                return Some(Ok(item));
            }
            let mut letters = start.chars();
            let letter = half_width(letters.next()?);
            if !letter.is_whitespace() && !SEPARATORS.contains(letter) {
                return Some(Err(start));
            }
            start = letters.as_str();
        }
    })
}

/// The cells of a list such as `h8i9`, `H8 I9, J10` or `1) h8 i9 2) j10 1-0`. A pass, a cell after
/// the result and unknown text each give an error that holds the offending text.
pub fn move_list(text: &str) -> impl Iterator<Item = Result<LetteredCell<'_>, &str>> {
    let mut has_result = false;
    list_items(text).filter_map(move |item| match item {
        Ok(ListItem::Cell(cell)) if has_result => Some(Err(cell.text)),
        Ok(ListItem::Cell(cell)) => Some(Ok(cell)),
        Ok(ListItem::Pass) => Some(Err("pass")),
        Ok(ListItem::Result(_)) => {
            has_result = true;
            None
        }
        Ok(ListItem::Number(_) | ListItem::Gap | ListItem::Colour(_)) => None,
        Err(rest) => Some(Err(rest)),
    })
}

pub fn starts_move_list(text: &str) -> bool {
    matches!(move_list(text).next(), Some(Ok(_)))
}

fn split_item(text: &str) -> Option<(ListItem<'_>, &str)> {
    if let Some((cell, rest)) = LetteredCell::split(text) {
        return Some((ListItem::Cell(cell), rest));
    }
    let Some(inside) = after_word(text, "(") else {
        return split_word(text).or_else(|| split_number(text));
    };
    // Moves in brackets would be a variation, so only a result or a number may have them.
    match split_word(inside) {
        Some((result @ ListItem::Result(_), rest)) => Some((result, after_word(rest, ")")?)),
        _ => split_number(inside),
    }
}

fn split_word(text: &str) -> Option<(ListItem<'static>, &str)> {
    WORDS.iter().find_map(|&(word, item)| {
        let rest = after_word(text, word)?;
        let runs_on = rest.starts_with(|letter| half_width(letter).is_ascii_digit());
        (!runs_on).then_some((item, rest))
    })
}

fn split_number(text: &str) -> Option<(ListItem<'static>, &str)> {
    let (digits, rest) = split_run(text, char::is_ascii_digit);
    let rest = rest.strip_prefix(|letter| NUMBER_ENDS.contains(half_width(letter)))?;
    // In `1... i9` the first pair of moves continues, so that number starts no new pair.
    let number = if rest.starts_with('.') {
        0
    } else {
        value_of(digits)
    };
    (!digits.is_empty()).then_some((ListItem::Number(number), rest))
}

/// What follows `word` at the start of `text`, in either case and width.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let plain = |letter| match half_width(letter) {
        '–' | '—' | ':' => '-',
        other => other.to_ascii_lowercase(),
    };
    word.chars().try_fold(text, |rest, wanted| {
        rest.strip_prefix(|letter| plain(letter) == wanted)
    })
}
