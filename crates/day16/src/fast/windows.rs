//! Small parts of a large maze, for a start and an end that are close together.
//!
//! A *window* is a copy of the tiles around both. Its outermost tiles are its *rim*, and they are
//! made open, even where the maze has a wall or has ended.
//!
//! # Why it is exact
//! A route that avoids the rim is the same in the window and in the maze. Any other route through
//! the maze can be pressed into the window, so that it slides along the rim where it went outside.
//! That adds no step and no turn. So if no best route through the window touches the rim, all those
//! other routes are dearer, and the maze has the same best routes as the window.

use sleigh::prelude::*;

use crate::parse::{Maze, words_for};

/// How many tiles lie beyond the start and the end, in each window that is tried.
const MARGINS: [i32; 4] = [4, 16, 64, 256];

/// A window must be this many times smaller than the maze, so that trying it in vain costs little.
const SMALLER_BY: usize = 32;

/// Ever larger windows on `maze`.
pub fn windows(maze: &Maze) -> impl Iterator<Item = Maze> {
    MARGINS.into_iter().map_while(|margin| window(maze, margin))
}

pub fn is_on_rim(at: Point, width: usize, height: usize) -> bool {
    at.x == 0 || at.y == 0 || at.x as usize == width - 1 || at.y as usize == height - 1
}

fn window(maze: &Maze, margin: i32) -> Option<Maze> {
    let (first, last) = Point::bounds([maze.start, maze.end])?;
    let corner = first - Point::new(margin, margin);
    let width = (last.x + margin - corner.x + 1) as usize;
    let height = (last.y + margin - corner.y + 1) as usize;
    if width * height * SMALLER_BY > maze.width * maze.height {
        return None;
    }
    let mut open = vec![0; words_for(width) * height];
    for (y, row) in open.chunks_exact_mut(words_for(width)).enumerate() {
        for x in 0..width {
            let at = Point::new(x as i32, y as i32);
            let is_open = is_on_rim(at, width, height) || maze.is_open(corner + at);
            row[x / 64] |= u64::from(is_open) << (x % 64);
        }
    }
    Some(Maze { width, height, start: maze.start - corner, end: maze.end - corner, open })
}
