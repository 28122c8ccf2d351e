//! How Baekjoon built and ran each language. All that is known of one is its row of [`LANGUAGES`].

use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

pub struct Language {
    /// The first name is shown. Names are matched without regard to letter case.
    pub names: &'static [&'static str],
    /// The files that get this language when none is named.
    pub extensions: &'static [&'static str],
    /// What the copy of the source is called.
    pub file: &'static str,
    /// Command lines, split at spaces. `SOURCE` is the copy, `PROGRAM` the file to build, `FOLDER`
    /// where both are, and `CLASS` Java's main class.
    pub build: &'static str,
    pub run: &'static str,
    /// Added to `build` by `--sanitize`.
    pub sanitize: &'static str,
    /// The language to try if this one was not named, and the build fails.
    pub fallback: Option<&'static str>,
    /// Whether a source may include the `.h` files beside it.
    pub has_headers: bool,
    /// What an uncaught exception prints, if that ends a program with status 1 like a verdict.
    pub crash_sign: Option<&'static str>,
    pub seconds: Allowance,
    pub megabytes: Allowance,
}

/// A language's limit is the problem's `times` this, `plus` that.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub times: u64,
    pub plus: u64,
}

const AS_STATED: Allowance = Allowance { times: 1, plus: 0 };
const INTERPRETED_SECONDS: Allowance = Allowance { times: 3, plus: 2 };

macro_rules! gnu {
    ($compiler:literal, $standard:literal) => {
        concat!($compiler, " -O2 -std=", $standard, " -DONLINE_JUDGE -DBOJ SOURCE -o PROGRAM -lm")
    };
}

macro_rules! python_check {
    ($interpreter:expr) => {
        concat!($interpreter, " -m py_compile SOURCE")
    };
}

const CPP: Language = Language {
    names: &["c++17", "cpp17", "c++", "cpp"],
    extensions: &["cpp", "cc", "cxx"],
    file: "Main.cpp",
    build: gnu!("g++", "gnu++17"),
    run: "PROGRAM",
    sanitize: "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    fallback: Some("c++20"),
    has_headers: true,
    crash_sign: None,
    seconds: AS_STATED,
    megabytes: AS_STATED,
};

const OTHER_CPP: Language = Language { extensions: &[], fallback: None, ..CPP };
const C: Language = Language { file: "Main.c", ..OTHER_CPP };

const PYTHON: Language = Language {
    names: &["python", "python3"],
    extensions: &["py"],
    file: "Main.py",
    build: if cfg!(windows) { python_check!("python") } else { python_check!("python3") },
    run: if cfg!(windows) { "python SOURCE" } else { "python3 SOURCE" },
    sanitize: "",
    fallback: None,
    has_headers: false,
    crash_sign: Some("Traceback (most recent call last)"),
    seconds: INTERPRETED_SECONDS,
    megabytes: Allowance { times: 2, plus: 32 },
};

pub static LANGUAGES: [Language; 12] = [
    CPP,
    Language { names: &["c++11", "cpp11"], build: gnu!("g++", "gnu++11"), ..OTHER_CPP },
    Language { names: &["c++14", "cpp14"], build: gnu!("g++", "gnu++14"), ..OTHER_CPP },
    Language { names: &["c++20", "cpp20"], build: gnu!("g++", "gnu++20"), ..OTHER_CPP },
    Language {
        names: &["c++23", "cpp23"],
        build: gnu!("g++", "gnu++2b"),
        fallback: Some("c++17"),
        ..OTHER_CPP
    },
    Language { names: &["c11", "c"], extensions: &["c"], build: gnu!("gcc", "gnu11"), ..C },
    Language { names: &["c99"], build: gnu!("gcc", "gnu99"), ..C },
    Language {
        names: &["rust", "rust2021"],
        extensions: &["rs"],
        file: "Main.rs",
        build: "rustc --edition=2021 -O --crate-name=solution SOURCE -o PROGRAM",
        run: "PROGRAM",
        sanitize: "-Coverflow-checks -Cdebug-assertions",
        fallback: None,
        has_headers: false,
        crash_sign: None,
        seconds: AS_STATED,
        megabytes: Allowance { times: 1, plus: 16 },
    },
    Language {
        names: &["java"],
        extensions: &["java"],
        file: "Main.java",
        build: "javac -J-Duser.language=en -encoding UTF-8 -d . SOURCE",
        run: "java -Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData \
              -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp FOLDER CLASS",
        sanitize: "",
        fallback: None,
        has_headers: false,
        crash_sign: Some("Exception in thread"),
        seconds: Allowance { times: 2, plus: 1 },
        megabytes: Allowance { times: 2, plus: 16 },
    },
    PYTHON,
    Language {
        names: &["pypy", "pypy3"],
        extensions: &[],
        build: python_check!("pypy3"),
        run: "pypy3 SOURCE",
        megabytes: Allowance { times: 2, plus: 128 },
        ..PYTHON
    },
    Language {
        names: &["node", "nodejs", "javascript", "js"],
        extensions: &["js"],
        file: "Main.js",
        build: "node --check SOURCE",
        run: "node --stack-size=65536 SOURCE",
        sanitize: "",
        fallback: None,
        has_headers: false,
        crash_sign: Some("\nNode.js v"),
        seconds: INTERPRETED_SECONDS,
        megabytes: Allowance { times: 2, plus: 0 },
    },
];

impl Language {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn named(name: &str) -> Result<&'static Language> {
        let is_named = |language: &&Language| language.names.contains(&&*name.to_lowercase());
        let known = || LANGUAGES.iter().map(Language::name).join(", ");
        LANGUAGES.iter().find(is_named).with_context(|| format!("the languages are {}", known()))
    }

    pub fn of_file(file: &Path) -> Result<&'static Language> {
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension)).with_context(
            || {
                let known = LANGUAGES.iter().flat_map(|language| language.extensions).join(", .");
                format!("{} is none of .{known}; name a program after `--`", file.display())
            },
        )
    }
}
