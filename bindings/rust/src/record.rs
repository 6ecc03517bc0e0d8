use std::fmt;
use std::mem::ManuallyDrop;
use std::ptr::{self, NonNull};

use crate::{ffi, sys, Action, Error, Mode, Player, Result, Rules, Side, State, Viewer};

/// A game being played: its start, actions, chance outcomes and events.
///
/// ```
/// use wargame::{Record, Rules, Viewer};
///
/// let mut record = Record::new(&Rules::new("1815")?, 7)?;
/// let start = record.state().hash();
/// record.apply(record.state().legal()[0])?;
/// for event in record.events(Viewer::Spectator) {
///     println!("{event}");
/// }
///
/// let mut loaded = Record::load(record.save(), None)?;
/// loaded.seek(0)?;
/// assert_eq!(loaded.state().hash(), start);
/// # Ok::<(), wargame::Error>(())
/// ```
///
/// Its state cannot be held while it changes:
///
/// ```compile_fail,E0502
/// # let mut record = wargame::Record::new(&wargame::Rules::new("1815").unwrap(), 7).unwrap();
/// let state = record.state();
/// record.undo();
/// state.hash();
/// ```
pub struct Record {
    handle: NonNull<sys::wg_record>,
    state: ManuallyDrop<State>,
}

// SAFETY: a record belongs to no thread.
unsafe impl Send for Record {}
// SAFETY: a call that takes a const record writes nothing, and only those are made through &self.
unsafe impl Sync for Record {}

/// One entry of a record. It may be a secret of the player who made it; show the other only events.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who made it.
    pub player: Player,
    /// Its number, unless it was a concession or no longer replays.
    pub action: Option<Action>,
    /// Its text.
    pub text: String,
}

/// Where a loaded log stopped replaying, because a rule was corrected or the file was edited.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// The number of actions that did replay.
    pub replayed: usize,
    /// The line and the reason.
    pub why: Error,
}

impl Record {
    fn make(
        call: impl FnOnce(*mut *mut sys::wg_record, *mut sys::wg_error) -> sys::wg_status,
    ) -> Result<Record> {
        let handle = ffi::handle(call)?;
        // SAFETY: the state lasts as long as the record, which lends it only by shared reference.
        let state = unsafe { State::lent(sys::wg_record_state(handle.as_ptr())) };
        Ok(Record { handle, state })
    }

    /// Starts a game.
    pub fn new(rules: &Rules, seed: u64) -> Result<Record> {
        Record::with_mode(rules, seed, Mode::default())
    }

    /// Starts a game in a mode that holds for the whole record.
    pub fn with_mode(rules: &Rules, seed: u64, mode: Mode) -> Result<Record> {
        // SAFETY: the handle is live.
        Record::make(|out, err| unsafe {
            sys::wg_record_new(rules.as_ptr(), seed, mode.0, out, err)
        })
    }

    /// Starts from a copy of a position.
    pub fn from_state(state: &State) -> Result<Record> {
        // SAFETY: the handle is live.
        Record::make(|out, err| unsafe { sys::wg_record_from_state(state.as_ptr(), out, err) })
    }

    /// Loads a record and replays it. Without `rules` they are built from the text.
    ///
    /// A log that no longer replays still opens; see [`divergence`](Record::divergence).
    pub fn load(text: impl AsRef<[u8]>, rules: Option<&Rules>) -> Result<Record> {
        let (text, rules) = (text.as_ref(), rules.map_or(ptr::null(), Rules::as_ptr));
        // SAFETY: the handle is live or null, and the pointer and the length are those of a slice.
        Record::make(|out, err| unsafe {
            sys::wg_record_load(rules, text.as_ptr().cast(), text.len(), out, err)
        })
    }

    /// The handle, for [`sys`].
    pub fn as_ptr(&self) -> *const sys::wg_record {
        self.handle.as_ptr()
    }

    /// The handle, for a call of [`sys`] that changes it.
    pub fn as_mut_ptr(&mut self) -> *mut sys::wg_record {
        self.handle.as_ptr()
    }

    fn get(&self, getter: unsafe extern "C" fn(*const sys::wg_record) -> i32) -> usize {
        // SAFETY: a getter needs only a live handle.
        ffi::count(unsafe { getter(self.as_ptr()) })
    }

