use std::mem::ManuallyDrop;
use std::os::raw::{c_char, c_void};
use std::ptr::{self, NonNull};
use std::{fmt, slice};

use crate::{ffi, sys, Action, AttackStage, Ending, Mode, Player, Result, Rules, Side, Viewer};

/// One position with its random number generator, and no history.
///
/// A clone goes on exactly as the original would, dice included; [`resample`](State::resample) it
/// to search fairly. `clone_from` does not allocate between states of the same rules.
///
/// ```
/// use wargame::{Rules, State};
///
/// let mut state = State::new(&Rules::new("travelbattle")?, 7)?;
/// let mut twin = state.clone();
/// for _ in 0..100 {
///     let action = state.legal()[0];
///     state.apply(action)?;
///     twin.apply(action)?;
/// }
/// assert_eq!(state.hash(), twin.hash());
/// # Ok::<(), wargame::Error>(())
/// ```
pub struct State(NonNull<sys::wg_state>);

// SAFETY: a state belongs to no thread.
unsafe impl Send for State {}
// SAFETY: a call that takes a const state writes nothing, and only those are made through &self.
unsafe impl Sync for State {}

/// Making and changing a state.
impl State {
    /// Starts a game. The same rules, seed and actions give the same game on every platform.
    pub fn new(rules: &Rules, seed: u64) -> Result<State> {
        State::with_mode(rules, seed, Mode::default())
    }

    /// Starts a game in a given mode.
    pub fn with_mode(rules: &Rules, seed: u64, mode: Mode) -> Result<State> {
        // SAFETY: the handle is live.
        ffi::handle(|out, err| unsafe {
            sys::wg_state_new_in_mode(rules.as_ptr(), seed, mode.0, out, err)
        })
        .map(State)
    }

    /// Loads a position. Without `rules` they are built from the text.
    pub fn load(text: impl AsRef<[u8]>, rules: Option<&Rules>) -> Result<State> {
        let (text, rules) = (text.as_ref(), rules.map_or(ptr::null(), Rules::as_ptr));
        // SAFETY: the handle is live or null, and the pointer and the length are those of a slice.
        ffi::handle(|out, err| unsafe {
            sys::wg_state_load(rules, text.as_ptr().cast(), text.len(), out, err)
        })
        .map(State)
    }

    /// Wraps a state that belongs to something else.
    ///
    /// # Safety
    ///
    /// The state must be live whenever the result is used, and only by shared reference.
    pub(crate) unsafe fn lent(state: *const sys::wg_state) -> ManuallyDrop<State> {
        ManuallyDrop::new(State(ffi::lent(state)))
    }

    /// The handle, for [`sys`].
    pub fn as_ptr(&self) -> *const sys::wg_state {
        self.0.as_ptr()
    }

    /// The handle, for a call of [`sys`] that changes it.
    pub fn as_mut_ptr(&mut self) -> *mut sys::wg_state {
        self.0.as_ptr()
    }

