//! Finds output that would be lost or out of order.
//!
//! `run` buffers what is written to its `output`. `println!` would overtake that text, and
//! `process::exit` would drop it. std offers no way to prevent either, so such a solution is refused.
//!
//! The search follows the solution from `run`, through its own functions, and notes whether the
//! buffer may hold text. It knows functions only by their names.

use crate::code::range;
use crate::read::conditional_parts;
use crate::solution::Solution;
use crate::syntax::{is_condition, words_in, Names};
use std::collections::HashMap;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Block, Expr, FnArg, Pat};

const OVERTAKES: &str = "this prints past the buffer of `output`, so the output would be out of \
    order; write to `output` here too, or call `output.flush()` first";
const DROPS: &str =
    "`exit` would lose what was written to `output`; return, or call `stop(output)`";

/// The place and the cause of the first such fault.
pub fn first_fault(solution: &Solution) -> Option<String> {
    let mut definitions = Definitions::default();
    definitions.visit_file(&solution.syntax);
    let mut flow = Flow {
        conditional: conditional_parts(&solution.syntax, is_condition),
        definitions: &definitions,
        outputs: Names::new(),
        buffer: Buffer::default(),
        results: HashMap::new(),
        fault: None,
    };
    for solve in &definitions.solves {
        flow.buffer = Buffer::default();
        match solve {
            Expr::Closure(closure) => {
                flow.outputs = closure.inputs.iter().skip(1).flat_map(names_in).collect();
                flow.visit_expr(&closure.body);
            }
            _ => _ = flow.call(&last_name(solve), &[false, true]),
        }
    }
    flow.fault.map(|(byte, cause)| format!("{}: {cause}", solution.code.place(byte)))
}

#[derive(Default)]
struct Definitions<'a> {
    /// The parameters and the body of each function with a name.
    functions: HashMap<String, Vec<(Vec<&'a Pat>, &'a Block)>>,
    /// The words in each macro.
    macros: HashMap<String, Names>,
    /// What `run` is given to run.
    solves: Vec<&'a Expr>,
}

impl<'a> Definitions<'a> {
    fn add(&mut self, signature: &'a syn::Signature, body: &'a Block) {
        let pattern = |input: &'a FnArg| match input {
            FnArg::Typed(typed) => Some(&*typed.pat),
            FnArg::Receiver(_) => None,
        };
        let parameters = signature.inputs.iter().filter_map(pattern).collect();
        self.functions.entry(signature.ident.to_string()).or_default().push((parameters, body));
        self.visit_block(body);
    }
}

impl<'a> Visit<'a> for Definitions<'a> {
    fn visit_item_fn(&mut self, function: &'a syn::ItemFn) {
        self.add(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, method: &'a syn::ImplItemFn) {
        self.add(&method.sig, &method.block);
    }

    fn visit_item_macro(&mut self, rules: &'a syn::ItemMacro) {
        self.macros
            .extend(rules.ident.as_ref().map(|name| (name.to_string(), words_in(&rules.mac))));
    }

    fn visit_expr_call(&mut self, call: &'a syn::ExprCall) {
        let is_run = last_name(&call.func) == "run" && call.args.len() == 2;
        self.solves.extend(call.args.last().filter(|_| is_run));
        visit::visit_expr_call(self, call);
    }
}

/// Whether the buffer may hold text.
#[derive(Clone, Copy, Default)]
struct Buffer {
    here: bool,
    at_a_break: bool,
    at_a_return: bool,
}

struct Flow<'a> {
    definitions: &'a Definitions<'a>,
    /// Code behind a `cfg` is mostly for debugging, and does not run on a judge.
    conditional: Vec<Range<usize>>,
    /// The names that `output` has in this function.
    outputs: Names,
    buffer: Buffer,
    /// For a function, which arguments are `output`, and the buffer before: the buffer after.
    results: HashMap<(String, Vec<bool>, bool), bool>,
    fault: Option<(usize, &'static str)>,
}

