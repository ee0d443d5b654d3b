//! A depth-first tree of a network, which shows its bridges.

use sleigh::maps::Network;

/// A node of a tree, and the passage by which the tree reached it.
pub struct Branch {
    pub node: usize,
    /// The node at the passage's other end.
    pub parent: usize,
    /// The passage's length.
    pub steps: u64,
    /// Whether the passage lies on no loop, so that it is the only way between its ends.
    pub is_bridge: bool,
}

/// Every other node that `root` can reach, each after its parent.
pub fn tree_from(network: &Network, root: usize) -> Vec<Branch> {
    let (mut tree, mut depths) = (Vec::new(), vec![u32::MAX; network.nodes()]);
    let mut pending = vec![(root, root, 0, 0)];
    while let Some((node, parent, steps, depth)) = pending.pop() {
        if depths[node] == u32::MAX {
            depths[node] = depth;
            if node != root {
                tree.push(Branch { node, parent, steps, is_bridge: false });
            }
            let unvisited = network.passages(node).filter(|passage| depths[passage.to] == u32::MAX);
            pending.extend(unvisited.map(|passage| (passage.to, node, passage.steps, depth + 1)));
        }
    }

    // In a depth-first tree, every passage joins a node to one of its ancestors. Count the
    // passages that lead up from a subtree's nodes, and subtract those that lead down. What
    // remains is the number that leave the subtree, and if that is one, it is a bridge.
    let mut leaving = vec![0; network.nodes()];
    for Branch { node, parent, is_bridge, .. } in tree.iter_mut().rev() {
        let up_or_down = |to: usize| if depths[to] < depths[*node] { 1 } else { -1 };
        leaving[*node] +=
            network.passages(*node).map(|passage| up_or_down(passage.to)).sum::<i32>();
        *is_bridge = leaving[*node] == 1;
        leaving[*parent] += leaving[*node];
    }
    tree
}

#[test]
fn a_bridge_is_a_passage_without_which_its_ends_are_apart() {
    use sleigh::prelude::*;

    let mut random = sleigh::Random::new(5);
    for _ in 0..200 {
        let map = Grid::from_fn(7, 6, |at| at == Point::ORIGIN || random.percent(70));
        let open: Vec<_> = map.find_all(true).collect();
        for branch in tree_from(&Network::of(&map, |is| is, &open), 0) {
            let ends = [open[branch.parent], open[branch.node]];
            let others = |&at: &Point| {
                let is_free = move |next: &Point| !ends.contains(&at) || !ends.contains(next);
                map.neighbours(at).filter(|&next| map[next]).filter(is_free)
            };
            let round = search::from([ends[0]], others).to(|&at| at == ends[1]);
            assert_eq!(branch.is_bridge, round.search().bfs().unwrap().is_none(), "{map}");
        }
    }
}
