use std::fmt;
use std::mem::{self, ManuallyDrop};
use std::ptr::{self, NonNull};

use crate::{ffi, sys, Action, Observer, Result, Rules, State};

/// How a [`Search`] shares out its simulations. docs/search.md in libwargame explains the settings.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct SearchSettings<'a> {
    raw: sys::wg_search_settings,
    observer: Option<&'a Observer>,
}

// SAFETY: the pointers in `raw` are null.
unsafe impl Send for SearchSettings<'_> {}
// SAFETY: as above.
unsafe impl Sync for SearchSettings<'_> {}

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        pub fn $name(mut self, $name: f32) -> Self {
            self.raw.$name = $name;
            self
        }
    )*};
}

impl<'a> SearchSettings<'a> {
    fn new(method: i32, roots: usize, simulations: usize) -> Self {
        let raw = sys::wg_search_settings {
            size: ffi::size_tag::<sys::wg_search_settings>(),
            roots: ffi::to_c(roots),
            simulations: ffi::to_c(simulations),
            method,
            gumbel_scale: 1.0,
            // SAFETY: it holds only numbers and raw pointers.
            ..unsafe { mem::zeroed() }
        };
        SearchSettings { raw, observer: None }
    }

    /// Sequential halving among actions drawn from the prior, for up to `roots` states at once.
    pub fn gumbel(roots: usize, simulations: usize) -> Self {
        Self::new(sys::WG_SEARCH_GUMBEL, roots, simulations)
    }

    /// The rule of AlphaZero, for up to `roots` states at once.
    pub fn puct(roots: usize, simulations: usize) -> Self {
        Self::new(sys::WG_SEARCH_PUCT, roots, simulations)
    }

    /// Writes the leaves in place of [`State::observe`]. It must fit all the rules.
    pub fn observer(self, observer: &'a Observer) -> Self {
        SearchSettings { observer: Some(observer), ..self }
    }

    /// From 1, the default, to 256. It counts the caller's own.
    pub fn threads(mut self, threads: usize) -> Self {
        self.raw.threads = ffi::to_c(threads);
        self
    }

    /// For Gumbel: how many of the root's actions start the halving. The default is 16.
    pub fn considered(mut self, actions: usize) -> Self {
        self.raw.considered = ffi::to_c(actions);
        self
    }

    weights! {
        /// For Gumbel: 1, the default, for self-play, and 0 for the best play.
        gumbel_scale,
        /// For Gumbel: the weight of values against logits. The default is 0.1.
        value_scale,
        /// For Gumbel: a node's values count for less if they are closer than this.
        /// The default is 0.2, and 1e-8 gives the rule of mctx.
        least_spread,
        /// For PUCT: the weight of priors against values. The default is 1.
        exploration,
        /// For PUCT: the share of noise in the root's prior. The default is 0.
        dirichlet_share,
        /// For PUCT: how evenly that noise is spread. The default is 0.3.
        dirichlet_alpha,
    }
}

/// A leaf for each of N states, and room for its evaluation, for the player to act there.
#[derive(Debug)]
#[non_exhaustive]
pub struct Leaves<'a> {
    /// N observations.
    pub observations: &'a [u8],
    /// N rows for actions.
    pub masks: &'a [u8],
    /// N: the number of the player to act.
    pub players: &'a [i32],
    /// N: each leaf, whose secrets are guesses. A row that has none is ignored.
    pub states: &'a [Option<&'a State>],
    /// N rows for actions, to fill in.
    pub logits: &'a mut [f32],
    /// N, to fill in, from -1 to 1.
    pub values: &'a mut [f32],
}

/// What a search found in N states. Values are for each one's mover, and illegal actions have 0.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SearchResults {
    /// N: what to play.
    pub actions: Vec<Action>,
    /// N rows for actions: the target for the network's policy.
    pub policy: Vec<f32>,
    /// N: the mean of `action_values` under that policy.
    pub values: Vec<f32>,
    /// N rows for actions.
    pub visits: Vec<i32>,
    /// N rows for actions: a guess where there was no visit.
    pub action_values: Vec<f32>,
}

/// Tree search that a network guides, on many states at once. It reads no secret.
///
/// ```
/// use wargame::{Rules, Search, SearchSettings, State};
///
/// let rules = Rules::new("battle-cry")?;
/// let mut state = State::new(&rules, 1)?;
/// let mut search = Search::new([&rules], SearchSettings::gumbel(1, 32))?;
/// let results = search.run([&state], 7, |leaves| {
///     leaves.logits.fill(0.0); // a network would read `leaves.observations`
///     leaves.values.fill(0.0);
///     Ok(())
/// })?;
/// state.apply(results.actions[0])?;
/// # Ok::<(), wargame::Error>(())
/// ```
pub struct Search {
    handle: NonNull<sys::wg_search>,
    size: usize,
    width: usize,
}

