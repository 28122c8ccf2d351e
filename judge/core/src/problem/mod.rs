//! A problem, as the commands see it.
//!
//! | File | Has |
//! |---|---|
//! | `interface` | The trait |
//! | `builtin`, `folder` | That trait for the three problems that the judge knows, and for any other |
//! | `programs`, `growth` | Running any other problem's own programs, and growing its inputs |
//! | `layout`, `helper`, `answer_check` | What any other problem consists of |
//! | `testcase_ac`, `kattis` | The two kinds of folder that are read into a layout |
//! | `locate`, `flags` | From a name and the flags to a problem |

mod answer_check;
mod builtin;
pub mod flags;
pub mod folder;
mod growth;
pub mod helper;
pub mod interface;
mod kattis;
pub mod layout;
pub mod locate;
pub mod programs;
mod testcase_ac;
