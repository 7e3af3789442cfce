//! Names that are not Unicode, as a zip from a Chinese or Russian Windows unpacks them on Linux.

use crate::checkout::{say_not_run, Checkout, INPUT, RIGHT, WRONG};
use std::ffi::OsString;
use std::fs;

/// The two strays that `@` and `%` stand for in a name, as the judge shows them.
const SHOWN: [&str; 2] = match cfg!(windows) {
    true => ["{0xD800}", "{0xD801}"],
    false => ["{0xE0}", "{0xC0}"],
};

/// In Latin-1 and in Windows-1251, these two bytes differ only in letter case.
#[cfg(unix)]
fn with_strays(name: &str) -> OsString {
    let bytes = name.bytes().map(|byte| match byte {
        b'@' => 0xE0,
        b'%' => 0xC0,
        _ => byte,
    });
    std::os::unix::ffi::OsStringExt::from_vec(bytes.collect())
}

#[cfg(windows)]
fn with_strays(name: &str) -> OsString {
    let units = name.chars().map(|c| match c {
        '@' => 0xD800,
        '%' => 0xD801,
        _ => c as u16,
    });
    std::os::windows::ffi::OsStringExt::from_wide(&Vec::from_iter(units))
}

fn shown(text: &str) -> String {
    text.replace('@', SHOWN[0]).replace('%', SHOWN[1])
}

/// With these files in samples/, unless the file system refuses such names or changes them.
fn checkout_with(check: &str, files: &[(&str, &str)]) -> Option<Checkout> {
    let (checkout, probe) = (Checkout::with(&[]), with_strays("@"));
    let _ = fs::write(checkout.path("").join(&probe), "");
    let mut entries = fs::read_dir(checkout.path("")).unwrap().flatten();
    if !entries.any(|entry| entry.file_name() == probe) {
        say_not_run(check, "this file system keeps only names that are Unicode");
        return None;
    }
    for (name, content) in files {
        let path = checkout.path("samples").join(with_strays(name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    Some(checkout)
}

#[test]
fn two_pairs_that_differ_only_in_a_stray_byte_keep_their_own_answers() {
    for (input, answer) in [
        ("@.in", "@.out"),
        ("@/1.in", "@/1.ans"),
        ("样例/in/@é.txt", "样例/out/@é.txt"),
        ("@in@.txt", "@out@.txt"),
        ("@", "@.a"),
        ("@.a", "@.a.a"),
    ] {
        let [twin, its_answer] = [input, answer].map(|name| name.replace('@', "%"));
        let pair = [(input, INPUT), (answer, RIGHT)];
        let twins = [(&*twin, "2\n1 0\n"), (&*its_answer, "Recurrent\n")];
        let Some(checkout) = checkout_with("pairing by stray bytes", &[pair, twins].concat())
        else {
            return;
        };
        let said = checkout.passes();
        said.saying("samples: 2 ok;").not_saying("clutter");
        for name in [input, &twin] {
            said.saying(&shown(&format!("samples/{name} ... ok\n")));
        }
    }
}

#[test]
fn a_lone_input_does_not_get_the_answer_of_another_name() {
    let files = [("@.in", INPUT), ("%.out", WRONG)];
    if let Some(checkout) = checkout_with("a lone name of stray bytes", &files) {
        let said = checkout.passes();
        said.saying(&shown("samples/@.in ... ok (no answer file"));
        said.saying(&shown("samples/%.out ... passed over as clutter"));
    }
}

/// So it is with `in/说明.txt`, while `in/1.txt` would fail as a damaged input.
#[test]
fn a_note_among_the_inputs_is_only_listed() {
    let files = [("in/1.txt", INPUT), ("in/@%.txt", "A note")];
    if let Some(checkout) = checkout_with("a note named in stray bytes", &files) {
        let said = checkout.passes();
        said.saying(&shown("samples/in/@%.txt ... passed over as clutter"));
    }
}

#[test]
fn a_filter_or_a_skip_has_stray_bytes_as_they_are_or_as_shown() {
    let files = [("@.in", INPUT), ("%.in", INPUT), ("%.out", WRONG)];
    let Some(checkout) = checkout_with("filtering by stray bytes", &files) else {
        return;
    };
    checkout.fails().saying(&shown("file      samples/%.in\n"));
    let file = format!("samples{}@.in", std::path::MAIN_SEPARATOR);
    for words in [&file, "@.in", "samples --skip %", "samples --skip=%"] {
        let mut judge = checkout.command("");
        let raw = judge.args(words.split(' ').map(with_strays)).spawn();
        let raw = checkout.finish(raw.unwrap());
        for said in [raw, checkout.judge(&shown(words))] {
            said.passes().saying("samples: 1 ok, 1 filtered out;");
        }
    }
}

/// This one needs no file, so it runs everywhere.
#[test]
fn a_refused_filter_is_shown_with_each_stray_byte_and_with_its_letters() {
    let checkout = Checkout::with(&[("x.in", INPUT)]);
    let judge = checkout.command("").arg(with_strays("样@%é")).spawn();
    let said = checkout.finish(judge.unwrap()).fails();
    said.saying(&shown(r#""样@%é" picks no stage or case"#));
}
