#[test]
fn fixtures() {
    insta::glob!("../../fixtures/mean-distance", "**/*.in", |input| {
        let report = testkit::run_fixture(env!("CARGO_BIN_EXE_mean-distance"), input);
        insta::with_settings!({ snapshot_suffix => testkit::fixture_name(input) }, {
            insta::assert_snapshot!("fixture", report);
        });
    });
}
