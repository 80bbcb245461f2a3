//! What a hand-in can and cannot do while it runs.

use std::net::TcpListener;
use std::process::Stdio;
use std::time::Instant;

use rustix::process::{Pid, Signal, kill_process};

use crate::hand_ins::{PAPER, against_rock, is_out, plays_paper};
use crate::harness::{Desk, PATIENCE, files_in, json_lines, left_out};

#[test]
fn each_run_starts_in_a_fresh_copy_with_its_data_but_no_classmates_work() {
    let desk = Desk::new();
    let tidy = "import os, random\nrandom.random()\n\
                assert sorted(os.listdir('.')) == ['ada.py', 'marks.csv'], os.listdir('.')\n\
                assert open('marks.csv').read() == 'kept' and 'PARLOR_HOME' not in os.environ\n\
                open('marks.csv', 'w').write('lost')\nopen('score', 'w') # huge.txt\n";
    desk.write("in/ada.py", format!("{tidy}{PAPER}"));
    desk.write("in/random.py", "raise SystemExit");
    desk.write("in/bob/bob.c", "");
    desk.write("in/.secret", "");
    desk.write("in/grades.csv", "");
    desk.write("in/huge.txt", vec![b'x'; 2 << 20]);
    desk.write("in/marks.csv", "kept");
    assert_eq!(against_rock(&desk, "in/ada.py", &["opponent/rock.py"]), Ok(10.0));
    assert_eq!(desk.read("in/marks.csv"), "kept");
}

/// Asks the kernel and not parlor, whose warning may be the very fault. In CI it must have it.
#[cfg(target_os = "linux")]
fn has_landlock() -> bool {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};

    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let has_it = strict.handle_access(AccessFs::ReadFile).is_ok();
    if !has_it {
        assert!(std::env::var_os("CI").is_none(), "this kernel has no Landlock");
        left_out("confinement, as this kernel has no Landlock");
    }
    has_it
}

#[test]
#[cfg(target_os = "linux")]
fn it_reaches_neither_the_markers_files_nor_parlor_nor_a_server() {
    use nix::libc::{CLONE_NEWUSER, CLONE_PARENT, SYS_clone};

    if !has_landlock() {
        return;
    }
    let desk = Desk::new();
    desk.write("paper.py", PAPER);
    desk.run(&["tournament", "rps", "--rounds", "1", "paper.py", "random"], "")
        .success()
        .stderr("");
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, marks) = (server.local_addr().unwrap().port(), desk.path("private/marks.csv"));
    desk.write("private/marks.csv", "kept");
    let (denied, absent) = ("PermissionError", "Function not implemented");
    let clone = |flag| {
        let call = format!("ctypes.CDLL(None, use_errno=True).syscall({SYS_clone}, {flag}, 0)");
        format!("assert {call} >= 0, os.strerror(ctypes.get_errno())")
    };
    for (deed, refusal) in [
        (clone(CLONE_NEWUSER), absent),
        (clone(CLONE_PARENT), absent),
        (format!("open({marks:?}).read()"), denied),
        (format!("open({marks:?}, 'w')"), denied),
        (format!("os.remove({marks:?})"), denied),
        (format!("os.truncate({marks:?}, 0)"), absent),
        (format!("os.open({marks:?}, os.O_RDONLY | os.O_TRUNC)"), absent),
        (format!("os.chown({marks:?}, -1, -1)"), absent),
        (format!("os.setxattr({marks:?}, 'user.a', b'')"), absent),
        (format!("socket.create_connection(('127.0.0.1', {port}))"), absent),
        ("socket.socketpair(type=socket.SOCK_DGRAM)".to_owned(), absent),
        ("open(f'/proc/{os.getppid()}/environ').read()".to_owned(), denied),
        ("open(f'/proc/{os.getppid()}/cmdline').read()".to_owned(), denied),
        ("resource.prlimit(os.getppid(), resource.RLIMIT_NOFILE, (0, 0))".to_owned(), absent),
        ("os.setpriority(os.PRIO_PROCESS, os.getppid(), 19)".to_owned(), absent),
    ] {
        desk.write("nosy.py", format!("import ctypes, os, resource, socket\n{deed}\n{PAPER}"));
        is_out(&desk, "nosy.py", refusal);
    }
    desk.write("nosy.c", format!("#include {marks:?}\nint main() {{}}"));
    is_out(&desk, "nosy.c", "Permission denied");

    let before = marks.metadata().unwrap();
    let deeds = format!("import os\nos.chmod({marks:?}, 0)\nos.utime({marks:?}, (0, 0))\n");
    desk.write("nosy.py", deeds + "os.kill(os.getppid(), 9)\n" + PAPER);
    plays_paper(&desk, "nosy.py");
    let after = marks.metadata().unwrap();
    assert_eq!(before.permissions(), after.permissions());
    assert_eq!(before.modified().unwrap(), after.modified().unwrap());
    assert_eq!(desk.read(marks), "kept");
}

