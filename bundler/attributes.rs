//! Attributes, as they stand in a build for CodinGame: native, with no feature and no tests.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Meta, Token};

/// These only speak to people and to lints.
const ADVISORY: [&str; 6] = ["doc", "allow", "expect", "msrv", "must_use", "track_caller"];

/// What is left of an attribute.
pub enum Verdict {
    /// These attributes take its place.
    Becomes(Vec<Meta>),
    /// The thing that it stands on is not built.
    Excludes,
}

pub fn judge(attribute: Meta) -> Verdict {
    let mut arguments = arguments(&attribute).into_iter();
    let holds = arguments.next().and_then(|condition| holds(&condition));
    match (name(&attribute).as_str(), holds) {
        ("cfg", Some(false)) => Verdict::Excludes,
        ("cfg_attr", Some(true)) => Verdict::Becomes(arguments.collect()),
        ("cfg" | "cfg_attr", Some(_)) => Verdict::Becomes(Vec::new()),
        (name, _) if ADVISORY.contains(&name) => Verdict::Becomes(Vec::new()),
        _ => Verdict::Becomes(vec![attribute]),
    }
}

pub fn write(attributes: &[Meta]) -> TokenStream {
    quote!(#(#[#attributes])*)
}

pub fn name(attribute: &Meta) -> String {
    attribute.path().segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// The text in `name = "text"`.
pub fn value(attribute: &Meta) -> Option<String> {
    let value = &attribute.require_name_value().ok()?.value;
    Some(syn::parse2::<syn::LitStr>(quote!(#value)).ok()?.value())
}

fn arguments(attribute: &Meta) -> Vec<Meta> {
    let Meta::List(list) = attribute else { return Vec::new() };
    Punctuated::<Meta, Token![,]>::parse_terminated.parse2(list.tokens.clone()).into_iter().flatten().collect()
}

/// Nothing if that depends on the machine, which leaves it to the compiler there.
fn holds(condition: &Meta) -> Option<bool> {
    let parts: Vec<Option<bool>> = arguments(condition).iter().map(holds).collect();
    let unless_any = |exception: bool| match parts.contains(&Some(exception)) {
        true => Some(exception),
        false => (!parts.contains(&None)).then_some(!exception),
    };
    match name(condition).as_str() {
        "feature" | "test" => Some(false),
        "target_arch" if value(condition)? == "wasm32" => Some(false),
        "not" => Some(!(*parts.first()?)?),
        "all" => unless_any(false),
        "any" => unless_any(true),
        _ => None,
    }
}
