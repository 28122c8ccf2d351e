//! Gives an input from any system the line ends of a judge.

/// With LF after every line, as validators expect, wherever the input was written.
pub fn tidied(input: &[u8]) -> Vec<u8> {
    let mut tidy = Vec::with_capacity(input.len() + 1);
    for line in input.split_inclusive(|&byte| byte == b'\n') {
        tidy.extend_from_slice(
            line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line),
        );
        tidy.push(b'\n');
    }
    tidy
}
