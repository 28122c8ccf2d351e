pub mod zero_one;
