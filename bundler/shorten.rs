//! Gives the crate's own names one or two letters each, which saves a third of a bundle.
//!
//! Types are not known here, so a name is changed everywhere or nowhere. The exception is a variable or a field that
//! shares its name with a method of `std`, since the tokens around it tell the two apart. When in doubt a name stays.

use crate::print::{captures, inside, is_dot, is_tick, is_word, near};
use crate::tree::DISPLAY_MACRO;
use std::collections::{BTreeMap, BTreeSet};

const PRIMITIVES: &str = "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";
/// Keywords, kinds of macro fragment, and what `std` offers with no path: functions, fields and associated types.
const RESERVED: &str = "as async await box break const continue crate do dyn else enum extern false fn for gen if impl \
    in let loop match mod move mut raw ref return self static struct super trait true try type union unsafe use where \
    while block expr ident item lifetime literal meta pat path stmt tt ty vis drop size_of size_of_val align_of start \
    end Err Error IntoIter Item Output Owned Target";
/// Short names that `std` has a use for.
const BRIEF: &str = "eq ne lt le gt ge ln or ok id i8 u8";
/// A method of ours with a name this short may also be one of `std`'s.
const SHORT: usize = 5;
/// Longer ones that are. If an export fails to build because a method is not found, add its name here.
const COMMON_METHODS: &str = "abs_diff add_assign advance_by append as_bytes as_mut as_ref as_slice as_str bitand \
    bitand_assign bitor bitor_assign bitxor bitxor_assign borrow capacity chunks clone_from collect concat contains \
    default deref_mut div_assign elapsed expect extend filter finish flatten from_bits from_fn from_iter from_str \
    get_mut index_mut insert inspect into_iter is_empty is_finite is_none is_some iter_mut mul_assign next_back \
    partial_cmp partition position product reduce remove repeat replace reserve resize retain reverse rotate_left \
    rotate_right signum size_hint source sub_assign to_bits to_degrees to_radians to_string truncate try_from values \
    windows with_capacity write_str";

/// What a word is, where it stands.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// Not a word, or a lifetime, a macro, a module or part of an attribute.
    Fixed,
    /// A macro's variable.
    Placeholder,
    /// A function that is declared, or anything that is reached through a value or a type, but for a field.
    Member,
    /// A variable, a field, a type, a constant, or a function that is called by its name alone.
    Plain,
}

/// Shortens all but the names in `public`.
pub fn shorten(tokens: &mut [String], public: &[&str]) {
    let roles = roles(tokens);
    let usage = Usage::of(tokens, &roles);
    let changes =
        |index: &usize| !public.contains(&&*tokens[*index]) && usage.may_change(&tokens[*index], roles[*index]);
    let changing: Vec<usize> = (0..tokens.len()).filter(changes).collect();

    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    changing.iter().for_each(|index| *counts.entry(&tokens[*index]).or_default() += 1);
    let mut names: Vec<&str> = counts.keys().copied().filter(|name| name.len() > 2).collect();
    names.sort_by_key(|name| std::cmp::Reverse(counts[name]));
    let taken: BTreeSet<&str> = tokens
        .iter()
        .map(String::as_str)
        .chain([RESERVED, BRIEF].into_iter().flat_map(|list| list.split(' ')))
        .collect();
    let mut supplies = ['a'..='z', 'A'..='Z'].map(|letters| fresh(letters).filter(|name| !taken.contains(&**name)));
    let shorter = |name: &str| Some((name.to_owned(), supplies[usize::from(is_capital(name))].next()?));
    let short: BTreeMap<String, String> = names.into_iter().filter_map(shorter).collect();
    drop(supplies);

    for index in changing {
        if let Some(name) = short.get(&tokens[index]) {
            tokens[index].clone_from(name);
        }
    }
}

fn fresh(letters: std::ops::RangeInclusive<char>) -> impl Iterator<Item = String> {
    let seconds = letters.clone().chain('0'..='9');
    let pairs = letters.clone().flat_map(move |first| seconds.clone().map(move |second| format!("{first}{second}")));
    letters.map(String::from).chain(pairs)
}

fn is_capital(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ').any(|word| word == name)
}

