//! How large a pile may be.

/// The judges' limits on n and on a_i.
pub const N: u32 = 500_000;
pub const A: u32 = 1_000_000_000;

/// The most chips that a stable pile can hold.
pub fn room(n: u32) -> u64 {
    u64::from(n) * u64::from(n - 2)
}
