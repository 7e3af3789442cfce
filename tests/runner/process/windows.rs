//! What std cannot do for a warden, on Windows 8 and later.
//!
//! Most programs are born in the warden's `job`, with all that they start. A packaged one, such as
//! the Store's Python, is not, and may refuse to join. So descendants are also traced by `lineage`.
//! That misses a process that lives only between two snapshots, and whatever it leaves. It also
//! misses a packaged child whose launcher, in the job, ends before the first snapshot.

#![allow(unsafe_code)]

use super::{no_verdict, Resources};
use job::Job;
use lineage::Held;
use processes::Handle;
use std::os::windows::io::AsHandle;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

#[path = "windows/job.rs"]
mod job;
#[path = "windows/kernel32.rs"]
mod kernel32;
#[path = "windows/lineage.rs"]
mod lineage;
#[path = "windows/processes.rs"]
mod processes;

pub const MEASURES: bool = true;

/// A snapshot of the system's processes takes about 40 ms, which is longer than most runs.
const BETWEEN_SNAPSHOTS: Duration = Duration::from_millis(100);

pub fn shortcomings() -> Vec<String> {
    Vec::new()
}

pub fn smaller_stack() -> Option<String> {
    Some("the stack is the one that this program was linked with, often 1 or 2 MB".into())
}

/// Cargo's own job would end the warden all the same, and ours ends with it. What is outside ours
/// has to get the Ctrl-C itself, and so must not inherit a shield.
pub fn shield_from_ctrl_c(_warden: &mut Command) {}

pub struct Pen {
    job: Job,
    /// The program, and then its descendants as they were found. The ended ones stay, as an open
    /// handle keeps a process's id, times and peak.
    held: Vec<Held<Member>>,
    last_snapshot: Instant,
}

struct Member {
    handle: Handle,
    is_in_the_job: bool,
}

impl Pen {
    pub fn around(_program: &mut Command) -> Result<Pen, String> {
        processes::fail_without_dialogs();
        Ok(Pen {
            job: Job::join_new()?,
            held: Vec::new(),
            last_snapshot: Instant::now(),
        })
    }

    pub fn admit(&mut self, program: &Child) -> Result<(), String> {
        let handle = program.as_handle().try_clone_to_owned();
        let handle = handle.map_err(|error| no_verdict("DuplicateHandle", error))?;
        let program = hold(&self.job, program.id(), Handle(handle))?;
        self.held.push(program);
        Ok(())
    }

    pub fn usage_so_far(&mut self) -> Result<Resources, String> {
        self.find_in_the_job()?;
        if self.last_snapshot.elapsed() >= BETWEEN_SNAPSHOTS {
            self.find_by_lineage()?;
        }
        self.usage()
    }

    pub fn kill(&mut self, _program: u32) -> Result<(), String> {
        self.find_in_the_job()?;
        if self.outsiders().next().is_some() {
            self.find_by_lineage()?;
        }
        self.terminate_all();
        Ok(())
    }

    /// Something may start a child as it is killed, so this goes on until a search finds no more,
    /// or for about a second. They let go of the run's files as they end.
    pub fn finish(mut self, program: u32) -> Result<Resources, String> {
        let deadline = Instant::now() + Duration::from_secs(1);
        loop {
            let ended = self.handles().filter(|it| it.has_ended()).count();
            self.kill(program)?;
            if ended == self.held.len() || Instant::now() > deadline {
                return self.usage();
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn release(mut self) -> Result<(), String> {
        self.held.clear();
        self.job.spare_members()
    }

    fn handles(&self) -> impl Iterator<Item = &Handle> {
        self.held.iter().map(|it| &it.process.handle)
    }

    fn outsiders(&self) -> impl Iterator<Item = &Handle> {
        let members = self.held.iter().map(|it| &it.process);
        members.filter(|it| !it.is_in_the_job).map(|it| &it.handle)
    }

    /// One by one, as to end the job would end the warden. The program is first, so that it cannot
    /// go on when its child has died.
    fn terminate_all(&self) {
        self.handles().for_each(Handle::terminate);
    }

    fn usage(&self) -> Result<Resources, String> {
        let mut cpu = self.job.cpu_time_of_others()?;
        for outsider in self.outsiders() {
            cpu += outsider.times()?.cpu;
        }
        let memory = self.memory();
        Ok(Resources { cpu, ..memory })
    }

    /// The working sets together, or the highest peak of any one. The job's own peak is of
    /// committed memory, and would count an array that is never touched.
    fn memory(&self) -> Resources {
        let (mut used, mut together) = (Resources::default(), 0);
        for handle in self.handles() {
            let has_ended = handle.has_ended();
            match handle.memory() {
                Ok(memory) => {
                    if !has_ended {
                        together += memory.working_set as u64;
                    }
                    let peak = memory.peak_working_set as u64;
                    used.memory_bytes = used.memory_bytes.max(together).max(peak);
                }
                Err(error) if has_ended => used.memory_error = error.raw_os_error(),
                Err(_) => {} // The next reading's peak covers this one.
            }
        }
        used
    }

    fn find_in_the_job(&mut self) -> Result<(), String> {
        for id in self.job.ids_of_others()? {
            if self.held.iter().any(|it| it.id == id) {
                continue;
            }
            // It may have gone since it was listed, and its id may even have passed to a stranger.
            let Some(handle) = Handle::open(id)? else {
                continue;
            };
            let found = hold(&self.job, id, handle)?;
            if found.process.is_in_the_job {
                self.held.push(found);
            }
        }
        Ok(())
    }

    fn find_by_lineage(&mut self) -> Result<(), String> {
        // One that cannot be opened may well be a stranger.
        let open = |id| hold(&self.job, id, Handle::open(id).ok()??).ok();
        lineage::add_descendants(&mut self.held, &processes::snapshot()?, open);
        self.last_snapshot = Instant::now();
        Ok(())
    }
}

/// If a call fails, the warden's exit would end only those in the job.
impl Drop for Pen {
    fn drop(&mut self) {
        self.terminate_all();
    }
}

fn hold(job: &Job, id: u32, handle: Handle) -> Result<Held<Member>, String> {
    Ok(Held {
        id,
        created: handle.times()?.created,
        process: Member {
            is_in_the_job: job.has(&handle)?,
            handle,
        },
    })
}

pub fn stay_on_one_core() -> bool {
    false
}
