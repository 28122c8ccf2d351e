//! How Baekjoon built and ran each language. All that is known of one is its row of [`LANGUAGES`].

use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Language {
    /// The first name is shown. Names are matched without regard to letter case.
    pub names: &'static [&'static str],
    /// The files that get this language when none is named.
    pub extensions: &'static [&'static str],
    /// What the copy of the source is called.
    pub file: &'static str,
    /// Command lines, split at spaces. `SOURCE` is the copy, `PROGRAM` the file to build, `FOLDER`
    /// where both are, `RUN` the file `run` there, and `CLASS` Java's main class. A build may list the files that it read in
    /// `inputs.d`, as a rule for make.
    pub build: &'static str,
    pub run: &'static str,
    /// Added to `build` by `--sanitize`.
    pub sanitize: &'static str,
    /// Added to `build` to make a program crash when a signed number overflows.
    pub overflow_checks: &'static str,
    /// Added to `build` for a program that runs briefly, to build it sooner.
    pub quick_build: &'static str,
    /// Added to `build` on this system.
    pub system_flags: &'static str,
    /// The languages to try if this one was not named, and the build fails.
    pub fallbacks: &'static [&'static str],
    /// What a problem's own programs are built as. testcase-ac uses the newest standard.
    pub for_problems: Option<&'static str>,
    /// The variables that tell its compiler where to look for files.
    pub search_paths: &'static [&'static str],
    /// Whether a source may include the `.h` files beside it.
    pub has_headers: bool,
    /// What an uncaught exception prints, if that ends a program with status 1 like a verdict.
    pub crash_sign: Option<&'static str>,
    pub seconds: Allowance,
    pub megabytes: Allowance,
    /// testcase-ac never gives it less memory than this.
    pub least_megabytes: u64,
    pub heap: Option<Heap>,
}

/// For a runtime that would fill any heap with garbage. Its heap gets the memory limit, so that only
/// live data can break it.
#[derive(Clone, Copy)]
pub struct Heap {
    /// The flags for a heap of this many megabytes.
    pub flags: fn(u64) -> [String; 3],
    /// What the runtime prints when the heap is full.
    pub full_sign: &'static str,
    /// The megabytes that the runtime itself may use.
    pub overhead: u64,
}

/// A language's limit is the problem's `times` this, `plus` that.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub times: u64,
    pub plus: u64,
}

const AS_STATED: Allowance = Allowance { times: 1, plus: 0 };
const INTERPRETED_SECONDS: Allowance = Allowance { times: 3, plus: 2 };

/// On Linux, the judge sets the stack's size for each run. Elsewhere the linker must: 256 MB. And on
/// Windows, testlib's validators demand CRLF unless they are told not to.
const GNU_SYSTEM_FLAGS: &str = if cfg!(windows) {
    "-DFOR_LINUX -Wl,--stack,0x10000000"
} else if cfg!(target_vendor = "apple") {
    "-Wl,-stack_size,0x10000000"
} else {
    ""
};

const RUST_SYSTEM_FLAGS: &str = if cfg!(target_env = "msvc") {
    "-Clink-arg=/STACK:0x10000000"
} else if cfg!(windows) {
    "-Clink-arg=-Wl,--stack,0x10000000"
} else if cfg!(target_vendor = "apple") {
    "-Clink-arg=-Wl,-stack_size,0x10000000"
} else {
    ""
};

macro_rules! gnu {
    ($compiler:literal, $standard:literal) => {
        concat!(
            $compiler,
            " -O2 -std=",
            $standard,
            " -DONLINE_JUDGE -DBOJ -I. -MD -MF inputs.d SOURCE -o PROGRAM -lm"
        )
    };
}

macro_rules! python_check {
    ($interpreter:expr) => {
        concat!($interpreter, " -m py_compile SOURCE")
    };
}

/// What a row has unless it says otherwise.
const PLAIN: Language = Language {
    names: &[],
    extensions: &[],
    file: "",
    build: "",
    run: "PROGRAM",
    sanitize: "",
    overflow_checks: "",
    quick_build: "",
    system_flags: "",
    fallbacks: &[],
    for_problems: None,
    search_paths: &[],
    has_headers: false,
    crash_sign: None,
    seconds: AS_STATED,
    megabytes: AS_STATED,
    least_megabytes: 0,
    heap: None,
};

const CPP: Language = Language {
    file: "Main.cpp",
    sanitize: "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    overflow_checks: "-fsanitize=signed-integer-overflow -fsanitize-undefined-trap-on-error",
    quick_build: "-O0",
    system_flags: GNU_SYSTEM_FLAGS,
    search_paths: &[
        "CPATH",
        "C_INCLUDE_PATH",
        "CPLUS_INCLUDE_PATH",
        "LIBRARY_PATH",
        "COMPILER_PATH",
    ],
    has_headers: true,
    least_megabytes: 64,
    ..PLAIN
};

const C: Language = Language { file: "Main.c", ..CPP };

macro_rules! rustc {
    ($edition:literal) => {
        concat!(
            "rustc --edition=",
            $edition,
            " -O --crate-name=solution --emit=link,dep-info=inputs.d SOURCE -o PROGRAM"
        )
    };
}