#[test]
#[cfg(target_os = "linux")]
fn it_has_no_capabilities_but_all_that_an_honest_program_needs() {
    let desk = Desk::new();
    let honest = "import asyncio, getpass, os, shutil, subprocess, threading\n\
                  assert 'CapEff:\\t0000000000000000' in open('/proc/self/status').read()\n\
                  asyncio.run(asyncio.sleep(0))\nthreading.Thread(target=len, args=['']).start()\n\
                  shutil.copy2(__file__, 'copy')\nos.rename('copy', 'kept')\nos.get_terminal_size()\n\
                  assert subprocess.getoutput('ls kept | cat') == 'kept'\n\
                  screen, keys = open('/dev/stdout', 'w', 1), open('/dev/stdin')\n\
                  while True:\n    print('p', file=screen)\n    keys.readline()\n";
    desk.write("honest.py", honest);
    plays_paper(&desk, "honest.py");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_and_files_are_capped() {
    let desk = Desk::new();
    let many_files = "for n in range(70): open(str(n), 'w').truncate(1 << 20)\nwhile True: pass";
    for (deed, cause) in [
        ("bytearray(2 << 30)", "MemoryError"),
        ("file = open('log', 'w')\nwhile True: file.write('x' * 99999)", "64 MiB of files"),
        (many_files, "64 MiB of files"),
    ] {
        desk.write("greedy.py", format!("{deed}\n{PAPER}"));
        is_out(&desk, "greedy.py", cause);
    }
}

#[test]
fn dice_seeded_by_the_clock_differ_and_others_repeat() {
    let desk = Desk::new();
    let margin = |seeding: &str| {
        let source = format!(
            "#include <stdlib.h>\n#include <time.h>\nint main() {{ char s[9]; {seeding};\n\
             do printf(\"%c\\n\", \"rps\"[(rand() + TURN) % 3]); while (gets(s)); }}"
        );
        desk.write("a.c", source.replace("TURN", "1"));
        desk.write("b.c", source.replace("TURN", "0"));
        json_lines(&desk.run(&["--json", "tournament", "rps", "a.c", "b.c"], ""))[0]["score"]
            .as_f64()
            .unwrap()
    };
    // With the same dice, the first is always one step ahead. With its own, 200 is 7.7 deviations.
    assert_eq!((margin(""), margin("srand(42)")), (1000.0, 1000.0));
    assert!(margin("srand(time(0))") < 200.0);
}

#[test]
fn the_timeout_can_be_changed_and_a_shorter_pause_is_skipped() {
    let desk = Desk::new();
    desk.write("slow.py", format!("import time\ntime.sleep(1000)\n{PAPER}"));
    let fault = against_rock(&desk, "slow.py", &["--timeout", "1.5"]).unwrap_err();
    assert!(fault.contains("no answer in 1.5 s"), "{fault}");
    assert_eq!(against_rock(&desk, "slow.py", &["--timeout", "1001"]), Ok(10.0));
    desk.write(
        "slow.c",
        "main() { char s[9]; do sleep(4), usleep(4e6), puts(\"p\"); while (gets(s)); }",
    );
    plays_paper(&desk, "slow.c");
}

/// It starts a daemon, and both hold a lock on a file until they end. It also makes a folder that
/// only root could remove as it is.
const LINGERER: &str = "\
import fcntl, os, signal, time
signal.signal(signal.SIGHUP, signal.SIG_IGN)
lock = open('lock', 'w')
fcntl.flock(lock, fcntl.LOCK_SH)
os.mkdir('closed', 0o300)
open('closed/file', 'w')
if os.fork() == 0:
    os.setsid()
    if os.fork():
        os._exit(0)
    open('started', 'w')
time.sleep(600)
";

pub fn eventually<T>(attempt: impl Fn() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < PATIENCE);
        std::thread::sleep(PATIENCE / 6000);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_or_folder_is_left_behind_even_after_ctrl_c() {
    let (check, tournament) = (["check", "nim"], ["tournament", "rps", "shark"]);
    for (arguments, signal) in [
        (&check[..], None),
        (&check, Some(Signal::INT)),
        (&check, Some(Signal::TERM)),
        (&tournament, Some(Signal::INT)),
    ] {
        let desk = Desk::new();
        desk.write("lingerer.py", LINGERER);
        std::fs::create_dir(desk.path("tmp")).unwrap();
        let mut command = desk.interruptible();
        command.args(arguments).arg("lingerer.py").env("TMPDIR", desk.path("tmp"));
        let mut parlor = command.stdout(Stdio::null()).spawn().unwrap();
        let lock = eventually(|| {
            let folders = files_in(&desk.path("tmp"));
            let folder = folders.iter().find(|folder| folder.join("started").exists())?;
            std::fs::File::open(folder.join("lock")).ok()
        });
        if let Some(signal) = signal {
            kill_process(Pid::from_child(&parlor), signal).unwrap();
        }
        assert!(!parlor.wait().unwrap().success());
        eventually(|| lock.try_lock().ok());
        assert_eq!(files_in(&desk.path("tmp")), Vec::<std::path::PathBuf>::new());
    }
}
