//! Text from files and from programs.

use anyhow::{Context, Result};
use std::path::Path;
use yaml_rust2::{Yaml, YamlLoader};

pub fn read_bytes(file: &Path) -> Result<Vec<u8>> {
    std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// A text file, in UTF-8 or in the encoding that its byte-order mark names.
pub fn read_text(file: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(file)?).0.into_owned())
}

/// The first document of a YAML file. A missing file is an empty one.
pub fn read_yaml(file: &Path) -> Result<Yaml> {
    if !file.exists() {
        return Ok(Yaml::Null);
    }
    let documents = YamlLoader::load_from_str(&read_text(file)?);
    let documents = documents.with_context(|| format!("cannot read {}", file.display()))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// A YAML integer or float above 0.
pub fn positive(value: &Yaml) -> Option<f64> {
    let number = value.as_f64().or(value.as_i64().map(|whole| whole as f64));
    number.filter(|&number| number > 0.0 && number.is_finite())
}

/// The lines of `text`, without the blank space at their ends and at its end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

/// The start of a line, with control characters made harmless.
pub fn excerpt(line: &str) -> String {
    harmless(&String::from_iter(line.chars().take(200)))
}

/// A line with a space for each control character, which a terminal might obey.
pub fn harmless(line: &str) -> String {
    line.replace(char::is_control, " ")
}
