//! Every sample runs, however it was named and saved.

use crate::checkout::{sandpile, say_not_run, Checkout, INPUT, RIGHT, WRONG};
use crate::problem::encodings;

#[rustfmt::skip]
const PAIRS: [(&str, &str); 32] = [
    ("UPPER.IN", "UPPER.OUT"),
    ("pad.in.txt", "pad.out.txt"),
    ("input1.txt", "output1.txt"),
    ("in1.txt", "ans1.txt"),
    ("01", "01.a"),
    ("secret/deep.in", "secret/deep.ans"),
    ("in/1.txt", "out/1.txt"),
    // Their cousins.
    ("a/b/c/x.Input", "a/b/c/x.ANSWER"),
    ("Mixed.in", "mixed.OUT"),
    ("input/input00.txt", "output/output00.txt"),
    ("inputs/7", "outputs/7"),
    ("inputs/8", "answers/8"),
    ("sampleInput2.txt", "sampleOutput2.txt"),
    ("test_input_3", "test_answer_3"),
    ("in/2.in", "out/2.out"),
    ("in/3.in", "in/3.ans"),
    ("in/4.in", "out/4.in"),
    ("in/big_input.txt", "out/big_input.txt"),
    ("in/max_ans.txt", "out/max_ans.txt"),
    ("out/05", "out/05.a"),
    // Whatever its name, NAME.in goes with NAME.out.
    ("output.in", "output.out"),
    ("chips-in-out.in", "chips-in-out.ans"),
    (".hidden.in", ".hidden.out"),
    ("._real.in", "._real.out"),
    ("README.in", "README.out"),
    ("x.bak.in", "x.bak.out"),
    ("e\u{301} ß.in", "e\u{301} ß.out"),
    // No folder's name hides a pair, and nor does an ending that says nothing of the content.
    ("c#/y.in", "c#/y.out"),
    ("suite.old/y.in", "suite.old/y.out"),
    ("gen.py/y.in", "gen.py/y.out"),
    ("__MACOSX/y.in", "__MACOSX/y.out"),
    ("in/6.md", "out/6.md"),
];

fn all_pairs(answer: &str) -> Checkout {
    let files = PAIRS.map(|(input, output)| [(input, INPUT), (output, answer)]);
    Checkout::with(&files.concat())
}

#[test]
fn every_pair_fails_with_a_wrong_answer_and_all_in_one_run() {
    let said = all_pairs(WRONG).fails();
    for (input, answer) in PAIRS {
        let verdict = format!("wrong answer: value 1 is \"1\", expected \"0\" by samples/{answer}");
        // A full report ends the line there, and a one-line report goes on with its note.
        let ending_in = |end| said.count(&format!("samples/{input} ... FAILED: {verdict}{end}"));
        let count = ending_in("\n") + ending_in("; the simulation says");
        assert_eq!(count, 1, "{input}:\n{}", said.text);
    }
    said.saying(&format!("samples: 0 ok, {} FAILED;", PAIRS.len()));
}

#[test]
fn every_pair_has_its_line_with_a_right_answer() {
    let said = all_pairs(RIGHT).passes();
    for (input, _) in PAIRS {
        said.saying(&format!("samples/{input} ... ok\n"));
    }
    said.saying(&format!("samples: {} ok; slowest ", PAIRS.len()));
    said.not_saying("clutter");
}

