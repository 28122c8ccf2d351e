//! `test --watch`: runs the same command without that flag, again after each save.

use super::problems::{fixtures_for, Home};
use super::subject::{Names, Subject};
use anyhow::Result;
use judge_core::project::{fixtures_of, Workspace};
use judge_core::run::interrupt;
use judge_core::run::runner::own_program;
use judge_core::saves::Watched;
use judge_core::source::Source;
use judge_core::text::say;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

pub fn run(subject: &Subject, cases: &[PathBuf]) -> Result<bool> {
    interrupt::lifeline()?;
    let mut watched = files_of(subject, cases)?;
    while interrupt::check().is_ok() {
        let before = watched.look();
        let mut judge = Some(start()?);
        let mut now = before;
        while interrupt::check().is_ok() && now == before {
            if judge.take_if(|judge| !matches!(judge.try_wait(), Ok(None))).is_some() {
                say("waiting for a save; Ctrl-C stops");
            }
            now = watched.look_after_a_pause();
        }
        judge.map(end).transpose()?;
        // An editor saves in several steps.
        while std::mem::replace(&mut now, watched.look_after_a_pause()) != now {}
        say("");
        // The save may have added a module or a library. If it has broken the manifest, the judge says so.
        Workspace::forget_all();
        watched = files_of(subject, cases).unwrap_or(watched);
    }
    // A shell gives this status to a program that Ctrl-C has ended.
    std::process::exit(130)
}

/// The files and the folders whose changes matter. Some may not exist yet.
fn files_of(subject: &Subject, cases: &[PathBuf]) -> Result<Watched> {
    let mut watched = Watched::default();
    watched
        .paths
        .extend(subject.flags.files().into_iter().map(PathBuf::from).chain(cases.to_vec()));
    // Any solution here may be saved next, even one that does not exist yet.
    let is_fixed = subject.names_one_file();
    let names = if is_fixed { Some(subject.names()?) } else { subject.names().ok() };
    let mut package = (!is_fixed).then(|| PathBuf::from("."));
    if !is_fixed {
        watched.folders_of_sources.push(".".into());
        watched.listed.extend(["fixtures".into(), fixtures_of("")]);
    }
    if let Some(Names { source, owner, .. }) = &names {
        watched.paths.push(fixtures_for(owner.as_ref().unwrap_or(source)));
        watched.paths.extend(subject.home(owner.as_ref()).iter().flat_map(Home::paths));
        watched.paths.extend(source.file().into_iter().chain(judge_bundle::files_of(source)));
        match source {
            Source::Binary(binary, _) if is_fixed => package = Some(binary.folder()),
            Source::Command(words) => {
                watched.paths.extend(words.iter().map(PathBuf::from).filter(|word| word.is_file()));
            }
            _ => {}
        }
    }
    let Some(package) = package else { return Ok(watched) };
    for package in Workspace::local_packages(&package)? {
        watched.paths.extend(
            ["Cargo.toml", "src"].map(|name| package.manifest_path.with_file_name(name).into()),
        );
        let roots = package.targets.iter().filter(|target| target.is_lib() || target.is_bin());
        watched
            .folders_of_sources
            .extend(roots.map(|target| target.src_path.with_file_name("").into()));
    }
    Ok(watched)
}

fn start() -> Result<Child> {
    let mut arguments = Vec::from_iter(std::env::args_os().skip(1));
    arguments.iter().position(|word| word == "--watch").map(|flag| arguments.remove(flag));
    let mut command = Command::new(own_program()?);
    // In a group of its own, it can be ended together with its compiler.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    Ok(command.args(arguments).stdin(Stdio::null()).spawn()?)
}

fn end(mut judge: Child) -> Result<()> {
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(
        nix::unistd::Pid::from_raw(judge.id() as i32),
        nix::sys::signal::SIGTERM,
    );
    #[cfg(windows)]
    judge.kill()?;
    Ok(judge.wait().map(drop)?)
}
