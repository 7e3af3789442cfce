//! Which processes descend from a program, by their parents' ids.
//!
//! Windows gives an id out again at once, and many processes, Explorer among them, name a parent
//! that is long dead. To believe one of them would be to kill a stranger. This module makes no
//! system call, so it is tested on every system.

/// A moment by the system's clock, which may have been set back since boot.
pub type Moment = u64;

/// A process whose handle is open, so that its id can pass to no other.
pub struct Held<Process> {
    pub id: u32,
    pub created: Moment,
    pub process: Process,
}

pub struct Snapshot {
    /// The moment just before the list was made. A listed process may end, and its id pass to a
    /// stranger, before we open it. That stranger is known by being created after this.
    pub now: Moment,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub id: u32,
    pub parent: u32,
}

/// Adds each process whose parent is held, if it can be opened, and was created no earlier than
/// that parent and no later than now. Each comes after its parent.
pub fn add_descendants<Process>(
    held: &mut Vec<Held<Process>>,
    snapshot: &Snapshot,
    open: impl Fn(u32) -> Option<Held<Process>>,
) {
    let mut next = 0;
    while let Some(parent) = held.get(next) {
        let (parent, lifetime) = (parent.id, parent.created..=snapshot.now);
        for entry in snapshot.entries.iter().filter(|it| it.parent == parent) {
            if held.iter().all(|it| it.id != entry.id) {
                held.extend(open(entry.id).filter(|it| lifetime.contains(&it.created)));
            }
        }
        next += 1;
    }
}
