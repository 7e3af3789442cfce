//! Solutions put together from Rust statements, so that one test serves every system.

use crate::checkout::{Checkout, RIGHT};

/// A program that does this, and then prints the right answer.
pub fn rust(statements: &str) -> Checkout {
    Checkout::judging("mine.rs").and("mine.rs", source(statements))
}

/// `CXX` is a program of these statements.
pub fn with_a_compiler(statements: &str) -> Checkout {
    let checkout = Checkout::judging_cpp("a.cpp", "").set("CXX", "./cc");
    checkout.and_built("cc.rs", source(statements))
}

fn source(statements: &str) -> String {
    let imports = "#![allow(warnings)] use std::{env, fs, hint::black_box, process::Command};";
    format!("{imports} fn main() {{ {statements} print!({RIGHT:?}); }}")
}

/// The statements as they are, and as run by a child that the program only launches.
pub fn itself_and_in_a_child(statements: &str) -> [String; 2] {
    let launch = r#"Command::new(env::current_exe().unwrap()).arg("child").status().unwrap();"#;
    let in_a_child = format!("if env::args().len() > 1 {{ {statements} return; }} {launch}");
    [statements.into(), in_a_child]
}

pub fn sleep(ms: u32) -> String {
    format!("std::thread::sleep(std::time::Duration::from_millis({ms}));")
}

pub fn hold(mb: u32) -> String {
    format!("let _held = black_box(vec![1u8; {mb} << 20]);")
}

/// Works until the process has had this much CPU time, however long that takes.
pub fn spin(ms: u32) -> String {
    format!("{CPU_MS} while cpu_ms() < {ms} {{ (0..100_000).for_each(|i| drop(black_box(i))) }}")
}

pub const CPU_MS: &str = r#"
    #[cfg(unix)]
    fn cpu_ms() -> i64 {
        extern "C" { fn clock() -> i64; }
        unsafe { clock() / 1_000 }
    }
    #[cfg(windows)]
    fn cpu_ms() -> i64 {
        type Time = *mut i64;
        extern "system" { fn GetProcessTimes(_: isize, _: Time, _: Time, _: Time, _: Time) -> i32; }
        let (this_process, [start, exit, kernel, user]) = (-1, &mut [0; 4]);
        assert!(unsafe { GetProcessTimes(this_process, start, exit, kernel, user) } != 0);
        (*kernel + *user) / 10_000
    }"#;
