//! A plain integer, eight digits at a time.

/// The integer at the start of `text` and its length, if a space or a line end follows it. It takes
/// up to 18 digits, which cannot overflow.
#[inline(always)]
pub fn plain_integer<T: TryFrom<i64>>(text: &[u8]) -> Option<(T, usize)> {
    const POWERS: [u64; 9] =
        [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let text: &[u8; 26] = text.get(..26)?.try_into().ok()?;
    let sign = usize::from(text[0] == b'-');
    let mut value = 0;
    let mut digits = 0;
    for start in [0, 8, 16] {
        let (more, count) = leading_digits(&text[sign + start..][..8]);
        value = u64::wrapping_mul(value, POWERS[count]).wrapping_add(more);
        digits += count;
        if count < 8 {
            break;
        }
    }
    let is_whole = matches!(text[sign + digits], b' ' | b'\n' | b'\r');
    // An unsigned type refuses `-0`, so that is left to `parse`.
    if !(1..=18).contains(&digits) || !is_whole || value < sign as u64 {
        return None;
    }
    // The sign is random in many inputs, so it is applied without a branch.
    Some((T::try_from(value as i64 * (1 - 2 * sign as i64)).ok()?, sign + digits))
}

/// The value and the number of the digits at the start of eight `bytes`, all at once.
#[inline(always)]
fn leading_digits(bytes: &[u8]) -> (u64, usize) {
    const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    let values = u64::from_le_bytes(bytes.try_into().unwrap()) ^ (EACH_BYTE * u64::from(b'0'));
    // Adding 6 carries into the high half of a byte that is above 9.
    let others = (values | values.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xf0);
    let length = others.trailing_zeros() / 8;
    // The digits move to the end, behind zeros. Then neighbours join into twos, fours and an eight.
    let ones = values.checked_shl(64 - 8 * length).unwrap_or(0);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    ((fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff, length as usize)
}
