const CLEAN: &str = "4 5\n#####\nFJ..#\nF##..\n#####\n";

#[test]
fn every_form_gives_the_clean_answer() {
    testkit::assert_every_form_gives(boj4179::solve, CLEAN, "5\n");
}

#[test]
fn no_bytes_make_it_panic_or_hang() {
    testkit::assert_survives_any_bytes(boj4179::solve, CLEAN);
}
