//! A path that costs as much as its worst move.

use super::cost::{Cost, CostThatAddsUp};
use super::cost_tuples::Part;

/// A cost that does not add up: a path costs as much as its worst move.
///
/// It holds an integer or an `f64` that is not negative, and a distance is then a `u64` or an `f64`.
/// In [`Paths`](crate::Paths), a path counts only if it is also the best to each state on the way.
///
/// ```
/// use bfs_core::{dijkstra, Bottleneck};
///
/// // The highest pass on the best way from town 0 to town 2.
/// let passes = [vec![(1, 5), (2, 8)], vec![(2, 6)], vec![]];
/// let search = dijkstra(3, [0], |from, next| {
///     next.extend(passes[from].iter().map(|&(to, height)| (to, Bottleneck(height))));
/// });
/// assert_eq!(search.distance_to(|town| town == 2), Some(6));
/// ```
///
/// In a tuple, or with `guided_by`, it would give wrong answers. So neither compiles:
///
/// ```compile_fail,E0277
/// use bfs_core::{dijkstra, Bottleneck};
/// dijkstra(2, [0], |_, next| next.push(1, (Bottleneck(5), 1))).distance_to(|_| true);
/// ```
///
/// ```compile_fail,E0277
/// use bfs_core::{dijkstra, Bottleneck};
/// dijkstra(2, [0], |_, next| next.push(1, Bottleneck(5))).guided_by(|_| 0).distance_to(|_| true);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bottleneck<T>(pub T);

impl<T: CostThatAddsUp> Cost for Bottleneck<T>
where
    T::Total: Part,
{
    type Total = T::Total;

    #[inline]
    fn added_to(self, total: T::Total) -> Option<T::Total> {
        let own = self.0.added_to(T::Total::default())?;
        Some(if own > total { own } else { total })
    }
}
