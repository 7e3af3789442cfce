//! On Windows a parent's id is only a claim, and no stranger may be killed on the strength of it.

#[allow(dead_code)] // These processes have no handles to read.
#[path = "../runner/process/windows/lineage.rs"]
mod lineage;

use lineage::{add_descendants, Entry, Held, Moment, Snapshot};

const PROGRAM: u32 = 1;
const START: Moment = 100;
const NOW: Moment = 200;

/// A process's id, its parent's id, and when it was created, unless it cannot be opened.
type Process = (u32, u32, Option<Moment>);

/// The ids that are held after two looks at these, in the order in which they would be killed.
fn held_among(processes: &[Process]) -> Vec<u32> {
    let hold = |id, created| Held {
        id,
        created,
        process: (),
    };
    let open = |id| Some(hold(id, processes.iter().find(|it| it.0 == id)?.2?));
    let entries = processes
        .iter()
        .map(|&(id, parent, _)| Entry { id, parent });
    let snapshot = Snapshot {
        now: NOW,
        entries: entries.collect(),
    };
    let mut held = vec![hold(PROGRAM, START)];
    add_descendants(&mut held, &snapshot, open);
    let found = Vec::from_iter(held.iter().map(|it| it.id));
    add_descendants(&mut held, &snapshot, open);
    assert_eq!(held.len(), found.len(), "a process is held twice");
    found
}

/// The program is not listed, as when it has ended.
#[test]
fn one_look_finds_every_generation_and_puts_each_after_its_parent() {
    let family = [(4, 3, Some(NOW)), (3, 2, Some(150)), (2, 1, Some(START))];
    assert_eq!(held_among(&family), [1, 2, 3, 4]);
}

#[test]
fn a_stranger_is_passed_over_with_its_children() {
    for (what, parent, created) in [
        ("another's child", 9, Some(160)),
        ("older than the program", PROGRAM, Some(START - 1)),
        ("older than the child that it names", 2, Some(149)),
        ("from before the clock was set back", PROGRAM, Some(NOW + 1)),
        ("not to be opened", PROGRAM, None),
    ] {
        let (ours, its_child) = ((2, PROGRAM, Some(150)), (4, 3, Some(170)));
        let held = held_among(&[(3, parent, created), its_child, ours]);
        assert_eq!(held, [1, 2], "{what}");
    }
}
