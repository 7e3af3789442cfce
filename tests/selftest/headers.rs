//! C++ gets the headers that its "built by" line finds, when that is typed in the project's root.

use crate::checkout::Checkout;
use crate::systems::has_gpp;

const MAIN: &str = "#include <cstdio>\nint main() { std::puts(ANSWER); }\n";
const GUARDED: &str = "#if __has_include(\"debug.h\")\n#include \"debug.h\"\n#endif";
const RIGHT_HEADER: &str = r#"#define ANSWER "1 1 0""#;
const WRONG_HEADER: &str = r#"#define ANSWER "0 0 2""#;

/// The template stands below `main`, and is reached by this line.
fn including_itself(line: &str) -> String {
    format!("#if __INCLUDE_LEVEL__ == 0\n{line}\n{MAIN}#else\n{RIGHT_HEADER}\n#endif\n")
}

#[test]
fn no_file_in_the_root_is_taken_for_a_header() {
    if has_gpp("files in the root with a header's name") {
        let logging = "#define LOG() std::puts(__FILE__)";
        for (lines, file) in [(GUARDED, "debug.h"), ("#include \"queue\"", "queue")] {
            let source = format!("{lines}\n{logging}\n{RIGHT_HEADER}\n{MAIN}");
            for line_end in ["\n", "\r"] {
                let checkout = Checkout::judging_cpp("mine/a.cpp", source.replace('\n', line_end));
                let said = checkout.and(file, "#error the root's").passes();
                said.not_saying("-iquote");
            }
        }
    }
}

#[test]
fn the_header_in_a_users_folder_decides_the_verdict_and_its_copy_in_the_root_does_not() {
    if has_gpp("a header in a user's folder") {
        let source = format!("#include \"template.hpp\"\n{MAIN}");
        let with_headers = |in_lib, in_the_root| {
            Checkout::judging_cpp("mine/a.cpp", &source)
                .set("CXXFLAGS", "-Ilib")
                .and("lib/template.hpp", in_lib)
                .and("template.hpp", in_the_root)
        };
        with_headers(RIGHT_HEADER, WRONG_HEADER).passes();
        let said = with_headers(WRONG_HEADER, RIGHT_HEADER).fails();
        said.saying("wrong answer");
    }
}

#[test]
fn a_users_header_does_not_find_the_files_beside_the_source_whatever_that_is_called() {
    if has_gpp("a header that looks for another") {
        let source = format!("#include \"template.hpp\"\n{MAIN}");
        for name in ["a.cpp", "@a.cpp"] {
            let checkout = Checkout::judging_cpp(name, &source).set("CXXFLAGS", "-Ilib");
            checkout.file("lib/template.hpp", format!("{GUARDED}\n{RIGHT_HEADER}"));
            checkout.and("debug.h", "#error the root's").passes();
        }
    }
}

#[test]
fn a_source_includes_itself_from_any_folder_and_no_file_hides_a_standard_header() {
    if has_gpp("a source that includes itself") {
        let neighbour = Checkout::with(&[]);
        let its_name = neighbour.path("").file_name().unwrap().to_owned();
        let beside = format!("../{}/mine/self.cpp", its_name.to_str().unwrap());
        for name in ["mine/self.cpp", "mine/-deep/er/@self.cpp", &beside] {
            let checkout = Checkout::judging_cpp(name, including_itself("#include __FILE__"));
            checkout.file("self.cpp", "--the-words-of-a-response-file --not-a-flag");
            let said = checkout.and("cstdio", "#error hidden").passes();
            said.saying(" -iquote .\n");
        }
    }
}

#[test]
fn a_source_includes_itself_by_either_macro_and_need_not_be_utf8() {
    if has_gpp("a source in GBK that includes itself") {
        let comment_in_gbk = b"// \xcb\xe3\xb7\xa8\r\n";
        for line in ["#include __BASE_FILE__", " # include/**/__FILE__"] {
            let source = [comment_in_gbk, including_itself(line).as_bytes()].concat();
            let said = Checkout::judging_cpp("mine/a.cpp", source).passes();
            said.saying(" -iquote .\n");
        }
    }
}
