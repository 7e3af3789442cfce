//! Seeded random numbers, the same on every machine.

/// A 64-bit linear congruential generator with Knuth's constants. Only its high half is used.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        let mut random = Random(seed);
        // Nearby seeds take a few steps to drift apart.
        for _ in 0..4 {
            random.any();
        }
        random
    }

    pub fn any(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 32) as u32
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        self.below_u64(bound.into()) as u32
    }

    pub fn below_u64(&mut self, bound: u64) -> u64 {
        let bits = (self.any() as u64) << 32 | self.any() as u64;
        ((bits as u128 * bound as u128) >> 64) as u64
    }

    pub fn index<T>(&mut self, items: &[T]) -> usize {
        self.below(items.len() as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.index(&items[..=last]));
        }
    }
}
