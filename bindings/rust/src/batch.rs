use std::fmt;
use std::mem::ManuallyDrop;
use std::ops::Range;
use std::ptr::{self, NonNull};
use std::slice;
use std::sync::Arc;

use crate::ffi::{self, Faults};
use crate::interrupt::{HostedInterrupt, Interrupt};
use crate::strategy::Hosted;
use crate::{
    sys, Action, Error, ErrorKind, Mode, Observer, Result, Rules, Side, State, Strategy, Viewer,
};

mod halves;

pub use halves::Half;

/// Many states that are stepped in one call. A game that ends is replaced by a new one at once.
///
/// Each state's games depend only on the seed and its index, whatever the threads.
pub struct Batch {
    handle: NonNull<sys::wg_batch>,
    rules: Vec<Rules>,
    observation_size: usize,
    action_count: usize,
    states: Vec<ManuallyDrop<State>>,
    opponent: Option<Arc<Hosted>>,
    labeller: Option<Arc<Hosted>>,
    _interrupt: Option<Arc<HostedInterrupt>>,
    faults: Arc<Faults>,
}

// SAFETY: any thread may be the caller of a batch, and its closures are Send and Sync.
unsafe impl Send for Batch {}
// SAFETY: through &self only the states are read, and its threads work only within &mut calls.
unsafe impl Sync for Batch {}

/// How to make a [`Batch`] with several rules, an observer, a mode or a bot for labels.
///
/// ```
/// use wargame::{Arrays, BatchSettings, Rules};
///
/// let maps = [Rules::new("battle-cry:shiloh")?, Rules::new("battle-cry:pea-ridge")?];
/// let mut batch = BatchSettings::new(&maps, 8).seed(7).bot("greedy").build()?;
/// let mut advice = [0; 8];
/// batch.observe(Arrays::new().bot_actions(&mut advice))?;
/// batch.step(&advice, Arrays::new())?;
/// # Ok::<(), wargame::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct BatchSettings<'a> {
    rules: &'a [Rules],
    count: usize,
    threads: usize,
    seed: u64,
    mode: Mode,
    observer: Option<&'a Observer>,
    bot: Option<Strategy>,
}

impl<'a> BatchSettings<'a> {
    /// The rules are of one game, and the state at index `i` plays `rules[i % rules.len()]`.
    pub fn new(rules: &'a [Rules], count: usize) -> Self {
        let mode = Mode::default();
        BatchSettings { rules, count, threads: 1, seed: 0, mode, observer: None, bot: None }
    }

    /// From 1, the default, to 256. It counts the caller's own.
    pub fn threads(self, threads: usize) -> Self {
        BatchSettings { threads, ..self }
    }

    /// By default 0.
    pub fn seed(self, seed: u64) -> Self {
        BatchSettings { seed, ..self }
    }

    /// That of every state. Chance cannot be explicit.
    pub fn mode(self, mode: Mode) -> Self {
        BatchSettings { mode, ..self }
    }

    /// It writes the observations, and must fit all the rules. If it is oriented, every action,
    /// mask and rating is in the numbering of the player to act.
    pub fn observer(self, observer: &'a Observer) -> Self {
        BatchSettings { observer: Some(observer), ..self }
    }

    /// It does not play, but fills [`Arrays::bot_actions`] and [`Arrays::bot_ratings`].
    pub fn bot(self, bot: impl Into<Strategy>) -> Self {
        BatchSettings { bot: Some(bot.into()), ..self }
    }

