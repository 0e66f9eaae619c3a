//! Puts the kept items in one module, which needs no `pub`, no paths and no imports but those from `std`.

use crate::print::{inside, is_dot, is_word, near, tokens};
use crate::tree::{Kind, Tree};
use std::collections::{BTreeMap, BTreeSet};

/// Names that an item must not take over: the prelude's likeliest, and the header's.
const TAKEN: &str = "Result Option Box Vec String Default From Into Iterator drop main RULES PARAMETERS SEED";

pub struct Flattener<'a> {
    tree: &'a Tree,
    kept: &'a [bool],
    /// By module and name. Where two items share a name, the later gets a number.
    names: BTreeMap<(usize, &'a str), String>,
}

impl<'a> Flattener<'a> {
    pub fn new(tree: &'a Tree, kept: &'a [bool]) -> Self {
        let mut flattener = Self { tree, kept, names: BTreeMap::new() };
        let imported = flattener.outside_imports().map(|node| tree.0[node].name.clone());
        let mut taken: BTreeSet<String> = TAKEN.split(' ').map(String::from).chain(imported).collect();
        for (index, node) in tree.0.iter().enumerate() {
            if kept[index] && matches!(node.kind, Kind::Definition { .. }) {
                let name = || match taken.insert(node.name.clone()) {
                    true => node.name.clone(),
                    false => format!("{}{index}", node.name),
                };
                flattener.names.entry((node.parent, &node.name)).or_insert_with(name);
            }
        }
        flattener
    }

    /// What a definition is now called.
    pub fn name(&self, node: usize) -> Option<&String> {
        self.names.get(&(self.tree.0[node].parent, &self.tree.0[node].name))
    }

    pub fn write(&self) -> Vec<String> {
        let nodes = &self.tree.0;
        let is_item = |node: &usize| !matches!(nodes[*node].kind, Kind::Module | Kind::Import(_) | Kind::Member);
        let mut items: Vec<Vec<String>> = self.kept().filter(is_item).map(|node| self.item(node)).collect();
        // A macro must be defined before it is called.
        items.sort_by_key(|item| item[0] != "macro_rules");
        let imports: BTreeSet<Vec<String>> = self.outside_imports().map(|node| self.import(node)).collect();
        imports.into_iter().chain(items).flatten().collect()
    }

    fn kept(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.kept.len()).filter(|node| self.kept[*node])
    }

    /// The imports that still do something: those from `std`, and those of an enumeration's variants.
    fn outside_imports(&self) -> impl Iterator<Item = usize> + '_ {
        self.kept().filter(|node| {
            let (Kind::Import(path), module) = (&self.tree.0[*node].kind, self.tree.0[*node].parent) else {
                return false;
            };
            path[0] == "std" || self.definition(module, path).is_some_and(|(segment, _)| segment + 1 < path.len())
        })
    }

    fn import(&self, node: usize) -> Vec<String> {
        let node = &self.tree.0[node];
        let Kind::Import(path) = &node.kind else { unreachable!("only imports are asked for") };
        let mut path = path.clone();
        if let Some((segment, definition)) = self.definition(node.parent, &path) {
            path.splice(..=segment, self.name(definition).cloned());
        }
        let alias = if path.last() == Some(&node.name) { String::new() } else { format!(" as {}", node.name) };
        let import = format!("use {}{alias};", path.join("::")).parse().expect("a path is made of tokens");
        [self.rewrite(node.parent, &tokens(&node.tokens)), tokens(&import)].concat()
    }

    fn item(&self, node: usize) -> Vec<String> {
        let (tree, module) = (self.tree, self.tree.module_of(node));
        let mut written = self.rewrite(module, &tokens(&tree.0[node].tokens));
        if let Kind::Impl { .. } = tree.0[node].kind {
            let members = tree.0[node].children.iter().filter(|member| self.kept[**member]);
            written.push("{".into());
            written.extend(members.flat_map(|member| self.rewrite(module, &tokens(&tree.0[*member].tokens))));
            written.push("}".into());
        }
        [tokens(&tree.0[module].tokens), written].concat()
    }

    /// The first segment of a path that names an item of the crate, and that item.
    fn definition(&self, module: usize, path: &[String]) -> Option<(usize, usize)> {
        (0..path.len()).find_map(|segment| {
            let reached = self.tree.follow(module, &path[..=segment]);
            let is_prefix = |node: &usize| {
                let node = &self.tree.0[*node];
                matches!(node.kind, Kind::Module) && node.name == path[segment] && segment + 1 < path.len()
            };
            let found = reached.iter().rfind(|node| matches!(self.tree.0[**node].kind, Kind::Definition { .. }))?;
            (!reached.iter().any(is_prefix)).then_some((segment, *found))
        })
    }

    fn rewrite(&self, module: usize, tokens: &[String]) -> Vec<String> {
        let (mut written, mut index) = (Vec::<String>::new(), 0);
        while index < tokens.len() {
            let at = |offset: isize| near(tokens, index, offset);
            if at(0) == "pub" {
                let is_limited =
                    at(1) == "(" && (at(2) == "in" || (["super", "crate"].contains(&at(2)) && at(3) == ")"));
                index = if is_limited { inside(tokens, index + 1).end } else { index } + 1;
                continue;
            }
            let is_inner = is_dot(at(-1)) || at(-1).ends_with("::") || (at(-1) == "$" && at(0) != "crate");
            let segments = (0..).take_while(|step| is_word(at(2 * step)) && (*step == 0 || at(2 * step - 1) == "::"));
            let path: Vec<String> = segments.filter(|_| !is_inner).map(|step| at(2 * step).into()).collect();
            let found = self.definition(module, &path).and_then(|(segment, node)| Some((segment, self.name(node)?)));
            let (segment, name) = found.unwrap_or((0, &tokens[index]));
            if found.is_some() && at(-1) == "$" {
                written.pop();
            }
            written.push(name.clone());
            index += 2 * segment + 1;
        }
        written
    }
}
