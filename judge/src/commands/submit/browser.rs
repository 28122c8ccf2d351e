//! Opens a page. Its address comes from a file, so it never reaches a shell.

use anyhow::{anyhow, ensure, Context, Result};
use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

pub fn open(address: &str) -> Result<()> {
    let is_web = ["http://", "https://"].iter().any(|start| address.starts_with(start));
    let is_plain = !address.contains(|letter: char| letter.is_control() || letter.is_whitespace());
    ensure!(is_web && is_plain, "that is no http or https address");
    if let Some(browsers) = env::var_os("BROWSER").filter(|browsers| !browsers.is_empty()) {
        let mut tries = env::split_paths(&browsers).map(|browser| start(&browser, address));
        return tries.find(Result::is_ok).unwrap_or(Err(anyhow!("cannot run $BROWSER")));
    }
    // With no desktop, a browser for text would take over the terminal.
    let desktops = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    let has_desktop =
        desktops.iter().any(|name| env::var_os(name).is_some_and(|value| !value.is_empty()));
    ensure!(has_desktop || cfg!(any(windows, target_os = "macos")), "there is no desktop");
    Ok(opener::open_browser(address)?)
}

/// By convention, an entry of `$BROWSER` may have arguments, with `%s` for the address.
fn start(browser: &Path, address: &str) -> Result<()> {
    let line = browser.to_string_lossy();
    let words = if browser.is_file() { vec![&*line] } else { line.split_whitespace().collect() };
    let mut command = Command::new(words.first().context("it is empty")?);
    command.args(words[1..].iter().map(|word| word.replace("%s", address)));
    command.args((!line.contains("%s")).then_some(address));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // In a group of its own, it outlives a Ctrl-C in this terminal.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    Ok(command.spawn().map(drop)?)
}
