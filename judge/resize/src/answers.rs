//! Signs that a right solution has met an input that the statement rules out.
//!
//! If a statement promises that a way exists, its solutions print anything where none does. That is
//! mostly nothing, 0, a negative number, or the number that they use for infinity.

use std::collections::BTreeSet;

const USUAL_INFINITIES: [&str; 9] = [
    "987654321",
    "999999999",
    "1000000000",
    "1061109567",
    "2000000000",
    "2147483647",
    "1000000000000000000",
    "4557430888798830399",
    "9223372036854775807",
];

/// The odd things that the answers to small inputs have.
#[derive(Default)]
pub struct UsualAnswers(BTreeSet<&'static str>);

impl UsualAnswers {
    pub fn add(&mut self, answer: &str) {
        self.0.extend(oddities_of(answer));
    }

    /// Whether all that is odd in `answer` was in an earlier answer too.
    pub fn covers(&self, answer: &str) -> bool {
        oddities_of(answer).all(|oddity| self.0.contains(oddity))
    }
}

fn oddities_of(answer: &str) -> impl Iterator<Item = &'static str> + '_ {
    let whole = ["", "0"].into_iter().filter(|&odd| answer.trim() == odd);
    let words = answer.split_whitespace().filter_map(|word| match word.as_bytes() {
        [b'-', b'1'..=b'9', ..] => Some("negative"),
        b"nan" | b"-nan" | b"inf" | b"-inf" => Some("no number"),
        // A solution with 64-bit numbers relies on a promise that they are enough.
        _ if word.parse::<i64>().is_err() && word.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some("beyond 64 bits")
        }
        _ => USUAL_INFINITIES.into_iter().find(|&infinity| word == infinity),
    });
    whole.chain(words)
}

#[test]
fn only_what_no_small_answer_had_is_odd() {
    let mut usual = UsualAnswers::default();
    usual.add("3 0\n-1\n");
    let covered = ["7 -2", "9999999999", "0\n", "", "1 2147483647", "9223372036854775808"]
        .map(|answer| usual.covers(answer));
    assert_eq!(covered, [true, true, false, false, false, false]);
}
