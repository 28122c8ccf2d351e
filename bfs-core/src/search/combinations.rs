//! Every way to choose some items.

/// Every way to choose `count` of `items`, such as the places for three new walls. Each keeps the
/// order of `items`.
///
/// ```
/// let pairs: Vec<Vec<char>> = bfs_core::combinations(&['a', 'b', 'c'], 2).collect();
/// assert_eq!(pairs, [['a', 'b'], ['a', 'c'], ['b', 'c']]);
/// ```
pub fn combinations<T: Clone>(items: &[T], count: usize) -> impl Iterator<Item = Vec<T>> + '_ {
    let first = (count <= items.len()).then(|| Vec::from_iter(0..count));
    let choices = std::iter::successors(first, move |chosen| {
        // The last index that has room moves on by one, and those after it follow it closely.
        let moving = (0..count).rfind(|&place| chosen[place] < items.len() - count + place)?;
        let moved = chosen[moving] + 1..;
        Some(chosen[..moving].iter().copied().chain(moved).take(count).collect())
    });
    choices.map(|chosen| chosen.iter().map(|&index| items[index].clone()).collect())
}
