//! A bit for each of up to 128 lanes.

/// Filled one register at a time. It only ever shifts by a constant, which a `u128` does cheaply.
#[derive(Default)]
pub(crate) struct Flags {
    bits: u128,
    count: usize,
}

impl Flags {
    #[inline(always)]
    pub fn push(&mut self, bits: u64, width: usize) {
        self.bits = self.bits >> width | u128::from(bits) << (128 - width);
        self.count += width;
    }

    /// The first lane's is the lowest.
    #[inline(always)]
    pub fn finish(self) -> u128 {
        self.bits.checked_shr((128 - self.count) as u32).unwrap_or(0)
    }
}

/// The lanes whose bits are set.
#[inline(always)]
pub(crate) fn ones(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % 128)?;
        bits &= bits - 1;
        Some(lane)
    })
}
