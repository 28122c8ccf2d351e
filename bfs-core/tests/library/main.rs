//! The public calls, in one program, since each program takes long to link.

mod arguments;
mod basics;
mod costs;
mod examples;
mod input;
mod mistakes;
mod other_judges;
mod paths;
mod pictures;
mod plain_input;
mod searches;
mod small_cases;
mod typed;
mod values;