    /// Applies an action, and plays on to the next decision.
    pub fn apply(&mut self, action: Action) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe { sys::wg_state_apply(self.as_mut_ptr(), action, err) })
    }

    /// Applies an action, and gives the events that a viewer sees follow from it, each as JSON.
    pub fn apply_and_listen(
        &mut self,
        action: Action,
        viewer: impl Into<Viewer>,
    ) -> Result<Vec<String>> {
        unsafe extern "C" fn hear(events: *mut c_void, json: *const c_char, length: usize) {
            // SAFETY: `events` is the vector below, and the text lasts until we return.
            unsafe {
                let json = String::from_utf8_lossy(slice::from_raw_parts(json.cast(), length));
                (*events.cast::<Vec<String>>()).push(json.into_owned());
            }
        }

        let (viewer, mut events) = (viewer.into().to_c(), Vec::<String>::new());
        let user = ptr::addr_of_mut!(events).cast();
        // SAFETY: the handle is live and ours alone, and the vector outlives the call.
        ffi::check(|err| unsafe {
            sys::wg_state_apply_and_listen(self.as_mut_ptr(), action, viewer, Some(hear), user, err)
        })?;
        Ok(events)
    }

    /// Lets the state's own generator resolve the pending chance step, and gives the outcome.
    pub fn roll(&mut self) -> Result<Action> {
        // SAFETY: the handle is live and ours alone.
        ffi::number(|out, err| unsafe { sys::wg_state_roll(self.as_mut_ptr(), out, err) })
    }

    /// Chooses what the engine stops for. If that is not the pending step, it plays on at once.
    pub fn set_mode(&mut self, mode: Mode) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe { sys::wg_state_set_mode(self.as_mut_ptr(), mode.0, err) })
    }

    /// Redraws what is hidden from a viewer, the generator included. For the referee, only that.
    pub fn resample(&mut self, viewer: impl Into<Viewer>, seed: u64) -> Result<()> {
        let viewer = viewer.into().to_c();
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe { sys::wg_state_resample(self.as_mut_ptr(), viewer, seed, err) })
    }

    /// Starts a new game in the same mode, without allocating.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        ffi::check(|err| unsafe { sys::wg_state_reset(self.as_mut_ptr(), seed, err) })
    }
}

/// Asking about the game.
impl State {
    fn get<T>(&self, getter: unsafe extern "C" fn(*const sys::wg_state) -> T) -> T {
        // SAFETY: a getter needs only a live handle.
        unsafe { getter(self.as_ptr()) }
    }

    fn get_for<T>(
        &self,
        who: i32,
        getter: unsafe extern "C" fn(*const sys::wg_state, i32) -> T,
    ) -> T {
        // SAFETY: a getter needs only a live handle.
        unsafe { getter(self.as_ptr(), who) }
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        // SAFETY: the state keeps its rules alive.
        unsafe { Rules::hold(self.get(sys::wg_state_rules)) }
    }

    /// Who is to act. One player often acts many times in a row, and may in the other's turn.
    pub fn player(&self) -> Player {
        Player::from_c(self.get(sys::wg_state_player))
    }

    /// Whether the game is over.
    pub fn is_over(&self) -> bool {
        self.player() == Player::GameOver
    }

    /// How the game ended.
    pub fn ending(&self) -> Ending {
        Ending::from_c(self.get(sys::wg_state_ending))
    }

