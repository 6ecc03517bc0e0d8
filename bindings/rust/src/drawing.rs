use std::os::raw::c_char;
use std::ptr;

use crate::{ffi, sys, Result, State, Viewer};

/// What to draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// The map, its legend and the state of play.
    #[default]
    Svg,
    /// The same in characters.
    Text,
    /// One cell and every piece in it, in words.
    Cell,
}

/// How to draw a position. `wg_state_draw(3)` has the details.
///
/// ```
/// use wargame::{Drawing, Form, Rules, State, Viewer};
///
/// let state = State::new(&Rules::new("1815")?, 1)?;
/// assert!(state.draw(Viewer::Spectator, &Drawing::default())?.starts_with("<svg"));
///
/// let window = Drawing { form: Form::Text, height: 20, cell: Some("Ligny"), ..Drawing::default() };
/// println!("{}", state.draw(Viewer::Spectator, &window)?);
/// # Ok::<(), wargame::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drawing<'a> {
    /// What to draw.
    pub form: Form,
    /// The most pixels of SVG, or the columns of text; 0 for the usual.
    pub width: usize,
    /// If not 0, text shows a window on the map, of this many lines.
    pub height: usize,
    /// How far east to move that window, in halves of its size.
    pub east: i32,
    /// How far south to move it.
    pub south: i32,
    /// A label or a place's name: the window's centre, or the cell to tell of.
    pub cell: Option<&'a str>,
    /// Symbols need not be ASCII.
    pub unicode: bool,
    /// Use ANSI escape sequences.
    pub colour: bool,
    /// Leave out the legend and the notes, and shrink cells to `height`.
    pub brief: bool,
    /// Centre on any selected piece or legal actions, rather than on `cell`.
    pub follow: bool,
}

impl Drawing<'_> {
    /// # Safety
    ///
    /// As for [`ffi::try_text`].
    unsafe fn text(
        &self,
        call: impl Fn(&sys::wg_drawing, *mut c_char, usize, *mut sys::wg_error) -> usize,
    ) -> Result<String> {
        let cell = self.cell.map(ffi::c_string).transpose()?;
        let how = sys::wg_drawing {
            size: ffi::size_tag::<sys::wg_drawing>(),
            form: match self.form {
                Form::Svg => sys::WG_DRAW_SVG,
                Form::Text => sys::WG_DRAW_TEXT,
                Form::Cell => sys::WG_DRAW_CELL,
            },
            flags: i32::from(self.unicode) * sys::WG_DRAW_UNICODE
                + i32::from(self.colour) * sys::WG_DRAW_COLOUR
                + i32::from(self.brief) * sys::WG_DRAW_BRIEF
                + i32::from(self.follow) * sys::WG_DRAW_FOLLOW,
            width: ffi::to_c(self.width),
            height: ffi::to_c(self.height),
            east: self.east,
            south: self.south,
            cell: cell.as_ref().map_or(ptr::null(), |cell| cell.as_ptr()),
        };
        // SAFETY: the caller's promise is the same.
        unsafe { ffi::try_text(ffi::PAGE, |buf, size, err| call(&how, buf, size, err)) }
    }
}

impl State {
    /// Draws what a viewer can see.
    pub fn draw(&self, viewer: impl Into<Viewer>, how: &Drawing) -> Result<String> {
        let viewer = viewer.into().to_c();
        // SAFETY: it is a text call on a live handle.
        unsafe {
            how.text(|how, buf, size, err| {
                sys::wg_state_draw(self.as_ptr(), viewer, how, buf, size, err)
            })
        }
    }

    /// Tells what a viewer can see in words, for a language model. For the player to act it ends
    /// with his choices, as [`State::parse_action`] reads them.
    pub fn text(&self, viewer: impl Into<Viewer>) -> Result<String> {
        let viewer = viewer.into().to_c();
        // SAFETY: it is a text call on a live handle.
        unsafe {
            ffi::try_text(ffi::PAGE, |buf, size, err| {
                sys::wg_state_text(self.as_ptr(), viewer, buf, size, err)
            })
        }
    }
}

/// Draws the JSON from [`State::view`], with no state.
pub fn draw_view(view: &str, how: &Drawing) -> Result<String> {
    // SAFETY: it is a text call, which reads only the view's bytes.
    unsafe {
        how.text(|how, buf, size, err| {
            sys::wg_view_draw(view.as_ptr().cast(), view.len(), how, buf, size, err)
        })
    }
}
