//! The parts of Windows's headers that a warden needs. Times are in steps of 100 ns.

use super::no_verdict;
use std::ffi::c_void;
use std::io;
use std::mem::size_of;
use std::os::windows::io::RawHandle;
use std::time::Duration;

/// Values of JOBOBJECTINFOCLASS.
pub const BASIC_ACCOUNTING: i32 = 1;
pub const PROCESS_IDS: i32 = 3;
pub const EXTENDED_LIMITS: i32 = 9;

pub const KILL_ON_JOB_CLOSE: u32 = 0x2000;
pub const WAIT_OBJECT_0: u32 = 0;
/// What `OpenProcess` says of an id that no process has.
pub const INVALID_PARAMETER: i32 = 87;

pub const SNAP_PROCESSES: u32 = 0x2;
pub const INVALID_HANDLE: isize = -1;
/// What `Process32NextW` says at the end of a snapshot.
pub const NO_MORE_FILES: i32 = 18;

pub const NO_ERROR_DIALOGS: u32 = FAIL_CRITICAL_ERRORS | NO_FAULT_BOX | NO_OPEN_FILE_BOX;
const FAIL_CRITICAL_ERRORS: u32 = 0x1;
const NO_FAULT_BOX: u32 = 0x2;
const NO_OPEN_FILE_BOX: u32 = 0x8000;

pub const ACCESS: u32 = TERMINATE | VM_READ | QUERY_INFORMATION | SYNCHRONIZE;
const TERMINATE: u32 = 0x1;
const VM_READ: u32 = 0x10;
const QUERY_INFORMATION: u32 = 0x400;
const SYNCHRONIZE: u32 = 0x10_0000;

/// JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
#[repr(C)]
#[derive(Default)]
pub struct Accounting {
    pub user_time: u64,
    pub kernel_time: u64,
    times_this_period: [u64; 2],
    counts: [u32; 4],
}

/// JOBOBJECT_BASIC_PROCESS_ID_LIST. With more processes than it has room for, the call fails.
#[repr(C)]
pub struct ProcessIds {
    assigned: u32,
    pub listed: u32,
    pub ids: [usize; 1024],
}

impl Default for ProcessIds {
    fn default() -> ProcessIds {
        ProcessIds {
            assigned: 0,
            listed: 0,
            ids: [0; 1024],
        }
    }
}

/// JOBOBJECT_BASIC_LIMIT_INFORMATION
#[repr(C)]
#[derive(Default)]
pub struct BasicLimits {
    user_times: [u64; 2],
    pub flags: u32,
    working_sets: [usize; 2],
    active_processes: u32,
    affinity: usize,
    classes: [u32; 2],
}

/// JOBOBJECT_EXTENDED_LIMIT_INFORMATION
#[repr(C)]
#[derive(Default)]
pub struct ExtendedLimits {
    pub basic: BasicLimits,
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// PROCESS_MEMORY_COUNTERS
#[repr(C)]
#[derive(Default)]
pub struct MemoryCounters {
    bytes: u32,
    page_faults: u32,
    pub peak_working_set: usize,
    pub working_set: usize,
    pools_and_page_file: [usize; 6],
}

/// PROCESSENTRY32W
#[repr(C)]
pub struct ProcessEntry {
    bytes: u32,
    usage: u32,
    pub id: u32,
    heap: usize,
    module_and_threads: [u32; 2],
    pub parent: u32,
    priority_and_flags: [u32; 2],
    name: [u16; 260],
}

impl Default for ProcessEntry {
    fn default() -> ProcessEntry {
        ProcessEntry {
            bytes: bytes_of::<ProcessEntry>(),
            // SAFETY: it holds only integers.
            ..unsafe { std::mem::zeroed() }
        }
    }
}

/// FILETIME
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct FileTime {
    low: u32,
    high: u32,
}

impl FileTime {
    pub fn steps(self) -> u64 {
        u64::from(self.high) << 32 | u64::from(self.low)
    }
}

pub fn duration(steps: u64) -> Duration {
    Duration::from_nanos(100 * steps)
}

pub fn bytes_of<T>() -> u32 {
    size_of::<T>() as u32
}

/// The sizes that MinGW's headers give, for 32 and for 64 bits.
const _: () = {
    let is_32_bits = cfg!(target_pointer_width = "32");
    assert!(size_of::<Accounting>() == 48);
    assert!(size_of::<ExtendedLimits>() == if is_32_bits { 112 } else { 144 });
    assert!(size_of::<MemoryCounters>() == if is_32_bits { 40 } else { 72 });
    assert!(size_of::<ProcessEntry>() == if is_32_bits { 556 } else { 568 });
};

/// Zero if a call has failed.
type Bool = i32;

/// To follow a call at once, while its error is still the last.
pub fn check(function: &str, has_succeeded: bool) -> Result<(), String> {
    match has_succeeded {
        true => Ok(()),
        false => Err(no_verdict(function, io::Error::last_os_error())),
    }
}

#[link(name = "kernel32")]
extern "system" {
    pub fn CreateJobObjectW(security: *const c_void, name: *const u16) -> RawHandle;
    pub fn SetInformationJobObject(
        job: RawHandle,
        class: i32,
        limits: *const ExtendedLimits,
        bytes: u32,
    ) -> Bool;
    pub fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        answer: *mut c_void,
        bytes: u32,
        written: *mut u32,
    ) -> Bool;
    pub fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> Bool;
    pub fn IsProcessInJob(process: RawHandle, job: RawHandle, answer: *mut Bool) -> Bool;

    pub fn GetSystemTimePreciseAsFileTime(now: *mut FileTime);
    pub fn CreateToolhelp32Snapshot(parts: u32, id: u32) -> RawHandle;
    pub fn Process32FirstW(snapshot: RawHandle, entry: *mut ProcessEntry) -> Bool;
    pub fn Process32NextW(snapshot: RawHandle, entry: *mut ProcessEntry) -> Bool;

    pub fn SetErrorMode(mode: u32) -> u32;
    pub fn GetCurrentProcess() -> RawHandle;
    pub fn OpenProcess(access: u32, inherit: Bool, id: u32) -> RawHandle;
    pub fn TerminateProcess(process: RawHandle, exit_code: u32) -> Bool;
    pub fn WaitForSingleObject(process: RawHandle, milliseconds: u32) -> u32;
    pub fn K32GetProcessMemoryInfo(
        process: RawHandle,
        memory: *mut MemoryCounters,
        bytes: u32,
    ) -> Bool;
    pub fn GetProcessTimes(
        process: RawHandle,
        start: *mut FileTime,
        exit: *mut FileTime,
        kernel: *mut FileTime,
        user: *mut FileTime,
    ) -> Bool;
}
