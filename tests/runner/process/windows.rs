//! What std cannot do for a warden, on Windows 8 and later.

#![allow(unsafe_code)]

use super::{no_verdict, Resources};
use kernel32::{Accounting, ExtendedLimits, FileTime, MemoryCounters, ProcessIds};
use std::collections::HashMap;
use std::mem::size_of;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::process::{self, Child, Command};
use std::time::Duration;
use std::{io, ptr};

#[path = "kernel32.rs"]
mod kernel32;

pub const MEASURES: bool = true;

pub fn shortcomings() -> Vec<String> {
    Vec::new()
}

pub fn smaller_stack() -> Option<String> {
    Some("the stack is the one that this program was linked with, often 1 or 2 MB".into())
}

/// Ctrl-C may end the warden, as the job ends with it.
pub fn shield_from_ctrl_c(_warden: &mut Command) {}

/// A job object. The warden joins it first, so that every descendant is born in it.
pub struct Pen {
    /// Only the warden's exit closes it, as that kills all who are in it.
    job: RawHandle,
    /// All but the warden that have been seen in it, by id. While its handle is open, an ended
    /// process keeps its id and its peak, so each is read once more after its end.
    processes: HashMap<u32, OwnedHandle>,
}

impl Pen {
    pub fn around(_program: &mut Command) -> Result<Pen, String> {
        // SAFETY: both pointers may be null. Then no child inherits the handle.
        let job = unsafe { kernel32::CreateJobObjectW(ptr::null(), ptr::null()) };
        check("CreateJobObjectW", !job.is_null())?;
        set_limits(job, kernel32::KILL_ON_JOB_CLOSE)?;
        // SAFETY: both handles are open.
        let done = unsafe { kernel32::AssignProcessToJobObject(job, warden()) };
        check("AssignProcessToJobObject", done != 0)?;
        let processes = HashMap::new();
        Ok(Pen { job, processes })
    }

    pub fn usage_so_far(&mut self) -> Result<Resources, String> {
        self.open_newcomers()?;
        let memory = self.memory();
        // SAFETY: it is that class's struct.
        let all: Accounting = unsafe { self.query(kernel32::BASIC_ACCOUNTING) }?;
        // The warden's time is read last, so that none of it is charged to the program.
        let steps = (all.user_time + all.kernel_time).saturating_sub(wardens_time()?);
        let cpu = Duration::from_nanos(100 * steps);
        Ok(Resources { cpu, ..memory })
    }

    /// One by one, as to end the job would end the warden.
    pub fn kill(&mut self, _program: u32) -> Result<(), String> {
        self.open_newcomers()?;
        for process in self.processes.values() {
            // SAFETY: the handle is open. The call fails for a process that is ending already.
            unsafe { kernel32::TerminateProcess(process.as_raw_handle(), 1) };
        }
        Ok(())
    }

    /// Once the program has been waited for: ends all that it left running, and gives the CPU time
    /// and peak memory of them all.
    pub fn finish(mut self, program: Child) -> Result<Resources, String> {
        const PATIENCE_MS: u32 = 1_000;
        let id = program.id();
        self.processes.insert(id, program.into());
        self.kill(id)?;
        // They let go of the run's files as they end. Any that is slower ends with the job.
        for process in self.processes.values() {
            ends_within(process, PATIENCE_MS);
        }
        self.usage_so_far()
    }

    /// Lets all that the program left outlive the warden.
    pub fn release(self) -> Result<(), String> {
        set_limits(self.job, 0)
    }

    /// The working sets together, or the highest peak of any one. The job's own peak is of
    /// committed memory, and would count an array that is never touched.
    fn memory(&mut self) -> Resources {
        let (mut used, mut together) = (Resources::default(), 0);
        self.processes.retain(|_, process| {
            let has_ended = ends_within(process, 0);
            match memory_of(process) {
                Ok(memory) => {
                    together += memory.working_set as u64;
                    let peak = memory.peak_working_set as u64;
                    used.memory_bytes = used.memory_bytes.max(together).max(peak);
                }
                Err(error) if has_ended => used.memory_error = error.raw_os_error(),
                Err(_) => {} // The next reading's peak covers this one.
            }
            !has_ended
        });
        used
    }

