use std::fmt;
use std::os::raw::c_void;
use std::sync::Arc;

use crate::ffi::Faults;
use crate::{ffi, sys, Result};

/// A caller's closure that stops a long call by returning an error.
#[derive(Clone)]
pub(crate) struct Interrupt(pub Arc<dyn Fn() -> Result<()> + Send + Sync>);

impl fmt::Debug for Interrupt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Interrupt")
    }
}

/// An interrupt that a handle keeps. It is in an `Arc` so that its address holds while that moves.
pub(crate) struct HostedInterrupt {
    interrupt: Interrupt,
    faults: Arc<Faults>,
}

impl HostedInterrupt {
    /// Gives `set` the arguments for C, which may use them only while the result lives.
    pub fn install(
        interrupt: Interrupt,
        faults: &Arc<Faults>,
        set: impl FnOnce(sys::wg_interrupt, *mut c_void),
    ) -> Arc<HostedInterrupt> {
        let hosted = Arc::new(HostedInterrupt { interrupt, faults: Arc::clone(faults) });
        set(Some(ask), Arc::as_ptr(&hosted) as *mut c_void);
        hosted
    }
}

unsafe extern "C" fn ask(user: *mut c_void) -> sys::wg_status {
    // SAFETY: `user` is from HostedInterrupt::install.
    let hosted = unsafe { &*user.cast::<HostedInterrupt>() };
    hosted.faults.guard(&*hosted.interrupt.0)
}

/// The closures of one long call, which its `user` points to.
pub(crate) struct Callbacks<'a> {
    pub report: &'a mut dyn FnMut(usize) -> Result<()>,
    pub interrupt: Option<&'a Interrupt>,
    pub faults: &'a Faults,
}

pub(crate) unsafe extern "C" fn report_progress(user: *mut c_void, played: i32) -> sys::wg_status {
    // SAFETY: `user` is the Callbacks of the call, and only the caller's thread comes here.
    let Callbacks { report, faults, .. } = unsafe { &mut *user.cast::<Callbacks<'_>>() };
    faults.guard(|| report(ffi::count(played)))
}

pub(crate) unsafe extern "C" fn ask_interrupt(user: *mut c_void) -> sys::wg_status {
    // SAFETY: as above.
    let Callbacks { interrupt, faults, .. } = unsafe { &*user.cast::<Callbacks<'_>>() };
    interrupt.map_or(sys::WG_OK, |interrupt| faults.guard(&*interrupt.0))
}
