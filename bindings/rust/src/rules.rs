use std::fmt;
use std::ptr::{self, NonNull};
use std::str::FromStr;

use crate::{ffi, sys, Action, ActionKind, Error, Part, Result, Side, Warning};

/// A game, a scenario and a set of variants, compiled into tables.
///
/// Rules never change, and a clone is a new reference to the same tables. Whatever is made from
/// rules keeps them alive. States, bots and batches work together only if they come from clones of
/// one `Rules`; it is not enough that the specs are equal.
///
/// ```
/// let rules = wargame::Rules::new("Battle-Cry:Antietam+turn-cap=400")?;
/// assert_eq!(rules.spec(), "battle-cry:antietam+turn-cap=400");
/// assert_eq!(rules.side_name(wargame::Side::Zero), "Union");
/// # Ok::<(), wargame::Error>(())
/// ```
pub struct Rules(NonNull<sys::wg_rules>);

// SAFETY: rules are immutable, and their references are counted atomically.
unsafe impl Send for Rules {}
// SAFETY: as above.
unsafe impl Sync for Rules {}

/// One named part of an observation: `layers * rows * columns` values, in that order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plane<'a> {
    /// Its name, as on the game's man page.
    pub name: &'a str,
    /// The index of its first value.
    pub offset: usize,
    /// Its layers, rows and columns. A plane that is not a board plane has one row.
    pub shape: [usize; 3],
    /// The greatest of its bytes. Its floats are its bytes divided by this.
    pub max: usize,
}

impl<'a> Plane<'a> {
    /// # Safety
    ///
    /// The name that `describe` gives must last for `'a`.
    pub(crate) unsafe fn read(
        describe: impl FnOnce(*mut sys::wg_plane, *mut sys::wg_error) -> sys::wg_status,
    ) -> Option<Plane<'a>> {
        // SAFETY: zero suits every member, and the caller answers for the name.
        unsafe {
            let mut plane =
                sys::wg_plane { size: ffi::size_tag::<sys::wg_plane>(), ..std::mem::zeroed() };
            ffi::check(|err| describe(&mut plane, err)).ok()?;
            Some(Plane {
                name: ffi::borrow(plane.name)?,
                offset: ffi::count(plane.offset),
                shape: [plane.layers, plane.rows, plane.columns].map(ffi::count),
                max: ffi::count(plane.max),
            })
        }
    }
}

impl Rules {
    /// Builds rules from a spec: `GAME[:SCENARIO][+VARIANT[=VALUE]]...`.
    pub fn new(spec: &str) -> Result<Rules> {
        let spec = ffi::c_string(spec)?;
        // SAFETY: the string outlives the call.
        ffi::handle(|out, err| unsafe { sys::wg_rules_new(spec.as_ptr(), out, err) }).map(Rules)
    }

    /// Builds the rules that a scenario, position or record was written for.
    pub fn load(text: impl AsRef<[u8]>) -> Result<Rules> {
        let text = text.as_ref();
        // SAFETY: the pointer and the length are those of a slice.
        ffi::handle(|out, err| unsafe {
            sys::wg_builder_load(ptr::null(), text.as_ptr().cast(), text.len(), out, err)
        })
        .map(Rules)
    }

    /// Builds rules from a spec, with the text of a scenario in place of a shipped one.
    ///
    /// ```
    /// let text = "wargame scenario 1\ngame battle-cry\ninclude antietam\nhand-size union 6\n";
    /// let rules = wargame::Rules::with_scenario("battle-cry+facing", text)?;
    /// assert!(rules.scenario_text().contains("hand-size union 6"));
    /// # Ok::<(), wargame::Error>(())
    /// ```
    pub fn with_scenario(spec: &str, text: impl AsRef<[u8]>) -> Result<Rules> {
        let (spec, text) = (ffi::c_string(spec)?, text.as_ref());
        // SAFETY: the builder is freed once, after its last use, and rules do not need it.
        unsafe {
            let builder = ffi::handle(|out, err| sys::wg_builder_new(ptr::null(), out, err))?;
            let builder = builder.as_ptr();
            let rules = ffi::check(|err| {
                sys::wg_builder_set_scenario(builder, text.as_ptr().cast(), text.len(), err)
            })
            .and_then(|()| {
                ffi::handle(|out, err| sys::wg_builder_build(builder, spec.as_ptr(), out, err))
            });
            sys::wg_builder_free(builder);
            rules.map(Rules)
        }
    }

