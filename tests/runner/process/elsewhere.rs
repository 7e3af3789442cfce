//! What a warden has on any other system: the clock, and a command that kills.

use super::{no_verdict, Resources};
use std::process::{Child, Command};

pub const MEASURES: bool = false;

pub fn shortcomings() -> Vec<String> {
    let notes = [
        "CPU time and memory cannot be measured or limited here, so times are by the clock",
        "a solution's children cannot be stopped",
    ];
    notes.map(String::from).into()
}

pub fn smaller_stack() -> Option<String> {
    Some("the stack is this system's usual one".into())
}

/// Ctrl-C reaches the warden and the program alike, and ends both.
pub fn shield_from_ctrl_c(_warden: &mut Command) {}

pub struct Pen;

impl Pen {
    pub fn around(_program: &mut Command) -> Result<Pen, String> {
        Ok(Pen)
    }

    pub fn admit(&mut self, _program: &Child) -> Result<(), String> {
        Ok(())
    }

    pub fn usage_so_far(&mut self) -> Result<Resources, String> {
        Ok(Resources::default())
    }

    pub fn kill(&mut self, program: u32) -> Result<(), String> {
        let id = program.to_string();
        let output = Command::new("kill").args(["-9", &id]).output();
        output.map(drop).map_err(|error| no_verdict("kill", error))
    }

    pub fn finish(self, _program: u32) -> Result<Resources, String> {
        Ok(Resources::default())
    }

    pub fn release(self) -> Result<(), String> {
        Ok(())
    }
}

pub fn stay_on_one_core() -> bool {
    false
}
