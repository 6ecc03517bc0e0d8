use std::fmt;
use std::mem::ManuallyDrop;
use std::ptr::{self, NonNull};
use std::sync::Arc;

use crate::ffi::{self, Faults};
use crate::interrupt::{HostedInterrupt, Interrupt};
use crate::strategy::Hosted;
use crate::{sys, Action, Error, ErrorKind, Result, Rules, Side, State, Strategy};

/// Many states that are stepped in one call. A game that ends is replaced by a new one at once.
///
/// Each state's games depend only on the seed and its index, whatever the threads.
pub struct Batch {
    handle: NonNull<sys::wg_batch>,
    rules: Rules,
    states: Vec<ManuallyDrop<State>>,
    opponent: Option<Arc<Hosted>>,
    _interrupt: Option<Arc<HostedInterrupt>>,
    faults: Arc<Faults>,
}

// SAFETY: any thread may be the caller of a batch, and its closures are Send and Sync.
unsafe impl Send for Batch {}
// SAFETY: through &self only the states are read, and its threads work only within &mut calls.
unsafe impl Sync for Batch {}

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
        /// N times [`Rules::observation_size`], each of the player to act.
        observations: u8,
        /// The same, from 0 to 1.
        float_observations: f32,
        /// N times [`Rules::action_count`].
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
    }

    fn into_c(self, count: usize, rules: &Rules) -> Result<sys::wg_batch_arrays> {
        let (size, actions) = (rules.observation_size(), rules.action_count());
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
            rules_indices: ptr::null_mut(),
            scores: ptr::null_mut(),
            last_scores: ptr::null_mut(),
            bot_actions: ptr::null_mut(),
            bot_ratings: ptr::null_mut(),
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
        let (count, threads) = (ffi::to_c(count), ffi::to_c(threads));
        // SAFETY: the handle is live.
        let handle = ffi::handle(|out, err| unsafe {
            sys::wg_batch_new(rules.as_ptr(), count, threads, seed, out, err)
        })?;
        // SAFETY: a state lasts as long as the batch, which lends it only by shared reference.
        let state = |index| unsafe { State::lent(sys::wg_batch_state(handle.as_ptr(), index)) };
        Ok(Batch {
            handle,
            rules: rules.clone(),
            states: (0..count).map(state).collect(),
            opponent: None,
            _interrupt: None,
            faults: Arc::default(),
        })
    }

    /// The number of states.
    pub fn count(&self) -> usize {
        self.states.len()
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

    /// Writes the arrays without a step. Rewards and end flags are 0.
    pub fn observe(&mut self, arrays: Arrays<'_>) -> Result<()> {
        let arrays = arrays.into_c(self.count(), &self.rules)?;
        // SAFETY: the arrays have the right lengths, and are borrowed for the whole call.
        self.play(|batch, err| unsafe { sys::wg_batch_observe(batch, &arrays, err) })
    }

    /// Applies one action to each state, and writes the arrays. If any is refused, none is applied.
    ///
    /// Where a game ends, the rewards and flags are of that game, and the rest of the next.
    pub fn step(&mut self, actions: &[Action], arrays: Arrays<'_>) -> Result<()> {
        check_length("actions", actions, self.count())?;
        let arrays = arrays.into_c(self.count(), &self.rules)?;
        // SAFETY: the arrays have the right lengths, and are borrowed for the whole call.
        self.play(|batch, err| unsafe { sys::wg_batch_step(batch, actions.as_ptr(), &arrays, err) })
    }

    /// Restarts every state.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        // SAFETY: the handle is live and ours alone.
        self.play(|batch, err| unsafe { sys::wg_batch_reset(batch, seed, err) })
    }

    /// Abandons one game, and starts a copy of `start`, or else the game that would have come next.
    pub fn restart(&mut self, index: usize, start: Option<&State>) -> Result<()> {
        let (index, start) = (ffi::to_c(index), start.map_or(ptr::null(), State::as_ptr));
        // SAFETY: the batch is ours alone, and the state is live or null.
        self.play(|batch, err| unsafe { sys::wg_batch_restart(batch, index, start, err) })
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
        }
        self.faults.settle(result)
    }

    /// Gives each call that changes the batch a way to be stopped, as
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
            .finish()
    }
}
