//! `test --watch`: runs the same command without that flag, again after each save.

use super::subject::{fixtures_for, solution_named, Subject};
use anyhow::Result;
use judge_core::problem::locate::name_of;
use judge_core::project::fixtures_of;
use judge_core::run::interrupt;
use judge_core::run::runner::own_program;
use judge_core::source::Source;
use judge_core::text::say;
use notify::event::{EventKind, ModifyKind};
use notify::{Event, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// An editor saves in several steps. It has finished when it has been quiet for so long.
const QUIET: Duration = Duration::from_millis(80);

pub fn run(subject: &Subject, cases: Option<&Path>) -> Result<bool> {
    interrupt::lifeline()?;
    let paths = watched_paths(subject, cases)?;
    let (saved, saves) = mpsc::channel();
    let wanted = paths.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| is_save(&event, &wanted)) {
            let _ = saved.send(());
        }
    })?;
    while interrupt::check().is_ok() {
        // An editor may put a new file in the place of the old one, so it is the folder that is watched.
        for path in &paths {
            let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(path);
            watcher.watch(
                folder,
                if folder == path { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive },
            )?;
        }
        let mut judge = Some(start()?);
        while interrupt::check().is_ok() && saves.recv_timeout(QUIET).is_err() {
            if judge.take_if(|judge| !matches!(judge.try_wait(), Ok(None))).is_some() {
                say("waiting for a save; Ctrl-C stops");
            }
        }
        judge.map(end).transpose()?;
        while saves.recv_timeout(QUIET).is_ok() {}
        say("");
    }
    // A shell gives this status to a program that Ctrl-C has ended.
    std::process::exit(130)
}

/// The files and the folders whose changes matter. Some may not exist yet.
fn watched_paths(subject: &Subject, cases: Option<&Path>) -> Result<Vec<PathBuf>> {
    let source = subject.source()?;
    let name = subject.name(&source);
    let mut paths = Vec::from_iter(subject.flags.files().cloned().chain(cases.map(PathBuf::from)));
    paths.push(fixtures_for(&solution_named(&name).unwrap_or_default().unwrap_or(source.clone())));
    paths.push(fixtures_of(&name_of(&name)));
    paths.extend(Some(name).filter(|name| name.is_dir()));
    paths.extend(source.file().into_iter().chain(judge_bundle::draft::files_of(&source)));
    match &source {
        Source::Binary(binary, _) => {
            let libraries = binary.package.dependencies.iter().flat_map(|own| own.path.clone());
            paths.extend(
                libraries
                    .map(PathBuf::from)
                    .chain([binary.folder()])
                    .map(|folder| folder.join("src")),
            );
            paths.push(binary.package.manifest_path.clone().into());
        }
        Source::Command(words) => {
            paths.extend(words.iter().map(PathBuf::from).filter(|word| word.is_file()))
        }
        Source::File(_) => {}
    }
    paths
        .iter()
        .map(|path| Ok(path.canonicalize().or_else(|_| std::path::absolute(path))?))
        .collect()
}

fn is_save(event: &Event, wanted: &[PathBuf]) -> bool {
    let is_wanted = |changed: &PathBuf| {
        // Editors and Cargo keep files of their own among the user's.
        let is_noise = |below: &Path| {
            below
                .iter()
                .map(|part| part.to_string_lossy())
                .any(|part| part.starts_with(['.', '#']) || part.ends_with('~') || part == "target")
        };
        wanted.iter().any(|path| {
            path.starts_with(changed)
                || changed.strip_prefix(path).is_ok_and(|below| !is_noise(below))
        })
    };
    !matches!(event.kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_)))
        && event.paths.iter().any(is_wanted)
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
