//! Takes one `POST` of JSON from a connection.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const MOST_HEAD_BYTES: u64 = 16 << 10;
const MOST_BODY_BYTES: u64 = 16 << 20;
/// A client that sends nothing for so long has stalled.
const PATIENCE: Duration = Duration::from_secs(5);

/// An HTTP status, and its cause.
pub struct Refusal(pub &'static str, pub String);

pub const BAD_REQUEST: &str = "400 Bad Request";

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        match error.kind() {
            ErrorKind::WouldBlock | ErrorKind::TimedOut => {
                Refusal("408 Request Timeout", format!("the client stalled for {PATIENCE:?}"))
            }
            _ => Refusal(BAD_REQUEST, error.to_string()),
        }
    }
}

pub fn read_json(mut stream: &TcpStream) -> Result<Vec<u8>, Refusal> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let mut reader = BufReader::new(stream);
    let head = read_head(&mut reader)?;
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    if !request.parse(&head).is_ok_and(|status| status.is_complete()) {
        return Err(Refusal(BAD_REQUEST, "it is no HTTP request, or its head is too long".into()));
    }
    let length = body_length(&request)?;
    if header(&request, "expect").is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = Vec::new();
    if (reader.take(length).read_to_end(&mut body)? as u64) < length {
        return Err(Refusal(BAD_REQUEST, "its body ends early".into()));
    }
    Ok(body)
}

pub fn respond(mut stream: &TcpStream, status: &str, text: &str) {
    let kind = "Content-Type: text/plain; charset=utf-8";
    let response = format!(
        "HTTP/1.1 {status}\r\n{kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{text}",
        text.len()
    );
    // A client that has left needs no answer.
    let _ = stream.write_all(response.as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write));
}

/// Closing with bytes unread would reset the connection, and the client could lose the response.
pub fn drain(stream: &TcpStream) {
    let _ = io::copy(&mut stream.take(4 * MOST_BODY_BYTES), &mut io::sink());
}

/// The bytes up to the first empty line.
fn read_head(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    let mut reader = reader.take(MOST_HEAD_BYTES);
    while reader.read_until(b'\n', &mut head)? > "\r\n".len() {}
    Ok(head)
}

fn header(request: &httparse::Request, name: &str) -> Option<String> {
    let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(String::from_utf8_lossy(header.value).trim().to_lowercase())
}

/// Refuses all that a web page could send: it may post JSON only to its own host.
fn body_length(request: &httparse::Request) -> Result<u64, Refusal> {
    let refuse = |status, cause: &str| Err(Refusal(status, cause.into()));
    let before =
        |sign: char, name: &str| Some(header(request, name)?.split(sign).next()?.trim().to_owned());
    if request.method != Some("POST") {
        return refuse("405 Method Not Allowed", "it is no POST");
    } else if before(';', "content-type").as_deref() != Some("application/json") {
        return refuse("415 Unsupported Media Type", "its type is not application/json");
    } else if before(':', "host").is_some_and(|host| host != "localhost" && host != "127.0.0.1") {
        return refuse("403 Forbidden", "it is addressed to another host than localhost");
    }
    match header(request, "content-length").and_then(|length| length.parse().ok()) {
        None => refuse("411 Length Required", "it states no length"),
        Some(length) if length > MOST_BODY_BYTES => {
            refuse("413 Content Too Large", "its body is over 16 MiB")
        }
        Some(length) => Ok(length),
    }
}
