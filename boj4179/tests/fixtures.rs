#[test]
fn fixtures() {
    insta::glob!("../../fixtures/boj4179", "**/*.in", |input| {
        let report = testkit::run_fixture(env!("CARGO_BIN_EXE_boj4179"), input);
        insta::assert_snapshot!("fixture", report);
    });
}
