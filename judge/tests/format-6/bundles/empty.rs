// This file needs Rust edition 2021 or 2024: rustc --edition 2021 -O FILE
// Checksum: 847cba57c1bbc599

fn main() {}
