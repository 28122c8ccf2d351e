//! Which file is an input, and which is its answer.
//!
//! An input's path has a word for its role, and its answer's path is the same but for that word. The
//! word may be an extension, a part of a name or a folder, in any letter case:
//!
//! | Input | Answer |
//! |---|---|
//! | `a.in`, `A.INP`, `a.in.1`, `a.in.txt` | `a.ans`, `A.OUT`, `a.out.1`, `a.out.txt` |
//! | `input1.txt`, `in1.txt`, `1_in.txt` | `output1.txt`, `ans1.txt`, `1_out.txt` |
//! | `in/a.txt`, `input/input1.txt` | `out/a.txt`, `output/output1.txt` |
//! | `01`, `01.dat` | `01.a`, `01.ans`: an answer may also only add an extension, or change it |

use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::Path;

const INPUT_WORDS: [&str; 4] = ["in", "inp", "input", "inputs"];
/// If an input has several answers, the first of these counts: on Kattis, `.out` is only for display.
const ANSWER_WORDS: [&str; 10] =
    ["ans", "answer", "answers", "out", "outp", "output", "outputs", "expected", "sol", "ok"];
/// A file with one of these extensions is an input even if it has no answer.
const INPUT_EXTENSIONS: [&str; 2] = ["in", "inp"];
/// A case may also have one of these, or one that starts with a digit.
const TEXT_EXTENSIONS: [&str; 3] = ["", "txt", "dat"];
/// As Polygon has it, an input with no word for its role has an answer with one of these.
const ADDED_EXTENSIONS: [&str; 2] = ["a", "ans"];

/// The index of each input among `files`, with that of its answer.
pub fn pair_up(files: &[&Path]) -> Vec<(usize, Option<usize>)> {
    let names = files.iter().map(|file| Name::of(file)).collect_vec();
    let mut by_pattern = HashMap::<String, Vec<usize>>::new();
    for (index, name) in names.iter().enumerate().filter(|(_, name)| name.answer_rank().is_some()) {
        name.patterns().for_each(|pattern| by_pattern.entry(pattern).or_default().push(index));
    }
    let by_text: HashMap<&str, usize> =
        names.iter().map(|name| name.text.as_str()).zip(0..).collect();

    let answer_to = |input: &Name| {
        let answers = input.patterns().find_map(|pattern| by_pattern.get(&pattern))?;
        // `a.in` and `A.in` may both exist, so the same letter case comes first.
        let order =
            |&&answer: &&usize| (names[answer].answer_rank(), names[answer].stem != input.stem);
        answers.iter().min_by_key(order).copied()
    };
    let with_extension = |input: &Name| {
        let bare = input.text.strip_suffix(&format!(".{}", input.extension)).unwrap_or(&input.text);
        let candidates = [&input.text[..], bare].into_iter().cartesian_product(ADDED_EXTENSIONS);
        candidates
            .into_iter()
            .find_map(|(start, end)| by_text.get(&*format!("{start}.{end}")).copied())
    };
    let mut pairs = Vec::new();
    for (index, name) in names.iter().enumerate().filter(|(_, name)| name.is_text()) {
        if name.role().is_some_and(|word| INPUT_WORDS.contains(&word)) {
            let answer = answer_to(name);
            pairs.push((index, answer));
        }
    }
    let taken: HashSet<usize> = pairs.iter().filter_map(|pair| pair.1).collect();
    for (index, name) in
        names.iter().enumerate().filter(|(_, name)| name.is_text() && name.role().is_none())
    {
        pairs.push((index, with_extension(name).filter(|answer| !taken.contains(answer))));
    }
    // A file with no answer may be a note, unless its name differs from an input's only in its digits.
    let shape =
        |index: usize| names[index].text.replace(|letter: char| letter.is_ascii_digit(), "");
    let shapes: HashSet<String> =
        pairs.iter().filter(|pair| pair.1.is_some()).map(|pair| shape(pair.0)).collect();
    pairs.retain(|&(input, _)| names[input].is_surely_input() || shapes.contains(&shape(input)));
    pairs.sort_unstable();
    pairs
}

