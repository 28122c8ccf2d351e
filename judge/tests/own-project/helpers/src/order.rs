pub fn larger<T: Ord>(first: T, second: T) -> T {
    first.max(second)
}

#[test]
fn two_is_larger_than_one() {
    assert_eq!(larger(1, 2), 2);
}
