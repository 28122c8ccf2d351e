const CLEAN: &str = "2\n5 4\n#####\n*@..#\n*##..\n#####\n4 3\n####\n#@*.\n####\n";

#[test]
fn every_form_gives_the_clean_answer() {
    testkit::assert_every_form_gives(boj5427::solve, CLEAN, "5\nIMPOSSIBLE\n");
}

#[test]
fn no_bytes_make_it_panic_or_hang() {
    testkit::assert_survives_any_bytes(boj5427::solve, CLEAN);
}
