//! What a solution leaves running is killed, and what a compiler leaves is not.

use crate::checkout::{comes_true, Checkout};
use crate::statements::{rust, sleep, with_a_compiler};
use crate::systems::{can_watch, where_measured};
use std::fs::File;
use std::process::Command;

/// Each child is named for the file in which it writes its id.
const CHILDREN: [&str; 2] = ["near", "far"];

/// A child is given its name, where a compiler is given flags. It lives until the file of that name
/// is removed, and on Windows keeps its lock file to itself meanwhile.
const CHILD: &str = r#"if let Some(name) = env::args().nth(1).filter(|it| !it.starts_with('-')) {
    let mut lock = fs::File::options();
    #[cfg(windows)]
    std::os::windows::fs::OpenOptionsExt::share_mode(&mut lock, 0);
    let _lock = lock.write(true).create(true).open(format!("{name}.lock")).unwrap();
    fs::write("id", std::process::id().to_string()).unwrap();
    fs::rename("id", &name).unwrap();
    while fs::metadata(&name).is_ok() {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    return;
}"#;

/// Starts the children. The far one leaves the process group, where the judge can follow it.
fn spawning_and_then(ending: &str) -> String {
    let (leaves, nap) = (can_watch("a child that leaves its group"), sleep(10));
    format!(
        r#"{CHILD}
        for name in {CHILDREN:?} {{
            let mut child = Command::new(env::current_exe().unwrap());
            if name == "far" && {leaves} {{
                #[cfg(unix)]
                std::os::unix::process::CommandExt::process_group(&mut child, 0);
                #[cfg(windows)] // CREATE_NEW_PROCESS_GROUP
                std::os::windows::process::CommandExt::creation_flags(&mut child, 0x200);
            }}
            child.arg(name).spawn().unwrap();
            while fs::metadata(name).is_err() {{ {nap} }}
        }}
        {ending}"#
    )
}

fn children_left(checkout: &Checkout) -> usize {
    let is_alive = |name: &&str| {
        let id = checkout.read(name);
        if cfg!(windows) {
            return File::open(checkout.path(&format!("{name}.lock"))).is_err();
        }
        let probe = Command::new("sh").args(["-c", "kill -0 $0", &id]).output();
        probe.unwrap().status.success()
    };
    CHILDREN.into_iter().filter(is_alive).count()
}

where_measured! {
    #[test]
    fn no_child_outlives_its_run() {
        let flood = r#"loop { println!("{}", "y".repeat(1 << 20)) }"#;
        for (ending, outcome) in [("", "ok"), (flood, "FAILED: output limit")] {
            let checkout = rust(&spawning_and_then(ending));
            checkout.judge("samples").saying(&format!("x.in ... {outcome}"));
            // A killed orphan is still found, until the system reaps it.
            assert!(comes_true(|| children_left(&checkout) == 0), "after {outcome}");
        }
    }

    #[test]
    fn no_child_outlives_the_judge_whether_a_solution_or_a_compiler_is_running() {
        let statements = spawning_and_then(&sleep(600_000));
        for checkout in [rust(&statements), with_a_compiler(&statements)] {
            let checkout = checkout.set("TIME_LIMIT", "1000");
            let mut judge = checkout.start("samples");
            assert!(comes_true(|| checkout.path("far").exists()));
            assert_eq!(children_left(&checkout), 2);
            judge.kill().and_then(|()| judge.wait()).unwrap();
            assert!(comes_true(|| children_left(&checkout) == 0));
        }
    }

    /// Nor does the judge wait for it. This compiler makes no program.
    #[test]
    fn what_a_compiler_leaves_lives_on_if_the_build_ended_by_itself() {
        let checkout = with_a_compiler(&spawning_and_then(""));
        checkout.fails().saying("built by ./cc").saying("could not be started");
        assert_eq!(children_left(&checkout), 2);
        for name in CHILDREN {
            std::fs::remove_file(checkout.path(name)).unwrap();
        }
    }
}
