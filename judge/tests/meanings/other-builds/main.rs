use bfs_core::*;

fn main() {
    #[cfg(debug_assertions)]
    println!("{}", KING.len());
    #[cfg(not(debug_assertions))]
    println!("{}", Size::new(2, 3).border().count());
}
