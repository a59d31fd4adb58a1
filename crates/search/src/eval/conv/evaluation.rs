//! The network's evaluation of a position, small enough to be cached.

/// An evaluation for the side to move, in the search's units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evaluation {
    pub score: i16,
    pub swing: Swing,
}

impl Evaluation {
    pub fn to_bits(self) -> u32 {
        let [low, high] = self.score.to_le_bytes();
        u32::from_le_bytes([low, high, self.swing.up, self.swing.down])
    }

    pub fn from_bits(bits: u32) -> Evaluation {
        let [low, high, up, down] = bits.to_le_bytes();
        Evaluation {
            score: i16::from_le_bytes([low, high]),
            swing: Swing { up, down },
        }
    }

    pub fn new([score, up, down]: [i32; 3]) -> Evaluation {
        let steps = |swing: i32| (swing / STEP).clamp(0, u8::MAX.into()) as u8;
        Evaluation {
            score: score.clamp(i16::MIN.into(), i16::MAX.into()) as i16,
            swing: Swing {
                up: steps(up),
                down: steps(down),
            },
        }
    }
}

/// How far a search is expected to raise the score, and to lower it. Both are small in a quiet
/// position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swing {
    up: u8,
    down: u8,
}

/// The unit of a swing's fields.
const STEP: i32 = 2;

impl Swing {
    pub fn up(self) -> i32 {
        i32::from(self.up) * STEP
    }

    pub fn down(self) -> i32 {
        i32::from(self.down) * STEP
    }

    pub fn for_the_other_side(self) -> Swing {
        Swing {
            up: self.down,
            down: self.up,
        }
    }
}
