//! Puts text on the clipboard, where it stays after the command has ended.

use anyhow::{ensure, Context, Result};
use base64::prelude::{Engine, BASE64_STANDARD};
use std::env::var_os;
use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};

/// Returns which clipboard has it.
pub fn copy(text: &str) -> Result<&'static str> {
    if var_os("SSH_CONNECTION").or(var_os("SSH_TTY")).is_some() && io::stderr().is_terminal() {
        // The user sits at another machine. This sequence, OSC 52, asks their terminal to copy.
        write!(io::stderr(), "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))?;
        return Ok("your terminal's clipboard, if the terminal allows that");
    }
    let from_wsl =
        var_os("WSL_DISTRO_NAME").context("it is no WSL").and_then(|_| copy_to_windows(text));
    from_wsl.or_else(|_| system::copy(text)).and(Ok("the clipboard"))
}

/// In any other encoding than UTF-16, clip.exe would use the console's code page.
fn copy_to_windows(text: &str) -> Result<()> {
    let mut clip = Command::new("clip.exe").stdin(Stdio::piped()).spawn()?;
    let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    clip.stdin.take().context("no pipe")?.write_all(&bytes)?;
    ensure!(clip.wait()?.success(), "clip.exe fails");
    Ok(())
}

pub use system::hold;

/// Windows and macOS keep the text themselves.
#[cfg(any(windows, target_os = "macos"))]
mod system {
    pub fn copy(text: &str) -> anyhow::Result<()> {
        Ok(arboard::Clipboard::new()?.set_text(text)?)
    }

    pub fn hold() -> anyhow::Result<()> {
        copy(&std::io::read_to_string(std::io::stdin())?)
    }
}

/// On X11 and Wayland, a program must stay to hand the text out. A second copy of this one does that.
#[cfg(not(any(windows, target_os = "macos")))]
mod system {
    use anyhow::{ensure, Context, Result};
    use arboard::Clipboard;
    use judge_core::run::runner::own_program;
    use std::io::{self, BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    const READY: &str = "ready";

    pub fn copy(text: &str) -> Result<()> {
        let mut holder = Command::new(own_program()?);
        holder.arg("hold-clipboard").current_dir("/").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut holder = holder.stderr(Stdio::null()).spawn()?;
        holder.stdin.take().context("no pipe")?.write_all(text.as_bytes())?;
        let mut reply = String::new();
        BufReader::new(holder.stdout.take().context("no pipe")?).read_line(&mut reply)?;
        ensure!(reply.trim() == READY, "neither X11 nor Wayland answers");
        Ok(())
    }

    /// Holds standard input on the clipboard, until something else is copied.
    pub fn hold() -> Result<()> {
        // Closing the terminal must not end it.
        let _ = nix::unistd::setsid();
        let text = io::read_to_string(io::stdin())?;
        let mut clipboard = Clipboard::new()?;
        clipboard.set_text(&text)?;
        writeln!(io::stdout(), "{READY}")?;
        // This also ends with the desktop, which arboard's own way of waiting does not.
        while clipboard.get_text().is_ok_and(|held| held == text) {
            std::thread::sleep(std::time::Duration::from_secs(2));
        }
        Ok(())
    }
}
