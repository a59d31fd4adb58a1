//! Filters the system calls that reach outside a sandbox in ways that Landlock does not cover.

use libc::c_long;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
    TargetArch, sock_filter,
};
use std::collections::BTreeMap;

// These are too new for `libc`, and have the same number on every processor.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;
const SYS_REMOVEXATTRAT: c_long = 466;
const SYS_FILE_SETATTR: c_long = 469;

const REFUSED: &[c_long] = &[
    // Every kind of connection. A ring can open a socket too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // The user's keys.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    // Objects that all of a user's processes share, and that outlive them.
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_msgctl,
    libc::SYS_msgget,
    libc::SYS_msgrcv,
    libc::SYS_msgsnd,
    libc::SYS_semctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_shmget,
    // Ways round the other rules.
    libc::SYS_bpf,
    libc::SYS_open_by_handle_at,
    libc::SYS_perf_event_open,
    libc::SYS_setns,
    libc::SYS_unshare,
];

/// These are refused where Landlock cannot keep signals inside the sandbox, before Linux 6.12.
const SIGNALS: &[c_long] = &[
    libc::SYS_kill,
    libc::SYS_pidfd_send_signal,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_tgkill,
    libc::SYS_tkill,
];

/// These succeed and do nothing, since ordinary code calls them, as when it copies a file.
const IGNORED: &[c_long] = &[
    // Leaving the process group, by which the processes are counted and ended.
    libc::SYS_setsid,
    // Priorities, which can be those of the user's other processes.
    libc::SYS_ioprio_set,
    libc::SYS_setpriority,
    // A file's mode, owner, times and attributes. Landlock allows these changes on any file.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_fsetxattr,
    libc::SYS_lsetxattr,
    SYS_SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_fremovexattr,
    libc::SYS_lremovexattr,
    SYS_REMOVEXATTRAT,
    SYS_FILE_SETATTR,
];

/// The older forms of those calls, which the newer processors lack.
#[cfg(target_arch = "x86_64")]
const IGNORED_OLD_FORMS: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_futimesat,
    libc::SYS_utime,
    libc::SYS_utimes,
];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLD_FORMS: &[c_long] = &[];

/// A call is matched if any of its rules holds, or if it has none.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

pub(super) fn is_supported() -> bool {
    TargetArch::try_from(std::env::consts::ARCH).is_ok()
}

/// Filters the calls of this thread and of all that it starts, which may join only `group`.
pub(super) fn restrict(group: u32, scopes_signals: bool) -> seccompiler::Result<()> {
    let mut refused = always(REFUSED);
    // A pair of datagram sockets can send to any other socket in the file system.
    let is_kind = |kind| when(1, MaskedEq(0xf), kind as u64);
    let datagrams = vec![is_kind(libc::SOCK_DGRAM)?, is_kind(libc::SOCK_RAW)?];
    refused.insert(libc::SYS_socketpair, datagrams);
    refused.insert(libc::SYS_prlimit64, vec![when(0, Ne, 0)?]);
    refused.insert(
        libc::SYS_ioctl,
        vec![when(1, Eq, libc::FS_IOC_SETFLAGS as _)?],
    );
    if !scopes_signals {
        refused.extend(always(SIGNALS));
        refused.insert(libc::SYS_fcntl, vec![when(1, Eq, libc::F_SETOWN as u64)?]);
    }
    let mut ignored = always(&[IGNORED, IGNORED_OLD_FORMS].concat());
    ignored.insert(libc::SYS_setpgid, vec![when(1, Ne, group.into())?]);

    let refusing = compile(refused, libc::EACCES)?;
    seccompiler::apply_filter(&[&refuse_x32(), &refusing[..]].concat())?;
    seccompiler::apply_filter(&compile(ignored, 0)?)
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn when(argument: u8, test: SeccompCmpOp, value: u64) -> seccompiler::Result<SeccompRule> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn compile(rules: Rules, errno: i32) -> seccompiler::Result<BpfProgram> {
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        SeccompAction::Errno(errno as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(filter.try_into()?)
}

/// On x86-64 each call has a second number, for the x32 interface, which no rule would match.
fn refuse_x32() -> [sock_filter; 3] {
    const FIRST_X32_CALL: u32 = 0x4000_0000;
    let instruction = |code: u32, jf, k| sock_filter {
        code: code as u16,
        jt: 0,
        jf,
        k,
    };
    [
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(
            libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K,
            1,
            FIRST_X32_CALL,
        ),
        instruction(
            libc::BPF_RET,
            0,
            libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32,
        ),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::process::Command;

    #[test]
    fn signals_are_refused_here_only_if_landlock_cannot_scope_them() {
        for scopes_signals in [true, false] {
            let can_signal = std::thread::spawn(move || {
                restrict(0, scopes_signals).unwrap();
                let output = Command::new("sh").args(["-c", "kill -0 $$"]).output();
                output.unwrap().status.success()
            });
            assert_eq!(can_signal.join().unwrap(), scopes_signals);
        }
    }
}
