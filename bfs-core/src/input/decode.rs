//! UTF-16 with a byte-order mark, which Windows PowerShell writes, as UTF-8.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read};

/// `source` as UTF-8.
pub fn as_utf8<'a>(mut source: Box<dyn Read + 'a>) -> io::Result<Box<dyn Read + 'a>> {
    let mut mark = Vec::new();
    source.by_ref().take(1).read_to_end(&mut mark)?;
    // Only a byte-order mark surely has a second byte. An interactive judge may never send one.
    source.by_ref().take(u64::from(mark[..] >= [0xfe][..])).read_to_end(&mut mark)?;
    let unit_of = match mark[..] {
        [0xff, 0xfe] => u16::from_le_bytes,
        [0xfe, 0xff] => u16::from_be_bytes,
        _ => return Ok(Box::new(io::Cursor::new(mark).chain(source))),
    };
    Ok(Box::new(Utf16 { source: BufReader::new(source), unit_of, decoded: VecDeque::new() }))
}

struct Utf16<R> {
    source: BufReader<R>,
    unit_of: fn([u8; 2]) -> u16,
    decoded: VecDeque<u8>,
}

impl<R: Read> Utf16<R> {
    /// Decodes up to a line end, so that it never waits for a line that is not needed yet.
    fn decode_some(&mut self) -> io::Result<()> {
        let mut status = Ok(());
        let units = std::iter::from_fn(|| {
            let mut pair = [0; 2];
            status = self.source.read_exact(&mut pair);
            status.is_ok().then(|| (self.unit_of)(pair))
        });
        for decoded in char::decode_utf16(units) {
            let letter = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
            self.decoded.extend(letter.encode_utf8(&mut [0; 4]).bytes());
            if matches!(letter, '\n' | '\r') || self.decoded.len() >= 1 << 16 {
                break;
            }
        }
        match status {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(()),
            status => status,
        }
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.decoded.is_empty() {
            self.decode_some()?;
        }
        self.decoded.read(out)
    }
}
