//! Java's names, as javac and javap report them.

use super::tools;
use crate::cases::{files_in, lower_name};
use crate::language::Language;
use anyhow::Result;
use std::ffi::OsString;
use std::path::Path;

/// The name that javac asks for when a public class is in a file of another name.
pub fn wanted_file(javac_errors: &str) -> Option<&str> {
    let mut names = javac_errors
        .lines()
        .filter_map(|line| line.split_once("should be declared in a file named "));
    names.next().map(|(_, name)| name.trim()).filter(|name| !name.contains(['/', '\\']))
}

/// A class in `folder` that has a `main` method. One named like `file` comes first.
pub fn main_class(java: &Language, folder: &Path, file: &str) -> Result<Option<String>> {
    let is_class = |file: &std::path::PathBuf| lower_name(file).ends_with(".class");
    let mut words = vec![OsString::from("javap"), "-J-Dfile.encoding=UTF-8".into()];
    words.extend(files_in(folder, usize::MAX)?.into_iter().filter(is_class).map(OsString::from));
    let listing = tools::run(java, &words, folder)?.stdout;
    Ok(main_class_in(&String::from_utf8_lossy(&listing), file))
}

fn main_class_in(listing: &str, file: &str) -> Option<String> {
    let mut class = "";
    let mut with_main = Vec::new();
    for line in listing.lines() {
        if line.ends_with('{') {
            let mut words = line.split([' ', '<']);
            class = words.find(|word| ["class", "interface"].contains(word)).and(words.next())?;
        } else if line.contains("void main(java.lang.String") || line.contains("void main()") {
            with_main.push((class, line.contains("static") && !line.contains("main()")));
        }
    }
    let is_named_like_file = |class: &str| class.rsplit('.').next() == file.strip_suffix(".java");
    let best =
        with_main.iter().min_by_key(|&&(class, is_usual)| (!is_usual, !is_named_like_file(class)));
    best.map(|(class, _)| class.to_string())
}
