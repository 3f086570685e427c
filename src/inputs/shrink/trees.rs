//! Prunes binary trees.

use super::parts::{self, Path};
use super::shrinker::{Shrinker, Step};
use crate::problem::constraints::binary_tree::BinaryTree;
use crate::problem::constraints::layout::items;
use crate::problem::signature::Type;
use crate::problem::value::Value;

impl Shrinker<'_> {
    pub fn prune_trees(&mut self) -> Step {
        let is_tree = |ty: &Type, _: &Value| matches!(ty, Type::TreeNode | Type::NextNode);
        let paths = parts::find(&self.best, &self.constraints.layout.signature, is_tree);
        // Two trees that are compared may have to lose the same nodes.
        if paths.len() > 1 {
            self.prune(&paths)?;
        }
        paths.into_iter().try_for_each(|path| self.prune(&[path]))
    }

    fn prune(&mut self, paths: &[Path]) -> Step {
        let count = |this: &Self| BinaryTree::read(parts::get(&this.best, &paths[0]).map_or(&[], items)).nodes.len();
        // Large steps first: the last nodes go, or a later node becomes the root.
        let mut step = count(self);
        while step > 0 {
            let kept = count(self).saturating_sub(step);
            let drop_last = |tree: &mut BinaryTree| links(tree).for_each(|link| *link = link.filter(|&at| at < kept));
            let descend = |tree: &mut BinaryTree| tree.root = if step < tree.nodes.len() { Some(step) } else { None };
            if !self.offer_trees(paths, &drop_last)? && !self.offer_trees(paths, &descend)? {
                step /= 2;
            }
        }
        let mut node = 0;
        while node < count(self) {
            let mut is_pruned = false;
            for side in [None, Some(0), Some(1)] {
                is_pruned = is_pruned || self.offer_trees(paths, &|tree| replace(tree, node, side))?;
            }
            let make_leaf = |tree: &mut BinaryTree| {
                if let Some(node) = tree.nodes.get_mut(node) {
                    node.children = [None; 2];
                }
            };
            if !is_pruned && !self.offer_trees(paths, &make_leaf)? {
                node += 1;
            }
        }
        Ok(())
    }

    fn offer_trees(&mut self, paths: &[Path], change: &dyn Fn(&mut BinaryTree)) -> Step<bool> {
        let changed = |value: &mut Value| {
            let mut tree = BinaryTree::read(items(value));
            change(&mut tree);
            *value = tree.write();
        };
        self.offer_with(|input| paths.iter().for_each(|path| parts::edit(input, path, changed)))
    }
}

/// Puts the node's child on `side` in its place, or nothing.
fn replace(tree: &mut BinaryTree, node: usize, side: Option<usize>) {
    let child = side.and_then(|side| tree.nodes.get(node)?.children[side]);
    links(tree).filter(|link| **link == Some(node)).for_each(|link| *link = child);
}

fn links(tree: &mut BinaryTree) -> impl Iterator<Item = &mut Option<usize>> {
    tree.nodes.iter_mut().flat_map(|node| &mut node.children).chain([&mut tree.root])
}
