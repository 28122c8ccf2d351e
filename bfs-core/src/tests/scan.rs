//! Both kinds of vector against a loop over bytes.

use crate::scan::Scan;
use crate::{dispatch, Job};
use itertools::iproduct;
use pretty_assertions::assert_eq;

#[test]
fn finds_letters_at_every_length_and_alignment() {
    let (mut rng, letters) = (fastrand::Rng::with_seed(5), *b".#F");
    for (cols, offset, gap) in iproduct!(1..200, 0..32, [None, Some(b' ')]) {
        let width = if gap.is_some() { 2 } else { 1 };
        let byte = |index: usize| match (rng.u8(..10), (index + offset) % width) {
            (0, _) => rng.u8(..),
            (_, 0) => letters[rng.usize(..3)],
            _ => b' ',
        };
        let bytes: Vec<u8> = (0..offset + (cols - 1) * width + 1).map(byte).collect();
        let text = &bytes[offset..];
        let mut expected = vec![[0; 3]; cols / 64 + 1];
        for ((col, cell), kind) in iproduct!(text.chunks(width).enumerate(), 0..3) {
            let matches = cell[0] == letters[kind] && cell.get(1).unwrap_or(&b' ') == &b' ';
            expected[col / 64][kind] |= u64::from(matches) << (col % 64);
        }
        let (mut best, mut portable) = (vec![[0; 3]; expected.len()], vec![[0; 3]; expected.len()]);
        dispatch(Scan { text, gap, letters, found: &mut best });
        Scan { text, gap, letters, found: &mut portable }.run::<[u64; 4]>();
        assert_eq!((&best, &portable), (&expected, &expected), "{text:?}");
    }
}
