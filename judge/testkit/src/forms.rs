use bfs_core::{Error, Input};
use fastrand::Rng;
use pretty_assertions::assert_eq;
use std::io::{self, Read, Write};
use std::sync::mpsc;
use std::time::Duration;

type Solve = fn(&mut Input, &mut dyn Write) -> Result<(), Error>;
/// The answers, and then the warnings or the error.
type Outcome = (String, Result<Vec<String>, String>);

/// Gives at most the given number of bytes in each read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let most = out.len().min(self.1);
        self.0.read(&mut out[..most])
    }
}

/// Solves `bytes`, and asserts that it makes no difference how they are split across reads.
fn outcome(solve: Solve, bytes: &[u8]) -> Outcome {
    let [whole, split @ ..] = [usize::MAX, 1, 2, 7].map(|most| {
        let mut output = Vec::new();
        let mut input = Input::new(Trickle(bytes, most)).unwrap();
        let notes = solve(&mut input, &mut output).map(|()| input.finish());
        (String::from_utf8(output).unwrap(), notes.map_err(|error| error.to_string()))
    });
    for outcome in split {
        assert_eq!(outcome, whole, "{:?}", String::from_utf8_lossy(bytes));
    }
    whole
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes_of).collect()
}

/// `clean` with other separators, indents and line ends, in each encoding.
fn forms(clean: &str) -> Vec<Vec<u8>> {
    let is_row =
        |line: &str| line.contains(['#', '.']) || line.split(' ').all(|n| n == "0" || n == "1");
    let separated = |gap: &str| -> String {
        let line = |line: &str| match is_row(line) {
            true => Vec::from_iter(line.replace(' ', "").chars().map(String::from)).join(gap),
            false => line.replace(' ', if gap.is_empty() { " " } else { gap }),
        };
        clean.lines().map(|text| line(text) + "\n").collect()
    };
    let mut texts = vec![clean.to_lowercase(), clean.trim_end().into(), format!("{clean}\x1a")];
    texts.push(format!("{}\x1a", clean.trim_end()));
    for gap in ["", " ", "\t", ",", ";", ", ", "\u{a0}", "\u{3000}"] {
        for end in ["\n", "\r\n", "\r\r\n", "\r", " \n", "\n\n \n\t", "\u{200b}\n\u{a0}", ",\n,,\n"]
        {
            texts.push(separated(gap).replace('\n', end));
        }
    }
    let encodings = |text: String| {
        let little = utf16(&text, u16::to_le_bytes);
        let big = utf16(&text, u16::to_be_bytes);
        [little, big, format!("\u{feff}{text}").into_bytes(), text.into_bytes()]
    };
    texts.into_iter().flat_map(encodings).collect()
}

/// Asserts that each accepted form of `clean` gives `answers`, and warns only about extra text.
pub fn assert_every_form_gives(solve: Solve, clean: &str, answers: &str) {
    for form in forms(clean) {
        let text = String::from_utf8_lossy(&form);
        assert_eq!(outcome(solve, &form), (answers.into(), Ok(vec![])), "{text:?}");
    }
    let after = format!("line {}: ignored the text after the last case", clean.lines().count() + 3);
    let warnings = vec!["line 1: ignored the text above line 3".into(), after];
    for end in ["\n", "\r\n", "\r\r\n", "\r"] {
        for extra in ["Output".into(), "7".into(), "x".repeat(2 << 20)] {
            let text = format!("예제 입력 1\n\n{clean}{extra}").replace('\n', end);
            assert_eq!(outcome(solve, text.as_bytes()), (answers.into(), Ok(warnings.clone())));
        }
    }
}

/// Damages forms of `clean` at random, and asserts an answer or an error with a line each time.
pub fn assert_survives_any_bytes(solve: Solve, clean: &str) {
    let (forms, (done, wait)) = (forms(clean), mpsc::channel());
    std::thread::spawn(move || {
        let mut rng = Rng::with_seed(7);
        let mut refused = 0;
        let pieces = "0 1 9 - \n \r # . J F @ * , \u{feff} \x1a 30000 99999999999999999999";
        let pieces: Vec<&str> = pieces.split(' ').chain([" "]).collect();
        for _ in 0..10_000 {
            let mut bytes = forms[rng.usize(..forms.len())].clone();
            for _ in 0..rng.usize(1..5) {
                let from = rng.usize(..=bytes.len());
                let reach = if rng.u8(..20) == 0 { 999 } else { rng.usize(..3) };
                let patch = match rng.u8(..4) {
                    0 => (0..rng.usize(..9)).map(|_| rng.u8(..)).collect(),
                    _ => pieces[rng.usize(..pieces.len())].as_bytes().to_vec(),
                };
                bytes.splice(from..bytes.len().min(from + reach), patch);
            }
            if let (_, Err(message)) = outcome(solve, &bytes) {
                assert!(message.starts_with("line ") && !message.contains('\n'), "{message}");
                refused += 1;
            }
        }
        done.send(refused).unwrap();
    });
    let refused = wait.recv_timeout(Duration::from_secs(300)).expect("the parser panicked or hung");
    assert!((1000..9900).contains(&refused), "{refused} refusals: the damage shows too little");
}
