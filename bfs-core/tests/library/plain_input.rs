//! The reader never changes what `split_whitespace` and `parse`, or `lines`, read without an error.

use bfs_core::*;
use fastrand::Rng;
use pretty_assertions::assert_eq;

const WORDS: &str =
    "3 -7 +2 0 5. 1e3 inf , ; ;; // //a /// 1//a 7, ,7 a,b a; x . = é a\u{200d}b END";

fn input(text: &str) -> Input<'_> {
    Input::new(text.as_bytes()).unwrap()
}

fn lines(rng: &mut Rng) -> Vec<Vec<&'static str>> {
    let words = Vec::from_iter(WORDS.split(' '));
    let line =
        |rng: &mut Rng| Vec::from_iter((0..rng.u8(1..5)).map(|_| words[rng.usize(..words.len())]));
    (0..rng.u8(1..5)).map(|_| line(rng)).collect()
}

/// Reads `word` by one of the calls that could parse it.
fn assert_reads(word: &str, input: &mut Input, rng: &mut Rng) {
    match (rng.u8(..8), word.parse::<i64>(), word.parse::<f64>(), word.parse::<char>()) {
        (0, Ok(number), ..) => assert_eq!(input.read::<i64>().unwrap(), number),
        (1, Ok(number), ..) => assert_eq!(input.value::<i64>("").unwrap(), number),
        (2, Ok(number @ 0..), ..) => assert_eq!(input.number("", 0..=9).unwrap() as i64, number),
        (0..=3, _, Ok(number), _) => assert_eq!(input.read::<f64>().unwrap(), number),
        (0..=4, _, _, Ok(letter)) => assert_eq!(input.read::<char>().unwrap(), letter),
        (5, ..) => assert_eq!(input.value::<String>("").unwrap(), word),
        (6, ..) => assert_eq!(input.word("").unwrap(), word),
        _ => assert_eq!(input.read::<String>().unwrap(), word),
    }
}

#[test]
fn any_mix_of_calls_reads_the_words_and_lines_that_std_does() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..20_000 {
        let lines = lines(&mut rng);
        let text = Vec::from_iter(lines.iter().map(|line| line.join(" ")))
            .join(["\n", "\r\n"][rng.usize(..2)]);
        let mut input = input(&text);
        for line in &lines {
            let (single, rest) = line.split_at(rng.usize(..=line.len()));
            for word in single {
                assert!(!input.is_at_end().unwrap(), "{text:?}");
                assert_reads(word, &mut input, &mut rng);
            }
            if !rest.is_empty() {
                let read = match rng.bool() {
                    true => input.line("").unwrap(),
                    false => input.raw_line().unwrap().unwrap().trim_start().into(),
                };
                assert_eq!(read, rest.join(" "), "{text:?}");
            }
        }
        assert!(input.is_at_end().unwrap() && input.finish().is_empty(), "{text:?}");
    }
}

#[test]
fn only_the_marker_itself_ends_lines_of_text() {
    for marker in [".", "END", "0"] {
        let indented = format!(" {marker}");
        let mut lines = vec![";", "//", ",", "a .", ". ;"];
        lines.extend((marker != "0").then_some(&*indented));
        for last in &lines {
            let text = format!("{}\n{last}\n{marker}\n", lines.join("\n"));
            let mut input = input(&text);
            let mut read = Vec::new();
            while input.has_case_before(marker).unwrap() {
                read.extend(input.raw_line().unwrap());
            }
            assert_eq!(read, [&lines[..], &[last]].concat());
        }
    }
}

#[test]
fn commas_and_comments_are_forgiven_where_a_number_is_wanted() {
    let mut text = input("1,2 ; // a\n3, x 4; \nline\n5 // b\n 0, 0 // end");
    assert_eq!((text.value("").unwrap(), text.value("").unwrap()), (1, 2));
    assert_eq!(text.read::<(u8, String, u8)>().unwrap(), (3, "x".into(), 4));
    assert_eq!((text.line("").unwrap(), text.read().unwrap()), ("line".into(), 5));
    assert!(!text.has_case_before("0 0").unwrap() && text.finish().is_empty());
}

/// With a look at the rest of the line for each word, this would not end.
#[test]
fn a_long_line_of_slashes_or_commas_is_read_once() {
    let count = 200_000;
    let pairs = input(&"1 //a ".repeat(count)).list::<(u8, String)>(count).unwrap();
    assert!(pairs.iter().all(|(number, word)| *number == 1 && word == "//a"));
    let values = input(&"1,".repeat(count)).values::<u8>(Size::new(1, count)).unwrap();
    assert!(values.values().all(|&value| value == 1));
}
