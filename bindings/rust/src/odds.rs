use std::ptr;
use std::sync::Arc;

use crate::ffi::Faults;
use crate::interrupt::{HostedInterrupt, Interrupt};
use crate::{ffi, sys, Action, Result, State};

/// The settings of [`State::odds_summary`]. By default it is exact where that is in reach.
#[derive(Clone, Debug, Default)]
pub struct OddsSettings {
    trials: usize,
    seed: u64,
    interrupt: Option<Interrupt>,
}

impl OddsSettings {
    /// Asks for an estimate from so many trials.
    pub fn trials(self, trials: usize) -> OddsSettings {
        OddsSettings { trials, ..self }
    }

    /// Sets the seed of an estimate.
    pub fn seed(self, seed: u64) -> OddsSettings {
        OddsSettings { seed, ..self }
    }

    /// Sets a way to be stopped, as [`Bot::set_interrupt`](crate::Bot::set_interrupt) does.
    pub fn interrupt(self, interrupt: impl Fn() -> Result<()> + Send + Sync + 'static) -> Self {
        OddsSettings { interrupt: Some(Interrupt(Arc::new(interrupt))), ..self }
    }
}

impl State {
    /// Who wins an attack and what each side loses, as JSON. It reads hidden information.
    pub fn odds_summary(&self, action: Action, settings: &OddsSettings) -> Result<String> {
        let mut terms = sys::wg_odds_settings {
            size: ffi::size_tag::<sys::wg_odds_settings>(),
            trials: ffi::to_c(settings.trials),
            seed: settings.seed,
            interrupt: None,
            user: ptr::null_mut(),
        };
        let faults = Arc::<Faults>::default();
        let _hosted = settings.interrupt.clone().map(|interrupt| {
            let set = |ask, user| (terms.interrupt, terms.user) = (ask, user);
            HostedInterrupt::install(interrupt, &faults, set)
        });
        // SAFETY: it is a text call on a live handle, and what `user` points to outlives it.
        faults.settle(unsafe {
            ffi::try_text(ffi::PAGE, |buf, size, err| {
                sys::wg_state_odds_summary(self.as_ptr(), action, &terms, buf, size, err)
            })
        })
    }
}