    /// The position at the cursor.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Applies an action at the cursor, and drops those past it.
    pub fn apply(&mut self, action: Action) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe { sys::wg_record_apply(self.as_mut_ptr(), action, err) })
    }

    /// Ends the game because a player resigned. That player need not be the one to act.
    pub fn resign(&mut self, loser: Side) -> Result<()> {
        self.concede(loser, sys::WG_RESIGNED)
    }

    /// Ends the game because a player ran out of time.
    pub fn time_out(&mut self, loser: Side) -> Result<()> {
        self.concede(loser, sys::WG_TIMED_OUT)
    }

    fn concede(&mut self, loser: Side, ending: i32) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe {
            sys::wg_record_concede(self.as_mut_ptr(), loser as i32, ending, err)
        })
    }

    /// Whether the player to act may undo the last action, which must have revealed nothing.
    pub fn can_undo(&self) -> bool {
        self.get(sys::wg_record_can_undo) == 1
    }

    /// Takes back the last action, as a player may.
    pub fn undo(&mut self) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe { sys::wg_record_undo(self.as_mut_ptr(), err) })
    }

    /// Plays the action after the cursor again, with the same dice.
    pub fn redo(&mut self) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe { sys::wg_record_redo(self.as_mut_ptr(), err) })
    }

    /// Moves the cursor anywhere from 0 to [`len`](Record::len), as a referee or a replay may.
    pub fn seek(&mut self, cursor: usize) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe { sys::wg_record_seek(self.as_mut_ptr(), ffi::to_c(cursor), err) })
    }

    /// The number of actions, those past the cursor included.
    pub fn len(&self) -> usize {
        self.get(sys::wg_record_length)
    }

    /// Whether it has no actions.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of actions that lead to the present state.
    pub fn cursor(&self) -> usize {
        self.get(sys::wg_record_cursor)
    }

    /// The actions, those past the cursor included.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + '_ {
        let record = self.as_ptr();
        // SAFETY: the iterator borrows the record, and the index is in range.
        (0..ffi::to_c(self.len())).map(move |index| unsafe {
            Move {
                player: Player::from_c(sys::wg_record_player(record, index)),
                action: Some(sys::wg_record_action(record, index)).filter(|&action| action >= 0),
                text: ffi::text(ffi::LINE, |buf, size| {
                    sys::wg_record_action_text(record, index, buf, size)
                }),
            }
        })
    }

    /// The events that a viewer has seen up to the cursor, each as JSON.
    pub fn events(&self, viewer: impl Into<Viewer>) -> Vec<String> {
        self.events_from(viewer, 0)
    }

    /// Those events, skipping the first `seen`.
    pub fn events_from(&self, viewer: impl Into<Viewer>, seen: usize) -> Vec<String> {
        let viewer = viewer.into().to_c();
        // SAFETY: it is a text call on a live handle.
        let event = |index| unsafe {
            ffi::any_text(ffi::LINE, |buf, size| {
                sys::wg_record_event(self.as_ptr(), viewer, ffi::to_c(index), buf, size)
            })
        };
        (seen..usize::MAX).map_while(event).collect()
    }

    /// All that a player has seen and done up to the cursor, as a key with perfect recall.
    pub fn information(&self, side: Side) -> String {
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::any_text(ffi::PAGE, |buf, size| {
                sys::wg_record_information(self.as_ptr(), side as i32, buf, size)
            })
        }
        .unwrap_or_default()
    }

    /// A number for the present moment as a viewer sees it. It never falls, nor tells a secret.
    pub fn serial(&self, viewer: impl Into<Viewer>) -> usize {
        // SAFETY: the handle is live.
        ffi::count(unsafe { sys::wg_record_serial(self.as_ptr(), viewer.into().to_c()) })
    }

    /// Takes an action's text, `undo` or `resign` from a client, who may be shown any error.
    pub fn submit(&mut self, side: Side, serial: usize, text: &str) -> Result<()> {
        let (serial, text) = (ffi::to_c(serial), ffi::c_string(text)?);
        // SAFETY: the handle is live and ours alone, and the string outlives the call.
        ffi::check(|err| unsafe {
            sys::wg_record_submit(self.as_mut_ptr(), side as i32, serial, text.as_ptr(), err)
        })
    }

    /// What a viewer's client has missed since a serial, and what was taken back, as JSON.
    pub fn catch_up(&self, viewer: impl Into<Viewer>, serial: usize) -> String {
        let (viewer, serial) = (viewer.into().to_c(), ffi::to_c(serial));
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::text(ffi::PAGE, |buf, size| {
                sys::wg_record_catch_up(self.as_ptr(), viewer, serial, buf, size)
            })
        }
    }

    /// The game as a player or a spectator saw it, with no seed or secret, for [`Record::load`].
    pub fn export(&self, viewer: impl Into<Viewer>) -> Result<String> {
        let viewer = viewer.into().to_c();
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::try_text(ffi::PAGE, |buf, size, err| {
                sys::wg_record_export(self.as_ptr(), viewer, buf, size, err)
            })
        }
    }

    /// The caller's own notes, as names and values in order of name. They are saved, not exported.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        // SAFETY: the strings last until a tag is set, which the borrow prevents.
        (0..).map_while(|index| unsafe {
            let name = sys::wg_record_tag_name(self.as_ptr(), index);
            ffi::borrow(name).zip(ffi::borrow(sys::wg_record_tag(self.as_ptr(), name)))
        })
    }

    /// Sets a tag, or with `None` removes it.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<()> {
        let (name, value) = (ffi::c_string(name)?, value.map(ffi::c_string).transpose()?);
        let value = value.as_ref().map_or(ptr::null(), |value| value.as_ptr());
        // SAFETY: the handle is live and ours alone, and the strings outlive the call.
        ffi::check(|err| unsafe {
            sys::wg_record_set_tag(self.as_mut_ptr(), name.as_ptr(), value, err)
        })
    }

    /// The record as self-contained text, with every secret.
    pub fn save(&self) -> String {
        // SAFETY: it is a text call on a live handle.
        unsafe { ffi::text(ffi::PAGE, |buf, size| sys::wg_record_save(self.as_ptr(), buf, size)) }
    }

    /// Where a loaded log stopped replaying, if it did. The record then opened at its last position.
    pub fn divergence(&self) -> Option<Divergence> {
        let mut why = ffi::no_error();
        // SAFETY: the handle is live, and the pointer is from a reference.
        let replayed = unsafe { sys::wg_record_divergence(self.as_ptr(), &mut why) };
        Some(Divergence { replayed: usize::try_from(replayed).ok()?, why: Error::from_c(&why) })
    }
}

impl Clone for Record {
    fn clone(&self) -> Record {
        // SAFETY: the handle is live.
        Record::make(|out, err| unsafe { sys::wg_record_clone(self.as_ptr(), out, err) })
            .expect("libwargame ran out of memory")
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        // SAFETY: the handle is ours.
        unsafe { sys::wg_record_free(self.as_mut_ptr()) }
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("state", self.state())
            .field("cursor", &self.cursor())
            .field("len", &self.len())
            .finish()
    }
}