    /// Makes the batch, which borrows nothing.
    pub fn build(self) -> Result<Batch> {
        let faults = Arc::<Faults>::default();
        let labeller = self.bot.map(|bot| Hosted::new(bot, Arc::clone(&faults))).transpose()?;
        let table = labeller.as_ref().map(Hosted::table);
        let rules: Vec<_> = self.rules.iter().map(Rules::as_ptr).collect();
        let settings = sys::wg_batch_settings {
            size: ffi::size_tag::<sys::wg_batch_settings>(),
            count: ffi::to_c(self.count),
            threads: ffi::to_c(self.threads),
            mode: self.mode.0,
            rules_count: ffi::to_c(rules.len()),
            seed: self.seed,
            rules: rules.as_ptr(),
            observer: self.observer.map_or(ptr::null(), Observer::as_ptr),
            bot: labeller.as_ref().map_or(ptr::null(), |hosted| hosted.spec.as_ptr()),
            strategy: table.as_ref().map_or(ptr::null(), |table| table),
        };
        // SAFETY: all that the settings point to is live, and the batch keeps the labeller.
        let handle =
            ffi::handle(|out, err| unsafe { sys::wg_batch_new_with(&settings, out, err) })?;
        Ok(Batch {
            handle,
            rules: self.rules.to_vec(),
            observation_size: self
                .observer
                .map_or(self.rules[0].observation_size(), Observer::size),
            action_count: self.rules.iter().map(Rules::action_count).fold(0, usize::max),
            states: (0..self.count).map(|index| lend_state(handle, index)).collect(),
            opponent: None,
            labeller,
            _interrupt: None,
            faults,
        })
    }
}

fn lend_state(batch: NonNull<sys::wg_batch>, index: usize) -> ManuallyDrop<State> {
    // SAFETY: a state lasts as long as the batch, which lends it only by shared reference.
    unsafe { State::lent(sys::wg_batch_state(batch.as_ptr(), ffi::to_c(index))) }
}

/// The caller's side against a batch's opponent. A [`Side`] will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The same in every game.
    Side(Side),
    /// Player 0 when a state's index plus the count of its earlier games is even.
    Alternate,
}

impl From<Side> for Seat {
    fn from(side: Side) -> Seat {
        Seat::Side(side)
    }
}

/// Where a batch of N states writes. It works out only what is asked for.
#[derive(Debug, Default)]
#[must_use]
pub struct Arrays<'a> {
    observations: Option<&'a mut [u8]>,
    float_observations: Option<&'a mut [f32]>,
    masks: Option<&'a mut [u8]>,
    players: Option<&'a mut [i32]>,
    rewards: Option<&'a mut [[f32; 2]]>,
    ended: Option<&'a mut [u8]>,
    truncated: Option<&'a mut [u8]>,
    last_observations: Option<&'a mut [u8]>,
    rules_indices: Option<&'a mut [i32]>,
    scores: Option<&'a mut [[i32; 2]]>,
    last_scores: Option<&'a mut [[i32; 2]]>,
    bot_actions: Option<&'a mut [Action]>,
    bot_ratings: Option<&'a mut [i32]>,
}

macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident: $item:ty,)*) => {$(
        $(#[$doc])*
        pub fn $name(self, out: &'a mut [$item]) -> Arrays<'a> {
            Arrays { $name: Some(out), ..self }
        }
    )*};
}

impl<'a> Arrays<'a> {
    /// Asks for nothing.
    pub fn new() -> Arrays<'a> {
        Arrays::default()
    }

    setters! {
        /// N times [`Batch::observation_size`], each of the player to act.
        observations: u8,
        /// The same, from 0 to 1.
        float_observations: f32,
        /// N times [`Batch::action_count`].
        masks: u8,
        /// N: the number of the player to act.
        players: i32,
        /// N: each player's result if the game has just ended, and otherwise 0.
        rewards: [f32; 2],
        /// N: 1 if the game has just been won or drawn.
        ended: u8,
        /// N: 1 if the game has just been cut short by the turn cap.
        truncated: u8,
        /// N times twice the size: both players' observations, written only for those games.
        last_observations: u8,
        /// N: which of the batch's rules each state plays.
        rules_indices: i32,
        /// N: each player's score.
        scores: [i32; 2],
        /// N: the same, but the final ones where a game has just been replaced.
        last_scores: [i32; 2],
        /// N: what the batch's bot would play, knowing only what the player to act knows.
        bot_actions: Action,
        /// N times [`Batch::action_count`]: its ratings, and `i32::MIN` for illegal actions.
        bot_ratings: i32,
    }

    fn into_c(self, batch: &Batch) -> Result<sys::wg_batch_arrays> {
        let (count, size, actions) = (batch.count(), batch.observation_size, batch.action_count);
        let all = |each: usize| count.saturating_mul(each);
        Ok(sys::wg_batch_arrays {
            size: ffi::size_tag::<sys::wg_batch_arrays>(),
            observations: place("observations", self.observations, all(size))?,
            float_observations: place("float_observations", self.float_observations, all(size))?,
            masks: place("masks", self.masks, all(actions))?,
            players: place("players", self.players, count)?,
            rewards: place("rewards", self.rewards, count)?.cast(),
            ended: place("ended", self.ended, count)?,
            truncated: place("truncated", self.truncated, count)?,
            last_observations: place("last_observations", self.last_observations, all(2 * size))?,
            rules_indices: place("rules_indices", self.rules_indices, count)?,
            scores: place("scores", self.scores, count)?.cast(),
            last_scores: place("last_scores", self.last_scores, count)?.cast(),
            bot_actions: place("bot_actions", self.bot_actions, count)?,
            bot_ratings: place("bot_ratings", self.bot_ratings, all(actions))?,
        })
    }
}

