#[test]
fn fixtures() {
    insta::glob!("../../fixtures/boj0", "**/*.in", |input| {
        let report = testkit::run_fixture(env!("CARGO_BIN_EXE_boj0"), input);
        insta::with_settings!({ snapshot_suffix => testkit::fixture_name(input) }, {
            insta::assert_snapshot!("fixture", report);
        });
    });
}
