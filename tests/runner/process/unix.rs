//! What std cannot do for a warden, on 64-bit Linux and macOS.

#![allow(unsafe_code)]

use super::{Resources, MB, MEMORY_LIMIT};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, ptr, thread};

pub const MEASURES: bool = true;

const RLIMIT_STACK: i32 = 3;
const RLIMIT_CORE: i32 = 4;
const RUSAGE_CHILDREN: i32 = -1;
const SIGKILL: i32 = 9;
const WNOHANG: i32 = 1;

#[repr(C)]
#[derive(Default)]
pub struct Rlimit {
    soft: u64,
    hard: u64,
}

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: i64,
    #[cfg(target_os = "linux")]
    micros: i64,
    #[cfg(target_os = "macos")]
    micros: i32,
}

#[repr(C)]
#[derive(Default)]
pub struct Rusage {
    user: Timeval,
    system: Timeval,
    /// In KiB on Linux, and in bytes on macOS.
    max_resident: i64,
    others: [i64; 13],
}

mod c {
    use super::{Rlimit, Rusage};

    extern "C" {
        pub fn getpagesize() -> i32;
        pub fn getrlimit(resource: i32, limit: *mut Rlimit) -> i32;
        pub fn setrlimit(resource: i32, limit: *const Rlimit) -> i32;
        pub fn getrusage(who: i32, usage: *mut Rusage) -> i32;
        pub fn kill(process: i32, signal: i32) -> i32;
        pub fn waitpid(process: i32, status: *mut i32, options: i32) -> i32;
    }

    #[cfg(target_os = "linux")]
    extern "C" {
        pub fn prctl(option: i32, ...) -> i32;
        pub fn sched_getcpu() -> i32;
        pub fn sched_setaffinity(process: i32, bytes: usize, cores: *const u64) -> i32;
    }
}

pub fn shortcomings() -> Vec<String> {
    let mut notes = Vec::new();
    if !Path::new("/proc/thread-self/children").exists() {
        notes.push("CPU time and memory are judged only once a run has ended".to_string());
        notes.push("a child that leaves its process group cannot be stopped".to_string());
    }
    notes
}

pub fn smaller_stack() -> Option<String> {
    let allowed = stack_limit().soft;
    let note = format!("this system allows a stack of only {} MB", allowed / MB);
    (allowed < MEMORY_LIMIT).then_some(note)
}

fn stack_limit() -> Rlimit {
    let mut limit = Rlimit::default();
    // SAFETY: the pointer is to a struct rlimit.
    unsafe { c::getrlimit(RLIMIT_STACK, &mut limit) };
    limit.soft = limit.hard.min(MEMORY_LIMIT);
    limit
}

pub fn shield_from_ctrl_c(warden: &mut Command) {
    warden.process_group(0);
}

/// The program's process group, and on Linux all else that is under the warden.
pub struct Pen;

impl Pen {
    /// Gives the program a judge's stack, no core file, and a process group to be stopped by.
    /// On Linux, the warden also adopts any orphans that it makes.
    pub fn around(program: &mut Command) -> Result<Pen, String> {
        #[cfg(target_os = "linux")]
        {
            const PR_SET_CHILD_SUBREAPER: i32 = 36;
            // SAFETY: this option takes one unsigned long.
            unsafe { c::prctl(PR_SET_CHILD_SUBREAPER, 1u64) };
        }
        let stack = stack_limit();
        // SAFETY: setrlimit is a bare system call, so it may come between fork and exec.
        unsafe {
            program.process_group(0).pre_exec(move || {
                c::setrlimit(RLIMIT_STACK, &stack);
                c::setrlimit(RLIMIT_CORE, &Rlimit::default());
                Ok(())
            });
        }
        Ok(Pen)
    }

    pub fn admit(&mut self, _program: &Child) -> Result<(), String> {
        Ok(())
    }

    /// Zero, unless /proc tells.
    pub fn usage_so_far(&mut self) -> Result<Resources, String> {
        const TICK: Duration = Duration::from_millis(10);
        // SAFETY: it takes nothing, and changes nothing.
        let page_bytes = unsafe { c::getpagesize() } as u64;
        let mut used = Resources::default();
        for id in descendants("self") {
            let stat = fs::read(format!("/proc/{id}/stat")).unwrap_or_default();
            // Field 2 is a name in brackets, which may hold anything. Fields count from 1.
            let stat = String::from_utf8_lossy(&stat);
            let fields: Vec<&str> = stat.rsplit(") ").next().unwrap_or("").split(' ').collect();
            let field = |number: usize| fields.get(number - 3)?.parse::<u32>().ok();
            used.cpu += TICK * (14..=17).filter_map(field).sum::<u32>();
            used.memory_bytes += page_bytes * u64::from(field(24).unwrap_or(0));
        }
        Ok(used)
    }

    pub fn kill(&mut self, program: u32) -> Result<(), String> {
        descendants("self").into_iter().for_each(kill_one);
        kill_one(-(program as i32));
        Ok(())
    }

    pub fn finish(mut self, program: u32) -> Result<Resources, String> {
        kill_one(-(program as i32));
        // Something may fork as it is killed, or be out of reach, so this tries for about a second.
        for _ in 0..1000 {
            // SAFETY: a null status is allowed.
            let reap = || unsafe { c::waitpid(-1, ptr::null_mut(), WNOHANG) };
            if std::iter::repeat_with(reap).find(|&id| id <= 0) == Some(-1) {
                break;
            }
            self.kill(program)?;
            thread::sleep(Duration::from_millis(1));
        }
        let mut usage = Rusage::default();
        // SAFETY: the pointer is to a struct rusage.
        unsafe { c::getrusage(RUSAGE_CHILDREN, &mut usage) };
        let time = |time: Timeval| Duration::new(time.seconds as u64, time.micros as u32 * 1000);
        let unit = if cfg!(target_os = "linux") { 1024 } else { 1 };
        Ok(Resources {
            cpu: time(usage.user) + time(usage.system),
            memory_bytes: usage.max_resident as u64 * unit,
            ..Resources::default()
        })
    }

    /// What the program left outlives the warden by itself.
    pub fn release(self) -> Result<(), String> {
        Ok(())
    }
}

fn descendants(parent: &str) -> Vec<i32> {
    let mut found = Vec::new();
    let threads = fs::read_dir(format!("/proc/{parent}/task"))
        .into_iter()
        .flatten();
    for thread in threads.flatten() {
        let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace() {
            found.extend(child.parse::<i32>());
            found.extend(descendants(child));
        }
    }
    found
}

/// A process, or the group that a negative number stands for.
fn kill_one(target: i32) {
    // SAFETY: it takes no pointer.
    unsafe { c::kill(target, SIGKILL) };
}

#[cfg(target_os = "linux")]
pub fn stay_on_one_core() -> bool {
    // SAFETY: it takes nothing, and changes nothing.
    let Ok(core) = usize::try_from(unsafe { c::sched_getcpu() }) else {
        return false;
    };
    let mut cores = vec![0u64; core / 64 + 1];
    cores[core / 64] = 1 << (core % 64);
    // SAFETY: the pointer is to that many bytes.
    unsafe { c::sched_setaffinity(0, 8 * cores.len(), cores.as_ptr()) == 0 }
}

#[cfg(target_os = "macos")]
pub fn stay_on_one_core() -> bool {
    false
}
