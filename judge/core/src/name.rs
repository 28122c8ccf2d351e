//! What a problem is called.

use anyhow::{ensure, Result};

/// Kattis's names for the built-in problems.
const ALIASES: [(&str, &str); 2] = [("fire3", "boj4179"), ("fire2", "boj5427")];

/// The workspace's packages that are not problems.
const LIBRARY_AND_TOOLS: [&str; 8] = [
    "bfs-core",
    "judge",
    "judge-builtin",
    "judge-bundle",
    "judge-core",
    "judge-resize",
    "library-tests",
    "testkit",
];

/// The name of a problem's crate: `boj4179` for `4179` or `fire3`, and otherwise the name itself.
pub fn crate_name(problem: &str) -> Result<String> {
    if let Some((_, name)) = ALIASES.iter().find(|(alias, _)| *alias == problem) {
        return Ok(name.to_string());
    } else if !problem.is_empty() && problem.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(format!("boj{problem}"));
    }
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    ensure!(
        problem.starts_with(|first: char| first.is_ascii_alphanumeric()) && problem.chars().all(is_allowed),
        "a problem's name starts with a letter or a digit, and has only those, - and _, as in 4179, \
         1749e or cses-monsters"
    );
    Ok(problem.into())
}

pub fn kattis_name(problem: &str) -> Option<&'static str> {
    ALIASES.iter().find(|(_, name)| *name == problem).map(|&(alias, _)| alias)
}

/// The number of a Baekjoon problem, from `3055` or `boj3055`.
pub fn baekjoon_number(name: &str) -> Option<&str> {
    let number = name.strip_prefix("boj").unwrap_or(name);
    (!number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())).then_some(number)
}

/// Checks the name of a file that a solution reads or writes in its own folder.
pub fn plain_file_name(name: &str) -> Result<String> {
    let is_allowed = |letter: char| letter.is_alphanumeric() || "._-".contains(letter);
    ensure!(
        name.len() <= 100
            && name.starts_with(char::is_alphanumeric)
            && name.chars().all(is_allowed),
        "{name:?} is no plain file name, such as input.txt"
    );
    Ok(name.into())
}

/// Whether the workspace's package of this name is a problem.
pub fn is_problem(package: &str) -> bool {
    !LIBRARY_AND_TOOLS.contains(&package)
}

#[test]
fn numbers_and_aliases_are_baekjoon_problems() {
    let names =
        ["4179", "boj4179", "fire3", "fire2", "cses-1194"].map(|name| crate_name(name).unwrap());
    assert_eq!(names, ["boj4179", "boj4179", "boj4179", "boj5427", "cses-1194"]);
    assert!(["", "-a", "a/b", "a b", "불"].iter().all(|name| crate_name(name).is_err()));
}
