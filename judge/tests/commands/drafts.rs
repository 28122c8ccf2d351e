//! Mistakes that the compiler finds. The bundler reports them as rustc does.

use crate::cutting::area;
use crate::Copy;

#[test]
fn options_that_cannot_go_together_do_not_compile() {
    let workspace = Copy::empty();
    for options in [
        ".avoiding(&fires).steps(KING)",
        ".avoiding(&fires).paid_steps(&open, KING)",
        ".steps(KING).avoiding(&fires)",
        ".budget(1, &open, KING).paid_steps(&open, KING)",
    ] {
        let line = format!("let (open, fires) = (BitGrid::new(size), Marks::default()); Wave::new(&open, []){options}.reached();");
        let error = workspace.bundle_text(&area("", &line), &[]).unwrap_err();
        assert!(
            error.contains("mine.rs:6") && error.contains("OptionsCannotBeCombined"),
            "{error}"
        );
    }
}
