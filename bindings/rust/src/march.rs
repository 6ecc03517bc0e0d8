use std::os::raw::c_char;
use std::ptr;

use crate::{ffi, sys, Error, Record, Result, State};

/// What came of a march to a far hex.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct March {
    /// How many steps were taken.
    pub steps: usize,
    /// Why it stopped short, if it did.
    pub stop: Option<Error>,
}

fn march(
    place: &str,
    call: impl FnOnce(*const c_char, *mut sys::wg_error) -> i32,
) -> Result<March> {
    let (place, mut why) = (ffi::c_string(place)?, ffi::no_error());
    let steps = ffi::count(call(place.as_ptr(), &mut why));
    if steps == 0 {
        return Err(Error::from_c(&why));
    }
    Ok(March { steps, stop: (why.status != sys::WG_OK).then(|| Error::from_c(&why)) })
}

impl State {
    /// Takes the piece that is moving to a far hex, by a cheapest path, until the rules interrupt.
    /// The query "reach" lists where it can go.
    pub fn march(&mut self, place: &str) -> Result<March> {
        // SAFETY: the handle is live and ours alone, and no steps are asked for.
        march(place, |place, why| unsafe {
            sys::wg_state_march(self.as_mut_ptr(), place, ptr::null_mut(), 0, why)
        })
    }
}

impl Record {
    /// As [`State::march`], with each step an action of the record.
    pub fn march(&mut self, place: &str) -> Result<March> {
        // SAFETY: the handle is live and ours alone.
        march(place, |place, why| unsafe { sys::wg_record_march(self.as_mut_ptr(), place, why) })
    }
}
