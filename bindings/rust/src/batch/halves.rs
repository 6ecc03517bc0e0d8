//! Stepping a batch a half at a time. No step outlasts the call, so no guard can be forgotten.

use std::mem::ManuallyDrop;
use std::ops::Range;
use std::slice;

use super::{Arrays, Batch};
use crate::{ffi, sys, Action, Result, State};

macro_rules! half {
    ($batch:ident; $($name:ident: $item:ty = $width:expr,)*) => {
        /// The half of a batch that [`Batch::step_in_halves`] lends, while the other steps.
        ///
        /// Each array has this half's rows only, and is empty if it was not asked for.
        #[derive(Debug)]
        #[non_exhaustive]
        pub struct Half<'a> {
            /// Its states' indices in the batch: the first N / 2, rounded down, or the rest.
            pub rows: Range<usize>,
            /// To be filled, one for each state.
            pub actions: &'a mut [Action],
            $(
                #[doc = concat!("From [`Arrays::", stringify!($name), "`].")]
                pub $name: &'a [$item],
            )*
            states: &'a [ManuallyDrop<State>],
        }

        /// # Safety
        ///
        /// The actions and the arrays must have the batch's lengths. For `'a`, they must last, and
        /// nothing else may use those rows or change those states.
        unsafe fn lend<'a>(
            $batch: &'a Batch,
            rows: Range<usize>,
            actions: *mut Action,
            arrays: &sys::wg_batch_arrays,
        ) -> Half<'a> {
            // SAFETY: the caller promises it.
            unsafe {
                Half {
                    actions: slice::from_raw_parts_mut(actions.add(rows.start), rows.len()),
                    $($name: rows_of(arrays.$name.cast(), &rows, $width),)*
                    states: &$batch.states[rows.clone()],
                    rows,
                }
            }
        }
    };
}

half! {
    batch;
    observations: u8 = batch.observation_size,
    float_observations: f32 = batch.observation_size,
    masks: u8 = batch.action_count,
    players: i32 = 1,
    rewards: [f32; 2] = 1,
    ended: u8 = 1,
    truncated: u8 = 1,
    last_observations: u8 = 2 * batch.observation_size,
    rules_indices: i32 = 1,
    scores: [i32; 2] = 1,
    last_scores: [i32; 2] = 1,
    bot_actions: Action = 1,
    bot_ratings: i32 = batch.action_count,
}

/// # Safety
///
/// `array` must be null, or have those rows, which nothing may write for `'a`.
unsafe fn rows_of<'a, T>(array: *mut T, rows: &Range<usize>, width: usize) -> &'a [T] {
    if array.is_null() {
        return &[];
    }
    // SAFETY: the caller promises it.
    unsafe { slice::from_raw_parts(array.add(rows.start * width), rows.len() * width) }
}

impl<'a> Half<'a> {
    /// Its states, in order.
    pub fn states(&self) -> impl ExactSizeIterator<Item = &'a State> + 'a {
        self.states.iter().map(|state| &**state)
    }
}

impl Batch {
    /// Steps every state `steps` times. `choose` fills one half's actions while the other steps.
    ///
    /// The games are those that [`step`](Batch::step) would give. At first `choose` sees the arrays
    /// as they were given, so [`observe`](Batch::observe) into them before the first call.
    ///
    /// An error or a panic ends the call once the steps that have started are over. A half whose
    /// step failed is as it was before that step, and the halves may then be a step apart.
    ///
    /// ```
    /// use wargame::{Arrays, BatchSettings, Rules};
    ///
    /// let rules = [Rules::new("battle-cry")?];
    /// let mut batch = BatchSettings::new(&rules, 16).threads(2).bot("greedy").build()?;
    /// let mut advice = [0; 16];
    /// batch.observe(Arrays::new().bot_actions(&mut advice))?;
    /// batch.step_in_halves(10, Arrays::new().bot_actions(&mut advice), |half| {
    ///     half.actions.copy_from_slice(half.bot_actions);
    ///     Ok(())
    /// })?;
    /// # Ok::<(), wargame::Error>(())
    /// ```
    ///
    /// Nothing that is lent can be kept:
    ///
    /// ```compile_fail,E0521
    /// # use wargame::{Arrays, Batch};
    /// # fn keep(batch: &mut Batch) {
    /// let mut kept = None;
    /// batch.step_in_halves(1, Arrays::new(), |half| Ok(kept = half.states().next()));
    /// # }
    /// ```
    pub fn step_in_halves(
        &mut self,
        steps: usize,
        arrays: Arrays<'_>,
        mut choose: impl FnMut(Half<'_>) -> Result<()>,
    ) -> Result<()> {
        let arrays = arrays.into_c(self)?;
        let (batch, count) = (self.handle.as_ptr(), self.count());
        let mut buffer: Vec<Action> = vec![0; count];
        let actions = buffer.as_mut_ptr();
        // SAFETY: the handle is live and ours alone.
        let finish =
            |half| ffi::check(|err| unsafe { sys::wg_batch_finish_half(batch, half, err) });

        // The guard holds an error or a panic until no thread has the actions or the arrays.
        let mut started = None;
        self.faults.guard(|| {
            for _ in 0..steps {
                for (half, rows) in [(0, 0..count / 2), (1, count / 2..count)] {
                    // SAFETY: only the other half may be stepping, and `choose` can keep nothing.
                    choose(unsafe { lend(self, rows, actions, &arrays) })?;
                    // SAFETY: the lengths are right, and the step is finished before we return.
                    ffi::check(|err| unsafe {
                        sys::wg_batch_start_half(batch, half, actions, &arrays, err)
                    })?;
                    started.replace(half).map_or(Ok(()), finish)?;
                }
            }
            Ok(())
        });
        let result = started.map_or(Ok(()), finish);
        self.faults.settle(result)
    }
}
