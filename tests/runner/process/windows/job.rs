//! A job object, with the warden in it.

use super::kernel32::{self, bytes_of, check, Accounting, ExtendedLimits, ProcessIds};
use super::processes::{times_of, Handle};
use std::os::windows::io::{AsRawHandle, RawHandle};
use std::time::Duration;
use std::{process, ptr};

/// Only the warden's exit closes it, as that kills all who are in it.
pub struct Job(RawHandle);

impl Job {
    /// The warden joins before it starts anything, so that a descendant can be born in it.
    pub fn join_new() -> Result<Job, String> {
        // SAFETY: both pointers may be null. Then no child inherits the handle.
        let job = Job(unsafe { kernel32::CreateJobObjectW(ptr::null(), ptr::null()) });
        check("CreateJobObjectW", !job.0.is_null())?;
        job.set_limits(kernel32::KILL_ON_JOB_CLOSE)?;
        // SAFETY: both handles are open.
        let done = unsafe { kernel32::AssignProcessToJobObject(job.0, warden()) };
        check("AssignProcessToJobObject", done != 0)?;
        Ok(job)
    }

    /// Lets them outlive the warden.
    pub fn spare_members(&self) -> Result<(), String> {
        self.set_limits(0)
    }

    pub fn has(&self, Handle(process): &Handle) -> Result<bool, String> {
        let mut has = 0;
        // SAFETY: both handles are open, and the pointer is to a BOOL.
        let done = unsafe { kernel32::IsProcessInJob(process.as_raw_handle(), self.0, &mut has) };
        check("IsProcessInJob", done != 0)?;
        Ok(has != 0)
    }

    /// All who are in it now, but the warden.
    pub fn ids_of_others(&self) -> Result<Vec<u32>, String> {
        // SAFETY: it is that class's struct.
        let list: ProcessIds = unsafe { self.query(kernel32::PROCESS_IDS) }?;
        let ids = list.ids[..list.listed as usize].iter().map(|&id| id as u32);
        Ok(ids.filter(|&id| id != process::id()).collect())
    }

    /// Of all who have ever been in it, but the warden.
    pub fn cpu_time_of_others(&self) -> Result<Duration, String> {
        // SAFETY: it is that class's struct.
        let all: Accounting = unsafe { self.query(kernel32::BASIC_ACCOUNTING) }?;
        let all = kernel32::duration(all.user_time + all.kernel_time);
        // The warden's time is read last, so that none of it is charged to the program.
        Ok(all.saturating_sub(times_of(warden())?.cpu))
    }

    fn set_limits(&self, flags: u32) -> Result<(), String> {
        let mut limits = ExtendedLimits::default();
        limits.basic.flags = flags;
        let (class, bytes) = (kernel32::EXTENDED_LIMITS, bytes_of::<ExtendedLimits>());
        // SAFETY: the pointer is to that class's struct, of that many bytes.
        let done = unsafe { kernel32::SetInformationJobObject(self.0, class, &limits, bytes) };
        check("SetInformationJobObject", done != 0)
    }

    /// # Safety
    /// `T` must be the struct of that class of information.
    unsafe fn query<T: Default>(&self, class: i32) -> Result<T, String> {
        let mut answer = T::default();
        let (to, bytes) = (ptr::addr_of_mut!(answer).cast(), bytes_of::<T>());
        // SAFETY: the first pointer is to that many bytes, and the second may be null.
        let done = kernel32::QueryInformationJobObject(self.0, class, to, bytes, ptr::null_mut());
        check("QueryInformationJobObject", done != 0)?;
        Ok(answer)
    }
}

fn warden() -> RawHandle {
    // SAFETY: it takes nothing, and gives a handle that is always open.
    unsafe { kernel32::GetCurrentProcess() }
}
