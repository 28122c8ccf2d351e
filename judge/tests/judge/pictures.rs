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
#[ignore = "slow: .ci/run runs it"]
fn pictures_cope_with_the_longest_route() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map"), judge(&["gen", "4179", "snake"]).stdout).unwrap();
    let text = judge_in(folder.path(), &["show", "4179", "map"]).stdout;
    assert!(text.split(':').next().unwrap().parse::<usize>().unwrap() > 490_000);
    let open = |name| {
        judge_in(folder.path(), &["show", "4179", "map", "-o", name]).assert(0, "wrote");
        BufReader::new(File::open(folder.path().join(name)).unwrap())
    };
    assert_eq!(png::Decoder::new(open("a.png")).read_info().unwrap().info().size(), (1000, 1000));
    let frames: Vec<_> =
        gif::Decoder::new(open("a.gif")).unwrap().into_iter().map(Result::unwrap).collect();
    assert!(frames.len() == 61 && frames.windows(2).all(|pair| pair[0].buffer != pair[1].buffer));
    judge_in(folder.path(), &["show", "4179", "map", "-o", "a.jpg"])
        .assert(2, "cannot write a.jpg");
}

#[test]
fn times_show_a_tie() {
    let folder = crate::folder_with(&[("map", "2\n1 1\n@\n5 3\n#####\n#@..*\n.####\n")]);
    let run = judge_in(folder.path(), &["show", "5427", "map", "--case=2", "--times"]);
    assert!(run.stdout.contains("\n  # 0/3 1/2 2/1 3/0\n-/-   #"), "{}", run.stdout);
    fs::write(folder.path().join("map"), "1 3\nJ.F\n").unwrap();
    assert!(judge_in(folder.path(), &["show", "4179", "map", "--times"])
        .stdout
        .contains("0/2 1=1 2/0"));
}

#[cfg(target_os = "linux")]
#[test]
fn one_case_of_many_costs_the_memory_of_one() {
    let folder = crate::folder_with(&[("a.out", "")]);
    let maps = judge(&["gen", "5427", "maze", "--side=500", "--maps=40"]).stdout;
    fs::write(folder.path().join("a.in"), maps).unwrap();
    let show = [env!("CARGO_BIN_EXE_boj-judge"), "show", "5427", "--case=2", "-o", "a.png"];
    let limits = ["test", "1", "--cases=.", "--time-limit=30", "--memory-limit=40", "--"];
    let run = judge_in(folder.path(), &[&limits[..], &show].concat());
    assert_eq!(run.status, Some(0), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn an_empty_no_color_leaves_colour_on() {
    if crate::has_tool("script") {
        let show = r#""$JUDGE" show 4179 boj4179/tie-with-the-fire.in"#;
        let is_coloured = |no_color: &str| {
            let mut terminal = std::process::Command::new("script");
            terminal
                .args(["-qc", show, "/dev/null"])
                .current_dir(FIXTURES)
                .env_remove("CLICOLOR_FORCE");
            let variables = [
                ("JUDGE", env!("CARGO_BIN_EXE_boj-judge")),
                ("NO_COLOR", no_color),
                ("TERM", "xterm"),
            ];
            terminal.envs(variables).output().unwrap().stdout.contains(&0x1b)
        };
        assert_eq!(["", "1"].map(is_coloured), [true, false]);
    }
}
