//! A row of text straight to bits.

use super::{Job, Vector};

/// Finds three letters in a row: word `i` of `found` gets their bits for cells `64 * i` onward.
pub struct Scan<'a> {
    pub text: &'a [u8],
    /// The byte between cells, if there is one.
    pub gap: Option<u8>,
    pub letters: [u8; 3],
    pub found: &'a mut [[u64; 3]],
}

impl Job for Scan<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let width = if self.gap.is_some() { 128 } else { 64 };
        let blocks = self.text.chunks_exact(width);
        let mut tail = [self.gap.unwrap_or(0); 128];
        tail[..blocks.remainder().len()].copy_from_slice(blocks.remainder());
        for (block, found) in blocks.chain([&tail[..width]]).zip(self.found) {
            let (mut low, mut high): (V, V) = (load(block, 0), load(block, 32));
            if let Some(gap) = self.gap {
                (low, high) =
                    (low.pack(high, gap), load::<V>(block, 64).pack(load(block, 96), gap));
            }
            for (bits, letter) in found.iter_mut().zip(self.letters) {
                *bits = low.find(letter) | high.find(letter) << 32;
            }
        }
    }
}

#[inline(always)]
fn load<V: Vector>(block: &[u8], from: usize) -> V {
    let word = |at: usize| u64::from_le_bytes(block[from + at..][..8].try_into().unwrap());
    V::new([word(0), word(8), word(16), word(24)])
}
