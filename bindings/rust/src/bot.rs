use std::fmt;
use std::ptr::NonNull;
use std::sync::Arc;

use crate::strategy::Hosted;
use crate::{ffi, sys, Action, Result, Rules, State, Strategy};

/// A player, with its own generator and working memory.
///
/// It works on resampled copies, so its choice depends only on its player's view and its seed.
pub struct Bot {
    handle: NonNull<sys::wg_bot>,
    hosted: Arc<Hosted>,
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
        Ok(Bot { handle, hosted })
    }

    /// Picks a legal action for the player to act.
    pub fn choose(&mut self, state: &State) -> Result<Action> {
        // SAFETY: both handles are live, and the first is ours alone.
        let action = ffi::number(|out, err| unsafe {
            sys::wg_bot_choose(self.handle.as_ptr(), state.as_ptr(), out, err)
        });
        self.hosted.faults.settle(action)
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
