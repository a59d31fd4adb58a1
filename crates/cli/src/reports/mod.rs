//! The gradebook and the feedback files that `audit` and `grade` write. Each report has a checksum,
//! so that a later run replaces only what this program wrote and nobody edited.

mod feedback;
mod file;
mod gradebook;

pub use feedback::Feedback;
pub use gradebook::{Gradebook, Layout};

/// The task that the reports are about.
pub struct Subject {
    /// Everything that tells this task from another, such as the board or the assignment's TOML.
    pub settings: String,
    /// Why a file whose checksum is wrong may not be replaced.
    pub changed: &'static str,
}

impl Subject {
    /// Returns the checksum of the report on one person. It differs for an edited report and for
    /// one from another assignment.
    fn checksum(&self, name: &str, text: &str) -> String {
        let all = format!("{}\n{name}\n{text}", self.settings);
        // The letter keeps a spreadsheet from taking it for a number.
        format!("c{:08x}", crc32fast::hash(all.as_bytes()))
    }
}
