#[macro_use]
extern crate boj0;

use boj0::*;

trait Count {
    fn count(&self) -> usize {
        2
    }
}

impl Count for Counter {}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    drop(String::new());
    println!("{}", Counter.count() + corners!());
    Ok(flush(&mut std::io::stdout())?)
}
