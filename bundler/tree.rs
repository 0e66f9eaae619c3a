//! The crate as a tree of the parts that a bundle can keep or leave out.

use crate::attributes::{self, Verdict};
use proc_macro2::{Delimiter, Group, Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use std::error::Error;
use std::path::Path;
use syn::{Attribute, ImplItem, Item, Meta, Signature, UseTree};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The index of the crate's own module.
pub const ROOT: usize = 0;
/// An exported bot is never asked to explain itself, so a function that takes one of these is never called.
const ACCOUNT: &str = "& mut Thinking";
/// Nor is a function of the searches that returns one of these.
const RECORDS: [&str; 2] = ["Generation", "Census"];
/// The macro whose strings are all for display, and whose fields are named as users type them.
pub const DISPLAY_MACRO: &str = "params";

pub enum Kind {
    /// Its tokens are its attributes.
    Module,
    /// One name of a `use`, or `*`, with the path that it stands for. Its tokens are all that comes before the `use`.
    Import(Vec<String>),
    /// Anything else with a name in its module.
    Definition { is_trait: bool },
    /// Its tokens are its header, and these are the type and the trait there.
    Impl { subjects: TokenStream, is_of_trait: bool },
    /// Something inside an `impl`.
    Member,
    /// A macro call, or anything else that defines no name that can be seen.
    Nameless,
}

pub struct Node {
    pub kind: Kind,
    pub name: String,
    pub tokens: TokenStream,
    pub parent: usize,
    pub children: Vec<usize>,
}

pub struct Tree(pub Vec<Node>);

impl Tree {
    pub fn read(file: &Path) -> Result<Self> {
        let (name, tokens) = Default::default();
        let mut tree = Self(vec![Node { kind: Kind::Module, name, tokens, parent: ROOT, children: Vec::new() }]);
        tree.read_file(ROOT, file)?;
        Ok(tree)
    }

    /// The names from the crate down to a node.
    pub fn path_of(&self, node: usize) -> Vec<&str> {
        match node {
            ROOT => Vec::new(),
            _ => [self.path_of(self.0[node].parent), vec![&self.0[node].name]].concat(),
        }
    }

    /// The module that a node stands in.
    pub fn module_of(&self, node: usize) -> usize {
        let parent = self.0[node].parent;
        match self.0[node].kind {
            Kind::Member => self.0[parent].parent,
            _ => parent,
        }
    }

    fn add(&mut self, parent: usize, kind: Kind, name: impl ToString, tokens: TokenStream) -> usize {
        let node = self.0.len();
        self.0.push(Node { kind, name: name.to_string(), tokens, parent, children: Vec::new() });
        self.0[parent].children.push(node);
        node
    }

    fn read_file(&mut self, module: usize, file: &Path) -> Result<()> {
        let parsed = syn::parse_file(&std::fs::read_to_string(file)?);
        let items = parsed.map_err(|error| format!("{}: {error}", file.display()))?.items;
        items.into_iter().try_for_each(|item| self.read_item(module, item, file))
    }

    fn read_item(&mut self, module: usize, item: Item, file: &Path) -> Result<()> {
        let Some((mut attributes, bare)) = split_attributes(&item)? else { return Ok(()) };
        let clean = |tokens| clean(tokens, file, false);
        let written = attributes::write(&attributes);
        let (kind, name, tokens) = match item {
            Item::Mod(declared) => {
                let path = attributes.iter().position(|attribute| attributes::name(attribute) == "path");
                let path = path.and_then(|index| attributes::value(&attributes.remove(index)));
                let name = declared.ident;
                let inner = self.add(module, Kind::Module, &name, attributes::write(&attributes));
                if let Some((_, items)) = declared.content {
                    return items.into_iter().try_for_each(|item| self.read_item(inner, item, file));
                }
                let candidates = path.into_iter().chain([format!("{name}.rs"), format!("{name}/mod.rs")]);
                let found = candidates.map(|path| file.with_file_name(path)).find(|path| path.exists());
                return self.read_file(inner, &found.ok_or(format!("{}: no module {name}", file.display()))?);
            }
            Item::Use(import) => {
                let visibility = import.vis;
                self.read_import(module, Vec::new(), &import.tree, &quote!(#written #visibility));
                return Ok(());
            }
            Item::Impl(block) => {
                let mut header: Vec<TokenTree> = bare.into_iter().collect();
                header.pop();
                let (own_type, own_trait) = (block.self_ty, block.trait_.map(|(path, _)| path));
                let kind = Kind::Impl { is_of_trait: own_trait.is_some(), subjects: quote!(#own_type, #own_trait) };
                let node = self.add(module, kind, "", quote!(#written #(#header)*));
                return block.items.iter().try_for_each(|member| self.read_member(node, member, file));
            }
            Item::Fn(function) => (plain(), function.sig.ident.to_string(), clean(hollow(&function.sig, bare, file))?),
            Item::Trait(defined) => (Kind::Definition { is_trait: true }, defined.ident.to_string(), clean(bare)?),
            // The doc comments in a macro's definition are part of its pattern.
            Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => (plain(), name.to_string(), bare),
            other => {
                let name = match other {
                    Item::Macro(call) => name_after(&["struct", "enum"], call.mac.tokens),
                    _ => name_after(&["struct", "enum", "type", "const", "static"], bare.clone()),
                };
                let name = name.filter(|name| name != "_");
                (name.as_ref().map_or(Kind::Nameless, |_| plain()), name.unwrap_or_default(), clean(bare)?)
            }
        };
        self.add(module, kind, name, quote!(#written #tokens));
        Ok(())
    }

    fn read_member(&mut self, block: usize, member: &ImplItem, file: &Path) -> Result<()> {
        let Some((attributes, bare)) = split_attributes(member)? else { return Ok(()) };
        let (name, bare) = match member {
            ImplItem::Fn(method) => (method.sig.ident.to_string(), hollow(&method.sig, bare, file)),
            _ => (name_after(&["const", "type"], bare.clone()).unwrap_or_default(), bare),
        };
        let (written, tokens) = (attributes::write(&attributes), clean(bare, file, false)?);
        self.add(block, Kind::Member, name, quote!(#written #tokens));
        Ok(())
    }

    fn read_import(&mut self, module: usize, mut path: Vec<String>, import: &UseTree, opening: &TokenStream) {
        let (last, alias) = match import {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_import(module, path, &step.tree, opening);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|import| self.read_import(module, path.clone(), import, opening));
            }
            UseTree::Name(name) => (name.ident.to_string(), None),
            UseTree::Rename(renamed) => (renamed.ident.to_string(), Some(renamed.rename.to_string())),
            UseTree::Glob(_) => ("*".into(), None),
        };
        path.extend((last != "self").then_some(last));
        let name = alias.or(path.last().cloned()).unwrap_or_default();
        self.add(module, Kind::Import(path), name, opening.clone());
    }
}

fn plain() -> Kind {
    Kind::Definition { is_trait: false }
}

/// The attributes that are left on an item, and the rest of it. Nothing if it is not built.
fn split_attributes(item: &impl ToTokens) -> Result<Option<(Vec<Meta>, TokenStream)>> {
    let split = |input: syn::parse::ParseStream| Ok((Attribute::parse_outer(input)?, input.parse::<TokenStream>()?));
    let (attributes, bare) = syn::parse::Parser::parse2(split, item.to_token_stream())?;
    let mut left = Vec::new();
    for attribute in attributes {
        let Verdict::Becomes(attributes) = attributes::judge(attribute.meta) else { return Ok(None) };
        left.extend(attributes);
    }
    Ok(Some((left, bare)))
}

fn name_after(keywords: &[&str], tokens: TokenStream) -> Option<String> {
    let mut words = tokens.into_iter().filter_map(|token| match token {
        TokenTree::Ident(word) => Some(word.to_string()),
        _ => None,
    });
    words.find(|word| keywords.contains(&word.as_str()))?;
    words.next()
}

/// A function, without its body if that can never run.
fn hollow(signature: &Signature, function: TokenStream, file: &Path) -> TokenStream {
    let takes_account = |input: &syn::FnArg| input.to_token_stream().to_string().ends_with(ACCOUNT);
    let output = signature.output.to_token_stream().to_string();
    let keeps_record = file.starts_with("src/search") && output.split(' ').any(|word| RECORDS.contains(&word));
    if !keeps_record && !signature.inputs.iter().any(takes_account) {
        return function;
    }
    let mut header: Vec<TokenTree> = function.into_iter().collect();
    header.pop();
    quote!(#(#header)* { unreachable!() })
}

/// Drops inner comments and advisory attributes, blanks what is only for display, and writes included files in place.
fn clean(tokens: TokenStream, file: &Path, is_display: bool) -> Result<TokenStream> {
    let mut cleaned: Vec<TokenTree> = Vec::new();
    for token in tokens {
        let group = match token {
            TokenTree::Group(group) => group,
            TokenTree::Literal(text) if is_display && text.to_string().starts_with('"') => {
                cleaned.push(Literal::string("").into());
                continue;
            }
            other => {
                cleaned.push(other);
                continue;
            }
        };
        let called = match &cleaned[..] {
            [.., TokenTree::Ident(name), TokenTree::Punct(bang)] if bang.as_char() == '!' => name.to_string(),
            _ => String::new(),
        };
        let is_attribute = group.delimiter() == Delimiter::Bracket
            && matches!(cleaned.last(), Some(TokenTree::Punct(hash)) if hash.as_char() == '#');
        // The macro's pattern wants a line of help on each field, even an empty one.
        if is_attribute && !is_display {
            // An excluded field or statement is left for the compiler to drop.
            if let Verdict::Becomes(attributes) = attributes::judge(syn::parse2(group.stream())?) {
                cleaned.pop();
                cleaned.extend(attributes::write(&attributes));
                continue;
            }
        }
        if called == "include_str" {
            let included = file.with_file_name(syn::parse2::<syn::LitStr>(group.stream())?.value());
            cleaned.truncate(cleaned.len() - 2);
            cleaned.push(Literal::string(&std::fs::read_to_string(included)?).into());
            continue;
        }
        let inside = clean(group.stream(), file, is_display || called == DISPLAY_MACRO)?;
        cleaned.push(Group::new(group.delimiter(), inside).into());
    }
    Ok(cleaned.into_iter().collect())
}
