use std::fmt;
use std::os::raw::c_void;
use std::sync::Arc;

use crate::ffi::Faults;
use crate::{sys, Result};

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
