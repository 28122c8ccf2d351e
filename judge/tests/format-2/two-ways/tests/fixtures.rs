#[test]
fn fixtures() {
    insta::glob!("../../fixtures/two-ways", "**/*.in", |input| {
        let report = testkit::run_fixture(env!("CARGO_BIN_EXE_two-ways"), input);
        insta::with_settings!({ snapshot_suffix => testkit::fixture_name(input) }, {
            insta::assert_snapshot!("fixture", report);
        });
    });
}
