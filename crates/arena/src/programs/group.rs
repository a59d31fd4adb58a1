//! A program and all the processes that it starts. They end together, at the latest when we exit.

use super::confinement::Confinement;
use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

pub(super) use platform::Group;

pub struct Pipes {
    pub stdin: ChildStdin,
    pub stdout: ChildStdout,
    pub stderr: ChildStderr,
}

fn piped(mut command: Command) -> Command {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[cfg(unix)]
mod platform {
    use super::*;
    use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
    use std::io::Write;
    use std::os::unix::process::CommandExt;
    use std::process::Child;

    /// The watchdog script reads a pipe from us, which closes however we exit, even by SIGKILL. It
    /// then kills the group, and the program in case that has left the group. It ignores signals,
    /// since the program may send some to its own group.
    const WATCHDOG: &str = "trap '' HUP INT QUIT TERM; read program; read _; kill -9 $program 0";

    /// A process group. The watchdog leads it, so the program is watched from its first moment.
    pub struct Group {
        watchdog: Box<dyn ChildWrapper>,
        program: Child,
    }

    impl Group {
        pub fn start(
            command: Command,
            confinement: Option<&Confinement>,
        ) -> io::Result<(Group, Pipes)> {
            let mut watchdog = CommandWrap::with_new("/bin/sh", |command| {
                command
                    .args(["-c", WATCHDOG])
                    .stdin(Stdio::piped())
                    .stdout(Stdio::null())
                    .stderr(Stdio::null());
            })
            .wrap(ProcessGroup::leader())
            .spawn()?;
            let mut command = piped(command);
            command.process_group(watchdog.id() as i32);
            let started = match confinement {
                Some(confinement) => confinement.spawn(&mut command, watchdog.id()),
                None => command.spawn(),
            };
            let mut program = started.inspect_err(|_| kill_watched(watchdog.as_mut()))?;
            if let Some(input) = watchdog.stdin() {
                _ = writeln!(input, "{}", program.id());
            }
            let pipes = Pipes {
                stdin: program.stdin.take().expect("it was piped"),
                stdout: program.stdout.take().expect("it was piped"),
                stderr: program.stderr.take().expect("it was piped"),
            };
            Ok((Group { watchdog, program }, pipes))
        }

        pub fn id(&self) -> u32 {
            self.watchdog.id()
        }

        /// Kills the group and returns the program's exit status. The program is not reaped before
        /// this, so its id cannot have passed to another process.
        pub fn kill(mut self) -> Option<ExitStatus> {
            kill_watched(self.watchdog.as_mut());
            // The program may have left the group.
            _ = self.program.kill();
            self.program.wait().ok()
        }
    }

    /// Kills the whole group, but waits only for the watchdog. A member that we may not kill would
    /// block us for ever.
    fn kill_watched(watchdog: &mut dyn ChildWrapper) {
        _ = watchdog.start_kill();
        _ = watchdog.inner_mut().wait();
    }
}

#[cfg(windows)]
mod platform {
    use super::*;
    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

    /// A job object.
    pub struct Group(Box<dyn ChildWrapper>);

    impl Group {
        pub fn start(command: Command, _: Option<&Confinement>) -> io::Result<(Group, Pipes)> {
            let mut command = piped(command);
            // Python would otherwise write to a pipe in the system's code page.
            command.env("PYTHONIOENCODING", "utf-8");
            let mut job = CommandWrap::from(command).wrap(JobObject).spawn()?;
            let pipes = Pipes {
                stdin: job.stdin().take().expect("it was piped"),
                stdout: job.stdout().take().expect("it was piped"),
                stderr: job.stderr().take().expect("it was piped"),
            };
            Ok((Group(job), pipes))
        }

        pub fn id(&self) -> u32 {
            self.0.id()
        }

        /// Kills the job and returns the program's exit status.
        pub fn kill(mut self) -> Option<ExitStatus> {
            _ = self.0.start_kill();
            self.0.inner_mut().wait().ok()
        }
    }
}
