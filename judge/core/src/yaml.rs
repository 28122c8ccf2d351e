//! Settings in YAML, as people write them.

use crate::text::read_text;
use anyhow::{anyhow, ensure, Result};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_saphyr::UserMessageFormatter;
use std::path::Path;

const MOST_BYTES: u64 = 1 << 20;
/// With its aliases written out.
const MOST_VALUES: usize = 50_000;
const MOST_DEPTH: usize = 64;

/// The settings in `file`. A missing or empty file has none.
pub fn read<T: DeserializeOwned + Default>(file: &Path) -> Result<T> {
    let Ok(size) = file.metadata().map(|file| file.len()) else { return Ok(T::default()) };
    ensure!(size <= MOST_BYTES, "{} is larger than 1 MiB", file.display());
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! { max_nodes: MOST_VALUES, max_depth: MOST_DEPTH },
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MOST_VALUES },
        with_snippet: false,
    };
    let documents: Result<Vec<T>, _> =
        serde_saphyr::from_str_multiple_with_options(&read_text(file)?, options);
    let documents = documents.map_err(|error| {
        anyhow!(
            "cannot read {}: {}",
            file.display(),
            error.render_with_formatter(&UserMessageFormatter)
        )
    })?;
    Ok(documents.into_iter().next().unwrap_or_default())
}

/// A number, a word or a truth value as it was written.
pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// A number that is not negative, perhaps in quotes, and perhaps with one of `units` after it.
pub fn amount(value: &Value, units: &[(&str, f64)]) -> Option<f64> {
    let text = scalar(value)?.to_lowercase();
    let number = text.trim_end().trim_end_matches(char::is_alphabetic);
    let factor = match text[number.len()..].trim() {
        "" => 1.0,
        unit => units.iter().find(|(names, _)| names.split(' ').any(|name| name == unit))?.1,
    };
    let number: f64 = number.trim().parse().ok()?;
    (number >= 0.0 && number.is_finite()).then_some(number * factor)
}

/// For serde: a number above 0. A 0 counts as none.
pub fn positive<'a, D: Deserializer<'a>>(source: D) -> Result<Option<f64>, D::Error> {
    let Some(value) = Option::<Value>::deserialize(source)? else { return Ok(None) };
    let number = amount(&value, &[])
        .ok_or_else(|| D::Error::custom(format!("expected a number, found {value}")))?;
    Ok(Some(number).filter(|&number| number > 0.0))
}

/// A string split at blank space, or a list.
pub fn words(value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Array(items) => Some(items.iter().filter_map(scalar).collect()),
        _ => Some(scalar(value)?.split_whitespace().map(String::from).collect()),
    }
}
