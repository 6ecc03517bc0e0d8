//! The three conventions of the C API, and callbacks that never unwind into it.

use std::ffi::{CStr, CString};
use std::os::raw::c_char;
use std::panic::{self, AssertUnwindSafe};
use std::ptr::{self, NonNull};
use std::sync::{Mutex, PoisonError};
use std::{mem, thread};

use crate::sys::{self, wg_error, wg_status};
use crate::{Error, ErrorKind, Result};

/// First guesses at the length of a text. One that is too short makes the library work twice.
pub const LINE: usize = 512;
pub const PAGE: usize = 1 << 20;

pub fn no_error() -> wg_error {
    // SAFETY: it holds only integers.
    unsafe { mem::zeroed() }
}

/// Makes a call that returns a status.
pub fn check(call: impl FnOnce(*mut wg_error) -> wg_status) -> Result<()> {
    let mut error = no_error();
    match call(&mut error) {
        sys::WG_OK => Ok(()),
        _ => Err(Error::from_c(&error)),
    }
}

/// Makes a call that returns a status, and gives a number through `out`.
pub fn number(call: impl FnOnce(*mut i32, *mut wg_error) -> wg_status) -> Result<i32> {
    let mut out = 0;
    check(|err| call(&mut out, err)).map(|()| out)
}

/// Makes a call that returns a status, and gives a handle through `out`.
pub fn handle<T>(call: impl FnOnce(*mut *mut T, *mut wg_error) -> wg_status) -> Result<NonNull<T>> {
    let mut out = ptr::null_mut();
    check(|err| call(&mut out, err)).map(|()| lent(out))
}

/// A handle from a call whose arguments were good.
pub fn lent<T>(handle: *const T) -> NonNull<T> {
    NonNull::new(handle as *mut T).expect("libwargame gave no handle")
}

/// Makes a call that works like snprintf. The text is empty if it failed without saying why.
///
/// # Safety
///
/// `call` must fill as much of the buffer as it says, if that is less than the capacity.
pub unsafe fn try_text(
    mut capacity: usize,
    call: impl Fn(*mut c_char, usize, *mut wg_error) -> usize,
) -> Result<String> {
    loop {
        let mut bytes = Vec::<u8>::with_capacity(capacity);
        let mut error = no_error();
        let length = call(bytes.as_mut_ptr().cast(), capacity, &mut error);
        if error.status != sys::WG_OK {
            return Err(Error::from_c(&error));
        }
        if length < capacity {
            // SAFETY: the call wrote that many bytes.
            unsafe { bytes.set_len(length) };
            return Ok(String::from_utf8_lossy(&bytes).into_owned());
        }
        capacity = length + 1;
    }
}

/// As [`try_text`], for a call that gives no text for a bad argument.
///
/// # Safety
///
/// As for [`try_text`].
pub unsafe fn any_text(guess: usize, call: impl Fn(*mut c_char, usize) -> usize) -> Option<String> {
    // SAFETY: the caller's promise is the same.
    let text = unsafe { try_text(guess, |buf, capacity, _| call(buf, capacity)) };
    text.ok().filter(|text| !text.is_empty())
}

/// As [`try_text`], for a call that fails only if memory runs out.
///
/// # Safety
///
/// As for [`try_text`].
pub unsafe fn text(guess: usize, call: impl Fn(*mut c_char, usize) -> usize) -> String {
    // SAFETY: the caller's promise is the same.
    unsafe { any_text(guess, call) }.expect("libwargame ran out of memory")
}

/// Borrows a string that the library lends.
///
/// # Safety
///
/// `text` must be null, or end in NUL and last for `'a`.
pub unsafe fn borrow<'a>(text: *const c_char) -> Option<&'a str> {
    // SAFETY: the caller promises it.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str().unwrap_or_default())
}

pub fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| Error::new(ErrorKind::Argument, format!("{text:?} holds a NUL")))
}

/// A count or an index for C. The greatest is out of range for every call, and so is refused.
pub fn to_c(number: usize) -> i32 {
    i32::try_from(number).unwrap_or(i32::MAX)
}

/// A count from a call whose arguments were good.
pub fn count(number: i32) -> usize {
    usize::try_from(number).expect("libwargame gave no count")
}

/// The first member of a struct that may grow.
pub fn size_tag<T>() -> u32 {
    mem::size_of::<T>() as u32
}

/// Holds the errors and panics of callbacks, from any thread, until C has returned.
#[derive(Default)]
pub struct Faults(Mutex<Vec<thread::Result<Error>>>);

impl Faults {
    /// Runs the body of a callback. Every fault is kept, since to drop a panic may itself panic.
    pub fn guard(&self, body: impl FnOnce() -> Result<()>) -> wg_status {
        let fault = match panic::catch_unwind(AssertUnwindSafe(body)) {
            Ok(Ok(())) => return sys::WG_OK,
            Ok(Err(error)) => Ok(error),
            Err(panic) => Err(panic),
        };
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(fault);
        sys::WG_ERROR_STOPPED
    }

    /// Resumes any panic that was held. Otherwise gives the first error held, or else `result`.
    pub fn settle<T>(&self, result: Result<T>) -> Result<T> {
        let faults = mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        match faults.into_iter().collect::<thread::Result<Vec<Error>>>() {
            Ok(errors) => errors.into_iter().next().map_or(result, Err),
            Err(panic) => panic::resume_unwind(panic),
        }
    }
}
