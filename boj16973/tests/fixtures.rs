#[test]
fn fixtures() {
    insta::glob!("../../fixtures/boj16973", "**/*.in", |input| {
        let report = testkit::run_fixture(env!("CARGO_BIN_EXE_boj16973"), input);
        insta::with_settings!({ snapshot_suffix => testkit::fixture_name(input) }, {
            insta::assert_snapshot!("fixture", report);
        });
    });
}
