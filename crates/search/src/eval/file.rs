//! The file of a network's weights.
//!
//! ```text
//! a line of text that names the network and its version
//! the Adler-32 checksum of the rest, in 4 bytes
//! the numbers, in 2 bytes each
//! ```
//!
//! The low byte comes first.

use miniz_oxide::{MZ_ADLER32_INIT, mz_adler32_oxide};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("it does not start with {0:?}")]
    Header(&'static str),
    #[error("it has the wrong length")]
    Length,
    #[error("its checksum is wrong")]
    Checksum,
}

pub trait WeightsFile: Sized {
    /// The first line of the file, with its newline.
    const HEADER: &'static str;

    fn zero() -> Self;

    /// All of the numbers, in the order of the file.
    fn parts(&mut self) -> Vec<&mut [i16]>;

    fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let rest = bytes.strip_prefix(Self::HEADER.as_bytes());
        let rest = rest.ok_or(WeightsError::Header(Self::HEADER))?;
        let (&checksum, mut rest) = rest.split_first_chunk().ok_or(WeightsError::Length)?;
        let mut weights = Self::zero();
        let parts = weights.parts();
        if rest.len() != parts.iter().map(|part| 2 * part.len()).sum::<usize>() {
            return Err(WeightsError::Length);
        }
        if u32::from_le_bytes(checksum) != mz_adler32_oxide(MZ_ADLER32_INIT, rest) {
            return Err(WeightsError::Checksum);
        }
        for part in parts {
            let (own, later) = rest.split_at(2 * part.len());
            for (number, &pair) in part.iter_mut().zip(own.as_chunks().0) {
                *number = i16::from_le_bytes(pair);
            }
            rest = later;
        }
        Ok(weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::weights::Weights;

    #[test]
    fn any_damage_to_a_file_of_weights_is_named() {
        let whole = include_bytes!("weights.bin");
        assert!(Weights::from_bytes(whole).is_ok());
        let refusal = |bytes: &[u8]| Weights::from_bytes(bytes).err().unwrap();
        assert_eq!(refusal(b""), WeightsError::Header(Weights::HEADER));
        assert_eq!(refusal(&whole[..whole.len() - 1]), WeightsError::Length);
        assert_eq!(
            refusal(&[whole, &[0, 0][..]].concat()),
            WeightsError::Length
        );
        for place in (Weights::HEADER.len()..whole.len()).step_by(9973) {
            let mut damaged = whole.to_vec();
            damaged[place] ^= 1;
            assert_eq!(refusal(&damaged), WeightsError::Checksum, "{place}");
        }
    }
}
