//! The first lines of a bundle: how to build it, and a checksum that shows whether it was edited.

use itertools::Itertools;
use judge_core::judges::Edition;
use siphasher::sip::SipHasher13;

const FIRST_WORDS: &str = "// This file needs Rust edition ";
const CHECKSUM: &str = "// Checksum: ";
/// It is as long as a real one.
const NO_CHECKSUM: &str = "0000000000000000";

/// A plain `rustc FILE` uses edition 2015, so the first line gives the command.
pub(crate) fn header(editions: &[Edition], verified: Edition) -> String {
    let editions = editions.iter().join(" or ");
    format!(
        "{FIRST_WORDS}{editions}: rustc --edition {verified} -O FILE\n{CHECKSUM}{NO_CHECKSUM}\n\n"
    )
}

/// `bundle` with its checksum filled in.
pub(crate) fn sealed(bundle: &str) -> String {
    // Users keep their bundles, so this hash must never change.
    let checksum = SipHasher13::new().hash(&[bundle.as_bytes(), &[0xff]].concat());
    bundle.replacen(NO_CHECKSUM, &format!("{checksum:016x}"), 1)
}

pub fn is_bundle(text: &str) -> bool {
    text.starts_with(FIRST_WORDS)
}

/// Whether `text` is a bundle as it was written, with any line ends.
pub fn is_unchanged_bundle(text: &str) -> bool {
    let text = text.replace("\r\n", "\n");
    let checksum = text.lines().nth(1).and_then(|line| line.strip_prefix(CHECKSUM));
    checksum.is_some_and(|checksum| sealed(&text.replacen(checksum, NO_CHECKSUM, 1)) == text)
}
