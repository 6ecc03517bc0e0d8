use crate::{ffi, sys};

/// A generator that gives the same numbers in every language. It is not cryptographic.
#[derive(Clone, Debug)]
#[repr(transparent)]
pub struct Rng(sys::wg_rng);

impl Rng {
    /// Any seed will do.
    pub fn new(seed: u64) -> Rng {
        let mut rng = sys::wg_rng { words: [0; 4] };
        // SAFETY: the pointer is from a reference.
        unsafe { sys::wg_rng_seed(&mut rng, seed) };
        Rng(rng)
    }

    /// Draws 64 bits.
    pub fn next_u64(&mut self) -> u64 {
        // SAFETY: the pointer is from a reference.
        unsafe { sys::wg_rng_next(&mut self.0) }
    }

    /// Draws a number below `bound`, without bias.
    ///
    /// # Panics
    ///
    /// Unless `bound` is from 1 to `i32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = i32::try_from(bound).ok().filter(|&bound| bound > 0);
        let bound = bound.expect("the bound must be from 1 to i32::MAX");
        // SAFETY: the pointer is from a reference.
        ffi::count(unsafe { sys::wg_rng_below(&mut self.0, bound) })
    }

    /// Draws one of `items`, unless there are none.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }
}