    /// Builds these rules again, with some options in place of their own.
    ///
    /// ```
    /// let rules = wargame::Rules::new("battle-cry+facing")?.amended("facing=off+turn-cap=9")?;
    /// assert_eq!(rules.spec(), "battle-cry:antietam+turn-cap=9");
    /// # Ok::<(), wargame::Error>(())
    /// ```
    pub fn amended(&self, options: &str) -> Result<Rules> {
        let options = ffi::c_string(options)?;
        // SAFETY: the handle is live, and the string outlives the call.
        ffi::handle(|out, err| unsafe {
            sys::wg_rules_amend(self.as_ptr(), options.as_ptr(), out, err)
        })
        .map(Rules)
    }

    /// The text of a rule that these rules cite, such as "BC-54", in Markdown.
    pub fn rule_text(&self, id: &str) -> Option<String> {
        let id = ffi::c_string(id).ok()?;
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::any_text(ffi::PAGE, |buf, size| {
                sys::wg_rules_rule_text(self.as_ptr(), id.as_ptr(), buf, size)
            })
        }
    }

    /// Takes a new reference to rules.
    ///
    /// # Safety
    ///
    /// `rules` must be a live handle, whose allocator and variants may be used on any thread.
    pub unsafe fn hold(rules: *const sys::wg_rules) -> Rules {
        // SAFETY: the caller promises it.
        Rules(ffi::lent(unsafe { sys::wg_rules_hold(rules) }))
    }

    /// The handle, for [`sys`].
    pub fn as_ptr(&self) -> *const sys::wg_rules {
        self.0.as_ptr()
    }

    fn get<T>(&self, getter: unsafe extern "C" fn(*const sys::wg_rules) -> T) -> T {
        // SAFETY: a getter needs only a live handle.
        unsafe { getter(self.as_ptr()) }
    }

    /// The canonical spec.
    pub fn spec(&self) -> &str {
        // SAFETY: the string lasts as long as the rules.
        unsafe { ffi::borrow(self.get(sys::wg_rules_spec)) }.unwrap_or_default()
    }

    /// The revision of the game's rules. It rises when a correction changes how the game plays.
    pub fn revision(&self) -> i32 {
        self.get(sys::wg_rules_revision)
    }

    /// The version to store beside anything that depends on one part, such as a trained policy.
    pub fn part_version(&self, part: Part) -> i32 {
        // SAFETY: the handle is live.
        unsafe { sys::wg_rules_part_version(self.as_ptr(), part as i32) }
    }

    /// A name such as "Union".
    pub fn side_name(&self, side: Side) -> &str {
        // SAFETY: the string lasts as long as the rules.
        unsafe { ffi::borrow(sys::wg_rules_side_name(self.as_ptr(), side as i32)) }
            .unwrap_or_default()
    }

    /// Every action of a player is below this.
    pub fn action_count(&self) -> usize {
        ffi::count(self.get(sys::wg_rules_action_count))
    }

    /// Every outcome of chance is below this.
    pub fn outcome_count(&self) -> usize {
        ffi::count(self.get(sys::wg_rules_outcome_count))
    }

    /// What an action's number stands for, and which one: the cell, piece, card and so on.
    pub fn decode(&self, action: Action) -> Option<(ActionKind, usize)> {
        let mut value = 0;
        // SAFETY: the handle is live, and the pointer is from a reference.
        let kind = unsafe { sys::wg_rules_decode(self.as_ptr(), action, &mut value) };
        (kind != sys::WG_INVALID).then(|| (ActionKind::from_c(kind), ffi::count(value)))
    }

    /// The number of cells, which are numbered from 0.
    pub fn cell_count(&self) -> usize {
        ffi::count(self.get(sys::wg_rules_cell_count))
    }

    /// The printed label of a cell, such as "12,4".
    pub fn cell_label(&self, cell: usize) -> Option<&str> {
        // SAFETY: the string lasts as long as the rules.
        unsafe { ffi::borrow(sys::wg_rules_cell_label(self.as_ptr(), ffi::to_c(cell))) }
    }

    /// The cell for a label, or for another name that the game takes, such as "r4h7".
    pub fn cell_named(&self, name: &str) -> Option<usize> {
        let name = ffi::c_string(name).ok()?;
        // SAFETY: the handle is live, and the string ends with NUL.
        usize::try_from(unsafe { sys::wg_rules_cell_named(self.as_ptr(), name.as_ptr()) }).ok()
    }

    /// The warnings about the text that the rules were built from, in order of line.
    pub fn warnings(&self) -> Vec<Warning> {
        // SAFETY: the handle is live, and a warning lasts as long as the rules.
        let warning = |index| unsafe { sys::wg_rules_warning(self.as_ptr(), index).as_ref() };
        (0..).map_while(warning).map(Warning::from_c).collect()
    }

    /// Where a cell lies in each layer of a board plane.
    pub fn cell_place(&self, cell: usize) -> Option<usize> {
        // SAFETY: the handle is live.
        usize::try_from(unsafe { sys::wg_rules_cell_place(self.as_ptr(), ffi::to_c(cell)) }).ok()
    }

    /// The number of values in an observation.
    pub fn observation_size(&self) -> usize {
        ffi::count(self.get(sys::wg_rules_observation_size))
    }

    /// The parts of an observation. The board planes come first.
    pub fn planes(&self) -> Vec<Plane<'_>> {
        (0..).map_while(|index| self.plane(index)).collect()
    }

    fn plane(&self, index: i32) -> Option<Plane<'_>> {
        // SAFETY: the handle is live, and the name lasts as long as the rules.
        unsafe { Plane::read(|out, err| sys::wg_rules_plane(self.as_ptr(), index, out, err)) }
    }

    /// The number of iterations that the bot "mcts" spends by default.
    pub fn search_budget(&self) -> usize {
        ffi::count(self.get(sys::wg_rules_search_budget))
    }

    /// What [`State::view_without_map`](crate::State::view_without_map) leaves out, as JSON.
    pub fn map(&self) -> String {
        // SAFETY: it is a text call on a live handle.
        unsafe { ffi::text(ffi::PAGE, |buf, size| sys::wg_rules_map(self.as_ptr(), buf, size)) }
    }

    /// The titles, sides, variants, parameters, blocks of actions and queries, as JSON.
    pub fn describe(&self) -> String {
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::text(ffi::PAGE, |buf, size| sys::wg_rules_describe(self.as_ptr(), buf, size))
        }
    }

    /// The scenario as self-contained text, for a user to edit.
    pub fn scenario_text(&self) -> String {
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::text(ffi::PAGE, |buf, size| sys::wg_rules_scenario_text(self.as_ptr(), buf, size))
        }
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(spec: &str) -> Result<Rules> {
        Rules::new(spec)
    }
}

impl Clone for Rules {
    fn clone(&self) -> Rules {
        // SAFETY: the handle is live.
        unsafe { Rules::hold(self.as_ptr()) }
    }
}

impl Drop for Rules {
    fn drop(&mut self) {
        // SAFETY: this releases our one reference.
        unsafe { sys::wg_rules_free(self.0.as_ptr()) }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.spec()).finish()
    }
}
