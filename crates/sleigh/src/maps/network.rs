//! A maze reduced to a graph of its landmarks and forks.

use std::hint::select_unpredictable;

use grid::{Direction, Grid, Point};

use crate::maps::ways::{Turns, Ways, bit};

/// A maze as a graph. Its *nodes* are the landmarks, numbered first and in the order given, and
/// then the forks between them. Corridors become [`Passage`]s, and dead ends are left out.
///
/// ```text
/// #######
/// #a...b#      a --2-- fork --2-- b
/// ###.###                |
/// #..c..#                2
/// #######                c
/// ```
///
/// ```
/// use grid::{Grid, Point};
///
/// let map = Grid::from_cells(5, b"a...b##.##..c..".to_vec());
/// let landmarks = [b'a', b'b', b'c'].map(|mark| map.find(mark).unwrap());
/// let network = sleigh::maps::Network::of(&map, |cell| cell != b'#', &landmarks);
/// assert_eq!(network.nodes(), 4);
/// assert_eq!(network.neighbours()[0], [(1, 4), (2, 4)]);
/// ```
#[derive(Clone, Debug)]
pub struct Network {
    /// For each node, the link that begins with a step in each direction.
    pub(crate) links: Vec<[Option<Link>; 4]>,
    pub(crate) landmarks: usize,
}

/// A way from one node to another that meets no node in between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage {
    /// The direction of its first step.
    pub first: Direction,
    /// The node that it leads to.
    pub to: usize,
    /// Its length.
    pub steps: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub to: u32,
    pub steps: u32,
    /// The direction in which the same corridor leaves the node at the far end.
    back: u8,
}

/// Marks a landmark among a cell's ways, so that a walk stops there.
const LANDMARK: u8 = 16;

impl Network {
    /// The network of all that can be reached from `landmarks` over the open cells of `map`.
    ///
    /// # Panics
    /// If a landmark is off the map, or is given twice.
    #[inline]
    pub fn of<T: Copy>(map: &Grid<T>, is_open: impl Fn(T) -> bool, landmarks: &[Point]) -> Self {
        Self::explore(Ways::over(map, is_open), landmarks).simplified()
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.links.len()
    }

    /// The passages from `node`. Two of them may lead to the same node, but none leads back to
    /// `node` itself.
    #[inline]
    pub fn passages(&self, node: usize) -> impl Iterator<Item = Passage> {
        self.links[node].iter().zip(Direction::ALL).filter_map(|(link, first)| {
            link.map(|link| Passage { first, to: link.to as usize, steps: link.steps.into() })
        })
    }

    /// The same maze without the nodes that are neither landmarks nor forks.
    fn simplified(mut self) -> Self {
        let landmarks = self.landmarks;
        // A node with fewer than three passages offers no choice, so it is removed. That may leave
        // a neighbour with too few passages in turn.
        let mut pending: Vec<_> = (landmarks..self.nodes()).collect();
        while let Some(node) = pending.pop() {
            if node >= landmarks && self.links[node].iter().flatten().count() < 3 {
                let mut ends = std::mem::take(&mut self.links[node]).into_iter().flatten();
                match (ends.next(), ends.next()) {
                    (Some(a), Some(b)) if a.to != b.to => self.join(a, b, a.steps + b.steps),
                    (a, b) => {
                        for end in a.into_iter().chain(b) {
                            self.links[end.to as usize][usize::from(end.back)] = None;
                            pending.push(end.to as usize);
                        }
                    }
                }
            }
        }

        let (mut numbers, mut kept) = (Vec::with_capacity(self.nodes()), 0);
        self.links.retain(|links| {
            let is_kept = numbers.len() < landmarks || links.iter().any(Option::is_some);
            numbers.push(kept);
            kept += u32::from(is_kept);
            is_kept
        });
        for link in self.links.iter_mut().flatten().flatten() {
            link.to = numbers[link.to as usize];
        }
        self
    }