// SAFETY: any thread may be the caller of a search.
unsafe impl Send for Search {}
// SAFETY: nothing of it is used through &self.
unsafe impl Sync for Search {}

impl Search {
    /// Makes a search for rules of one game. A row for actions is as wide as the widest's.
    pub fn new<'a>(
        rules: impl IntoIterator<Item = &'a Rules>,
        settings: SearchSettings<'_>,
    ) -> Result<Search> {
        let rules: Vec<&Rules> = rules.into_iter().collect();
        let pointers: Vec<*const sys::wg_rules> = rules.iter().map(|each| each.as_ptr()).collect();
        let raw = sys::wg_search_settings {
            rules_count: ffi::to_c(pointers.len()),
            rules: pointers.as_ptr(),
            observer: settings.observer.map_or(ptr::null(), Observer::as_ptr),
            ..settings.raw
        };
        // SAFETY: the rules and the observer are borrowed for the whole call.
        let handle = ffi::handle(|out, err| unsafe { sys::wg_search_new(&raw, out, err) })?;
        let size = settings.observer.map_or_else(|| rules[0].observation_size(), Observer::size);
        let width = rules.iter().map(|each| each.action_count()).max().unwrap_or(0);
        Ok(Search { handle, size, width })
    }

    /// Searches some states, in each of which a player is to act. Give each run a new seed.
    pub fn run<'a>(
        &mut self,
        states: impl IntoIterator<Item = &'a State>,
        seed: u64,
        mut evaluate: impl FnMut(Leaves<'_>) -> Result<()>,
    ) -> Result<SearchResults> {
        let roots: Vec<*const sys::wg_state> = states.into_iter().map(State::as_ptr).collect();
        let (search, count) = (self.handle.as_ptr(), roots.len());
        let (mut observations, mut players) = (vec![0; count * self.size], vec![0; count]);
        let (mut masks, mut values) = (vec![0; count * self.width], vec![0.0; count]);
        let mut logits = vec![0.0; masks.len()];
        let mut leaves = sys::wg_search_leaves {
            size: ffi::size_tag::<sys::wg_search_leaves>(),
            count: 0,
            is_finished: 0,
            reserved: 0,
            observations: observations.as_mut_ptr(),
            masks: masks.as_mut_ptr(),
            players: players.as_mut_ptr(),
            waiting: ptr::null_mut(),
        };
        // SAFETY: the states are borrowed, and each array has a row for each of them.
        ffi::check(|err| unsafe {
            sys::wg_search_start(search, roots.as_ptr(), ffi::to_c(count), seed, &mut leaves, err)
        })?;
        while leaves.is_finished == 0 {
            if leaves.count > 0 {
                let lent: Vec<_> = (0..count).map(|index| self.leaf(index)).collect();
                evaluate(Leaves {
                    observations: &observations,
                    masks: &masks,
                    players: &players,
                    states: &lent.iter().map(Option::as_deref).collect::<Vec<_>>(),
                    logits: &mut logits,
                    values: &mut values,
                })?;
            }
            // SAFETY: as above, and the leaves that were lent are gone.
            ffi::check(|err| unsafe {
                sys::wg_search_advance(search, logits.as_ptr(), values.as_ptr(), &mut leaves, err)
            })?;
        }
        self.finish(count)
    }

    /// It must be let go before the search next changes.
    fn leaf(&self, index: usize) -> Option<ManuallyDrop<State>> {
        // SAFETY: the handle is live, and the leaf is only read.
        unsafe {
            let leaf = sys::wg_search_leaf(self.handle.as_ptr(), ffi::to_c(index));
            (!leaf.is_null()).then(|| State::lent(leaf))
        }
    }

    fn finish(&self, count: usize) -> Result<SearchResults> {
        let mut results = SearchResults {
            actions: vec![0; count],
            policy: vec![0.0; count * self.width],
            values: vec![0.0; count],
            visits: vec![0; count * self.width],
            action_values: vec![0.0; count * self.width],
        };
        let raw = sys::wg_search_results {
            size: ffi::size_tag::<sys::wg_search_results>(),
            actions: results.actions.as_mut_ptr(),
            policy: results.policy.as_mut_ptr(),
            values: results.values.as_mut_ptr(),
            visits: results.visits.as_mut_ptr(),
            action_values: results.action_values.as_mut_ptr(),
        };
        // SAFETY: each array has a row for each state.
        ffi::check(|err| unsafe { sys::wg_search_finish(self.handle.as_ptr(), &raw, err) })?;
        Ok(results)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        // SAFETY: the handle is live, and nothing else frees it.
        unsafe { sys::wg_search_free(self.handle.as_ptr()) }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
