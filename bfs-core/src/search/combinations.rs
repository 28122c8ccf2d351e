//! Every way to choose or to order some items.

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

/// Every order of `items`, such as the stops of a tour. The first is that of `items`, and equal items
/// count as different ones.
///
/// ```
/// let orders: Vec<String> = bfs_core::permutations(&['a', 'b', 'c']).map(String::from_iter).collect();
/// assert_eq!(orders, ["abc", "acb", "bac", "bca", "cab", "cba"]);
/// ```
pub fn permutations<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    let orders = std::iter::successors(Some(Vec::from_iter(0..items.len())), |order| {
        // The falling tail has no later order. So the index before it grows by as little as it can.
        let growing = order.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let mut next = order.clone();
        next.swap(growing, order.iter().rposition(|&index| index > order[growing])?);
        next[growing + 1..].reverse();
        Some(next)
    });
    orders.map(|order| order.iter().map(|&index| items[index].clone()).collect())
}