    /// Who has won, if anyone.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.result(side) > 0)
    }

    /// 1 for a win, -1 for a loss, and otherwise 0.
    pub fn result(&self, side: Side) -> i32 {
        self.get_for(side as i32, sys::wg_state_result)
    }

    /// A player's public score so far, in the game's own measure.
    pub fn score(&self, side: Side) -> i32 {
        self.get_for(side as i32, sys::wg_state_score)
    }

    /// What the engine stops for.
    pub fn mode(&self) -> Mode {
        Mode(self.get(sys::wg_state_mode))
    }

    /// A hash of the position with its secrets, but not the generator or the mode.
    pub fn hash(&self) -> u64 {
        self.get(sys::wg_state_hash)
    }

    /// What the pending step asks.
    pub fn prompt(&self, viewer: impl Into<Viewer>) -> &str {
        let prompt = self.get_for(viewer.into().to_c(), sys::wg_state_prompt);
        // SAFETY: the string lasts as long as the rules, which the state keeps alive.
        unsafe { ffi::borrow(prompt) }.unwrap_or_default()
    }

    /// The legal actions in ascending order, or at a chance step the possible outcomes.
    pub fn legal(&self) -> Vec<Action> {
        let mut actions = Vec::with_capacity(64);
        self.legal_into(&mut actions);
        actions
    }

    /// As [`legal`](State::legal), in place of what a vector holds. It allocates only to grow.
    pub fn legal_into(&self, actions: &mut Vec<Action>) {
        actions.clear();
        loop {
            let (out, room) = (actions.as_mut_ptr(), ffi::to_c(actions.capacity()));
            // SAFETY: at most `room` are written.
            let count = unsafe { sys::wg_state_legal(self.as_ptr(), out, room) };
            if count <= room {
                // SAFETY: all were written.
                return unsafe { actions.set_len(ffi::count(count)) };
            }
            actions.reserve(ffi::count(count));
        }
    }

    /// Writes 1 for each legal action and 0 for any other, and gives how many are legal.
    ///
    /// # Panics
    ///
    /// If `mask` is shorter than [`Rules::action_count`], or at a chance step than
    /// [`Rules::outcome_count`].
    pub fn mask(&self, mask: &mut [u8]) -> usize {
        self.fill(mask, |state, out, room| {
            // SAFETY: at most `room` are written.
            unsafe { sys::wg_state_mask(state, out, room) }
        })
    }

    fn fill<T>(
        &self,
        out: &mut [T],
        call: impl Fn(*const sys::wg_state, *mut T, i32) -> i32,
    ) -> usize {
        let count = call(self.as_ptr(), out.as_mut_ptr(), ffi::to_c(out.len()));
        usize::try_from(count).unwrap_or_else(|_| panic!("a slice of {} is too short", out.len()))
    }

    /// Lists the legal actions, each with a number that `call` writes beside it.
    fn pairs<T: Clone + Default>(
        &self,
        call: unsafe extern "C" fn(*const sys::wg_state, *mut Action, *mut T, i32) -> i32,
    ) -> Vec<(Action, T)> {
        let mut actions = self.legal();
        let mut numbers = vec![T::default(); actions.len()];
        let room = ffi::to_c(actions.len());
        // SAFETY: at most `room` of each are written.
        let count =
            unsafe { call(self.as_ptr(), actions.as_mut_ptr(), numbers.as_mut_ptr(), room) };
        actions.into_iter().zip(numbers).take(ffi::count(count)).collect()
    }

    /// The outcomes of the pending chance step. The chance of one is its weight over the sum of all.
    pub fn outcomes(&self) -> Vec<(Action, u64)> {
        self.pairs(sys::wg_state_outcomes)
    }

    /// An action of the pending step as text, such as "retreat 11,3", if it stands for anything.
    pub fn action_text(&self, action: Action) -> Option<String> {
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::any_text(ffi::LINE, |buf, size| {
                sys::wg_state_action_text(self.as_ptr(), action, buf, size)
            })
        }
    }

    /// Reads the text of an action. It need not be legal: applying it says which rule forbids it.
    pub fn parse_action(&self, text: &str) -> Result<Action> {
        let text = ffi::c_string(text)?;
        // SAFETY: the handle is live, and the string outlives the call.
        ffi::number(|out, err| unsafe {
            sys::wg_state_parse_action(self.as_ptr(), text.as_ptr(), out, err)
        })
    }

    /// What a viewer can see, as JSON.
    pub fn view(&self, viewer: impl Into<Viewer>) -> String {
        let viewer = viewer.into().to_c();
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::text(ffi::PAGE, |buf, size| sys::wg_state_view(self.as_ptr(), viewer, buf, size))
        }
    }

    /// A view that has only the cells and edges that differ from [`Rules::map`].
    pub fn view_without_map(&self, viewer: impl Into<Viewer>) -> String {
        let viewer = viewer.into().to_c();
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::text(ffi::PAGE, |buf, size| {
                sys::wg_state_view_without_map(self.as_ptr(), viewer, buf, size)
            })
        }
    }

    /// The viewer whose own file it is from, so that all else is a guess; or the referee.
    pub fn known_to(&self) -> Viewer {
        // SAFETY: the handle is live.
        match unsafe { sys::wg_state_known_to(self.as_ptr()) } {
            sys::WG_SPECTATOR => Viewer::Spectator,
            player => Side::from_c(player).map_or(Viewer::Referee, Viewer::Side),
        }
    }

    /// Answers one of the questions that [`Rules::describe`] lists, as JSON.
    pub fn query(&self, viewer: impl Into<Viewer>, question: &str) -> Result<String> {
        let (viewer, question) = (viewer.into().to_c(), ffi::c_string(question)?);
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::try_text(ffi::PAGE, |buf, size, err| {
                sys::wg_state_query(self.as_ptr(), viewer, question.as_ptr(), buf, size, err)
            })
        }
    }

    /// The position as text, with every secret and the generator.
    pub fn save(&self) -> String {
        // SAFETY: it is a text call on a live handle.
        unsafe { ffi::text(ffi::PAGE, |buf, size| sys::wg_state_save(self.as_ptr(), buf, size)) }
    }
}

