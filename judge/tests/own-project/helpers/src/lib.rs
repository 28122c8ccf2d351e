pub mod order;

pub fn is_prime(number: u64) -> bool {
    number > 1 && (2..number).all(|divisor| number % divisor != 0)
}

#[macro_export]
macro_rules! raise {
    ($best:expr, $offer:expr) => {
        $best = $crate::order::larger($best, $offer)
    };
}
