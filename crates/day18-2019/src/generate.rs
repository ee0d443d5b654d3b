//! Seeded vaults.

use maps::Maze;
use sleigh::prelude::*;
use sleigh::{Random, check_scale};

/// Four mazes round an open centre. The keys are put in an order, and a door only ever stands
/// before keys that come later than its own. So both parts can be done in that order.
pub fn generate(seed: u64, scale: usize) -> Result<String> {
    check_scale(scale, 24)?;
    let (side, mut random) = (80 * scale + 1, Random::new(seed));
    let (mut map, centre) = (Grid::new(side, side, b'#'), Point::new(1, 1) * (side as i32 / 2));
    let quarter = |at: Point| (at.x < centre.x, at.y < centre.y);
    let corners = centre.neighbours8().into_iter().filter(|at| at.distance(centre) == 2);
    let grow =
        |corner| Maze::grow(&mut random, &map, corner, |room| quarter(room) == quarter(corner));
    let mazes = corners.map(grow).collect_vec();
    mazes.iter().flat_map(Maze::cells).chain(centre.neighbours8()).for_each(|at| map[at] = b'.');
    map[centre] = b'@';

    let is_dead_end = |&at: &Point| map[at] == b'.' && map.open_neighbours(at).count() == 1;
    let mut places = map.points().filter(is_dead_end).collect_vec();
    let mut keys = Vec::from_iter(b'a'..=b'z');
    random.shuffle(&mut places);
    random.shuffle(&mut keys);
    keys.iter().zip(&places).for_each(|(&key, &at)| map[at] = key);
    let path_to = |&at| mazes.iter().find_map(|maze| maze.path_to(at)).unwrap_or_default();
    let paths = places.iter().take(keys.len() + 1).map(path_to).collect_vec();

    let mut stays_clear = Grid::marking(side, side, centre.neighbours8());
    for (number, key) in keys.iter().enumerate() {
        paths[number].iter().for_each(|&at| stays_clear[at] = true);
        let later = paths[number + 1..].iter().take(3).flatten().copied();
        let free = later.filter(|&at| !stays_clear[at] && map[at] == b'.').collect_vec();
        if !free.is_empty() {
            map[random.pick(&free)] = key.to_ascii_uppercase();
        }
    }
    Ok(format!("{map}\n"))
}
