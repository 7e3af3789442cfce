//! Windows takes a DLL from the first folder on PATH that has it, which may be another compiler's.

use crate::checkout::Checkout;
use crate::statements::rust;
use crate::systems::has_gpp;

/// Its answer is right only if none of MinGW's DLLs is loaded.
const STREAMS_AND_AN_EXCEPTION: &str = r#"#include <iostream>
#include <windows.h>
int main() {
    for (auto dll : {"libstdc++-6", "libgcc_s_seh-1", "libgcc_s_dw2-1", "libwinpthread-1"}) {
        if (GetModuleHandleA(dll)) std::cout << dll << ' ';
    }
    try { throw "1 1 0"; } catch (const char *answer) { std::cout << answer << std::endl; }
}
"#;

#[test]
#[cfg_attr(not(windows), ignore = "needs Windows")]
fn the_cpp_that_we_build_needs_no_dll_of_its_compilers() {
    if has_gpp("a static build") {
        Checkout::judging_cpp("mine.cpp", STREAMS_AND_AN_EXCEPTION).passes();
    }
}

#[test]
#[cfg_attr(not(windows), ignore = "needs Windows")]
fn only_the_three_exit_codes_for_a_dll_get_a_note() {
    let note = "note      Windows could not load a DLL that the program needs; `-static` is the";
    let read = r#"let code: u32 = fs::read_to_string("code").unwrap().parse().unwrap();"#;
    let checkout = rust(&format!("{read} std::process::exit(code as i32);"));
    let exiting_with = |code: u32| {
        checkout.file("code", code.to_string());
        checkout.fails()
    };
    for code in [0xc0000139, 0xc0000135, 0xc000007b] {
        let said = exiting_with(code);
        said.saying(&format!("runtime error: exit code: {code:#x}\n"));
        assert_eq!((said.count(note), said.count("note  ")), (1, 1));
    }
    for code in [0xc0000005, 0xc00000fd, 0xc0000138, 0x139] {
        let said = exiting_with(code);
        said.saying("runtime error").not_saying("note  ");
    }
}
