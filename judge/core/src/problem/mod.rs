//! A problem: its limits, its inputs, and its own programs.
//!
//! | File | Has |
//! |---|---|
//! | `case` | One input with its answer |
//! | `helper` | One of a problem's own programs |
//! | `check` | What decides whether an output is right |
//! | `parts` | `Problem`, and the one rule that merges two of them |
//! | `folder`, `kattis` | The two kinds of folder that are read into a `Problem` |
//! | `compete` | A problem of a repository that cargo-compete has made |
//! | `recipes` | How the programs in those folders are built |
//! | `locate` | From a name to those folders |
//! | `programs` | Running a problem's generators, validators and right solutions |
//! | `workshop` | Building them in the background |
//! | `inputs` | The inputs that a solution is judged on |

pub mod case;
pub mod check;
pub mod compete;
pub mod folder;
pub mod helper;
mod inputs;
pub mod kattis;
pub mod locate;
pub mod parts;
pub mod programs;
pub mod recipes;
pub mod workshop;