    fn open_newcomers(&mut self) -> Result<(), String> {
        // SAFETY: it is that class's struct.
        let list: ProcessIds = unsafe { self.query(kernel32::PROCESS_IDS) }?;
        for &id in &list.ids[..list.listed as usize] {
            let id = id as u32;
            if id != process::id() && !self.processes.contains_key(&id) {
                self.processes.extend(self.open(id)?.map(|it| (id, it)));
            }
        }
        Ok(())
    }

    /// None if it has gone since it was listed. Its id may even have passed to a stranger.
    fn open(&self, id: u32) -> Result<Option<OwnedHandle>, String> {
        // SAFETY: it takes no pointer.
        let handle = unsafe { kernel32::OpenProcess(kernel32::ACCESS, 0, id) };
        let error = io::Error::last_os_error().raw_os_error();
        if handle.is_null() && error == Some(kernel32::INVALID_PARAMETER) {
            return Ok(None);
        }
        check("OpenProcess", !handle.is_null())?;
        // SAFETY: the handle is open, and has no other owner.
        let process = unsafe { OwnedHandle::from_raw_handle(handle) };
        let mut is_ours = 0;
        // SAFETY: both handles are open, and the pointer is to a BOOL.
        let done = unsafe { kernel32::IsProcessInJob(handle, self.job, &mut is_ours) };
        check("IsProcessInJob", done != 0)?;
        Ok((is_ours != 0).then_some(process))
    }

    /// # Safety
    /// `T` must be the struct of that class of information.
    unsafe fn query<T: Default>(&self, class: i32) -> Result<T, String> {
        let mut answer = T::default();
        let (to, bytes) = (ptr::addr_of_mut!(answer).cast(), bytes_of::<T>());
        // SAFETY: the first pointer is to that many bytes, and the second may be null.
        let done = kernel32::QueryInformationJobObject(self.job, class, to, bytes, ptr::null_mut());
        check("QueryInformationJobObject", done != 0)?;
        Ok(answer)
    }
}

fn set_limits(job: RawHandle, flags: u32) -> Result<(), String> {
    let mut limits = ExtendedLimits::default();
    limits.basic.flags = flags;
    let (class, bytes) = (kernel32::EXTENDED_LIMITS, bytes_of::<ExtendedLimits>());
    // SAFETY: the pointer is to that class's struct, of that many bytes.
    let done = unsafe { kernel32::SetInformationJobObject(job, class, &limits, bytes) };
    check("SetInformationJobObject", done != 0)
}

fn memory_of(process: &OwnedHandle) -> io::Result<MemoryCounters> {
    let (handle, bytes) = (process.as_raw_handle(), bytes_of::<MemoryCounters>());
    let mut memory = MemoryCounters::default();
    // SAFETY: the handle is open, and the pointer is to that many bytes.
    match unsafe { kernel32::K32GetProcessMemoryInfo(handle, &mut memory, bytes) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(memory),
    }
}

fn ends_within(process: &OwnedHandle, milliseconds: u32) -> bool {
    // SAFETY: the handle is open.
    let outcome = unsafe { kernel32::WaitForSingleObject(process.as_raw_handle(), milliseconds) };
    outcome == kernel32::WAIT_OBJECT_0
}

/// Its CPU time, in steps of 100 ns.
fn wardens_time() -> Result<u64, String> {
    let [start, exit, kernel, user] = &mut [FileTime::default(); 4];
    // SAFETY: the handle is open, and each pointer is to a FILETIME.
    let done = unsafe { kernel32::GetProcessTimes(warden(), start, exit, kernel, user) };
    check("GetProcessTimes", done != 0)?;
    let steps = |time: &FileTime| u64::from(time.high) << 32 | u64::from(time.low);
    Ok(steps(kernel) + steps(user))
}

fn warden() -> RawHandle {
    // SAFETY: it takes nothing, and gives a handle that is always open.
    unsafe { kernel32::GetCurrentProcess() }
}

fn bytes_of<T>() -> u32 {
    size_of::<T>() as u32
}

/// To follow a call at once, while its error is still the last.
fn check(function: &str, has_succeeded: bool) -> Result<(), String> {
    match has_succeeded {
        true => Ok(()),
        false => Err(no_verdict(function, io::Error::last_os_error())),
    }
}

pub fn stay_on_one_core() -> bool {
    false
}