    /// Makes a corridor of `steps` between the far ends of `a` and `b`.
    fn join(&mut self, a: Link, b: Link, steps: u32) {
        self.links[a.to as usize][usize::from(a.back)] = Some(Link { steps, ..b });
        self.links[b.to as usize][usize::from(b.back)] = Some(Link { steps, ..a });
    }

    /// Walks every corridor once, and makes a node of every fork.
    fn explore(mut ways: Ways, landmarks: &[Point]) -> Self {
        let mut cells: Vec<_> = landmarks.iter().map(|&at| ways.index(at)).collect();
        let mut nodes = Nodes::new(ways.bits.len());
        for (&cell, node) in cells.iter().zip(0..) {
            assert_eq!(std::mem::replace(nodes.on(cell), node), NONE, "a landmark repeats");
            ways.bits[cell] |= LANDMARK;
        }
        ways.close_dead_ends();
        let mut network = Self { links: vec![[None; 4]; cells.len()], landmarks: cells.len() };
        let (turns, mut from) = (ways.turns(), 0);
        while let Some(&start) = cells.get(from) {
            let open = (0..4).map(|way| u8::from(network.links[from][way].is_none()) << way);
            let mut unwalked = ways.bits[start] & open.sum::<u8>();
            while unwalked != 0 {
                let first = unwalked.trailing_zeros() as u8;
                unwalked &= unwalked - 1;
                let Some((end, steps, back)) = walk(&ways, &turns, start, first) else { continue };
                let node = nodes.on(end);
                if *node == NONE {
                    *node = cells.len() as u32;
                    cells.push(end);
                    network.links.push([None; 4]);
                }
                let here = Link { to: from as u32, steps, back: first };
                network.join(here, Link { to: *node, steps, back }, steps);
            }
            from += 1;
        }
        network
    }
}

/// The node on each cell. Most cells of a maze have none, so only *pages* of cells that do take memory.
struct Nodes {
    /// For each page of the map, its place in `pages`.
    places: Vec<u32>,
    pages: Vec<[u32; PAGE]>,
}

const PAGE: usize = 16;
const NONE: u32 = u32::MAX;

impl Nodes {
    fn new(cells: usize) -> Self {
        Self { places: vec![NONE; cells.div_ceil(PAGE)], pages: Vec::new() }
    }

    #[inline]
    fn on(&mut self, cell: usize) -> &mut u32 {
        let place = &mut self.places[cell / PAGE];
        if *place == NONE {
            *place = self.pages.len() as u32;
            self.pages.push([NONE; PAGE]);
        }
        &mut self.pages[*place as usize][cell % PAGE]
    }
}

/// Follows a corridor to another fork or landmark. Gives its cell, the steps, and the way back.
#[inline]
fn walk(ways: &Ways, turns: &Turns, start: usize, first: u8) -> Option<(usize, u32, u8)> {
    let (mut cell, mut steps, mut onward, mut back) = (start, 0, 1 << first, 0);
    let [up, down, left, right] = ways.offsets();
    while let (_, way_back @ 1..) = turns.of(onward) {
        // The processor cannot load the next cell until it has this offset. It could not predict a
        // branch here, and would take longer to look the offset up. Up and down have the lowest bits.
        let vertical = select_unpredictable(onward == bit(Direction::Up), up, down);
        let horizontal = select_unpredictable(onward == bit(Direction::Left), left, right);
        let offset = select_unpredictable(onward < bit(Direction::Left), vertical, horizontal);
        back = way_back;
        // Most mazes turn only at every other cell. So this branch can be predicted, and halves
        // the time that is spent waiting.
        let next = ways.bits[cell.wrapping_add_signed(offset)];
        if next == onward | back {
            (cell, steps) = (cell.wrapping_add_signed(2 * offset), steps + 2);
            onward = ways.bits[cell] ^ back;
        } else {
            (cell, steps) = (cell.wrapping_add_signed(offset), steps + 1);
            onward = next ^ back;
        }
    }
    (onward != 0 && cell != start).then_some((cell, steps, back.trailing_zeros() as u8))
}
