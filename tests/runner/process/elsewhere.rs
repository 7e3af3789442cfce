//! What a warden has on Windows and other systems: the clock, and a command that kills.

use super::Resources;
use std::process::Command;

pub const MEASURES: bool = false;

pub fn shortcomings() -> Vec<String> {
    let notes = [
        "CPU time and memory cannot be measured or limited here, so times are by the clock",
        "the stack is this system's usual one",
        "a child that outlives its parent cannot be stopped",
    ];
    notes.map(String::from).into()
}

/// Ctrl-C reaches the warden and the program alike, and ends both.
pub fn shield_from_ctrl_c(_warden: &mut Command) {}

pub fn confine(_program: &mut Command) {}

pub fn usage_so_far() -> Resources {
    Resources::default()
}

/// With its children where that works, and alone where it does not.
pub fn kill(program: u32) {
    let id = program.to_string();
    let ways: [(&str, &[&str]); 3] = [
        ("taskkill", &["/F", "/T", "/PID"]),
        ("taskkill", &["/F", "/PID"]),
        ("kill", &["-9"]),
    ];
    for (killer, flags) in ways {
        let output = Command::new(killer).args(flags).arg(&id).output();
        if output.is_ok_and(|output| output.status.success()) {
            return;
        }
    }
}

pub fn finish(_program: u32) -> Resources {
    Resources::default()
}

pub fn stay_on_one_core() -> bool {
    false
}
