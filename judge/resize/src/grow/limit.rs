//! The largest number that a validator allows, in few tries.

use anyhow::Result;

/// A validator that allows this much sets no limit.
pub const UNLIMITED: u64 = 1 << 62;

/// The largest number from `known` on that `is_legal`. `known` is legal, and a hint may be the limit.
///
/// It doubles the number, and then bisects. Limits are mostly round, so round numbers come first.
pub fn largest(
    known: u64,
    hints: &[u64],
    is_legal: &mut dyn FnMut(u64) -> Result<bool>,
) -> Result<u64> {
    // A side may have to stay odd, or even.
    let stride = if is_legal(known + 1)? {
        1
    } else if is_legal(known + 2)? {
        2
    } else {
        return Ok(known);
    };
    let fitted = |number: u64| number - (number - known) % stride;
    let mut legal = known + stride;
    for &hint in hints {
        if hint > legal && is_legal(fitted(hint))? {
            legal = fitted(hint);
            if !is_legal(legal + stride)? {
                return Ok(legal);
            }
        }
    }
    while is_legal(fitted(2 * legal))? {
        legal = fitted(2 * legal);
        if legal >= UNLIMITED {
            return Ok(legal);
        }
    }
    let mut illegal = 2 * legal;
    while illegal - legal > stride {
        let middle = roundest_between(legal + stride - 1, illegal);
        if !is_legal(fitted(middle))? {
            illegal = middle;
            // The limit may be just below a round number, as 999,999 is.
            if middle.is_multiple_of(100) && is_legal(fitted(middle - 1))? {
                return Ok(fitted(middle - 1));
            }
        } else if is_legal(fitted(middle) + stride)? {
            legal = fitted(middle) + stride;
        } else {
            return Ok(fitted(middle));
        }
    }
    Ok(legal)
}

/// The number strictly between the two that ends in the most zeros, and is nearest to their middle.
fn roundest_between(low: u64, high: u64) -> u64 {
    let middle = low + (high - low) / 2;
    let units = (0..19).rev().map(|zeros| 10_u64.pow(zeros));
    let mut rounded = units.map(|unit| (middle + unit / 2) / unit * unit);
    rounded.find(|&number| low < number && number < high).unwrap_or(middle)
}

#[test]
fn each_limit_is_found_and_a_round_one_quickly() {
    for (limit, most_tries) in [
        (3, 2),
        (4, 9),
        (50, 12),
        (1000, 14),
        (200_000, 22),
        (999_999, 24),
        (32_767, 60),
        (1 << 61, 400),
    ] {
        let mut tries = 0;
        let found = largest(3, &[], &mut |number| {
            tries += 1;
            Ok(number <= limit)
        });
        assert!(found.unwrap() == limit && tries <= most_tries, "{limit} took {tries}");
    }
    let odd = largest(3, &[], &mut |number| Ok(number % 2 == 1 && number < 1000));
    assert_eq!(odd.unwrap(), 999);
}
