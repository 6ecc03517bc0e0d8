use std::ptr::{self, NonNull};

use crate::{ffi, sys, Match, Result, Rules};

/// A balance study: some rules, and amendments of them, played on the same deals.
///
/// Its summaries are JSON, whose shapes `wargame-json(5)` gives. To play it in parts, use
/// [`Rules::amended`] for each row, and [`Match::summary`].
#[derive(Debug)]
pub struct Study(NonNull<sys::wg_study>);

// SAFETY: a study belongs to no thread, and keeps no closure.
unsafe impl Send for Study {}
// SAFETY: through &self it is only read.
unsafe impl Sync for Study {}

impl Study {
    /// Plans a row for the rules, and one for each of `variants`, such as "facing+charges=off".
    pub fn new(rules: &Rules, variants: &[impl AsRef<str>]) -> Result<Study> {
        let variants = variants.iter().map(|variant| ffi::c_string(variant.as_ref()));
        let variants = variants.collect::<Result<Vec<_>>>()?;
        let list: Vec<_> = variants.iter().map(|variant| variant.as_ptr()).collect();
        // SAFETY: the list and its strings outlive the call.
        ffi::handle(|out, err| unsafe {
            sys::wg_study_new(rules.as_ptr(), list.as_ptr(), ffi::to_c(list.len()), out, err)
        })
        .map(Study)
    }

    /// Plans a row for the rules, and one for each way to switch a variant that they accept.
    pub fn of_every_variant(rules: &Rules) -> Result<Study> {
        // SAFETY: the handle is live.
        ffi::handle(|out, err| unsafe {
            sys::wg_study_new(rules.as_ptr(), ptr::null(), sys::WG_ALL_ROWS, out, err)
        })
        .map(Study)
    }

    /// Plays a match under each row. If it is stopped, the study keeps what was finished.
    pub fn play(&mut self, terms: &Match) -> Result<()> {
        self.play_with_progress(terms, |_| Ok(()))
    }

    /// Plays, and now and then tells a closure how many games are over in all. An error stops them.
    pub fn play_with_progress(
        &mut self,
        terms: &Match,
        report: impl FnMut(usize) -> Result<()>,
    ) -> Result<()> {
        terms.with_terms(report, |terms| {
            // SAFETY: the handle is ours alone, and all that the terms point to outlives the call.
            ffi::check(|err| unsafe { sys::wg_study_play(self.0.as_ptr(), terms, err) })
        })
    }

    /// The rows that have been played, with their measures; or, before any has been, the plan.
    pub fn summary(&self) -> String {
        self.text(sys::WG_ALL_ROWS).unwrap_or_default()
    }

    /// One row as [`Match::summary`] gives it, if it has been played. Row 0 is the base.
    pub fn row_summary(&self, row: usize) -> Option<String> {
        self.text(ffi::to_c(row))
    }

    fn text(&self, row: i32) -> Option<String> {
        // SAFETY: the handle is live, and the call works like snprintf.
        unsafe {
            ffi::any_text(ffi::PAGE, |buf, room| {
                sys::wg_study_summary(self.0.as_ptr(), row, buf, room)
            })
        }
    }
}

impl Drop for Study {
    fn drop(&mut self) {
        // SAFETY: the handle is ours.
        unsafe { sys::wg_study_free(self.0.as_ptr()) }
    }
}
