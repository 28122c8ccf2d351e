pub mod any_steps;
pub mod four_way;
mod tiles;
