//! Checks that the tests of every problem crate share.

mod fixture;
mod forms;

pub use fixture::{fixture_name, run_fixture};
pub use forms::{assert_every_form_gives, assert_survives_any_bytes};
