use std::fmt;
use std::ptr::{self, NonNull};

use crate::{ffi, sys, Action, Plane, Result, Rules, Side, State};

/// What an [`Observer`] writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight(i32);

impl Sight {
    /// Planes, with the board as the rules have it and no secrets.
    pub const PLANES: Sight = Sight(0);
    /// A table of pieces, stacks and pending choices, in place of the image.
    pub const TOKENS: Sight = Sight(sys::WG_OBSERVE_TOKENS);

    /// Each player sees the board, and numbers his actions, from his own edge.
    #[must_use]
    pub fn oriented(self) -> Sight {
        Sight(self.0 | sys::WG_OBSERVE_ORIENTED)
    }

    /// The other player's secrets too: for a critic, never for a player.
    #[must_use]
    pub fn full(self) -> Sight {
        Sight(self.0 | sys::WG_OBSERVE_FULL)
    }
}

/// Something of an [`Observer`]'s that has named parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(i32)]
pub enum Layout {
    /// An observation.
    Dynamic = sys::WG_ARRAY_DYNAMIC,
    /// What never changes.
    Static = sys::WG_ARRAY_STATIC,
    /// A row of the table of tokens.
    TokenColumns = sys::WG_TOKEN_COLUMNS,
    /// A row of the table of cells, which goes with tokens.
    CellColumns = sys::WG_CELL_COLUMNS,
}

/// A table that ties cells and actions to an observation. In each, -1 stands for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(i32)]
pub enum Table {
    /// For each cell, `row * columns + column` in a layer of the image.
    CellPlaces = sys::WG_TABLE_CELL_PLACES,
    /// For each cell, its x and its y.
    CellPoints = sys::WG_TABLE_CELL_POINTS,
    /// For each cell, the cell in each of 6 or 8 directions, clockwise.
    Neighbours = sys::WG_TABLE_NEIGHBOURS,
    /// For each action, the cell that it names or touches.
    ActionCells = sys::WG_TABLE_ACTION_CELLS,
    /// For each action, the place of that cell.
    ActionPlaces = sys::WG_TABLE_ACTION_PLACES,
}

/// Permutations: value `n` in the mirrored game is value `dynamic[n]` in this one, and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symmetry {
    /// Of an observation.
    pub dynamic: Vec<usize>,
    /// Of what never changes.
    pub statics: Vec<usize>,
    /// Of a mask or a policy.
    pub actions: Vec<usize>,
}

/// Writes what a player may know, for a network. It never changes.
///
/// A method that takes a state panics if that is not of the observer's own rules, and one that
/// fills a slice panics if the slice is too short.
///
/// ```
/// use wargame::{Observer, Rules, Side, Sight, State};
///
/// let rules = Rules::new("battle-cry")?;
/// let observer = Observer::new(&rules, Sight::PLANES.oriented())?;
/// let mut bytes = vec![0; observer.size()];
/// observer.observe(&State::new(&rules, 1)?, Side::One, &mut bytes);
/// # Ok::<(), wargame::Error>(())
/// ```
pub struct Observer {
    handle: NonNull<sys::wg_observer>,
    rules: Rules,
}

// SAFETY: an observer is immutable.
unsafe impl Send for Observer {}
// SAFETY: as above.
unsafe impl Sync for Observer {}

impl Observer {
    /// Makes an observer for the states of these rules.
    pub fn new(rules: &Rules, sight: Sight) -> Result<Observer> {
        // SAFETY: the handle is live.
        let handle = ffi::handle(|out, err| unsafe {
            sys::wg_observer_new(rules.as_ptr(), sight.0, out, err)
        })?;
        Ok(Observer { handle, rules: rules.clone() })
    }

    /// Makes one with this layout for other rules of the game, or says what does not fit.
    pub fn for_rules(&self, rules: &Rules) -> Result<Observer> {
        // SAFETY: both handles are live.
        let handle = ffi::handle(|out, err| unsafe {
            sys::wg_observer_for(self.as_ptr(), rules.as_ptr(), out, err)
        })?;
        Ok(Observer { handle, rules: rules.clone() })
    }

    /// The handle, for a call of [`sys`].
    pub fn as_ptr(&self) -> *const sys::wg_observer {
        self.handle.as_ptr()
    }

    /// The rules whose states it observes.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The bytes in an observation.
    pub fn size(&self) -> usize {
        // SAFETY: the handle is live.
        ffi::count(unsafe { sys::wg_observer_size(self.as_ptr()) })
    }

    /// Writes what a player may know.
    pub fn observe(&self, state: &State, side: Side, out: &mut [u8]) {
        let (bytes, room) = (out.as_mut_ptr(), ffi::to_c(out.len()));
        // SAFETY: both handles are live, and at most `room` are written.
        fitted(unsafe {
            sys::wg_observer_observe(self.as_ptr(), state.as_ptr(), side as i32, bytes, room)
        });
    }