pub const RUST: Language = Language {
    names: &["rust", "rust2021"],
    extensions: &["rs"],
    file: "Main.rs",
    build: rustc!("2021"),
    fallbacks: &["rust2024"],
    sanitize: "-Coverflow-checks -Cdebug-assertions -Cdebuginfo=line-tables-only",
    overflow_checks: "-Coverflow-checks",
    system_flags: RUST_SYSTEM_FLAGS,
    megabytes: Allowance { times: 1, plus: 16 },
    least_megabytes: 64,
    ..PLAIN
};

const PYTHON: Language = Language {
    names: &["python", "python3"],
    extensions: &["py", "py3"],
    file: "Main.py",
    build: if cfg!(windows) { python_check!("python") } else { python_check!("python3") },
    run: if cfg!(windows) { "python SOURCE" } else { "python3 SOURCE" },
    crash_sign: Some("Traceback (most recent call last)"),
    seconds: INTERPRETED_SECONDS,
    megabytes: Allowance { times: 2, plus: 32 },
    ..PLAIN
};

pub static LANGUAGES: [Language; 14] = [
    Language {
        names: &["c++17", "cpp17", "c++", "cpp"],
        extensions: &["cpp", "cc", "cxx", "c++"],
        build: gnu!("g++", "gnu++17"),
        fallbacks: &["c++20", "c++98"],
        for_problems: Some("c++23"),
        ..CPP
    },
    Language { names: &["c++98", "cpp98"], build: gnu!("g++", "gnu++98"), ..CPP },
    Language { names: &["c++11", "cpp11"], build: gnu!("g++", "gnu++11"), ..CPP },
    Language { names: &["c++14", "cpp14"], build: gnu!("g++", "gnu++14"), ..CPP },
    Language { names: &["c++20", "cpp20"], build: gnu!("g++", "gnu++20"), ..CPP },
    Language {
        names: &["c++23", "cpp23"],
        build: gnu!("g++", "gnu++2b"),
        fallbacks: &["c++17", "c++98"],
        ..CPP
    },
    Language { names: &["c11", "c"], extensions: &["c"], build: gnu!("gcc", "gnu11"), ..C },
    Language { names: &["c99"], build: gnu!("gcc", "gnu99"), ..C },
    RUST,
    Language {
        names: &["rust2024"],
        extensions: &[],
        build: rustc!("2024"),
        fallbacks: &[],
        ..RUST
    },
    Language {
        names: &["java"],
        extensions: &["java"],
        file: "Main.java",
        build: "javac -J-Duser.language=en -encoding UTF-8 -cp . -d . SOURCE",
        run: "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
              -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
              -DONLINE_JUDGE=1 -DBOJ=1 -cp FOLDER CLASS",
        crash_sign: Some("Exception in thread"),
        seconds: Allowance { times: 2, plus: 1 },
        megabytes: Allowance { times: 2, plus: 16 },
        heap: Some(Heap {
            flags: java_heap,
            full_sign: "java.lang.OutOfMemoryError",
            overhead: 64,
        }),
        ..PLAIN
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
        crash_sign: Some("\nNode.js v"),
        seconds: INTERPRETED_SECONDS,
        megabytes: Allowance { times: 2, plus: 0 },
        ..PLAIN
    },
];

/// `.C` is C++ for GCC and for Kattis, but on Windows it may be a name in capitals.
static CAPITAL_C: Language = Language { fallbacks: &["c++20", "c++98", "c11"], ..LANGUAGES[0] };

/// `bfs-core`, for a file that uses it. Its modules are not copied, so a flag names its root.
pub static RUST_LIBRARY: Language = Language {
    build: "rustc --edition=2021 -O --cap-lints=allow --crate-type=rlib --crate-name=bfs_core --emit=link,dep-info=inputs.d",
    run: "FOLDER",
    system_flags: "",
    ..RUST
};

/// A program of a Kattis package that has a script named `build`, which leaves a `run`. The recipe
/// gives the shell's command.
pub static BUILD_SCRIPT: Language =
    Language { names: &["sh"], file: "build", build: "sh -c", run: "RUN", ..PLAIN };

/// One that has only `run`.
pub static RUN_SCRIPT: Language = Language { file: "run", ..BUILD_SCRIPT };

/// One large array must fit in the old generation, so the young one gets only an eighth.
fn java_heap(megabytes: u64) -> [String; 3] {
    let heap = megabytes.clamp(16, 8192);
    [format!("-Xms{heap}m"), format!("-Xmx{heap}m"), format!("-Xmn{}m", heap / 8)]
}

impl Language {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn is_rust(&self) -> bool {
        self.file == RUST.file
    }

    pub fn named(name: &str) -> Result<&'static Language> {
        let is_named = |language: &&Language| language.names.contains(&&*name.to_lowercase());
        let known = || LANGUAGES.iter().map(Language::name).join(", ");
        LANGUAGES.iter().find(is_named).with_context(|| format!("the languages are {}", known()))
    }

    pub fn of_file(file: &Path) -> Result<&'static Language> {
        if file.extension().is_some_and(|extension| extension == "C") {
            return Ok(&CAPITAL_C);
        }
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension)).with_context(
            || {
                let known = LANGUAGES.iter().flat_map(|language| language.extensions).join(", .");
                format!("{} is none of .{known}; name a program after `--`", file.display())
            },
        )
    }
}
