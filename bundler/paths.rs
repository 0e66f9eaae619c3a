//! What a piece of code mentions, and where its paths lead.
//!
//! This goes by tokens, so that it also sees into macros. It may take a variable for an item of the same name, which
//! only keeps an item too many.

use crate::print::{captures, is_dot, is_word, near, tokens};
use crate::tree::{Kind, ROOT, Tree};
use proc_macro2::TokenStream;

#[derive(Default)]
pub struct Mentions {
    /// Each as its segments.
    pub paths: Vec<Vec<String>>,
    /// The names after a `.` or a `::`.
    pub members: Vec<String>,
}

impl Mentions {
    pub fn of(stream: &TokenStream) -> Self {
        let (mut mentions, mut path, tokens) = (Self::default(), Vec::new(), tokens(stream));
        for (index, token) in tokens.iter().enumerate() {
            mentions.paths.extend(captures(token).map(|name| vec![name]));
            if !is_word(token) {
                continue;
            }
            let previous = near(&tokens, index, -1);
            if !previous.ends_with("::") {
                path.clear();
            }
            path.push(token.clone());
            mentions.members.extend((previous.ends_with("::") || is_dot(previous)).then(|| token.clone()));
            mentions.paths.extend((!is_dot(previous)).then(|| path.clone()));
        }
        mentions
    }
}

impl Tree {
    /// The nodes that a path written in a module goes through, imports included, up to the item that it names or lies
    /// within. None if it is not one of the crate's own.
    pub fn follow(&self, module: usize, path: &[String]) -> Vec<usize> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let routes = match first.as_str() {
            "crate" => vec![vec![ROOT]],
            "self" => vec![vec![module]],
            "super" => vec![vec![self.0[module].parent]],
            name => self.look_up(module, name, !rest.is_empty()),
        };
        let go_on = |route: Vec<usize>| {
            let end = route[route.len() - 1];
            match self.0[end].kind {
                Kind::Module if !rest.is_empty() => [route, self.follow(end, rest)].concat(),
                _ => route,
            }
        };
        routes.into_iter().flat_map(go_on).collect()
    }

    /// The ways to each thing of this name. A module, a function and a macro can share one.
    fn look_up(&self, module: usize, name: &str, is_prefix: bool) -> Vec<Vec<usize>> {
        let named = |name: &str| -> Vec<usize> {
            self.0[module].children.iter().copied().filter(|child| self.0[*child].name == name).collect()
        };
        let own = |node: usize| match &self.0[node].kind {
            // In `use paths::paths`, the first is the module.
            Kind::Import(path) if is_prefix && path[0] == name => None,
            // An import of one name, such as a macro's, stands beside what it names.
            Kind::Import(path) if path.len() > 1 => Some([vec![node], self.follow(module, path)].concat()),
            _ => Some(vec![node]),
        };
        let through_glob = |glob: usize| {
            let Kind::Import(path) = &self.0[glob].kind else { return Vec::new() };
            let source = self.follow_glob(module, path).filter(|source| *source != module);
            let routes = source.map(|source| self.look_up(source, name, is_prefix)).unwrap_or_default();
            routes.into_iter().map(|route| [vec![glob], route].concat()).collect()
        };
        match named(name) {
            found if found.is_empty() => named("*").into_iter().flat_map(through_glob).collect(),
            found => found.into_iter().filter_map(own).collect(),
        }
    }

    /// The module that a glob imports from, if it is one of the crate's.
    fn follow_glob(&self, module: usize, path: &[String]) -> Option<usize> {
        let is_own = ["crate", "self", "super"].contains(&path[0].as_str())
            || self.0[module].children.iter().any(|child| self.0[*child].name == path[0]);
        let end = is_own.then(|| self.follow(module, &path[..path.len() - 1]))?.pop()?;
        matches!(self.0[end].kind, Kind::Module).then_some(end)
    }
}
