//! A judge that is cut short shows no panic, and leaves no run's files behind.

use crate::checkout::{comes_true, Checkout};
use crate::statements::{rust, sleep};
use std::fs::{self, File};
use std::io;
use std::process::Stdio;

fn scratch_folders(checkout: &Checkout) -> usize {
    let entries = fs::read_dir(checkout.path("target/tmp")).unwrap().flatten();
    entries.filter(|entry| entry.path().is_dir()).count()
}

/// As under `| head -2`.
#[test]
fn a_judge_that_no_one_reads_removes_the_run_and_the_build() {
    let nap = sleep(10);
    let checkout = rust(&format!(
        r#"fs::write("started", ""); while fs::metadata("go").is_err() {{ {nap} }} panic!();"#
    ));
    let mut command = checkout.command("samples");
    let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
    assert!(comes_true(|| checkout.path("started").exists()));
    assert_eq!(scratch_folders(&checkout), 2);
    drop(judge.stdout.take());
    checkout.file("go", "");
    checkout.finish(judge).fails();
    assert_eq!(scratch_folders(&checkout), 0);
}

/// The other folder is the build's, which only the judge knows of.
#[test]
fn a_judge_that_is_killed_in_a_run_has_that_runs_folder_removed() {
    let statements = format!(r#"fs::write("started", ""); {}"#, sleep(600_000));
    let checkout = rust(&statements).set("TIME_LIMIT", "1000");
    let mut judge = checkout.start("samples");
    assert!(comes_true(|| checkout.path("started").exists()));
    assert_eq!(scratch_folders(&checkout), 2);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    assert!(comes_true(|| scratch_folders(&checkout) == 1));
}

/// The test holds the warden's stdin open, so that it learns of the death only as it reports.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn a_warden_whose_caller_has_just_died_removes_the_run_quietly() {
    let script = "echo $PPID > id; mv id warden; until [ -f go ]; do sleep 0.01; done";
    let checkout = Checkout::judging_script(script);
    let mut command = checkout.command("samples");
    let mut judge = command.stderr(Stdio::piped()).spawn().unwrap();
    assert!(comes_true(|| checkout.path("warden").exists()));
    let stdin = format!("/proc/{}/fd/0", checkout.read("warden").trim());
    let _lifeline = File::options().write(true).open(stdin).unwrap();
    judge.kill().and_then(|()| judge.wait()).unwrap();
    assert_eq!(scratch_folders(&checkout), 1);
    checkout.file("go", "");
    // The warden shares this pipe, so it has ended when that closes.
    assert_eq!(io::read_to_string(judge.stderr.unwrap()).unwrap(), "");
    assert_eq!(scratch_folders(&checkout), 0);
}
