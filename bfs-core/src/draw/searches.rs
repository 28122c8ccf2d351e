//! What a search has found: a map for each layer of its states.

use super::table::write_table;
use crate::cells::wave::Wave;
use crate::grid::direction::Direction;
use crate::search::distances::{Distances, Table};
use crate::search::regions::Regions;
use crate::search::space::Axis;
use std::fmt::{self, Debug, Formatter};

// bundle: optional
impl<S: Debug, T: Table> Debug for Distances<S, T>
where
    T::Distance: Debug,
{
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} in {:?}", T::TITLE, self.space)?;
        let axes = &self.axes[..];
        let map = axes.iter().enumerate().rev().find_map(|(place, axis)| match axis {
            Axis::Cells(size) => Some((place, size)),
            _ => None,
        });
        let Some((place, size)) = map else {
            let distances = (0..count_states(axes)).map(|number| self.table.get(number));
            return write_table(formatter, row_length(axes), distances);
        };
        // In the number of a state, the parts before its cell count most, and those after it least.
        let (before, after) = (&axes[..place], &axes[place + 1..]);
        let others = [before, after].concat();
        let stride = count_states(after);
        for layer in 0..count_states(&others) {
            let first = layer / stride * stride * size.cell_count() + layer % stride;
            let distances =
                (0..size.cell_count()).map(|cell| self.table.get(first + cell * stride));
            if !others.is_empty() {
                if distances.clone().all(|distance| distance.is_none()) {
                    continue;
                }
                write!(formatter, "\nlayer {}", label(&others, layer))?;
            }
            write_table(formatter, size.cols, distances)?;
        }
        Ok(())
    }
}

fn count_states(axes: &[Axis]) -> usize {
    let count = |axis: &Axis| match *axis {
        Axis::Cells(size) => size.cell_count(),
        Axis::Directions => Direction::ALL.len(),
        Axis::Steps(ref steps) => steps.len(),
        Axis::Flags => 2,
        Axis::Numbers { count, .. } => count,
    };
    axes.iter().map(count).product()
}

/// The states on one line, for a space with no cells.
fn row_length(axes: &[Axis]) -> usize {
    match axes {
        [Axis::Numbers { row_length, .. }, rest @ ..] => row_length * count_states(rest),
        _ => count_states(axes),
    }
}

/// The values of the parts of the state with this `number`.
fn label(axes: &[Axis], number: usize) -> String {
    let part = |place: usize| {
        let value = number / count_states(&axes[place + 1..]) % count_states(&axes[place..=place]);
        match axes[place] {
            Axis::Cells(size) => format!("{:?}", size.cell_at(value)),
            Axis::Directions => format!("{:?}", Direction::ALL[value]),
            Axis::Steps(ref steps) => format!("{:?}", steps[value]),
            Axis::Flags => (value == 1).to_string(),
            Axis::Numbers { .. } => value.to_string(),
        }
    };
    Vec::from_iter((0..axes.len()).map(part)).join(", ")
}

// bundle: optional
impl Debug for Regions {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let size = self.cells.size();
        write!(formatter, "Regions in {size:?}")?;
        write_table(formatter, size.cols, size.cells().map(|at| self.label(at)))
    }
}

// bundle: optional
impl<Kind> Debug for Wave<Kind> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let Wave { open, sources, .. } = self;
        write!(formatter, "Wave from {sources:?} on\n{open}")
    }
}
