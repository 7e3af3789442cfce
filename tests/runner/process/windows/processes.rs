//! Processes, in a job or not: listed, opened, measured and ended.

use super::kernel32::{self, bytes_of, check, FileTime, MemoryCounters, ProcessEntry};
use super::lineage::{Entry, Moment, Snapshot};
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::time::Duration;

pub struct Handle(pub OwnedHandle);

pub struct Times {
    pub created: Moment,
    pub cpu: Duration,
}

impl Handle {
    /// None if no process has that id.
    pub fn open(id: u32) -> Result<Option<Handle>, String> {
        // SAFETY: it takes no pointer.
        let handle = unsafe { kernel32::OpenProcess(kernel32::ACCESS, 0, id) };
        if handle.is_null() && last_error_is(kernel32::INVALID_PARAMETER) {
            return Ok(None);
        }
        check("OpenProcess", !handle.is_null())?;
        // SAFETY: the handle is open, and has no other owner.
        Ok(Some(Handle(unsafe {
            OwnedHandle::from_raw_handle(handle)
        })))
    }

    pub fn times(&self) -> Result<Times, String> {
        times_of(self.0.as_raw_handle())
    }

    pub fn memory(&self) -> io::Result<MemoryCounters> {
        let (handle, bytes) = (self.0.as_raw_handle(), bytes_of::<MemoryCounters>());
        let mut memory = MemoryCounters::default();
        // SAFETY: the handle is open, and the pointer is to that many bytes.
        match unsafe { kernel32::K32GetProcessMemoryInfo(handle, &mut memory, bytes) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(memory),
        }
    }

    pub fn has_ended(&self) -> bool {
        // SAFETY: the handle is open.
        let outcome = unsafe { kernel32::WaitForSingleObject(self.0.as_raw_handle(), 0) };
        outcome == kernel32::WAIT_OBJECT_0
    }

    pub fn terminate(&self) {
        // SAFETY: the handle is open. The call fails for a process that is ending already.
        unsafe { kernel32::TerminateProcess(self.0.as_raw_handle(), 1) };
    }
}

pub fn times_of(process: RawHandle) -> Result<Times, String> {
    let [start, exit, kernel, user] = &mut [FileTime::default(); 4];
    // SAFETY: each pointer is to a FILETIME, and a bad handle only makes the call fail.
    let done = unsafe { kernel32::GetProcessTimes(process, start, exit, kernel, user) };
    check("GetProcessTimes", done != 0)?;
    Ok(Times {
        created: start.steps(),
        cpu: kernel32::duration(kernel.steps() + user.steps()),
    })
}

/// Of every process on the system.
pub fn snapshot() -> Result<Snapshot, String> {
    let mut now = FileTime::default();
    // SAFETY: the pointer is to a FILETIME.
    unsafe { kernel32::GetSystemTimePreciseAsFileTime(&mut now) };
    // SAFETY: it takes no pointer.
    let list = unsafe { kernel32::CreateToolhelp32Snapshot(kernel32::SNAP_PROCESSES, 0) };
    let is_open = list as isize != kernel32::INVALID_HANDLE;
    check("CreateToolhelp32Snapshot", is_open)?;
    // SAFETY: the handle is open, and has no other owner.
    let _closed_at_the_end = unsafe { OwnedHandle::from_raw_handle(list) };

    let (mut entries, mut entry) = (Vec::new(), ProcessEntry::default());
    // SAFETY: the handle is open, and the pointer is to an entry that holds its own size.
    let mut found = unsafe { kernel32::Process32FirstW(list, &mut entry) };
    check("Process32FirstW", found != 0)?;
    while found != 0 {
        let ProcessEntry { id, parent, .. } = entry;
        entries.push(Entry { id, parent });
        // SAFETY: as for the first.
        found = unsafe { kernel32::Process32NextW(list, &mut entry) };
    }
    check("Process32NextW", last_error_is(kernel32::NO_MORE_FILES))?;
    let now = now.steps();
    Ok(Snapshot { now, entries })
}

/// For this process and all that it starts. Otherwise a crash or a missing DLL waits for Windows
/// Error Reporting or on a dialog, and looks like an endless loop.
pub fn fail_without_dialogs() {
    // SAFETY: it takes no pointer.
    unsafe { kernel32::SetErrorMode(kernel32::NO_ERROR_DIALOGS) };
}

fn last_error_is(code: i32) -> bool {
    io::Error::last_os_error().raw_os_error() == Some(code)
}
