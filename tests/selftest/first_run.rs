//! A first launch may be held up, so the clock alone does not fail it. No other run is repeated.

use crate::checkout::{say_not_run, Checkout, INPUT};
use crate::statements::{hold, rust, sleep, spin};
use crate::systems::{can_watch, where_measured, MEASURES};

const NOTE: &str = "Note: the clock stopped the very first run.";

/// The solution does this only in the run of that number.
fn in_run(number: u32, statements: &str) -> Checkout {
    counting_runs(&format!("if run == {number} {{ {statements} }}"))
}

/// The first run is held, and its repeat does this.
fn in_the_repeat(statements: &str) -> Checkout {
    let held = sleep(600_000);
    counting_runs(&format!("if run == 1 {{ {held} }} {statements}"))
}

/// Two samples, and 8 s by the clock. The variable `run` and the file `runs` have the count.
fn counting_runs(statements: &str) -> Checkout {
    let checkout = rust(&format!(
        r#"let run = fs::read_to_string("runs").unwrap().parse::<u32>().unwrap() + 1;
        fs::write("runs", run.to_string()).unwrap();
        {statements}"#
    ));
    let checkout = checkout.and("runs", "0").and("samples/y.in", INPUT);
    checkout.set("TIME_LIMIT", if MEASURES { "2" } else { "8" })
}

#[test]
fn a_solution_that_is_held_at_its_first_launch_passes_with_a_note() {
    let checkout = in_run(1, &sleep(600_000));
    checkout.passes().saying(NOTE).saying("samples: 2 ok;");
    assert_eq!(checkout.read("runs"), "3");
}

#[test]
fn a_later_run_is_not_repeated() {
    let said = in_run(2, &sleep(600_000)).fails();
    said.saying("x.in ... ok").not_saying(NOTE);
    said.saying("by the clock, and 8 s is allowed");
}

#[test]
fn a_first_run_that_is_wrong_or_crashes_is_not_repeated() {
    for statements in ["return;", "panic!();"] {
        let said = in_run(1, statements).fails();
        said.saying("x.in ... FAILED").not_saying(NOTE);
    }
}

where_measured! {
    #[test]
    fn a_first_run_that_is_over_on_cpu_time_is_not_repeated() {
        let checkout = in_run(1, &(spin(2_001) + r#"fs::write("spent", ""); loop {}"#));
        let said = checkout.judge("samples");
        if said.count(NOTE) > 0 && !checkout.path("spent").exists() {
            return say_not_run("2 s of CPU time in 8 s", "this machine is too busy");
        }
        said.fails().saying("of CPU time, and 2 s is allowed").not_saying(NOTE);
    }

    #[test]
    fn the_repeat_has_the_same_limit_on_cpu_time() {
        let checkout = in_the_repeat(&(spin(2_001) + r#"fs::write("spent", ""); loop {}"#));
        let said = checkout.fails();
        if said.count("s by the clock, and") > 0 && !checkout.path("spent").exists() {
            return say_not_run("2 s of CPU time in a repeat", "this machine is too busy");
        }
        said.saying(NOTE).saying("x.in ... FAILED").saying("of CPU time, and 2 s is allowed");
    }

    #[test]
    fn the_repeat_has_the_same_limit_on_memory() {
        if can_watch("a hog in a repeat") {
            let hog = hold(260) + r#"fs::write("held", "");"# + &sleep(600_000);
            let checkout = in_the_repeat(&hog);
            let said = checkout.fails();
            if said.count("FAILED: time limit") > 0 && !checkout.path("held").exists() {
                return say_not_run("260 MB in a repeat", "this machine is too busy");
            }
            said.saying(NOTE).saying("x.in ... FAILED: memory limit");
        }
    }
}
