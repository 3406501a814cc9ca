//! What the scan and its kernels share.

/// The bytes that are judged at once: one for each bit of a mask.
pub const STRIDE: usize = 64;
/// The bytes before those, where a number that ends among them may start.
pub const BEHIND: usize = 16;
pub type Window = [u8; BEHIND + STRIDE];
/// Room for a window's numbers: so much that a wide store is plainly in bounds after any count.
pub type Slots = [i32; STRIDE + 4];

/// A bit for each byte that belongs to a number, in this stride and in the one before.
#[derive(Clone, Copy)]
pub struct Fields {
    pub here: u64,
    pub before: u64,
    /// The bytes right after a number.
    pub ends: u64,
}

impl Fields {
    #[inline(always)]
    pub fn new(here: u64, before: u64) -> Self {
        let ends = !here & after(here, before);
        Self { here, before, ends }
    }
}

/// The bytes that follow one of `mask`, given the same mask of the stride `before`.
#[inline(always)]
pub fn after(mask: u64, before: u64) -> u64 {
    mask << 1 | before >> 63
}

/// What differs between processors.
pub trait Kernel: Copy {
    /// A bit for each digit in the stride.
    fn digits(self, window: &Window) -> u64;
    /// A bit for each byte in the stride that is one of `bytes`.
    fn among<const N: usize>(self, window: &Window, bytes: &[u8; N]) -> u64;
    /// Converts the numbers that end in the stride. Fails if one does not fit in 32 bits. Only if
    /// `SIGNED` can one have a minus.
    fn convert<const SIGNED: bool>(
        self,
        window: &Window,
        fields: Fields,
        slots: &mut Slots,
    ) -> Option<()>;
}
