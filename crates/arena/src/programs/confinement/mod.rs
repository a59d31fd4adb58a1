//! Confines a program on Linux.
//!
//! Landlock, seccomp and capabilities all belong to a thread and pass to what it starts. So a new
//! thread gives up its rights, starts the program, and ends.

mod environment;
mod syscalls;
mod watch;

pub(super) use watch::Watch;

use super::limit::{ExceededLimit, MAX_MEMORY_GIB};
use super::{interpreter, readable};
use caps::{CapSet, Capability};
use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetStatus, Scope,
};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, OnceLock};
use std::{fs, io, thread};

/// Before this version, which came with Linux 6.2, Landlock lets a program empty any file.
const OLDEST_ABI: ABI = ABI::V3;
const NEWEST_ABI: ABI = ABI::V6;
const MAX_FILE_MIB: u64 = 64;
const WRITABLE_DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

pub(super) struct Confinement {
    folder: PathBuf,
    readable: Vec<PathBuf>,
}

impl Confinement {
    pub fn is_supported() -> bool {
        let files = strict_ruleset().handle_access(AccessFs::from_all(OLDEST_ABI));
        files.is_ok() && syscalls::is_supported()
    }

    pub fn new(folder: &Path, program: &Path) -> io::Result<Confinement> {
        Ok(Confinement {
            folder: folder.to_owned(),
            readable: readable::paths(program, folder)?,
        })
    }

    /// Builds a command that takes the program's arguments. It is a shell that sets the limits of a
    /// single process and then becomes the program. Where a limit is lower already, it stays so.
    pub fn command(&self, program: &Path) -> io::Result<Command> {
        if !interpreter::is_executable(program) {
            fs::metadata(program)?;
            return Err(Errno::ACCESS.into());
        }
        // Programs ask for more memory than they use, so this is looser than the watch's limit.
        let data_kib = (2 * MAX_MEMORY_GIB) << 20;
        let file_blocks = (MAX_FILE_MIB << 20) / 512;
        let script = format!(
            "{{ ulimit -c 0; ulimit -d {data_kib}; ulimit -f {file_blocks}; }} 2>&-; exec \"$@\""
        );
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &script, "sh"]).arg(program);
        command
            .env_clear()
            .envs(environment::variables(&self.folder)?);
        Ok(command)
    }

    /// Starts the command, which must join the process group `group`. Nothing can leave that group.
    pub fn spawn(&self, command: &mut Command, group: u32) -> io::Result<Child> {
        let child = thread::scope(|scope| {
            let thread = thread::Builder::new().spawn_scoped(scope, || {
                self.restrict_files_and_signals()?;
                drop_capabilities().map_err(io::Error::other)?;
                let scopes_signals = strict_ruleset().scope(Scope::Signal).is_ok();
                syscalls::restrict(group, scopes_signals).map_err(io::Error::other)?;
                command.spawn()
            })?;
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })?;
        // If the machine runs out of memory, the kernel should end this program before any other.
        _ = fs::write(format!("/proc/{}/oom_score_adj", child.id()), "1000");
        Ok(child)
    }

    /// Ends the group if it exceeds a limit, and says which in `exceeded`.
    pub fn watch(&self, group: u32, exceeded: Arc<OnceLock<ExceededLimit>>) -> io::Result<Watch> {
        Watch::start(group, self.folder.clone(), exceeded)
    }

    fn restrict_files_and_signals(&self) -> io::Result<()> {
        let all = AccessFs::from_all(NEWEST_ABI);
        let mut ruleset = Ruleset::default()
            .handle_access(all)
            .and_then(|ruleset| ruleset.scope(Scope::from_all(NEWEST_ABI)))
            .and_then(Ruleset::create)
            .map_err(os_error)?;
        let mut allow = |path: &Path, access: BitFlags<AccessFs>| {
            let file = match rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) {
                Err(Errno::NOENT | Errno::ACCESS | Errno::NOTDIR) => return Ok(()),
                opened => opened?,
            };
            // For a file, the crate leaves out the rights that only a folder can have.
            let rule = PathBeneath::new(file, access);
            (&mut ruleset).add_rule(rule).map(drop).map_err(os_error)
        };
        allow(
            &self.folder,
            all & !(AccessFs::MakeBlock | AccessFs::MakeChar),
        )?;
        for device in WRITABLE_DEVICES {
            allow(Path::new(device), AccessFs::ReadFile | AccessFs::WriteFile)?;
        }
        for path in &self.readable {
            allow(path, AccessFs::from_read(NEWEST_ABI))?;
        }
        match ruleset.restrict_self().map_err(os_error)?.ruleset {
            RulesetStatus::NotEnforced => Err(io::Error::other("Landlock did not confine it")),
            _ => Ok(()),
        }
    }
}

/// A ruleset that refuses what this kernel cannot enforce.
fn strict_ruleset() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

/// Keeps the system's error number, by which a shortage of file handles is recognised.
fn os_error(error: landlock::RulesetError) -> io::Error {
    io::Error::from_raw_os_error(*landlock::Errno::from(error))
}

/// Takes root's powers away, except that of reading an interpreter that another user installed.
/// Landlock has set `no_new_privs`, so no program gets them back.
fn drop_capabilities() -> Result<(), caps::errors::CapsError> {
    let mut kept = caps::read(None, CapSet::Effective)?;
    kept.retain(|&capability| capability == Capability::CAP_DAC_READ_SEARCH);
    caps::clear(None, CapSet::Inheritable)?;
    caps::set(None, CapSet::Effective, &kept)?;
    caps::set(None, CapSet::Permitted, &kept)
}
