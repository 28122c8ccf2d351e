//! The public calls, in one program, since each program takes long to link.

mod basics;
mod examples;
mod input;
mod other_judges;
mod searches;
mod values;
