//! Makes a failing input smaller, until nothing more can be removed.

use super::case::{cells, Case, FLOOR};
use anyhow::Result;
use itertools::iproduct;
use std::ops::Range;

/// One kind of removal: how many things it could remove, and the input without a run of them.
type Count<'a> = &'a dyn Fn(&[Case]) -> usize;
type Remove<'a> = &'a dyn Fn(&[Case], Range<usize>) -> Option<Vec<Case>>;

struct Shrinker<F> {
    cases: Vec<Case>,
    still_fails: F,
    has_shrunk: bool,
}

/// The last input that `still_fails` takes is the smallest. It must reject what is not legal.
pub fn shrink(cases: Vec<Case>, still_fails: impl FnMut(&[Case]) -> Result<bool>) -> Result<()> {
    let mut shrinker = Shrinker { cases, still_fails, has_shrunk: true };
    while std::mem::take(&mut shrinker.has_shrunk) {
        shrinker.sweep(&<[Case]>::len, &|cases, run| {
            (run.len() < cases.len()).then(|| [&cases[..run.start], &cases[run.end..]].concat())
        })?;
        for index in 0..shrinker.cases.len() {
            for (with_body, axis) in iproduct!([false, true], 0..2) {
                shrinker.sweep_case(
                    index,
                    |case| case.size()[axis],
                    |case, run| without_lines(case, axis, run, with_body),
                )?;
            }
            for axis in 0..2 {
                shrinker.sweep_case(
                    index,
                    |case| case.body[axis],
                    |case, run| with_less_body(case, axis, run),
                )?;
            }
            shrinker.sweep_case(index, |case| obstacles(case).count(), without_obstacles)?;
        }
    }
    Ok(())
}

impl<F: FnMut(&[Case]) -> Result<bool>> Shrinker<F> {
    /// Tries to remove long runs first, and single things last.
    fn sweep(&mut self, count: Count, remove: Remove) -> Result<()> {
        let mut length = count(&self.cases);
        while length > 0 {
            let mut from = 0;
            while from < count(&self.cases) {
                match remove(&self.cases, from..count(&self.cases).min(from + length)) {
                    Some(less) if (self.still_fails)(&less)? => {
                        (self.cases, self.has_shrunk) = (less, true)
                    }
                    _ => from += length,
                }
            }
            length /= 2;
        }
        Ok(())
    }

    fn sweep_case(
        &mut self,
        index: usize,
        count: impl Fn(&Case) -> usize,
        remove: impl Fn(&Case, Range<usize>) -> Option<Case>,
    ) -> Result<()> {
        self.sweep(&|cases| count(&cases[index]), &|cases, run| {
            Some([&cases[..index], &[remove(&cases[index], run)?], &cases[index + 1..]].concat())
        })
    }
}

/// Without some rows or columns. `with_body` also takes them out of the mover at its start.
fn without_lines(case: &Case, axis: usize, run: Range<usize>, with_body: bool) -> Option<Case> {
    let mut less = case.clone();
    let removed_before = |line: usize| line.clamp(run.start, run.end) - run.start;
    if with_body {
        less.body[axis] -=
            removed_before(case.start[axis] + case.body[axis]) - removed_before(case.start[axis]);
    }
    let last = (case.size()[axis] - run.len())
        .checked_sub(less.body[axis])
        .filter(|_| less.body[axis] > 0)?;
    for at in less.finish.iter_mut().chain([&mut less.start]) {
        at[axis] = (at[axis] - removed_before(at[axis])).min(last);
    }
    match axis {
        0 => drop(less.map.drain(run)),
        _ => less.map.iter_mut().for_each(|row| drop(row.drain(run.clone()))),
    }
    Some(less)
}

/// With the mover cut from its near side or from its far side.
fn with_less_body(case: &Case, axis: usize, run: Range<usize>) -> Option<Case> {
    let mut less = case.clone();
    less.body[axis] -= run.len();
    if run.start == 0 {
        less.finish.iter_mut().chain([&mut less.start]).for_each(|at| at[axis] += run.len());
    }
    (less.body[axis] > 0 && (run.start == 0 || run.end == case.body[axis])).then_some(less)
}

fn obstacles(case: &Case) -> impl Iterator<Item = [usize; 2]> + '_ {
    cells(case.size()).filter(|&[row, col]| case.map[row][col] != FLOOR)
}

fn without_obstacles(case: &Case, run: Range<usize>) -> Option<Case> {
    let mut less = case.clone();
    obstacles(case).take(run.end).skip(run.start).for_each(|[row, col]| less.map[row][col] = FLOOR);
    Some(less)
}
