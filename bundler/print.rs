//! Code as a flat list of tokens, and that list in few characters.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// A line ends at the first `;` or `}` past this many bytes.
const LINE: usize = 160;
/// Two marks that would be read as one if nothing parted them.
const COMPOUNDS: &str = ":: -> => <- == != <= >= += -= *= /= %= ^= &= |= && << .. .= // /*";

/// Words, literals, brackets, and runs of marks that touch.
pub fn tokens(stream: &TokenStream) -> Vec<String> {
    let (mut list, mut is_joined) = (Vec::<String>::new(), false);
    for token in stream.clone() {
        match (&token, list.last_mut()) {
            (TokenTree::Group(group), _) => {
                let [open, close] = match group.delimiter() {
                    Delimiter::Parenthesis | Delimiter::None => ["(", ")"],
                    Delimiter::Bracket => ["[", "]"],
                    Delimiter::Brace => ["{", "}"],
                };
                list.extend([vec![open.into()], tokens(&group.stream()), vec![close.into()]].concat());
            }
            (TokenTree::Punct(mark), Some(run)) if is_joined && mark.as_char() != '$' => run.push(mark.as_char()),
            _ => list.push(token.to_string()),
        }
        is_joined = matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
    }
    list
}

/// Whether a token is a name or a keyword.
pub fn is_word(token: &str) -> bool {
    !token.starts_with(char::is_numeric) && !token.is_empty() && token.chars().all(is_letter)
}

/// The token at an offset from another, or an empty one.
pub fn near(tokens: &[String], index: usize, offset: isize) -> &str {
    index.checked_add_signed(offset).and_then(|index| tokens.get(index)).map_or("", String::as_str)
}

/// The tokens inside the bracket that opens at an index.
pub fn inside(tokens: &[String], open: usize) -> std::ops::Range<usize> {
    let mut depth = 0;
    let closes = |token: &String| {
        depth += i32::from(["(", "[", "{"].contains(&&**token)) - i32::from([")", "]", "}"].contains(&&**token));
        depth == 0
    };
    open + 1..open + tokens[open..].iter().position(closes).unwrap_or_default()
}

/// Whether a token makes the next one a field or a method.
pub fn is_dot(token: &str) -> bool {
    token.ends_with('.') && !token.ends_with("..")
}

/// Whether a token makes the next one a lifetime.
pub fn is_tick(token: &str) -> bool {
    token.find('\'').is_some_and(|tick| tick + 1 == token.len())
}

/// The names that a format string may take from its surroundings.
pub fn captures(token: &str) -> impl Iterator<Item = String> + '_ {
    let fields = token.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    fields.flat_map(|field| field.split(|letter| !is_letter(letter))).filter(|word| is_word(word)).map(String::from)
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub fn squeeze(tokens: &[String]) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let (last, next) = (text.chars().next_back().unwrap_or(' '), token.chars().next().unwrap_or(' '));
        let is_lifetime = is_tick(near(tokens, index, -1));
        let is_wordlike = |letter: char| is_letter(letter) || "\"'#".contains(letter);
        let would_merge = (is_wordlike(last) && is_wordlike(next) && !is_lifetime)
            || COMPOUNDS.split(' ').any(|compound| compound.chars().eq([last, next]));
        if text.len() - line_start > LINE && ";}".contains(last) {
            text.push('\n');
            line_start = text.len();
        } else if would_merge {
            text.push(' ');
        }
        text.push_str(token);
    }
    text + "\n"
}