impl Flow<'_> {
    fn needs_empty_buffer(&mut self, byte: usize, cause: &'static str) {
        if self.buffer.here && !self.conditional.iter().any(|part| part.contains(&byte)) {
            self.fault.get_or_insert((byte, cause));
        }
    }

    fn is_output(&self, expression: &Expr) -> bool {
        match expression {
            Expr::Reference(inner) => self.is_output(&inner.expr),
            Expr::Unary(inner) => self.is_output(&inner.expr),
            _ => self.outputs.contains(&last_name(expression)),
        }
    }

    /// Follows the solution's own functions of this name, and tells whether it has any.
    fn call(&mut self, name: &str, are_outputs: &[bool]) -> bool {
        let Some(functions) = self.definitions.functions.get(name) else { return false };
        let caller = self.buffer;
        let key = (name.to_owned(), are_outputs.to_vec(), caller.here);
        if !self.results.contains_key(&key) {
            // This serves a call of the function inside itself.
            self.results.insert(key.clone(), caller.here);
            let mut after = false;
            for (parameters, body) in functions {
                let given = parameters.iter().zip(are_outputs).filter(|(_, &is_output)| is_output);
                let outputs = given.flat_map(|(pattern, _)| names_in(pattern)).collect();
                let outer = std::mem::replace(&mut self.outputs, outputs);
                self.buffer = Buffer { here: caller.here, ..Buffer::default() };
                self.visit_block(body);
                after |= self.buffer.here || self.buffer.at_a_return;
                self.outputs = outer;
            }
            self.results.insert(key.clone(), after);
        }
        self.buffer = Buffer { here: self.results[&key], ..caller };
        true
    }

    fn visit_call<'a>(
        &mut self,
        name: &str,
        byte: usize,
        arguments: impl Iterator<Item = &'a Expr>,
    ) {
        let arguments = Vec::from_iter(arguments);
        let are_outputs = Vec::from_iter(arguments.iter().map(|argument| self.is_output(argument)));
        for argument in
            arguments.iter().filter(|argument| !self.is_output(argument)).collect::<Vec<_>>()
        {
            self.visit_expr(argument);
        }
        if self.call(name, &are_outputs) {
            return;
        }
        // A program that fails on purpose has no output to lose.
        let is_failure = matches!(arguments[..], [status @ Expr::Lit(_)] if !quote::quote!(#status).to_string().starts_with('0'));
        match name {
            "stdout" => self.needs_empty_buffer(byte, OVERTAKES),
            "exit" if !is_failure => self.needs_empty_buffer(byte, DROPS),
            _ => {}
        }
        self.buffer.here =
            !["exit", "stop"].contains(&name) && (self.buffer.here || are_outputs.contains(&true));
    }

    /// One of `branches` runs. `None` stands for one that does nothing.
    fn visit_branches<'a>(
        &mut self,
        branches: impl Iterator<Item = Option<&'a Expr>>,
        mut after: bool,
        before: bool,
    ) {
        for branch in branches {
            self.buffer.here = before;
            branch.into_iter().for_each(|branch| self.visit_expr(branch));
            after |= self.buffer.here;
        }
        self.buffer.here = after;
    }

    /// A loop or a closure may run again, after what it wrote before.
    fn visit_twice(&mut self, expression: &Expr) {
        let outer = self.buffer;
        for _ in 0..2 {
            let before = self.buffer.here;
            visit::visit_expr(self, expression);
            let is_closure = matches!(expression, Expr::Closure(_));
            self.buffer.here |= before
                || self.buffer.at_a_break
                || is_closure && self.buffer.at_a_return && !outer.at_a_return;
            // If nothing has changed, a second turn finds nothing new.
            if self.buffer.here == before {
                break;
            }
        }
        self.buffer.at_a_break = outer.at_a_break;
    }
}

