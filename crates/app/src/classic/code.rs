use tictactoe_rules::ErrorKind;

/// A valid security code. It is no secret: the code is a format check, and protects nothing.
pub const SECURITY_CODE: u64 = 2_041_357_968_024_680;

/// The rule that a security code breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It must have 16 digits.
    #[error("a security code must have 16 digits")]
    Length,
    /// Its first digit must be 2.
    #[error("a security code must start with 2")]
    FirstDigit,
    /// Each of 0 to 9 must occur, and this one does not.
    #[error("a security code must contain each of 0 to 9, and {0} is missing")]
    MissingDigit(u8),
    /// No digit may equal the one before it, and this one does.
    #[error("no digit of a security code may equal the one before it, but {0} follows {0}")]
    Repeated(u8),
    /// No digit may differ by one from the one before it, and these do.
    #[error(
        "no digit of a security code may differ by one from the one before it, but {1} follows {0}"
    )]
    Consecutive(u8, u8),
}

impl CodeError {
    /// What went wrong, for a caller to match on.
    pub fn kind(&self) -> ErrorKind {
        ErrorKind::Malformed
    }
}

pub(super) fn check(code: u64) -> Result<(), CodeError> {
    let digits: Vec<u8> = code.to_string().bytes().map(|digit| digit - b'0').collect();
    if digits.len() != 16 {
        return Err(CodeError::Length);
    }
    if digits[0] != 2 {
        return Err(CodeError::FirstDigit);
    }
    if let Some(missing) = (0..10).find(|digit| !digits.contains(digit)) {
        return Err(CodeError::MissingDigit(missing));
    }
    digits
        .windows(2)
        .try_for_each(|pair| match pair[0].abs_diff(pair[1]) {
            0 => Err(CodeError::Repeated(pair[0])),
            1 => Err(CodeError::Consecutive(pair[0], pair[1])),
            _ => Ok(()),
        })
}