/// The path of a file below its folder of cases.
struct Name {
    /// In lower case, with `/` between its parts.
    text: String,
    /// The file's name up to its first dot, as it is written.
    stem: String,
    extension: String,
    /// For each part of the path that has words for roles, the place of the last one.
    roles: Vec<Range<usize>>,
}

impl Name {
    fn of(file: &Path) -> Name {
        let mut text = String::new();
        let mut roles = Vec::new();
        for part in file.iter().map(|part| part.to_string_lossy().to_lowercase()) {
            let mut start = text.len() + 1;
            let mut last = None;
            for piece in part.split_inclusive(|letter: char| !letter.is_alphabetic()) {
                let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
                if INPUT_WORDS.contains(&word) || ANSWER_WORDS.contains(&word) {
                    last = Some(start..start + word.len());
                }
                start += piece.len();
            }
            roles.extend(last);
            text += &format!("/{part}");
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.split('.').next().unwrap_or_default().into();
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Name { text, stem, extension, roles }
    }

    fn role(&self) -> Option<&str> {
        Some(&self.text[self.roles.last()?.clone()])
    }

    /// Whether it may be a case at all, and is no source, picture or backup.
    fn is_text(&self) -> bool {
        let extension = self.extension.as_str();
        self.role() == Some(extension) || TEXT_EXTENSIONS.contains(&extension) || self.is_numbered()
    }

    fn is_numbered(&self) -> bool {
        self.extension.starts_with(|first: char| first.is_ascii_digit()) && self.extension != "7z"
    }

    fn is_surely_input(&self) -> bool {
        let is_coci = self.is_numbered() && self.text.ends_with(&format!(".in.{}", self.extension));
        // As in `input2.txt` and `in/a.txt`, a part of the path has no other letters than the role.
        let is_role = |part: &str| {
            let stem = part.split('.').next().unwrap_or_default();
            self.role().is_some_and(|role| stem.matches(char::is_alphabetic).join("") == role)
        };
        is_coci || INPUT_EXTENSIONS.contains(&&*self.extension) || self.text.split('/').any(is_role)
    }

    fn answer_rank(&self) -> Option<usize> {
        ANSWER_WORDS.iter().position(|&word| Some(word) == self.role()).filter(|_| self.is_text())
    }

    /// The path with a `*` for its last word for a role, then for its last two, and so on.
    fn patterns(&self) -> impl Iterator<Item = String> + '_ {
        self.roles.iter().rev().scan(self.text.clone(), |pattern, word| {
            pattern.replace_range(word.clone(), "*");
            Some(pattern.clone())
        })
    }
}

#[test]
fn each_layout_pairs_its_files() {
    for (input, answer) in [
        ("01/ECHO.INP", "01/ECHO.OUT"),
        ("a.IN", "A.Out"),
        ("way-out.in", "way-out.ans"),
        ("t.in.1a", "t.out.1a"),
        ("1.in.txt", "1.out.txt"),
        ("1.input", "1.output"),
        ("input1.txt", "output1.txt"),
        ("in_1.txt", "ans_1.txt"),
        ("불1-in.txt", "불1-out.txt"),
        ("input.txt", "expected.txt"),
        ("in/a.txt", "out/a.txt"),
        ("in/1.in", "out/1.out"),
        ("Input/input00.txt", "Output/output00.txt"),
        ("tests/01", "tests/01.a"),
        ("01.dat", "01.ans"),
    ] {
        let others =
            ["in/notes.md", "read_in.py", "read_out.py", "burn-in.txt", "x.in.bak", "x.out.bak"];
        let files =
            [answer, input].iter().chain(&others).map(|&file| Path::new(file)).collect_vec();
        assert_eq!(pair_up(&files), [(1, Some(0))], "{input}");
    }
    let files = ["1.txt", "1.in", "1.out", "1.ans", "2.in"].map(Path::new);
    assert_eq!(pair_up(&files), [(1, Some(3)), (4, None)]);
    let files = ["01", "01.a", "02", "input2.txt", "ouput2.txt", "notes.txt"].map(Path::new);
    assert_eq!(pair_up(&files), [(0, Some(1)), (2, None), (3, None)]);
}
