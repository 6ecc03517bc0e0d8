use std::fmt;
use std::ptr::NonNull;
use std::sync::Arc;

use crate::interrupt::{HostedInterrupt, Interrupt};
use crate::strategy::Hosted;
use crate::{ffi, sys, Action, Result, Rules, State, Strategy};

/// A player, with its own generator and working memory.
///
/// It works on resampled copies, so its choice depends only on its player's view and its seed.
pub struct Bot {
    handle: NonNull<sys::wg_bot>,
    hosted: Arc<Hosted>,
    _interrupt: Option<Arc<HostedInterrupt>>,
}

// SAFETY: a bot belongs to no thread, and its closures are Send and Sync.
unsafe impl Send for Bot {}
// SAFETY: no call is made through &self.
unsafe impl Sync for Bot {}

impl Bot {
    /// Makes a bot for the states of these rules.
    pub fn new(rules: &Rules, strategy: impl Into<Strategy>, seed: u64) -> Result<Bot> {
        let hosted = Hosted::new(strategy.into(), Arc::default())?;
        // SAFETY: the table is copied, and what it points to is kept beside the handle.
        let handle = ffi::handle(|out, err| unsafe {
            sys::wg_bot_new(rules.as_ptr(), hosted.spec.as_ptr(), &hosted.table(), seed, out, err)
        })?;
        Ok(Bot { handle, hosted, _interrupt: None })
    }

    /// Picks a legal action for the player to act.
    pub fn choose(&mut self, state: &State) -> Result<Action> {
        // SAFETY: both handles are live, and the first is ours alone.
        let action = ffi::number(|out, err| unsafe {
            sys::wg_bot_choose(self.handle.as_ptr(), state.as_ptr(), out, err)
        });
        self.hosted.faults.settle(action)
    }

    /// Gives [`choose`](Bot::choose) a way to be stopped. The closure is asked at its start, and
    /// then often enough to be heard within 100 ms. The call returns any error from it.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicBool, Ordering};
    /// use wargame::{Bot, Error, ErrorKind, Rules, State};
    ///
    /// static CANCELLED: AtomicBool = AtomicBool::new(false);
    /// let rules = Rules::new("battle-cry")?;
    /// let mut bot = Bot::new(&rules, "mcts:ms=5000", 1)?;
    /// bot.set_interrupt(|| match CANCELLED.load(Ordering::Relaxed) {
    ///     true => Err(Error::stopped("cancelled")),
    ///     false => Ok(()),
    /// });
    /// CANCELLED.store(true, Ordering::Relaxed); // from any thread
    /// assert_eq!(bot.choose(&State::new(&rules, 1)?).unwrap_err().kind(), ErrorKind::Stopped);
    /// # Ok::<(), wargame::Error>(())
    /// ```
    pub fn set_interrupt(&mut self, interrupt: impl Fn() -> Result<()> + Send + Sync + 'static) {
        // SAFETY: the handle is ours alone, and what `user` points to is kept beside it.
        let set = |ask, user| unsafe { sys::wg_bot_set_interrupt(self.handle.as_ptr(), ask, user) };
        let interrupt = Interrupt(Arc::new(interrupt));
        self._interrupt = Some(HostedInterrupt::install(interrupt, &self.hosted.faults, set));
    }

    /// Makes the bot play as a new one with this seed would.
    pub fn seed(&mut self, seed: u64) {
        // SAFETY: the handle is live and ours alone.
        unsafe { sys::wg_bot_seed(self.handle.as_ptr(), seed) }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // SAFETY: the handle is ours.
        unsafe { sys::wg_bot_free(self.handle.as_ptr()) }
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Bot").field(&self.hosted.strategy).finish()
    }
}
