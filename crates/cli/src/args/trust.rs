//! The `--trust` of the commands that confine their programs.

use super::UsageError;
use crate::output::warn;

#[derive(clap::Args, Clone, Copy)]
pub struct Trust {
    /// Do not confine the programs: they can then read, change and send anything that you can
    #[arg(long = "trust")]
    pub is_trusted: bool,
}

impl Trust {
    /// Takes the number of programs to run. Where the system cannot confine, it warns about one and
    /// refuses several, unless they are trusted.
    pub fn check(self, programs: usize) -> Result<(), UsageError> {
        const CANNOT: &str =
            "this system cannot confine programs, which takes Linux 6.2 with Landlock";
        if self.is_trusted || programs == 0 || tictactoe_arena::can_confine() {
            return Ok(());
        }
        if programs > 1 {
            return Err(UsageError(format!(
                "{CANNOT}, so these {programs} could change your files and each other's; \
                 --trust runs them anyway"
            )));
        }
        warn(format_args!(
            "warning: {CANNOT}, so this one runs in a copy of its files, with your rights"
        ));
        Ok(())
    }
}
