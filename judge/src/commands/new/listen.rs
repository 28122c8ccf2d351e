//! Makes a solution for each problem that Competitive Companion sends.

use super::http::{self, Refusal};
use super::page::Page;
use super::place::Place;
use super::write::create_from;
use anyhow::{Context, Result};
use judge_core::metadata::Metadata;
use judge_core::run::interrupt;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::thread::spawn;
use std::time::Duration;

/// One of the ports to which the extension sends by default.
pub const USUAL_PORT: u16 = 10043;

/// Goes on until the user stops it, since a contest's problems may be clicked one by one.
pub fn listen(place: &Place, port: u16) -> Result<()> {
    // From here on, Ctrl-C waits until the crate that is being made is whole.
    interrupt::lifeline()?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
        format!("cannot listen on port {port}; if it is taken, try another of the extension's: --port 27121")
    })?;
    eprintln!(
        "listening on {}: click Competitive Companion on a problem's or a contest's page; Ctrl-C stops",
        listener.local_addr()?
    );
    let (sender, pages) = mpsc::channel();
    // Each client has a thread, so that one that stalls holds up no other.
    spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            spawn(move || receive(stream, &sender));
        }
    });
    while interrupt::check().is_ok() {
        let Ok((page, stream)) = pages.recv_timeout(Duration::from_millis(50)) else { continue };
        let made = create(place, &page);
        if let Err(error) = &made {
            eprintln!("error: {error:#}; still listening");
        }
        let status = if made.is_ok() { "200 OK" } else { "500 Internal Server Error" };
        http::respond(&stream, status, "");
    }
    // A shell gives this status to a program that Ctrl-C has ended.
    std::process::exit(130)
}

fn receive(stream: TcpStream, pages: &Sender<(Page, TcpStream)>) {
    let parse = |body: Vec<u8>| {
        serde_json::from_slice(&body).map_err(|error| {
            Refusal(http::BAD_REQUEST, format!("its JSON is not that of a problem: {error}"))
        })
    };
    match http::read_json(&stream).and_then(parse) {
        Ok(page) => _ = pages.send((page, stream)),
        Err(Refusal(status, cause)) => {
            eprintln!(
                "warning: refused a request, since {}; still listening",
                judge_core::text::excerpt(&cause)
            );
            http::respond(&stream, status, &cause);
            http::drain(&stream);
        }
    }
}

fn create(place: &Place, page: &Page) -> Result<()> {
    let wanted = page.crate_name();
    let (mut statement, notes) = page.statement();
    let is_same_problem = |name: &str| {
        let stored = Metadata::read(&place.root.join("fixtures").join(name)).unwrap_or_default();
        let is_from_this_page =
            stored.link == statement.metadata.link && stored.title == statement.metadata.title;
        place.root.join(place.home_of(name)).exists()
            && (is_from_this_page || page.baekjoon_number().is_some())
    };
    let mut names =
        [wanted.clone()].into_iter().chain((2..1000).map(|number| format!("{wanted}-{number}")));
    let name = names.find(|name| is_same_problem(name) || place.check_free(name).is_ok());
    let name = name.with_context(|| format!("too many crates are named {wanted}"))?;
    if is_same_problem(&name) {
        eprintln!("{name} exists already, so nothing was written");
        return Ok(());
    }
    let is_fetched = |number: &&str| judge_core::fetched::find(number).is_ok();
    statement.metadata.baekjoon = page.baekjoon_number().filter(is_fetched).map(String::from);
    create_from(place, &name, &statement)?;
    notes.iter().for_each(|note| eprintln!("note: {name}: {note}"));
    Ok(())
}
