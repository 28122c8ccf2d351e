use crate::{judge, judge_command, judge_in};
use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::io::BufReader;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../fixtures");

#[test]
fn text_is_legible_without_colour() {
    let fixtures = [
        ("boj5427", "statement-example"),
        ("boj16973", "around-a-pillar"),
        ("boj16973", "finish-on-a-wall"),
    ];
    let show = |(problem, name)| {
        judge(&["show", problem, &format!("{FIXTURES}/{problem}/{name}.in")]).stdout
    };
    insta::assert_snapshot!(fixtures.map(show).join("\n"));
}

#[test]
fn colour_adds_nothing_but_colour() {
    let arguments = ["show", "4179", "boj4179/detour-ahead-of-the-fire.in"];
    let coloured = judge_command(FIXTURES.as_ref(), &arguments)
        .env("CLICOLOR_FORCE", "1")
        .env_remove("NO_COLOR")
        .output();
    let coloured = String::from_utf8(coloured.unwrap().stdout).unwrap();
    assert!(coloured.contains('\x1b'));
    assert_eq!(
        console::strip_ansi_codes(&coloured),
        judge_in(FIXTURES.as_ref(), &arguments).stdout
    );
}

#[test]
fn pictures_cope_with_the_longest_route() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map"), judge(&["gen", "4179", "snake"]).stdout).unwrap();
    let text = judge_in(folder.path(), &["show", "4179", "map"]).stdout;
    assert!(text.split(':').next().unwrap().parse::<usize>().unwrap() > 490_000);
    let open = |name| {
        assert_eq!(judge_in(folder.path(), &["show", "4179", "map", "-o", name]).status, Some(0));
        BufReader::new(File::open(folder.path().join(name)).unwrap())
    };
    assert_eq!(png::Decoder::new(open("a.png")).read_info().unwrap().info().size(), (1000, 1000));
    let frames: Vec<_> =
        gif::Decoder::new(open("a.gif")).unwrap().into_iter().map(Result::unwrap).collect();
    assert!(frames.len() == 61 && frames.windows(2).all(|pair| pair[0].buffer != pair[1].buffer));
    assert_eq!(judge_in(folder.path(), &["show", "4179", "map", "-o", "a.jpg"]).status, Some(2));
}
