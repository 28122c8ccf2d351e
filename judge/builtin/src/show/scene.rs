//! What there is to draw, at any moment.

use bfs_core::{bfs, BitGrid, Marks, Pos, Size};

const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Ink {
    Floor,
    Wall,
    Burnt,
    Fire,
    Reached,
    Finish,
    Start,
    Route,
    Mover,
}

pub struct Scene {
    open: BitGrid,
    body: Size,
    start: Pos,
    finish: Option<Pos>,
    pub finishes_on_wall: bool,
    /// For each cell, when it catches fire. Empty if the problem has no fire.
    burns: Vec<u32>,
    /// For each cell, when the mover could first be on it if there were no fire.
    walks: Vec<u32>,
    /// For each cell, when the mover can first be on it. Empty if there is a route.
    reached: Vec<u32>,
    /// A shortest way, from the start to the border or the finish. Empty if there is none.
    pub route: Vec<Pos>,
    /// The last moment worth drawing.
    pub end: usize,
    pub caption: String,
    /// The letters for the start and for a fire.
    pub symbols: [char; 2],
}

/// The first step at which each can be on a cell, if it ever can.
pub struct Times {
    pub mover: Option<u32>,
    pub fire: Option<u32>,
}

fn index(size: Size, at: Pos) -> usize {
    at.row * size.cols + at.col
}

fn times(open: &BitGrid, sources: impl IntoIterator<Item = Pos>) -> Vec<u32> {
    let size = open.size();
    let mut times = vec![NEVER; size.rows * size.cols];
    bfs(size, sources, |at, next| next.extend(open.neighbors(at)))
        .for_each(|(at, time)| times[index(size, at)] = time as u32);
    times
}

impl Scene {
    /// The route from `start` through `safe`, or else all that can be reached.
    fn search(open: BitGrid, safe: &BitGrid, start: Pos, is_goal: impl Fn(Pos) -> bool) -> Scene {
        let route = bfs(safe.size(), [start], |at, next| next.extend(safe.neighbors(at)))
            .path_to(is_goal)
            .unwrap_or_default();
        let reached = if route.is_empty() { times(safe, [start]) } else { Vec::new() };
        let last = reached.iter().filter(|&&time| time != NEVER).max();
        let end = last.map_or_else(|| route.len() - 1, |&time| time as usize + 1);
        let body = Size::new(1, 1);
        let burns = Vec::new();
        let caption = String::new();
        Scene {
            open,
            body,
            start,
            finish: None,
            finishes_on_wall: false,
            burns,
            walks: Vec::new(),
            reached,
            route,
            end,
            caption,
            symbols: ['S', 'F'],
        }
    }

    pub fn escape(open: BitGrid, start: Pos, fires: &Marks, symbols: [char; 2]) -> Scene {
        let size = open.size();
        let burns = times(&open, fires.iter());
        let walks = times(&open, [start]);
        let safe = BitGrid::from_fn(size, |at| walks[index(size, at)] < burns[index(size, at)]);
        let is_exit = |at: Pos| {
            at.row == 0 || at.col == 0 || at.row + 1 == size.rows || at.col + 1 == size.cols
        };
        let mut scene = Scene::search(open, &safe, start, is_exit);
        let exits = size.cells().filter(|&at| is_exit(at) && walks[index(size, at)] != NEVER);
        let caption = match (scene.route.len(), exits.map(|at| burns[index(size, at)]).max()) {
            (0, Some(all_burn)) => {
                scene.end = scene.end.max(all_burn as usize);
                "IMPOSSIBLE: the fire gets to every exit first, or in the same step.".into()
            }
            (0, None) => "IMPOSSIBLE: walls shut off every exit.".into(),
            (steps, _) => format!("{steps}: a shortest way out, whose last step leaves the map."),
        };
        Scene { burns, walks, caption, symbols, ..scene }
    }

    pub fn slide(open: BitGrid, fits: &BitGrid, body: Size, start: Pos, finish: Pos) -> Scene {
        let size = open.size();
        let is_on_board =
            finish.row + body.rows <= size.rows && finish.col + body.cols <= size.cols;
        let finishes_on_wall = is_on_board && !fits.contains(finish);
        let scene = Scene::search(open, fits, start, |at| at == finish);
        let caption = match scene.route.len() {
            0 if !is_on_board => "-1: the rectangle would stick out at the finish.".into(),
            0 if finishes_on_wall => "-1: the finish is on a wall.".into(),
            0 => "-1: the rectangle's top-left cell cannot get to the finish.".into(),
            cells => format!("{}: a shortest way for the rectangle's top-left cell.", cells - 1),
        };
        Scene {
            walks: times(fits, [start]),
            body,
            finish: Some(finish),
            finishes_on_wall,
            caption,
            ..scene
        }
    }

    pub fn size(&self) -> Size {
        self.open.size()
    }

    pub fn has_fire(&self) -> bool {
        !self.burns.is_empty()
    }

    /// `None` for a wall.
    pub fn times_at(&self, at: Pos) -> Option<Times> {
        let time = |times: &[u32]| {
            times.get(index(self.size(), at)).copied().filter(|&time| time != NEVER)
        };
        self.open.contains(at).then(|| Times { mover: time(&self.walks), fire: time(&self.burns) })
    }

    /// The ink of each cell after `time` steps, row by row. `with_mover` draws where it is then.
    ///
    /// `bold` widens the route and its ends by some cells, so that they show on a large map.
    pub fn frame(&self, time: usize, with_mover: bool, bold: usize) -> Vec<Ink> {
        let size = self.size();
        let by_now = |times: &[u32], at: Pos| {
            times.get(index(size, at)).is_some_and(|&when| when as usize <= time)
        };
        let ink = |at: Pos| match self.burns.get(index(size, at)) {
            _ if !self.open.contains(at) => Ink::Wall,
            Some(0) => Ink::Fire,
            _ if by_now(&self.reached, at) => Ink::Reached,
            _ if by_now(&self.burns, at) => Ink::Burnt,
            _ => Ink::Floor,
        };
        let mut inks: Vec<Ink> = size.cells().map(ink).collect();
        let mut cover = |corner: Pos, body: Size, ink: Ink| {
            let is_dense =
                ink == Ink::Route && self.route.len() * bold > size.rows * size.cols / 50;
            let halo = if is_dense {
                0
            } else if ink == Ink::Route {
                bold
            } else {
                3 * bold
            };
            let (top, left) = (corner.row.saturating_sub(halo), corner.col.saturating_sub(halo));
            let area = Size::new(body.rows + 2 * halo, body.cols + 2 * halo);
            let cells = area.cells().map(|by| Pos::new(top + by.row, left + by.col));
            cells.filter(|&at| self.open.contains(at)).for_each(|at| inks[index(size, at)] = ink);
        };
        self.finish.into_iter().for_each(|finish| cover(finish, self.body, Ink::Finish));
        cover(self.start, self.body, Ink::Start);
        let walked =
            self.route.iter().take(time + 1).skip(1).filter(|&&at| Some(at) != self.finish);
        walked.for_each(|&at| cover(at, Size::new(1, 1), Ink::Route));
        if let Some(&at) = self.route.get(time).filter(|_| with_mover) {
            cover(at, self.body, Ink::Mover);
        }
        inks
    }
}
