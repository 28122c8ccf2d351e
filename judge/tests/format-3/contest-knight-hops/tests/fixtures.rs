#[test]
fn fixtures() {
    let is_written = !include_str!("../src/lib.rs").contains("todo!(\"write the solution\")");
    assert!(is_written, "contest-knight-hops is not solved yet: write `solve` in contest-knight-hops/src/lib.rs");
    insta::with_settings!({ allow_empty_glob => true }, {
        insta::glob!("../../fixtures/contest-knight-hops", "**/*.in", |input| {
            let report = testkit::run_fixture(env!("CARGO_BIN_EXE_contest-knight-hops"), input);
            insta::with_settings!({ snapshot_suffix => testkit::fixture_name(input) }, {
                insta::assert_snapshot!("fixture", report);
            });
        });
    });
}