#[test]
fn a_pair_fails_with_the_cause_if_its_input_is_not_valid() {
    let checkout = Checkout::with(&[
        ("sample_input.txt", &format!("Input\n{INPUT}")),
        ("sample_output.txt", &format!("Output\n{RIGHT}")),
        ("x.in", "3 1 2 x"),
        ("x.out", "Recurrent"),
    ]);
    for said in [
        checkout.fails(),
        checkout.set("SOLUTION", "echo Recurrent").fails(),
    ] {
        said.saying(r#"input.txt ... FAILED: not a valid input (line 1, column 1: n is "Input")"#);
        said.saying(r#"x.in ... FAILED: not a valid input (line 1, column 7: a_3 is "x")"#);
    }
}

/// Each input has its own answer, so any mix-up fails.
fn assert_paired(pairs: &[(&str, &str)]) {
    let checkout = Checkout::with(&[]);
    for (chips, (input, answer)) in pairs.iter().enumerate() {
        checkout.file(
            &format!("samples/{input}"),
            format!("8 {chips} 0 0 0 0 0 0 0"),
        );
        checkout.file(
            &format!("samples/{answer}"),
            format!("{chips} 0 0 0 0 0 0 0"),
        );
    }
    let all = format!("samples: {} ok;", pairs.len());
    checkout.passes().saying(&all).not_saying("simulation");
}

#[test]
fn an_answer_that_fits_two_inputs_goes_with_the_nearer() {
    assert_paired(&[
        ("in.in", "in.ans"),
        ("out.in", "out.out"),
        ("in-in.txt", "in-ans.txt"),
        ("out-in.txt", "out-out.txt"),
        ("input1.txt", "output1.txt"),
        ("in1.txt", "ans1.txt"),
    ]);
}

#[test]
fn names_that_differ_only_in_case_keep_their_own_answers() {
    if Checkout::with(&[]).path("SAMPLES").exists() {
        return say_not_run("names that differ only in case", "this drive ignores case");
    }
    assert_paired(&[("a.in", "a.out"), ("A.in", "A.out"), ("a.IN", "a.OUT")]);
}

#[test]
fn an_input_with_no_answer_is_judged_against_the_simulation() {
    let how = "(no answer file, so judged against the simulation)";
    let checkout = Checkout::with(&[("lone.in", INPUT), ("input9.txt", INPUT)]);
    let said = checkout.passes();
    said.saying(&format!("lone.in ... ok {how}"));
    said.saying(&format!("input9.txt ... ok {how}"));

    let said = checkout.set("SOLUTION", &sandpile("--firings")).fails();
    said.saying(&format!("lone.in ... FAILED {how}: wrong answer: value 4"));
}

#[test]
fn a_folder_with_no_sample_fails() {
    let checkout = Checkout::with(&[("README", "Soon.\n")]);
    checkout.fails().saying("there is no sample in it");
    std::fs::remove_dir_all(checkout.path("samples")).unwrap();
    checkout.fails().saying("FAILED: cannot read samples: ");
}

#[test]
fn an_answer_may_be_saved_in_any_way_that_an_input_may() {
    let checkout = Checkout::with(&[]);
    let texts = [
        (INPUT, "1\u{200b}1\u{a0}0\u{2060}\r\n\x1a"),
        (INPUT, "+1\r01\r\u{feff}000"),
        ("2 1 0", "RECURRENT"),
    ];
    let saved = |(input, answer)| encodings(input).into_iter().zip(encodings(answer));
    for (index, (input, answer)) in texts.into_iter().flat_map(saved).enumerate() {
        checkout.file(&format!("samples/{index}.in"), input);
        checkout.file(&format!("samples/{index}.out"), answer);
    }
    checkout.passes().saying("samples: 12 ok;");
}

#[test]
fn of_two_answer_files_the_one_that_disagrees_is_named() {
    for (right, wrong) in [("x.out", "x.ans"), ("x.ans", "x.out")] {
        let said = Checkout::with(&[("x.in", INPUT), (right, RIGHT), (wrong, WRONG)]).fails();
        said.saying(&format!("by samples/{wrong}\n"));
        said.not_saying(right);
    }
}

/// The executable was built in another checkout, where every sample passes.
#[test]
fn the_folder_is_found_when_the_test_runs() {
    let said = Checkout::with(&[("x.in", INPUT), ("x.out", WRONG)]).fails();
    said.not_saying("statement");
}
