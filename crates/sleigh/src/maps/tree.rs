//! A depth-first tree of a network, which shows its bridges.

use crate::maps::network::Network;

/// A node of a tree, and the passage by which the tree reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// The node.
    pub node: usize,
    /// The node at the passage's other end.
    pub parent: usize,
    /// The passage's length.
    pub steps: u64,
    /// Whether the passage lies on no loop, so that it is the only way between its ends.
    pub is_bridge: bool,
}

impl Network {
    /// Every other node that `root` can reach, each after its parent.
    ///
    /// ```
    /// use grid::{Grid, Point};
    ///
    /// // A loop on the left, and a corridor from it to the right.
    /// let map = Grid::from_cells(4, b"a.b...##".to_vec());
    /// let landmarks = [Point::ORIGIN, Point::new(2, 0)];
    /// let tree = sleigh::maps::Network::of(&map, |cell| cell != b'#', &landmarks).tree_from(0);
    /// assert!(tree.iter().map(|branch| branch.is_bridge).eq([false, true]));
    /// ```
    pub fn tree_from(&self, root: usize) -> Vec<Branch> {
        let (mut tree, mut depths) = (Vec::new(), vec![u32::MAX; self.nodes()]);
        let mut pending = vec![(root, root, 0, 0)];
        while let Some((node, parent, steps, depth)) = pending.pop() {
            if depths[node] == u32::MAX {
                depths[node] = depth;
                if node != root {
                    tree.push(Branch { node, parent, steps, is_bridge: false });
                }
                let unvisited =
                    self.passages(node).filter(|passage| depths[passage.to] == u32::MAX);
                pending
                    .extend(unvisited.map(|passage| (passage.to, node, passage.steps, depth + 1)));
            }
        }

        // In a depth-first tree, every passage joins a node to one of its ancestors. Count the
        // passages that lead up from a subtree's nodes, and subtract those that lead down. What
        // remains is the number that leave the subtree, and if that is one, it is a bridge.
        let mut leaving = vec![0; self.nodes()];
        for Branch { node, parent, is_bridge, .. } in tree.iter_mut().rev() {
            let up_or_down = |to: usize| if depths[to] < depths[*node] { 1 } else { -1 };
            leaving[*node] +=
                self.passages(*node).map(|passage| up_or_down(passage.to)).sum::<i32>();
            *is_bridge = leaving[*node] == 1;
            leaving[*parent] += leaving[*node];
        }
        tree
    }
}
