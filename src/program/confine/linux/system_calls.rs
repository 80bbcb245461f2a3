//! The system calls that a program may make. Any other, now or in a later kernel, does not exist
//! for it, so there is no list of harmful calls to keep up.

use std::collections::BTreeMap;

use nix::libc::*;
use seccompiler::SeccompCmpOp::{Eq, Le, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp,
    SeccompCondition, SeccompFilter, SeccompRule, apply_filter,
};

/// These reach only the program itself, or files that Landlock guards.
#[rustfmt::skip]
const FREE: &[c_long] = &[
    // Files
    SYS_close, SYS_close_range, SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write,
    SYS_writev, SYS_pwrite64, SYS_pwritev, SYS_lseek, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_flock, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_listxattr, SYS_getxattr,
    SYS_lgetxattr, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_mkdirat,
    SYS_unlinkat, SYS_renameat2, SYS_symlinkat,
    // Memory
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Threads and children
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_rseq,
    SYS_set_tid_address, SYS_set_robust_list, SYS_prctl, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler,
    // Taking signals
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigpending, SYS_sigaltstack, SYS_restart_syscall,
    // Waiting, and talking over a pair of sockets
    SYS_nanosleep, SYS_clock_nanosleep, SYS_setitimer, SYS_getitimer, SYS_ppoll, SYS_pselect6,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_timerfd_create,
    SYS_timerfd_settime, SYS_timer_create, SYS_timer_settime, SYS_timer_delete, SYS_sendto,
    SYS_sendmsg, SYS_recvfrom, SYS_recvmsg, SYS_getsockname, SYS_getsockopt, SYS_shutdown,
    // Asking
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getpriority,
    SYS_getrusage, SYS_times, SYS_getcpu, SYS_uname, SYS_sysinfo, SYS_getrandom, SYS_clock_gettime,
    SYS_clock_getres, SYS_gettimeofday,
];

/// These are told that they worked, and do nothing. Honest programs make them in passing, as in
/// copying a file. But Landlock does not guard a file's mode and times, and a process that left its
/// group would not be killed with it.
const IGNORED: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_setsid, SYS_setpgid];

/// Older forms of the same calls, which later processors never had: the free, and the ignored.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: [&[c_long]; 2] = [
    &[
        SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
        SYS_rmdir, SYS_unlink, SYS_rename, SYS_symlink, SYS_dup2, SYS_pipe, SYS_fork, SYS_vfork,
        SYS_arch_prctl, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_pause,
        SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_renameat,
    ],
    &[SYS_chmod],
];
/// `renameat`, which the libc crate does not name for this processor.
#[cfg(target_arch = "aarch64")]
const OLDER: [&[c_long]; 2] = [&[38], &[]];

/// These take another process's number, which only the program's own filter can tell from its own.
const SIGNALS: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];

/// What giving up rights takes.
const SETTING_UP: &[c_long] = &[
    SYS_capset,
    SYS_seccomp,
    SYS_landlock_create_ruleset,
    SYS_landlock_add_rule,
    SYS_landlock_restrict_self,
];

/// The calls that open a file, each with the place of its flags.
const OPENING: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];
/// A mask for those flags, and what it must leave. Before Linux 6.2, Landlock lets a file be
/// emptied if it is not opened for writing.
const SAFE_OPENINGS: [(i32, i32); 3] = [(O_TRUNC, 0), (O_ACCMODE, O_WRONLY), (O_ACCMODE, O_RDWR)];

/// Calls that are free only if one argument is right: the call, the argument's place, and a test.
const LIMITED: [(c_long, u8, SeccompCmpOp, i32); 7] = [
    (SYS_prlimit64, 0, Eq, 0),
    // A child that is its own, and has no capabilities either.
    (SYS_clone, 0, MaskedEq((CLONE_PARENT | CLONE_NEWUSER) as u64), 0),
    // Flags and locks, but not the requests that have a signal sent.
    (SYS_fcntl, 1, Le, F_SETLKW),
    (SYS_fcntl, 1, Eq, F_DUPFD_CLOEXEC),
    // A terminal's requests. The only terminal that it has is its own.
    (SYS_ioctl, 1, MaskedEq(0xff00), 0x5400),
    // A pair of datagram sockets could send to any address.
    (SYS_socketpair, 1, MaskedEq(0xf), SOCK_STREAM),
    (SYS_socketpair, 1, MaskedEq(0xf), SOCK_SEQPACKET),
];

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// Binds this thread, and all that it starts, to the calls that are listed here.
pub fn allow_only_the_listed() -> Result<(), Error> {
    let mut rules = always(&[FREE, OLDER[0], OLDER[1], IGNORED, SIGNALS, SETTING_UP]);
    let openings = OPENING.iter().flat_map(|&(call, place)| {
        SAFE_OPENINGS.map(|(mask, flags)| (call, place, MaskedEq(mask as u64), flags))
    });
    for (call, place, test, value) in LIMITED.into_iter().chain(openings) {
        let rule = SeccompRule::new(vec![condition(place, test, value)?])?;
        rules.entry(call).or_default().push(rule);
    }
    // Told that a call does not exist, a library falls back on an older one.
    apply(rules, SeccompAction::Allow, SeccompAction::Errno(ENOSYS.cast_unsigned()))
}

/// The program's own filter. It also ignores a signal to any but this process or its group.
pub fn ignore_the_rest() -> Result<(), Error> {
    let own = std::process::id().cast_signed();
    let not_own = [own, -own, 0].into_iter().map(|number| condition(0, Ne, number));
    let to_another = SeccompRule::new(not_own.collect::<Result<_, _>>()?)?;
    let mut rules = always(&[IGNORED, OLDER[1]]);
    rules.extend(SIGNALS.iter().map(|&call| (call, vec![to_another.clone()])));
    apply(rules, SeccompAction::Errno(0), SeccompAction::Allow)
}

fn always(calls: &[&[c_long]]) -> Rules {
    calls.concat().into_iter().map(|call| (call, Vec::new())).collect()
}

fn condition(place: u8, test: SeccompCmpOp, value: i32) -> Result<SeccompCondition, BackendError> {
    SeccompCondition::new(place, SeccompCmpArgLen::Dword, test, value.cast_unsigned().into())
}

fn apply(rules: Rules, if_listed: SeccompAction, otherwise: SeccompAction) -> Result<(), Error> {
    let filter =
        SeccompFilter::new(rules, otherwise, if_listed, std::env::consts::ARCH.try_into()?)?;
    apply_filter(&BpfProgram::try_from(filter)?)
}
