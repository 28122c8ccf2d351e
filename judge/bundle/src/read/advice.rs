//! A mistake that shows in the source.

use crate::read::Graph;
use crate::syntax::{is_word, starts_macro_call, walk};
use judge_core::source::Source;
use quote::ToTokens;

/// A likely cause of a failure, if the solution mixes the `output` of `run` with what ignores its buffer.
pub fn advice_on_output(source: &Source) -> Option<String> {
    let graph = Graph::without_libraries(source).ok().filter(Graph::uses_bfs_core)?;
    let mut advice = None;
    let mut mentions_of_output = 0;
    for part in &graph.crates {
        walk(part.syntax.to_token_stream(), &mut |_, token, after| {
            mentions_of_output += usize::from(is_word(token, "output"));
            let cause = match &*token.to_string() {
                "print" | "println" if starts_macro_call(after) => {
                    "prints before the text that waits in `output`; write `writeln!(output, ..)?`"
                }
                "exit" if after.first().is_some_and(|next| next.to_string().starts_with('(')) => {
                    "loses the text that waits in `output`; write `stop(output)`"
                }
                _ => return,
            };
            let place = part.code.place(crate::code::range(token).start);
            advice.get_or_insert(format!("this may be the cause: `{token}` at {place} {cause}"));
        });
    }
    // The first mention is the parameter.
    advice.filter(|_| mentions_of_output > 1)
}
