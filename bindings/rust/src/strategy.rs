use std::ffi::CString;
use std::fmt;
use std::os::raw::c_void;
use std::sync::Arc;

use crate::ffi::{self, Faults};
use crate::{sys, Action, Result, Rng, Side, State};

type Choose = dyn Fn(&State, &mut Rng) -> Result<Action> + Send + Sync;
type Evaluate = dyn Fn(&State, Side) -> Result<i32> + Send + Sync;

/// A way of playing, for a [`Bot`](crate::Bot), a [`Match`](crate::Match) or the opponent in a
/// [`Batch`](crate::Batch).
///
/// A string names one of the library's: "random", "greedy", "expert", or "mcts" or "master" with
/// any settings, as in "mcts:iterations=200" or "master:ms=500".
///
/// A closure is shown only resampled states, so it cannot cheat. If it returns an error or panics,
/// the library stops cleanly, and the call that asked it returns that error or resumes that panic.
#[derive(Clone)]
pub struct Strategy {
    spec: String,
    choose: Option<Arc<Choose>>,
    evaluate: Option<Arc<Evaluate>>,
}

impl Strategy {
    /// Plays the legal action that a closure picks. It is not asked when there is only one.
    pub fn custom(
        choose: impl Fn(&State, &mut Rng) -> Result<Action> + Send + Sync + 'static,
    ) -> Strategy {
        Strategy { choose: Some(Arc::new(choose)), ..Strategy::from("custom") }
    }

    /// Searches as `spec` says, which starts with "mcts", and values positions by a closure in
    /// place of [`State::evaluate`].
    ///
    /// ```
    /// use wargame::{Bot, Rules, State, Strategy};
    ///
    /// let by_score = Strategy::search("mcts:iterations=20", |state, side| {
    ///     Ok(1000 * (state.score(side) - state.score(side.other())))
    /// });
    /// let rules = Rules::new("battle-cry")?;
    /// let mut state = State::new(&rules, 1)?;
    /// let action = Bot::new(&rules, by_score, 2)?.choose(&state)?;
    /// state.apply(action)?;
    /// # Ok::<(), wargame::Error>(())
    /// ```
    pub fn search(
        spec: &str,
        evaluate: impl Fn(&State, Side) -> Result<i32> + Send + Sync + 'static,
    ) -> Strategy {
        Strategy { evaluate: Some(Arc::new(evaluate)), ..Strategy::from(spec) }
    }
}

impl From<String> for Strategy {
    fn from(spec: String) -> Strategy {
        Strategy { spec, choose: None, evaluate: None }
    }
}

impl From<&str> for Strategy {
    fn from(spec: &str) -> Strategy {
        Strategy::from(spec.to_owned())
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Strategy").field(&self.spec).finish()
    }
}

/// A strategy as C uses it. It is in an `Arc` so that its address holds while its owner moves.
pub(crate) struct Hosted {
    pub spec: CString,
    pub strategy: Strategy,
    pub faults: Arc<Faults>,
}

impl Hosted {
    pub fn new(strategy: Strategy, faults: Arc<Faults>) -> Result<Arc<Hosted>> {
        let spec = ffi::c_string(&strategy.spec)?;
        Ok(Arc::new(Hosted { spec, strategy, faults }))
    }

    /// C may use the table only while `self` lives.
    pub fn table(self: &Arc<Hosted>) -> sys::wg_strategy {
        sys::wg_strategy {
            size: ffi::size_tag::<sys::wg_strategy>(),
            user: Arc::as_ptr(self) as *mut c_void,
            choose: self.strategy.choose.as_ref().and(Some(choose)),
            evaluate: self.strategy.evaluate.as_ref().and(Some(evaluate)),
        }
    }
}

unsafe extern "C" fn choose(
    user: *mut c_void,
    state: *mut sys::wg_state,
    rng: *mut sys::wg_rng,
    out: *mut Action,
) -> sys::wg_status {
    // SAFETY: `user` is from Hosted::table.
    let hosted = unsafe { &*user.cast::<Hosted>() };
    hosted.faults.guard(|| {
        if let Some(choose) = &hosted.strategy.choose {
            // SAFETY: the other pointers are ours until we return, and Rng is transparent.
            unsafe { out.write(choose(&State::lent(state), &mut *rng.cast::<Rng>())?) };
        }
        Ok(())
    })
}

unsafe extern "C" fn evaluate(
    user: *mut c_void,
    state: *const sys::wg_state,
    player: i32,
    value: *mut i32,
) -> sys::wg_status {
    // SAFETY: `user` is from Hosted::table.
    let hosted = unsafe { &*user.cast::<Hosted>() };
    hosted.faults.guard(|| {
        if let (Some(evaluate), Some(side)) = (&hosted.strategy.evaluate, Side::from_c(player)) {
            // SAFETY: the state and the value are ours until we return.
            unsafe { value.write(evaluate(&State::lent(state), side)?) };
        }
        Ok(())
    })
}
