//! The limits on time and on output, on programs that pass them, and the time that is shown.

use crate::checkout::{say_not_run, Checkout, INPUT};
use crate::statements::{itself_and_in_a_child, rust, sleep, spin, CPU_MS};
use crate::systems::{can_watch, where_measured, MEASURES};

#[test]
fn a_sleeper_is_stopped_by_the_clock_and_ends_the_stage() {
    let checkout = rust(&sleep(600_000));
    checkout.file("samples/y.in", INPUT);
    checkout.file("samples/z.in", INPUT);
    let said = checkout.set("TIME_LIMIT", "0.25").judge("").fails();
    let allowed = if MEASURES { 1.0 } else { 0.25 };
    said.saying("x.in ... FAILED: time limit: stopped after ");
    said.saying(&format!("by the clock, and {allowed} s is allowed"));
    let stopped = said.figure_after("stopped after ");
    assert!(stopped >= allowed, "{}", said.text);
    assert_eq!(said.count("that case runs once more"), 1, "{}", said.text);
    said.saying("TIME_LIMIT=3 allows more");
    said.saying("went over a limit\nsamples: 0 ok, 1 FAILED, 2 not run;");
    said.saying("small-piles: not run\nladder: not run\n");
}

#[test]
fn a_summary_ends_with_the_slowest_case_if_any_ran() {
    let said = Checkout::with(&[("x.in", "3")]).fails();
    said.not_saying("slowest case");
    let said = Checkout::with(&[]).judge("--exact zeros-6").passes();
    said.saying("; slowest case zeros-6\n");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs yes")]
fn a_flood_is_stopped() {
    for flood in ["yes", "sh -c 'exec yes >&2'"] {
        let said = Checkout::judging(flood).fails();
        said.saying("FAILED: output limit: wrote more than 256 MB");
    }
}

where_measured! {
    /// On a busy machine, the clock may run out first under either limit.
    #[test]
    fn cpu_time_is_limited_in_a_child_too_and_time_limit_moves_the_limit() {
        for statements in itself_and_in_a_child(&spin(2_500)) {
            let checkout = rust(&statements).unset("TIME_LIMIT");
            let said = checkout.fails();
            said.saying("FAILED: time limit: ");
            if said.figure_after("slowest ") > 1_000.0 {
                said.saying("of CPU time, and 1 s is allowed");
            }
            let said = checkout.set("TIME_LIMIT", "4").judge("samples");
            if said.count("by the clock, and 16 s is allowed") > 0 {
                say_not_run("2.5 s of CPU time in 16 s", "this machine is too busy");
            } else {
                assert!(said.passes().figure_after("slowest ") > 2_000.0);
            }
        }
    }

    #[test]
    fn sleep_is_no_cpu_time() {
        assert!(rust(&sleep(2_000)).passes().figure_after("slowest ") < 1_000.0);
    }

    /// Only the middle one of three spins.
    #[test]
    fn the_slowest_case_is_the_one_that_took_the_most_cpu_time() {
        let is_y = "std::io::stdin().lines().next().unwrap().unwrap() == \"2\"";
        let checkout = rust(&format!("if {is_y} {{ {} }}", spin(1_000)));
        let said = checkout.and("samples/y.in", "2 0 0").and("samples/z.in", INPUT).fails();
        said.saying("samples: 2 ok, 1 FAILED;").saying(" MB; slowest case samples/y.in\n");
    }

    /// The clock would let it run four times as long. A busy machine only gives it less CPU time,
    /// unless the judge itself is held up, so there are three tries.
    #[test]
    fn a_spinner_is_stopped_as_soon_as_its_cpu_time_is_spent() {
        if can_watch("stopping a spinner early") {
            let checkout = rust("loop {}").set("TIME_LIMIT", "0.25");
            assert!((0..3).any(|_| checkout.fails().figure_after("slowest ") < 350.0));
        }
    }

    /// The first of two runs takes 56 ms, most of it in the system. Watching it sees only 50.
    #[test]
    fn a_stage_shows_the_most_that_any_run_used_to_the_millisecond() {
        if cfg!(windows) {
            return say_not_run("a time to the millisecond", "Windows counts in steps of 16 ms");
        }
        let checkout = rust(&format!(
            r#"{CPU_MS}
            if fs::remove_file("first").is_ok() {{
                let mut memory = black_box(vec![1u8; 20 << 20]);
                let mut zeros = fs::File::open("/dev/zero").unwrap();
                while cpu_ms() < 56 {{
                    std::io::Read::read_exact(&mut zeros, &mut memory[..1 << 16]).unwrap();
                }}
            }}"#,
        ));
        let said = checkout.and("first", "").and("samples/y.in", INPUT).passes();
        assert!(said.figure_after("slowest ") >= 55.0, "{}", said.text);
        assert!(said.figure_after("peak ") >= 20.0, "{}", said.text);
    }

    /// The two figures differ only by rounding.
    #[test]
    fn a_stop_by_the_clock_gives_the_cpu_time_too() {
        let said = rust(&(spin(50) + &sleep(600_000))).set("TIME_LIMIT", "0.5").fails();
        said.saying("by the clock, and 2 s is allowed; it used ").saying(" s of CPU time\n");
        let gap_ms = 1000.0 * said.figure_after("it used ") - said.figure_after("slowest ");
        assert!(gap_ms.abs() < 7.0, "{}", said.text);
    }
}
