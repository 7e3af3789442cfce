//! What the judge can be expected to do on the system that runs the tests.

use crate::checkout::{say_not_run, Checkout};
use std::path::Path;
use std::process::Command;

/// The runner measures, and has a hold on a program's children.
pub const MEASURES: bool = cfg!(any(
    windows,
    all(
        any(target_os = "linux", target_os = "macos"),
        target_pointer_width = "64"
    )
));

/// Tests that need `MEASURES`.
macro_rules! where_measured {
    ($($test:item)*) => {$(
        #[cfg_attr(
            not(any(
                windows,
                all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")
            )),
            ignore = "needs Windows, or 64-bit Linux or macOS"
        )]
        $test
    )*};
}
pub(crate) use where_measured;

/// What g++ is told about the stack, after a space.
pub const STACK_FLAG: &str = if cfg!(windows) {
    " -Wl,--stack=268435456"
} else if cfg!(target_os = "macos") {
    " -Wl,-stack_size,0x10000000"
} else {
    ""
};

/// What g++ is told about its own libraries, after a space.
pub const STATIC_FLAG: &str = if cfg!(windows) { " -static" } else { "" };

/// It builds a trivial program with the oldest standard that the judge would try.
pub fn has_gpp(check: &str) -> bool {
    has_gpp_with("-std=gnu++14", check)
}

pub fn has_gpp_with(standard: &str, check: &str) -> bool {
    let checkout = Checkout::with(&[]).and("trivial.cpp", "int main() {}");
    let mut gpp = Command::new("g++");
    gpp.args([standard, "trivial.cpp"]);
    gpp.current_dir(checkout.path(""));
    let has_it = gpp.output().is_ok_and(|output| output.status.success());
    if !has_it {
        let reason = format!("g++ is missing, or builds nothing with {standard}");
        say_not_run(check, &reason);
    }
    has_it
}

/// Windows shows the judge what is running under it. So does Linux, unless it is WSL 1.
pub fn can_watch(check: &str) -> bool {
    let is_shown = cfg!(windows) || Path::new("/proc/thread-self/children").exists();
    if !is_shown {
        say_not_run(check, "/proc lists no children here");
    }
    is_shown
}

/// For a check that Wine cannot run, for this reason.
pub fn is_not_wine(check: &str, reason: &str) -> bool {
    let is_wine = cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some();
    if is_wine {
        say_not_run(check, reason);
    }
    !is_wine
}

/// A run that is over before the judge looks still has a peak.
pub fn keeps_a_peak(check: &str) -> bool {
    is_not_wine(check, "Wine forgets the memory of a process that has ended")
}

/// A run's peak is known in full, however briefly it was held.
pub fn knows_the_peak(check: &str) -> bool {
    if cfg!(target_os = "macos") {
        say_not_run(check, "macOS may compress memory, and not count it");
        return false;
    }
    keeps_a_peak(check)
}
