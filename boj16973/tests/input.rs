const CLEAN: &str = "3 5\n0 0 1 0 0\n0 0 0 0 0\n0 0 0 0 0\n2 2 1 1 1 4\n";

#[test]
fn every_form_gives_the_clean_answer() {
    testkit::assert_every_form_gives(boj16973::solve, CLEAN, "5\n");
}

#[test]
fn no_bytes_make_it_panic_or_hang() {
    testkit::assert_survives_any_bytes(boj16973::solve, CLEAN);
}
