//! The tuned four-way search: a runner's wave and a hazard's, over one visited set.

use super::{BitGrid, Corridors, Job, Marks, Pos, Tiles, Vector, Wave};
use std::borrow::Cow;

/// Steps between looks for corridors, for goals that remain, and at how far apart the waves are.
const PATROL: usize = 64;

/// The steps from `start` to the nearest goal that it reaches strictly before the hazard.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub open: &'a BitGrid,
    pub start: Pos,
    pub goals: &'a [Pos],
    pub hazard: &'a Marks,
    /// A runner who lasts this many steps counts as there.
    pub limit: usize,
}

impl Job for Search<'_> {
    type Output = Option<usize>;

    /// Corridors are sought only once the route is longer than two sides of the map: it winds.
    ///
    /// A patrol may drop the last goal with the runner on it. The step after it still finds that.
    #[inline(always)]
    fn run<V: Vector>(self) -> Option<usize> {
        let Search { open, start, mut goals, .. } = self;
        let map = &mut Tiles::<V>::new(open, goals);
        let (mut hazard, mut runner) = (Wave::new(map), Wave::new(map));
        for &(first, bits) in &self.hazard.words {
            for col in [0, 16, 32, 48] {
                hazard.front.enter(map, first.step((0, col)), (bits >> col) as u16);
            }
        }
        runner.front.enter(map, start, 1);
        let (mut time, mut patrol, mut corridors, mut apart) = (0, PATROL, None, false);
        while !goals.is_empty() && runner.front.len + runner.ahead.len() > 0 {
            if time >= self.limit {
                return Some(time);
            } else if time >= patrol {
                patrol = time + PATROL;
                if corridors.is_none() && time > open.size.rows + open.size.cols {
                    let ends = goals.iter().chain([&start]).map(|&at| (at, 1 << (at.col % 64)));
                    let stops = Vec::from_iter(ends.chain(self.hazard.words.iter().copied()));
                    if let Cow::Owned(filled) = &corridors.insert(Corridors::new(open, &stops)).open
                    {
                        map.load(filled, true);
                    }
                }
                goals = &goals[goals.iter().take_while(|&&at| !map.is_unvisited(at)).count()..];
                apart = hazard.cannot_meet(&mut runner, map, PATROL);
                if let Some(corridors) = &corridors {
                    hazard.leave_tiles(corridors, map, time);
                    runner.leave_tiles(corridors, map, time);
                }
            }
            // While they can meet they take turns, the hazard first: it wins ties.
            let quiet = hazard.next_arrival().min(runner.next_arrival()) - time - 1;
            let steps = match (hazard.front.len, runner.front.len) {
                (0, 0) => quiet + 1,
                (1.., 1..) if !apart => 1,
                _ => quiet.clamp(1, patrol - time),
            };
            hazard.front.advance(map, steps, false);
            hazard.arrive(&corridors, map, time + steps);
            if let Some(taken) = runner.front.advance(map, steps, true) {
                return Some(time + taken);
            }
            time += steps;
            runner.arrive(&corridors, map, time);
        }
        None
    }
}
