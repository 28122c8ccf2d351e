//! What the live judges take, and how they compare answers. The facts are second-hand, and mostly from 2025.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Edition {
    Rust2021,
    Rust2024,
}

use Edition::{Rust2021, Rust2024};

pub struct Judge {
    /// What `bundle --for` calls it.
    pub name: &'static str,
    /// What a message calls it.
    pub title: &'static str,
    /// Its pages are on this host, or below it.
    pub host: &'static str,
    pub source_limit: usize,
    /// The limit is in characters, not in bytes.
    pub counts_characters: bool,
    /// The source may be pasted into a page. A browser then sends each line end as CRLF.
    pub is_pasted: bool,
    pub editions: &'static [Edition],
    /// The crates that it is known to provide.
    pub crates: &'static [Crate],
    /// It is known to compare answers word by word, in any letter case.
    pub compares_tokens: bool,
    /// Why a bundle may not suit it, although it was verified.
    pub doubt: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub struct Crate {
    pub package: &'static str,
    pub name_in_code: &'static str,
}

const AC_LIBRARY: Crate = Crate { package: "ac-library-rs", name_in_code: "ac_library" };
const ITERTOOLS: Crate = Crate { package: "itertools", name_in_code: "itertools" };
const NUM: Crate = Crate { package: "num", name_in_code: "num" };
const PROCONIO: Crate = Crate { package: "proconio", name_in_code: "proconio" };

/// For a judge that is not named. It also stands in for each fact that is not known.
pub const ANY_JUDGE: Judge = Judge {
    name: "",
    title: "some judges",
    host: "",
    source_limit: 64_000,
    counts_characters: false,
    is_pasted: true,
    editions: &[Rust2021, Rust2024],
    crates: &[],
    compares_tokens: false,
    doubt: None,
};

pub static JUDGES: [Judge; 7] = [
    Judge {
        name: "atcoder",
        title: "AtCoder",
        host: "atcoder.jp",
        source_limit: 512_000,
        crates: &[AC_LIBRARY, ITERTOOLS, NUM, PROCONIO],
        ..ANY_JUDGE
    },
    Judge { name: "codeforces", title: "Codeforces", host: "codeforces.com", ..ANY_JUDGE },
    Judge {
        name: "cses",
        title: "CSES",
        host: "cses.fi",
        doubt: Some(
            "one report says that it has rustc 1.66 with edition 2018, and bfs-core needs rustc \
             1.70 with edition 2021",
        ),
        ..ANY_JUDGE
    },
    Judge {
        name: "dmoj",
        title: "DMOJ",
        host: "dmoj.ca",
        source_limit: 65_536,
        counts_characters: true,
        editions: &[Rust2021],
        ..ANY_JUDGE
    },
    Judge {
        name: "kattis",
        title: "Kattis",
        host: "kattis.com",
        source_limit: 128 << 10,
        is_pasted: false,
        compares_tokens: true,
        editions: &[Rust2021],
        ..ANY_JUDGE
    },
    Judge {
        name: "library-checker",
        title: "Library Checker",
        host: "judge.yosupo.jp",
        source_limit: 1 << 20,
        editions: &[Rust2024],
        ..ANY_JUDGE
    },
    Judge {
        name: "yukicoder",
        title: "yukicoder",
        host: "yukicoder.me",
        crates: &[NUM, PROCONIO],
        doubt: Some("its source limit and its edition are not known"),
        ..ANY_JUDGE
    },
];

impl Judge {
    pub fn named(name: &str) -> Result<&'static Judge> {
        let wanted = name.to_lowercase().replace([' ', '_'], "-");
        let is_named = |judge: &&Judge| judge.name == wanted || judge.host == wanted;
        let known = || JUDGES.iter().map(|judge| judge.name).join(", ");
        JUDGES.iter().find(is_named).with_context(|| format!("the judges are {}", known()))
    }

    /// The judge that has a page at `address`.
    pub fn of_page(address: &str) -> Option<&'static Judge> {
        let host = address.split_once("://")?.1.split(['/', '?', '#', ':']).next()?;
        let host = format!(".{}", host.to_lowercase());
        JUDGES.iter().find(|judge| host.ends_with(&format!(".{}", judge.host)))
    }

    /// The size of `source` when it arrives at this judge.
    pub fn size_of(&self, source: &str) -> usize {
        let length = if self.counts_characters { source.chars().count() } else { source.len() };
        length + if self.is_pasted { source.matches('\n').count() } else { 0 }
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Rust2021 => "2021",
            Rust2024 => "2024",
        })
    }
}

#[test]
fn a_page_names_its_judge_by_its_host() {
    let judge = |address| Judge::of_page(address).map(|judge| judge.name);
    assert_eq!(judge("https://open.Kattis.com/problems/fire2"), Some("kattis"));
    assert_eq!(judge("https://atcoder.jp:443?x"), Some("atcoder"));
    assert_eq!(judge("https://notkattis.com/atcoder.jp"), None);
}

#[test]
fn a_pasted_line_end_counts_twice() {
    let sizes =
        ["kattis", "codeforces", "dmoj"].map(|name| Judge::named(name).unwrap().size_of("é\n"));
    assert_eq!(sizes, [3, 4, 3]);
}
