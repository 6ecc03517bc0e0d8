//! What the library knows before any rules are built.

use crate::{ffi, sys, Part, Result, TextKind};

/// The version of the linked C library, such as "1.2.0".
pub fn version() -> &'static str {
    // SAFETY: the string is constant.
    unsafe { ffi::borrow(sys::wg_version()) }.unwrap_or_default()
}

/// The version of one part of the library. See [`Rules::part_version`](crate::Rules::part_version).
pub fn part_version(part: Part) -> i32 {
    // SAFETY: it takes any number.
    unsafe { sys::wg_part_version(part as i32) }
}

/// The names of the games, for use in a spec.
pub fn games() -> Vec<&'static str> {
    // SAFETY: each name is constant, and the list ends in null.
    (0..).map_while(|index| unsafe { ffi::borrow(sys::wg_game_name(index)) }).collect()
}

/// The names of a game's scenarios, with the default first; none for an unknown game.
pub fn scenarios(game: &str) -> Vec<&'static str> {
    let game = ffi::c_string(game).unwrap_or_default();
    // SAFETY: each name is constant, and the list ends in null.
    let name = |index| unsafe { ffi::borrow(sys::wg_scenario_name(game.as_ptr(), index)) };
    (0..).map_while(name).collect()
}

/// The text of a fair scenario of "battle-cry" or "travelbattle", the same on every platform.
pub fn generate(game: &str, seed: u64) -> Result<String> {
    let game = ffi::c_string(game)?;
    // SAFETY: it is a text call.
    unsafe {
        ffi::try_text(ffi::PAGE, |buf, size, err| {
            sys::wg_scenario_generate(game.as_ptr(), seed, buf, size, err)
        })
    }
}

/// Every game, scenario, variant, preset and parameter, as JSON.
pub fn catalog() -> String {
    // SAFETY: it is a text call.
    unsafe { ffi::text(ffi::PAGE, |buf, size| sys::wg_catalog(buf, size)) }
}

/// The text of a rule such as "BC-54", in Markdown, if there is one.
pub fn rule_text(id: &str) -> Option<String> {
    let id = ffi::c_string(id).ok()?;
    // SAFETY: it is a text call.
    unsafe { ffi::any_text(ffi::PAGE, |buf, size| sys::wg_rule_text(id.as_ptr(), buf, size)) }
}

/// Tells whether a file is a scenario, a position or a record, without reading all of it.
pub fn text_kind(text: impl AsRef<[u8]>) -> Result<TextKind> {
    let text = text.as_ref();
    // SAFETY: the pointer and the length are those of a slice.
    ffi::number(|out, err| unsafe { sys::wg_text_kind(text.as_ptr().cast(), text.len(), out, err) })
        .map(TextKind::from_c)
}
