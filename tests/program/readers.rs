//! Streams that split, stall and fail.

use crate::problem::random::Random;
use std::io::{self, ErrorKind, Read};

/// Gives 1 to `most` bytes a read, and is often interrupted.
pub struct Trickle<'a> {
    bytes: &'a [u8],
    most: u32,
    random: Random,
}

impl<'a> Trickle<'a> {
    pub fn new(bytes: &'a [u8], most: u32, seed: u64) -> Self {
        let random = Random::new(seed);
        Trickle {
            bytes,
            most,
            random,
        }
    }
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.random.below(4) == 0 {
            return Err(ErrorKind::Interrupted.into());
        }
        let count = buffer.len().min(1 + self.random.below(self.most) as usize);
        self.bytes.read(&mut buffer[..count])
    }
}

pub struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::new(ErrorKind::Other, "unplugged"))
    }
}
