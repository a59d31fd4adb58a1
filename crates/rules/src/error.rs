/// What went wrong, for a caller to match on. Every error of the library has a `kind()`.
///
/// ```
/// use tictactoe::{ErrorKind, record};
/// let error = record::load("no-such-game.ttt".as_ref(), 1).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Io(std::io::ErrorKind::NotFound));
/// assert_eq!(record::read(b"h8 h8", 1).unwrap_err().kind(), ErrorKind::IllegalMove);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not what it should be: mistyped, damaged or cut short.
    Malformed,
    /// No board has that size, line length and rule.
    NoSuchBoard,
    /// The marks are not an arrangement that play can give.
    ImpossiblePosition,
    /// The input has another size, line length or rule than the one asked for.
    Contradiction,
    /// The move is off the board, on a taken cell, forbidden, or not due.
    IllegalMove,
    /// The input exceeds a documented limit.
    TooLarge,
    /// The file holds no game with that number.
    NoSuchGame,
    /// The format cannot hold this game, or we do not read what the file holds.
    Unsupported,
    /// Saving would lose what the file holds now, so it is left alone.
    WouldOverwrite,
    /// Reading or writing failed.
    Io(std::io::ErrorKind),
    /// There was no more input.
    InputEnded,
    /// A player gave no usable move.
    Forfeit,
}