fn roles(tokens: &[String]) -> Vec<Role> {
    let mut attribute = 0..0;
    let role = |index: usize| {
        let at = |offset: isize| near(tokens, index, offset);
        if at(0) == "[" && at(-1).ends_with('#') {
            attribute = inside(tokens, index);
        }
        let is_generic_call = at(1) == "::<" || (at(1) == "::" && at(2).starts_with('<'));
        let is_module = at(1) == "::" && !is_generic_call && !is_capital(at(0));
        let (is_lifetime, is_macro) = (is_tick(at(-1)), at(1) == "!" || at(-2) == "macro_rules");
        if is_word(at(0)) && at(-1) == "$" {
            Role::Placeholder
        } else if !is_word(at(0)) || attribute.contains(&index) || is_lifetime || is_module || is_macro {
            Role::Fixed
        } else if at(-1) == "fn" || at(-1).ends_with("::") || (is_dot(at(-1)) && (at(1) == "(" || is_generic_call)) {
            Role::Member
        } else {
            Role::Plain
        }
    };
    (0..tokens.len()).map(role).collect()
}

/// What is known of each name, from all the places where it stands.
#[derive(Default)]
struct Usage {
    /// Its spelling matters, or it is `std`'s.
    pinned: BTreeSet<String>,
    /// The crate declares a function, a type or a constant of this name.
    declared: BTreeSet<String>,
    members: BTreeSet<String>,
    /// It may be a function even where it looks like a variable.
    ambiguous: BTreeSet<String>,
    /// It ends a path into `std`.
    foreign: BTreeSet<String>,
}

impl Usage {
    fn of(tokens: &[String], roles: &[Role]) -> Self {
        let mut usage = Self::default();
        let (mut is_import, mut is_foreign_path, mut depth) = (false, false, 0);
        let (mut own_macros, mut called, mut outside) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for (index, token) in tokens.iter().enumerate() {
            let at = |offset: isize| near(tokens, index, offset);
            let add = |set: &mut BTreeSet<String>, holds: bool| set.extend(holds.then(|| token.clone()));
            usage.pinned.extend(captures(token));
            depth += i32::from(token == "{") - i32::from(token == "}");
            is_import = token == "use" || (is_import && token != ";");
            if !is_word(token) {
                continue;
            }
            if !at(-1).ends_with("::") {
                is_foreign_path = token == "std" || is_among(PRIMITIVES, token) || outside.contains(token);
            }
            add(&mut outside, is_import);
            add(&mut usage.foreign, is_foreign_path && at(-1).ends_with("::"));
            add(&mut usage.declared, is_among("fn struct enum trait type const static", at(-1)) && !is_tick(at(-2)));
            add(&mut usage.members, roles[index] == Role::Member);
            add(&mut usage.ambiguous, at(-1) == "fn" && depth == 0);
            add(&mut called, roles[index] == Role::Plain && (at(1) == "(" || at(1).starts_with("::")));
            add(&mut own_macros, at(-2) == "macro_rules");
            if at(1) == "!" && own_macros.contains(token) {
                for argument in inside(tokens, index + 2).filter(|argument| roles[*argument] == Role::Plain) {
                    // Any other macro may make a method of its argument.
                    let is_key = near(tokens, argument, 1) == ":";
                    if token != DISPLAY_MACRO {
                        usage.members.insert(tokens[argument].clone());
                        usage.ambiguous.insert(tokens[argument].clone());
                    } else if is_key {
                        usage.pinned.insert(tokens[argument].clone());
                    }
                }
            }
        }
        usage.ambiguous.extend(called.intersection(&usage.declared).cloned());
        usage.pinned.extend(outside);
        usage
    }

    fn may_change(&self, name: &str, role: Role) -> bool {
        if matches!(role, Role::Fixed | Role::Placeholder) {
            return role == Role::Placeholder && name != "crate";
        }
        if self.pinned.contains(name) || name.starts_with('_') || is_among(RESERVED, name) || is_among(PRIMITIVES, name)
        {
            return false;
        }
        let is_ours = self.declared.contains(name) && !self.foreign.contains(name);
        if is_capital(name) {
            return is_ours;
        }
        let is_only_ours =
            !self.members.contains(name) || (is_ours && name.len() > SHORT && !is_among(COMMON_METHODS, name));
        is_only_ours || (role == Role::Plain && !self.ambiguous.contains(name))
    }
}