/// For learning and search. All but the observations read hidden information.
impl State {
    /// Writes what a player may know, laid out as [`Rules::planes`] says.
    ///
    /// # Panics
    ///
    /// If `out` is shorter than [`Rules::observation_size`].
    pub fn observe(&self, side: Side, out: &mut [u8]) {
        self.fill(out, |state, out, room| {
            // SAFETY: at most `room` are written.
            unsafe { sys::wg_state_observe(state, side as i32, out, room) }
        });
    }

    /// As [`observe`](State::observe), from 0 to 1.
    pub fn observe_floats(&self, side: Side, out: &mut [f32]) {
        self.fill(out, |state, out, room| {
            // SAFETY: at most `room` are written.
            unsafe { sys::wg_state_observe_floats(state, side as i32, out, room) }
        });
    }

    /// Each legal action, rated by the game's heuristic. Higher is better.
    pub fn rate(&self) -> Vec<(Action, i32)> {
        self.pairs(sys::wg_state_rate)
    }

    /// A player's estimated value, from the negative of [`WIN_VALUE`](crate::WIN_VALUE) up to it.
    pub fn evaluate(&self, side: Side) -> i32 {
        self.get_for(side as i32, sys::wg_state_evaluate)
    }

    /// Each legal action, rated by the policy of the bot "expert". The best is rated 0, and each
    /// 256 less halves an action's chance.
    pub fn expert_rate(&self) -> Vec<(Action, i32)> {
        self.pairs(sys::wg_state_expert_rate)
    }

    /// As [`evaluate`](State::evaluate), with the learned value of the bot "master".
    pub fn expert_evaluate(&self, side: Side) -> i32 {
        self.get_for(side as i32, sys::wg_state_expert_evaluate)
    }

    /// How far the game has gone, in stages after which positions can be fairly compared.
    pub fn clock(&self) -> i32 {
        self.get(sys::wg_state_clock)
    }

    /// How the pending step belongs to an attack.
    pub fn attack_stage(&self) -> AttackStage {
        AttackStage::from_c(self.get(sys::wg_state_attack_stage))
    }

    /// The exact chance of each result of an action, as JSON.
    pub fn odds(&self, action: Action) -> Result<String> {
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::try_text(ffi::PAGE, |buf, size, err| {
                sys::wg_state_odds(self.as_ptr(), action, buf, size, err)
            })
        }
    }
}

impl Clone for State {
    fn clone(&self) -> State {
        // SAFETY: the handle is live.
        let copy = ffi::handle(|out, err| unsafe { sys::wg_state_clone(self.as_ptr(), out, err) });
        State(copy.expect("libwargame ran out of memory"))
    }

    fn clone_from(&mut self, source: &State) {
        // SAFETY: both handles are live, and the first is ours alone.
        let status =
            unsafe { sys::wg_state_copy(self.as_mut_ptr(), source.as_ptr(), ptr::null_mut()) };
        if status != sys::WG_OK {
            *self = source.clone(); // it has other rules
        }
    }
}

impl Drop for State {
    fn drop(&mut self) {
        // SAFETY: the handle is ours; a lent one is never dropped.
        unsafe { sys::wg_state_free(self.as_mut_ptr()) }
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("State")
            .field("rules", &self.rules())
            .field("player", &self.player())
            .field("hash", &format_args!("{:016x}", self.hash()))
            .finish()
    }
}
