//! `submit`, with a script for a browser and another for the clipboard of Windows.

use crate::{folder_with, judge_command, Run};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use tempfile::TempDir;

fn contest(page: &str) -> TempDir {
    let folder = folder_with(&[
        ("fixtures/a/metadata.yaml", &format!("externalLink: {page:?}")),
        ("fixtures/a/1.in", ""),
        ("fixtures/a/1.out", "6"),
        ("bin/browser", "#!/bin/sh\necho \"$@\" > opening && mv opening opened"),
        ("bin/clip.exe", "#!/bin/sh\ncat > copied"),
    ]);
    for tool in ["bin/browser", "bin/clip.exe"] {
        fs::set_permissions(folder.path().join(tool), fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

fn submit(folder: &Path, flags: &[&str], has_clipboard: bool) -> Run {
    let mut command = judge_command(folder, &[&["submit"], flags].concat());
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"] {
        command.env_remove(variable);
    }
    let path = format!("{}/bin:{}", folder.display(), std::env::var("PATH").unwrap());
    command.env("PATH", path).env("BROWSER", "missing:browser --new-tab");
    Run::of(command.envs(has_clipboard.then_some(("WSL_DISTRO_NAME", "Debian"))))
}

fn copied(folder: &Path) -> Option<String> {
    let bytes = fs::read(folder.join("copied")).ok()?;
    String::from_utf16(&Vec::from_iter(
        bytes.chunks(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]])),
    ))
    .ok()
}

#[test]
fn a_file_is_copied_and_its_form_is_opened_only_if_it_passes() {
    let folder = contest("https://codeforces.com/contest/1/problem/A");
    let here = folder.path();
    fs::write(here.join("a.py"), "print(5)").unwrap();
    submit(here, &[], true).assert(1, "a.py was not copied");
    fs::write(here.join("a.py"), "print(6) # 불").unwrap();
    submit(here, &["--max-bytes=5"], true).assert(1, "takes only 5");
    assert!(copied(here).is_none() && !here.join("opened").exists());

    submit(here, &[], true).assert(0, "verdict: accepted (a.py)");
    assert_eq!(copied(here).unwrap(), "print(6) # 불");
    let wait = || std::thread::sleep(std::time::Duration::from_millis(20));
    let opened =
        (0..1000).find_map(|_| fs::read_to_string(here.join("opened")).map_err(|_| wait()).ok());
    assert_eq!(opened.unwrap(), "--new-tab https://codeforces.com/contest/1/submit/A\n");

    fs::write(here.join("a.py"), "print(5)").unwrap();
    submit(here, &["--force"], true).assert(0, "wrong answer");
    assert_eq!(copied(here).unwrap(), "print(5)");
}

#[test]
fn the_bundle_itself_is_judged_and_no_other_address_is_opened() {
    let folder = contest("file:///etc/hosts");
    let here = folder.path();
    fs::write(here.join("six.rs"), "pub const SIX: u32 = 6;").unwrap();
    // The line is the 2nd in its own file, and the 8th in the bundle.
    fs::write(here.join("a.rs"), "mod six;\nfn main() { print!(\"{}\", six::SIX + line!() - 8) }")
        .unwrap();
    let run = submit(here, &[], false);
    run.assert(0, "no browser was opened (that is no http or https address)");
    let (_, rest) = run.stderr.split_once("the file to submit is ").unwrap();
    assert!(fs::read_to_string(rest.lines().next().unwrap()).unwrap().contains("SIX: u32"));
}
