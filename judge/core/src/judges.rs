//! What the live judges take, and how they compare answers. The facts are second-hand, and mostly from 2025.

use crate::answer::{Comparison, TokenRules};
use crate::language::Language;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Edition {
    /// No judge has it, but a library may.
    Rust2018,
    Rust2021,
    Rust2024,
}

use Edition::{Rust2018, Rust2021, Rust2024};

pub struct Judge {
    /// What `--for` calls it.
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
    /// Its version of rustc, and its flags besides `-O`.
    pub rustc: Option<&'static str>,
    pub flags: &'static [&'static str],
    pub is_on_windows: bool,
    /// What it defines for C, C++ and Java.
    pub macros: &'static [&'static str],
    /// A line for each crate that it is known to provide: the name, the version and any features.
    pub crates: &'static str,
    pub comparison: Option<Comparison>,
    /// Why a bundle may not suit it, although it was verified.
    pub doubt: Option<&'static str>,
}

pub struct Crate {
    pub package: &'static str,
    pub version: &'static str,
    pub features: Vec<&'static str>,
}

impl Crate {
    pub fn name_in_code(&self) -> String {
        self.package.replace("ac-library-rs", "ac-library").replace('-', "_")
    }
}

/// For a judge that is not named. It also stands in for each fact that is not known.
pub const ANY_JUDGE: Judge = Judge {
    name: "",
    title: "some judges",
    host: "",
    source_limit: 64_000,
    counts_characters: false,
    is_pasted: true,
    editions: &[Rust2021, Rust2024],
    rustc: None,
    flags: &[],
    is_on_windows: false,
    macros: &["ONLINE_JUDGE"],
    crates: "",
    comparison: None,
    doubt: None,
};

/// For a built-in problem with no judge named. Those are on Kattis, or were on Baekjoon.
pub const JUDGES_OF_BUILT_INS: Judge =
    Judge { title: "its judges", source_limit: 128 << 10, ..ANY_JUDGE };

pub static JUDGES: [Judge; 7] = [
    Judge {
        name: "atcoder",
        title: "AtCoder",
        host: "atcoder.jp",
        source_limit: 512_000,
        editions: &[Rust2024],
        rustc: Some("1.89"),
        flags: &["--cfg=atcoder"],
        macros: &["ONLINE_JUDGE", "ATCODER"],
        crates: include_str!("crates-on-atcoder.txt"),
        ..ANY_JUDGE
    },
    Judge {
        name: "codeforces",
        title: "Codeforces",
        host: "codeforces.com",
        rustc: Some("1.89"),
        flags: &["--cfg=ONLINE_JUDGE"],
        is_on_windows: true,
        ..ANY_JUDGE
    },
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
        rustc: Some("1.83"),
        crates: "dmoj 0.1\nlibc 0.2\nrand 0.8\nrand_xoshiro 0.6",
        comparison: Some(Comparison::Dmoj),
        editions: &[Rust2021],
        ..ANY_JUDGE
    },
    Judge {
        name: "kattis",
        title: "Kattis",
        host: "kattis.com",
        source_limit: 128 << 10,
        is_pasted: false,
        rustc: Some("1.85"),
        flags: &["-Ctarget-cpu=native"],
        macros: &[],
        comparison: Some(Comparison::Tokens(TokenRules::new(true, None))),
        editions: &[Rust2021],
        ..ANY_JUDGE
    },
    Judge {
        name: "library-checker",
        title: "Library Checker",
        host: "judge.yosupo.jp",
        source_limit: 1 << 20,
        rustc: Some("1.94"),
        editions: &[Rust2024],
        ..ANY_JUDGE
    },
    Judge {
        name: "yukicoder",
        title: "yukicoder",
        host: "yukicoder.me",
        rustc: Some("1.92"),
        crates: "num *\nproconio *",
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

    /// The page that takes a solution to the problem at `page`, or else that page itself.
    pub fn form_for(page: &str) -> String {
        let parts =
            page.split(['?', '#']).take(1).flat_map(|path| path.trim_end_matches('/').split('/'));
        let with = |start: &[&str], end: String| format!("{}/{end}", start.join("/"));
        match (Judge::of_page(page).map(|judge| judge.name), &parts.collect_vec()[..]) {
            (Some("atcoder"), [contest @ .., "tasks", task]) => {
                with(contest, format!("submit?taskScreenName={task}"))
            }
            (Some("codeforces"), [site @ .., "problemset", "problem", contest, letter]) => {
                with(site, format!("contest/{contest}/submit/{letter}"))
            }
            (Some("codeforces"), [contest @ .., "problem", letter]) => {
                with(contest, format!("submit/{letter}"))
            }
            (Some("kattis"), problem @ [.., "problems", _]) => with(problem, "submit".into()),
            _ => page.into(),
        }
    }

    pub fn crates(&self) -> impl Iterator<Item = Crate> {
        self.crates.lines().filter_map(|line| {
            let mut words = line.split(' ');
            Some(Crate {
                package: words.next()?,
                version: words.next()?,
                features: words.collect(),
            })
        })
    }

    pub fn is_named(&self) -> bool {
        !self.name.is_empty()
    }

    /// The size of `source` when it arrives at this judge.
    pub fn size_of(&self, source: &str) -> usize {
        let length = if self.counts_characters { source.chars().count() } else { source.len() };
        length + if self.is_pasted { source.matches('\n').count() } else { 0 }
    }
}

impl Edition {
    /// The row of the language table that builds it.
    pub fn language(self) -> &'static Language {
        Language::named(&format!("rust{self}")).expect("each judge's edition has a row")
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Rust2018 => "2018",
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

#[test]
fn three_judges_have_a_form_for_each_problem() {
    for (page, form) in [
        (
            "atcoder.jp/contests/abc1/tasks/abc1_a?lang=en",
            "atcoder.jp/contests/abc1/submit?taskScreenName=abc1_a",
        ),
        ("codeforces.com/problemset/problem/1749/E", "codeforces.com/contest/1749/submit/E"),
        ("codeforces.com/gym/100/problem/B2#top", "codeforces.com/gym/100/submit/B2"),
        ("open.kattis.com/problems/fire2/", "open.kattis.com/problems/fire2/submit"),
        ("cses.fi/problemset/task/1194", "cses.fi/problemset/task/1194"),
    ] {
        assert_eq!(Judge::form_for(&format!("https://{page}")), format!("https://{form}"));
    }
}