impl Visit<'_> for Flow<'_> {
    fn visit_item(&mut self, _: &syn::Item) {}

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Call(call) => {
                self.visit_call(&last_name(&call.func), range(&call.func).start, call.args.iter())
            }
            Expr::MethodCall(call) if call.method == "flush" && self.is_output(&call.receiver) => {
                self.buffer.here = false
            }
            Expr::MethodCall(call) => {
                self.visit_expr(&call.receiver);
                // The dot keeps a method apart from `exit`, `stop` and `stdout`.
                let name = call.method.to_string();
                let name = if self.definitions.functions.contains_key(&name) {
                    name
                } else {
                    format!(".{name}")
                };
                self.visit_call(&name, range(&call.method).start, call.args.iter());
            }
            Expr::Path(_) => self.buffer.here |= self.is_output(expression),
            Expr::If(choice) => {
                self.visit_expr(&choice.cond);
                let before = self.buffer.here;
                self.visit_block(&choice.then_branch);
                let otherwise = choice.else_branch.as_ref().map(|(_, branch)| &**branch);
                self.visit_branches([otherwise].into_iter(), self.buffer.here, before);
            }
            Expr::Match(choice) => {
                self.visit_expr(&choice.expr);
                self.visit_branches(
                    choice.arms.iter().map(|arm| Some(&*arm.body)),
                    false,
                    self.buffer.here,
                );
            }
            Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_) | Expr::Closure(_) => {
                self.visit_twice(expression)
            }
            Expr::Return(_) => {
                visit::visit_expr(self, expression);
                self.buffer.at_a_return |= std::mem::take(&mut self.buffer.here);
            }
            Expr::Break(_) | Expr::Continue(_) => {
                visit::visit_expr(self, expression);
                self.buffer.at_a_break |= std::mem::take(&mut self.buffer.here);
            }
            _ => visit::visit_expr(self, expression),
        }
    }

    fn visit_local_init(&mut self, init: &syn::LocalInit) {
        self.visit_expr(&init.expr);
        let otherwise = init.diverge.as_ref().map(|(_, branch)| &**branch);
        self.visit_branches([otherwise].into_iter(), self.buffer.here, self.buffer.here);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let mut words = words_in(&call.path);
        let own = Vec::from_iter(
            words.iter().filter_map(|name| self.definitions.macros.get(name)).flatten().cloned(),
        );
        words.extend(own);
        if words.contains("println") || words.contains("print") {
            self.needs_empty_buffer(range(call).start, OVERTAKES);
        }
        words.extend(words_in(&call.tokens));
        self.buffer.here |= !words.is_disjoint(&self.outputs);
    }
}

/// The last name of a path, or else nothing.
fn last_name(expression: &Expr) -> String {
    let Expr::Path(path) = expression else { return String::new() };
    path.path.segments.last().map_or(String::new(), |last| last.ident.to_string())
}

fn names_in(pattern: &Pat) -> Option<String> {
    match pattern {
        Pat::Ident(name) => Some(name.ident.to_string()),
        Pat::Type(typed) => names_in(&typed.pat),
        _ => None,
    }
}

#[test]
fn only_output_that_could_be_lost_or_overtaken_is_a_fault() {
    let has_fault = |body: &str| {
        let text = format!(
            "fn main() {{ run(\"\", |input, out| {{ {body} }}) }}
            fn show(to: &mut dyn Write) {{ writeln!(to); }}
            fn shout() {{ println!(); }}"
        );
        first_fault(&Solution::of_code(crate::code::Code::new(text)).unwrap()).is_some()
    };
    for body in [
        "write_line(out, 1)?; println!();",
        "show(out); shout();",
        "for _ in 0..2 { print!(); out.write_all(b)?; }",
        "if a { show(out); } std::process::exit(0)",
        "loop { show(out); break; } stdout().write(b)",
    ] {
        assert!(has_fault(body), "{body}");
    }
    for body in [
        "println!(); std::process::exit(0)",
        "shout(); show(out); eprintln!();",
        "show(out); out.flush()?; shout(); exit(0)",
        "if a { show(out); return Ok(()); } shout();",
        "match a { 1 => show(out), _ => shout() }",
        "show(out); #[cfg(debug_assertions)] println!(); maze.exit(0); exit(1)",
    ] {
        assert!(!has_fault(body), "{body}");
    }
}