    /// What never changes under these rules, above all the map, as a player sees it.
    pub fn statics(&self, side: Side) -> Vec<u8> {
        // SAFETY: the handle is live, and at most `room` are written.
        listed(|out, room| unsafe {
            sys::wg_observer_static(self.as_ptr(), side as i32, out, room)
        })
    }

    /// The named parts of a layout, with pictures of the board first.
    pub fn planes(&self, layout: Layout) -> Vec<Plane<'_>> {
        // SAFETY: the handle is live.
        let count = unsafe { sys::wg_observer_plane_count(self.as_ptr(), layout as i32) };
        (0..count).filter_map(|index| self.plane(layout, index)).collect()
    }

    /// All the pictures of a layout, as one plane.
    pub fn image(&self, layout: Layout) -> Plane<'_> {
        self.plane(layout, sys::WG_IMAGE).expect("libwargame gave no image")
    }

    fn plane(&self, layout: Layout, index: i32) -> Option<Plane<'_>> {
        // SAFETY: the handle is live, and the name lasts as long as it does.
        unsafe {
            Plane::read(|out, err| {
                sys::wg_observer_plane(self.as_ptr(), layout as i32, index, out, err)
            })
        }
    }

    /// As [`State::mask`], by the numbers that the player to act sees.
    pub fn mask(&self, state: &State, mask: &mut [u8]) -> usize {
        let (bytes, room) = (mask.as_mut_ptr(), ffi::to_c(mask.len()));
        // SAFETY: both handles are live, and at most `room` are written.
        fitted(unsafe { sys::wg_observer_mask(self.as_ptr(), state.as_ptr(), bytes, room) })
    }

    /// Translates between the rules' number for an action and a player's, in either way. Gives
    /// `None` for a number that is no action of the rules.
    pub fn action(&self, side: Side, action: Action) -> Option<Action> {
        // SAFETY: the handle is live.
        let other = unsafe { sys::wg_observer_action(self.as_ptr(), side as i32, action) };
        (other >= 0).then_some(other)
    }

    /// One of its tables. Given a state, each legal action has the cell that it touches there.
    pub fn table(&self, table: Table, state: Option<&State>) -> Vec<i32> {
        let state = state.map_or(ptr::null(), State::as_ptr);
        // SAFETY: the handles are live or null, and at most `room` are written.
        listed(|out, room| unsafe {
            sys::wg_observer_table(self.as_ptr(), table as i32, state, out, room)
        })
    }

    /// For each action, the row of the token that it names in an observation, or -1. Gives `None`
    /// unless this observer writes tokens, and the observation has its size.
    pub fn action_tokens(&self, observation: &[u8]) -> Option<Vec<i32>> {
        let mut tokens = vec![0; self.rules.action_count()];
        let (size, room) = (ffi::to_c(observation.len()), ffi::to_c(tokens.len()));
        // SAFETY: the handle is live, and each length is that of its slice.
        let count = unsafe {
            let (bytes, out) = (observation.as_ptr(), tokens.as_mut_ptr());
            sys::wg_observer_action_tokens(self.as_ptr(), bytes, size, out, room)
        };
        (count >= 0).then_some(tokens)
    }

    /// The identity, and then the mirror if the rules play the same in one.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let permutation = |index, array| {
            // SAFETY: the handle is live, and at most `room` are written.
            let from = listed(|out, room| unsafe {
                sys::wg_observer_symmetry(self.as_ptr(), index, array, out, room)
            });
            from.into_iter().map(ffi::count).collect()
        };
        // SAFETY: the handle is live.
        (0..unsafe { sys::wg_observer_symmetry_count(self.as_ptr()) })
            .map(|index| Symmetry {
                dynamic: permutation(index, sys::WG_ARRAY_DYNAMIC),
                statics: permutation(index, sys::WG_ARRAY_STATIC),
                actions: permutation(index, sys::WG_ARRAY_ACTIONS),
            })
            .collect()
    }
}

fn fitted(count: i32) -> usize {
    usize::try_from(count).expect("the state is of other rules, or the slice is too short")
}

/// Makes a call that gives only the length when it has nowhere to write.
fn listed<T: Clone + Default>(call: impl Fn(*mut T, i32) -> i32) -> Vec<T> {
    let mut values = vec![T::default(); fitted(call(ptr::null_mut(), 0))];
    fitted(call(values.as_mut_ptr(), ffi::to_c(values.len())));
    values
}

impl Drop for Observer {
    fn drop(&mut self) {
        // SAFETY: the handle is ours.
        unsafe { sys::wg_observer_free(self.handle.as_ptr()) }
    }
}

impl fmt::Debug for Observer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Observer").field("rules", &self.rules).field("size", &self.size()).finish()
    }
}
