//! Which parts of the crate a bot needs.

use crate::paths::Mentions;
use crate::tree::{Kind, ROOT, Tree};
use std::collections::BTreeSet;

/// What the `main` of an exported bot calls.
pub const ENTRY: [&str; 2] = ["game", "play_alone"];

/// The nodes of one `impl Bot<Game> for Type`.
pub struct Bot {
    implementation: usize,
    pub own_type: usize,
    pub game: usize,
}

pub fn bots(tree: &Tree) -> Vec<Bot> {
    let bot = |implementation| match subjects(tree, implementation)[..] {
        [own_type, contract, game] if tree.0[contract].name == "Bot" => Some(Bot { implementation, own_type, game }),
        _ => None,
    };
    (0..tree.0.len()).filter_map(bot).collect()
}

/// For each node, whether a bundle of this bot keeps it.
pub fn of_bot(tree: &Tree, bot: &Bot) -> Vec<bool> {
    let mut needs = Needs { tree, kept: vec![false; tree.0.len()], members: BTreeSet::new() };
    needs.keep(bot.implementation);
    tree.follow(ROOT, &ENTRY.map(String::from)).into_iter().for_each(|node| needs.keep(node));
    loop {
        let implied: Vec<usize> = (0..tree.0.len()).filter(|node| !needs.kept[*node] && needs.implies(*node)).collect();
        if implied.is_empty() {
            return needs.kept;
        }
        implied.into_iter().for_each(|node| needs.keep(node));
    }
}

/// The crate's own types and traits that an `impl` is about, its type first.
fn subjects(tree: &Tree, node: usize) -> Vec<usize> {
    let Kind::Impl { subjects, .. } = &tree.0[node].kind else { return Vec::new() };
    let paths = Mentions::of(subjects).paths;
    let reached = paths.iter().flat_map(|path| tree.follow(tree.module_of(node), path));
    reached.filter(|node| matches!(tree.0[*node].kind, Kind::Definition { .. })).collect()
}

struct Needs<'a> {
    tree: &'a Tree,
    kept: Vec<bool>,
    /// The names that kept code uses as members. Types are not known here, so each counts for every type.
    members: BTreeSet<String>,
}

impl Needs<'_> {
    /// Keeps a node, what it stands in, and all that it names.
    fn keep(&mut self, node: usize) {
        if std::mem::replace(&mut self.kept[node], true) {
            return;
        }
        let tree = self.tree;
        self.keep(tree.0[node].parent);
        let Mentions { mut paths, members } = Mentions::of(&tree.0[node].tokens);
        if let Kind::Import(path) = &tree.0[node].kind {
            paths.push(path.clone());
        }
        self.members.extend(members);
        paths.iter().flat_map(|path| tree.follow(tree.module_of(node), path)).for_each(|node| self.keep(node));
    }

    /// Whether kept code may use a node without a path to it.
    fn implies(&self, node: usize) -> bool {
        let (tree, parent) = (self.tree, self.tree.0[node].parent);
        let applies = |block: usize| subjects(tree, block).iter().all(|subject| self.kept[*subject]);
        let is_of_trait = |block: usize| matches!(tree.0[block].kind, Kind::Impl { is_of_trait: true, .. });
        let has_code = |module: usize| {
            let is_code = |child: &usize| !matches!(tree.0[*child].kind, Kind::Module | Kind::Import(_));
            tree.0[module].children.iter().any(|child| self.kept[*child] && is_code(child))
        };
        match &tree.0[node].kind {
            Kind::Impl { .. } => is_of_trait(node) && applies(node),
            Kind::Member if is_of_trait(parent) => self.kept[parent],
            Kind::Member => self.members.contains(&tree.0[node].name) && applies(parent),
            // A trait's methods need it in scope. A glob may bring one in, and any name from `std` may be one.
            Kind::Import(path) if has_code(parent) => tree.follow(parent, path).last().is_none_or(|target| {
                let is_glob = tree.0[node].name == "*";
                self.kept[*target] && (is_glob || matches!(tree.0[*target].kind, Kind::Definition { is_trait: true }))
            }),
            Kind::Nameless => has_code(parent),
            _ => false,
        }
    }
}
