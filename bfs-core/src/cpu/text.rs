//! Text, 64 bytes at a time.

/// [`matches`], or a quicker function that does the same.
pub type Matches = fn(&[u8; 64], u8) -> u64;

/// One bit for each byte of `text`: whether it equals `letter`.
#[inline]
pub fn matches(text: &[u8; 64], letter: u8) -> u64 {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
    text.chunks_exact(8).rfold(0, |found, eight| {
        // A byte that matches becomes 0.
        let differ =
            u64::from_le_bytes(eight.try_into().unwrap()) ^ u64::from_le_bytes([letter; 8]);
        // Adding 0x7f carries into a byte's top bit unless its low bits are all 0.
        let top_bit_if_zero = !(((differ & LOW_BITS) + LOW_BITS) | differ | LOW_BITS);
        // The product lines the eight top bits up in the highest byte.
        found << 8 | top_bit_if_zero.wrapping_mul(0x0002_0408_1020_4081) >> 56
    })
}

/// The first `N` of `items`. If there are too few, zeros follow.
#[inline(always)]
pub fn padded<T: Copy + Default, const N: usize>(items: &[T]) -> [T; N] {
    if let Some(Ok(enough)) = items.get(..N).map(<[T; N]>::try_from) {
        return enough;
    }
    let mut block = [T::default(); N];
    block[..items.len()].copy_from_slice(items);
    block
}
