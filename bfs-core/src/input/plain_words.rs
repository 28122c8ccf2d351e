//! Quick readers for words as judges write them: in ASCII, with one space or a line end after each.
//!
//! They work on the bytes in the buffer, and make no errors. What they leave is read again from a
//! copy of its line, by the rules for all the other forms.

/// A byte of a word that cannot be a separator or start a comment.
#[inline(always)]
fn is_plain(byte: u8) -> bool {
    byte.is_ascii_graphic() && !matches!(byte, b',' | b';' | b'/')
}

/// Whether a word surely ends where `text` starts, with no comment after it.
#[inline(always)]
pub fn ends_word(text: &[u8]) -> bool {
    match *text {
        [b'\n' | b'\r', ..] | [b' ', b'\n' | b'\r', ..] => true,
        [b' ', next, ..] => is_plain(next),
        _ => false,
    }
}

/// What `parse` makes of the word at the start of `text`, and that word's length.
#[inline(always)]
pub fn plain_text<T>(text: &[u8], parse: impl FnOnce(&str) -> Option<T>) -> Option<(T, usize)> {
    let length = text.iter().position(|&byte| !is_plain(byte)).filter(|&length| length > 0)?;
    Some((parse(std::str::from_utf8(&text[..length]).ok()?)?, length))
}

/// The integer at the start of `text`, and its length. It takes up to 18 digits, which cannot overflow.
#[inline(always)]
pub fn plain_integer<T: TryFrom<i64>>(text: &[u8]) -> Option<(T, usize)> {
    const POWERS: [u64; 9] =
        [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    let text: &[u8; 25] = text.get(..25)?.try_into().ok()?;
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
    // An unsigned type refuses `-0`, so that is left to `parse`.
    if !(1..=18).contains(&digits) || value < sign as u64 {
        return None;
    }
    // The sign is random in many inputs, so it is applied without a branch.
    let number = T::try_from(value as i64 * (1 - 2 * sign as i64)).ok()?;
    Some((number, sign + digits))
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