fn place<T>(name: &str, array: Option<&mut [T]>, length: usize) -> Result<*mut T> {
    array.map_or(Ok(ptr::null_mut()), |array| {
        check_length(name, array, length).map(|()| array.as_mut_ptr())
    })
}

fn check_length<T>(name: &str, array: &[T], length: usize) -> Result<()> {
    if array.len() == length {
        return Ok(());
    }
    let message = format!("{name} must have a length of {length}, not {}", array.len());
    Err(Error::new(ErrorKind::Argument, message))
}

impl Batch {
    /// Makes from 1 to 2^20 states. `threads`, from 1 to 256, counts the caller's own.
    pub fn new(rules: &Rules, count: usize, threads: usize, seed: u64) -> Result<Batch> {
        BatchSettings::new(slice::from_ref(rules), count).threads(threads).seed(seed).build()
    }

    /// The number of states.
    pub fn count(&self) -> usize {
        self.states.len()
    }

    /// The values in an observation: the observer's, or else the rules'.
    pub fn observation_size(&self) -> usize {
        self.observation_size
    }

    /// The width of a row of actions, which is the greatest among the rules.
    pub fn action_count(&self) -> usize {
        self.action_count
    }

    /// One of the states.
    pub fn state(&self, index: usize) -> Option<&State> {
        self.states.get(index).map(|state| &**state)
    }

