use std::collections::BTreeMap;
use std::os::raw::{c_char, c_void};
use std::sync::Arc;
use std::{mem, ptr};

use crate::ffi::Faults;
use crate::interrupt::{ask_interrupt, report_progress, Callbacks, Interrupt};
use crate::{ffi, sys, Result, Rules};

/// A test of some rules, by playing games under them. `wg_soak_play(3)` lists what it checks.
#[derive(Clone, Debug)]
pub struct Soak {
    games: usize,
    seed: u64,
    interrupt: Option<Interrupt>,
}

/// A soak that found no fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SoakReport {
    /// The games that were played.
    pub games: usize,
    /// Those that reached the turn cap.
    pub cut_short: usize,
    /// Actions and outcomes, in all the games.
    pub steps: u64,
    /// For each variant that is on, the events that cited its rules.
    pub cited: BTreeMap<String, u64>,
}

/// A pointer to it is also one to its first member.
#[repr(C)]
struct Listeners<'a> {
    callbacks: Callbacks<'a>,
    cited: BTreeMap<String, u64>,
}

unsafe extern "C" fn count(user: *mut c_void, name: *const c_char, events: i64) -> sys::wg_status {
    // SAFETY: `user` is the Listeners of the soak, and the name lasts as long as the rules.
    let (listeners, name) = unsafe { (&mut *user.cast::<Listeners<'_>>(), ffi::borrow(name)) };
    listeners.cited.insert(name.unwrap_or_default().into(), events.unsigned_abs());
    sys::WG_OK
}

impl Soak {
    /// A soak of so many games, from seed 0.
    pub fn new(games: usize) -> Soak {
        Soak { games, seed: 0, interrupt: None }
    }

    /// Sets the first game's seed. The others count up from it.
    pub fn seed(self, seed: u64) -> Soak {
        Soak { seed, ..self }
    }

    /// Sets a way to be stopped, as [`Bot::set_interrupt`](crate::Bot::set_interrupt) does.
    pub fn interrupt(self, interrupt: impl Fn() -> Result<()> + Send + Sync + 'static) -> Soak {
        Soak { interrupt: Some(Interrupt(Arc::new(interrupt))), ..self }
    }

    /// Plays the games. The error for a fault names its seed and its step.
    pub fn play(&self, rules: &Rules) -> Result<SoakReport> {
        self.play_with_progress(rules, |_| Ok(()))
    }

    /// Plays, and after each game tells a closure how many are over. An error stops them.
    pub fn play_with_progress(
        &self,
        rules: &Rules,
        mut report: impl FnMut(usize) -> Result<()>,
    ) -> Result<SoakReport> {
        let faults = Faults::default();
        let interrupt = self.interrupt.as_ref();
        let callbacks = Callbacks { report: &mut report, interrupt, faults: &faults };
        let mut listeners = Listeners { callbacks, cited: BTreeMap::new() };
        let terms = sys::wg_soak {
            size: ffi::size_tag::<sys::wg_soak>(),
            games: ffi::to_c(self.games),
            seed: self.seed,
            progress: Some(report_progress),
            user: ptr::addr_of_mut!(listeners).cast(),
            cited: Some(count),
            interrupt: Some(ask_interrupt),
        };
        // SAFETY: it holds only integers.
        let mut found: sys::wg_soak_report = unsafe { mem::zeroed() };
        found.size = ffi::size_tag::<sys::wg_soak_report>();
        // SAFETY: the handle is live, and all that the terms point to outlives the call.
        let play = |err| unsafe { sys::wg_soak_play(rules.as_ptr(), &terms, &mut found, err) };
        faults.settle(ffi::check(play))?;
        Ok(SoakReport {
            games: ffi::count(found.games),
            cut_short: ffi::count(found.cut_short),
            steps: found.steps.unsigned_abs(),
            cited: listeners.cited,
        })
    }
}
