//! Puts the sources of bfs-core into the program, for solutions that are in no Cargo package.

use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sources =
        Path::new(bfs_core::PACKAGE_FOLDER.ok_or("bfs-core was built without Cargo")?).join("src");
    let mut files = String::new();
    for entry in walkdir::WalkDir::new(&sources).sort_by_file_name() {
        let file = entry?.into_path();
        if file.extension().is_some_and(|extension| extension == "rs") {
            files += &format!("({:?}, include_str!({file:?})),\n", file.strip_prefix(&sources)?);
        }
    }
    println!("cargo::rerun-if-changed={}", sources.display());
    Ok(std::fs::write(
        Path::new(&std::env::var("OUT_DIR")?).join("library.rs"),
        format!("&[{files}]"),
    )?)
}