    /// The states, in order.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &State> {
        self.states.iter().map(|state| &**state)
    }

    /// Makes a call in which the opponent may play.
    fn play(
        &mut self,
        call: impl FnOnce(*mut sys::wg_batch, *mut sys::wg_error) -> sys::wg_status,
    ) -> Result<()> {
        self.faults.settle(ffi::check(|err| call(self.handle.as_ptr(), err)))
    }

    /// An index that has changed its rules has another state.
    fn find_states(&mut self, indices: Range<usize>) {
        for index in indices {
            self.states[index] = lend_state(self.handle, index);
        }
    }

    /// Writes the arrays without a step. Rewards and end flags are 0.
    pub fn observe(&mut self, arrays: Arrays<'_>) -> Result<()> {
        let arrays = arrays.into_c(self)?;
        // SAFETY: the arrays have the right lengths, and are borrowed for the whole call.
        self.play(|batch, err| unsafe { sys::wg_batch_observe(batch, &arrays, err) })
    }

    /// Applies one action to each state, and writes the arrays. If any is refused, none is applied.
    ///
    /// Where a game ends, the rewards and flags are of that game, and the rest of the next.
    pub fn step(&mut self, actions: &[Action], arrays: Arrays<'_>) -> Result<()> {
        check_length("actions", actions, self.count())?;
        let arrays = arrays.into_c(self)?;
        // SAFETY: the arrays have the right lengths, and are borrowed for the whole call.
        self.play(|batch, err| unsafe { sys::wg_batch_step(batch, actions.as_ptr(), &arrays, err) })
    }

    /// Restarts every state.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        self.play(|batch, err| unsafe { sys::wg_batch_reset(batch, seed, err) })?;
        self.find_states(0..self.count());
        Ok(())
    }

    /// Abandons one game, and starts a copy of `start`, or else the game that would have come next.
    ///
    /// `start` may be of any of the batch's rules, and the index plays those from then on.
    pub fn restart(&mut self, index: usize, start: Option<&State>) -> Result<()> {
        let (at, start) = (ffi::to_c(index), start.map_or(ptr::null(), State::as_ptr));
        // SAFETY: the batch is ours alone, and the state is live or null.
        self.play(|batch, err| unsafe { sys::wg_batch_restart(batch, at, start, err) })?;
        self.find_states(index..index + 1);
        Ok(())
    }

    /// Restarts with a copy of `start` that is [resampled](State::resample) for a viewer, or else
    /// with a new game. One seed gives each index a game of its own.
    pub fn restart_with_seed(
        &mut self,
        index: usize,
        start: Option<&State>,
        viewer: impl Into<Viewer>,
        seed: u64,
    ) -> Result<()> {
        let (at, start) = (ffi::to_c(index), start.map_or(ptr::null(), State::as_ptr));
        let viewer = viewer.into().to_c();
        // SAFETY: the batch is ours alone, and the state is live or null.
        self.play(|batch, err| unsafe {
            sys::wg_batch_restart_with_seed(batch, at, start, viewer, seed, err)
        })?;
        self.find_states(index..index + 1);
        Ok(())
    }

    /// Lets a bot play the other side of every game, and restarts every state.
    pub fn set_opponent(
        &mut self,
        bot: impl Into<Strategy>,
        caller: impl Into<Seat>,
    ) -> Result<()> {
        let hosted = Hosted::new(bot.into(), Arc::clone(&self.faults))?;
        let caller = match caller.into() {
            Seat::Side(side) => side as i32,
            Seat::Alternate => sys::WG_ALTERNATE,
        };
        let (batch, spec) = (self.handle.as_ptr(), hosted.spec.as_ptr());
        // SAFETY: if C keeps the table, we keep what it points to before anything can panic.
        let result = ffi::check(|err| unsafe {
            sys::wg_batch_set_opponent(batch, spec, &hosted.table(), caller, err)
        });
        if result.is_ok() {
            self.opponent = Some(hosted);
            self.find_states(0..self.count());
        }
        self.faults.settle(result)
    }

    /// Gives each call that changes or labels the batch a way to be stopped, as
    /// [`Bot::set_interrupt`](crate::Bot::set_interrupt) does. Every state is then as it was.
    pub fn set_interrupt(&mut self, interrupt: impl Fn() -> Result<()> + Send + Sync + 'static) {
        let batch = self.handle.as_ptr();
        // SAFETY: the handle is ours alone, and what `user` points to is kept beside it.
        let set = |ask, user| unsafe { sys::wg_batch_set_interrupt(batch, ask, user) };
        let interrupt = Interrupt(Arc::new(interrupt));
        self._interrupt = Some(HostedInterrupt::install(interrupt, &self.faults, set));
    }

    /// Lets the caller play both sides again, and restarts every state.
    pub fn clear_opponent(&mut self) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        self.play(|batch, err| unsafe {
            sys::wg_batch_set_opponent(batch, ptr::null(), ptr::null(), 0, err)
        })?;
        self.opponent = None;
        self.find_states(0..self.count());
        Ok(())
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        // SAFETY: the handle is ours.
        unsafe { sys::wg_batch_free(self.handle.as_ptr()) }
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("rules", &self.rules)
            .field("count", &self.count())
            .field("opponent", &self.opponent.as_ref().map(|bot| &bot.strategy))
            .field("bot", &self.labeller.as_ref().map(|bot| &bot.strategy))
            .finish()
    }
}
