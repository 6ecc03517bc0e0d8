use std::fmt;
use std::os::raw::c_char;

use crate::sys;
use crate::terms::open_enum;

/// The result of a call that the library may refuse.
pub type Result<T, E = Error> = std::result::Result<T, E>;

open_enum! {
    /// The kinds of [`Error`].
    ErrorKind {
        /// A number out of range, or handles that do not match.
        Argument = WG_ERROR_ARGUMENT,
        /// Memory ran out.
        Memory = WG_ERROR_MEMORY,
        /// An unknown name or value, or variants that conflict.
        Spec = WG_ERROR_SPEC,
        /// Text that is malformed or describes an impossible game.
        Text = WG_ERROR_TEXT,
        /// Text from a later release.
        Version = WG_ERROR_VERSION,
        /// Input past a limit stated in `wargame(5)`.
        Limit = WG_ERROR_LIMIT,
        /// The rules forbid it.
        Illegal = WG_ERROR_ILLEGAL,
        /// A variant failed.
        Variant = WG_ERROR_VARIANT,
        /// The caller's own closure asked to stop, with [`Error::stopped`].
        Stopped = WG_ERROR_STOPPED,
        /// A move was made for an earlier moment of the game, or sent twice.
        Stale = WG_ERROR_STALE,
    }
}

/// Why a call failed. The call changed nothing.
///
/// ```
/// let error = wargame::Rules::new("battle-cry:antietm").unwrap_err();
/// assert_eq!(error.kind(), wargame::ErrorKind::Spec);
/// assert_eq!(error.column(), Some(12));
/// assert!(error.message().contains("antietam"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    rule: Option<String>,
    line: Option<u32>,
    column: Option<u32>,
}

impl Error {
    /// An error for a closure to return, to stop the call that is using it.
    pub fn stopped(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Stopped, message)
    }

    /// Its kind.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong, without the line, column or rule.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The id of the rule that forbids it, for [`rule_text`](crate::rule_text).
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }

    /// The line, from 1, if text was being read.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// The column, from 1 and in characters, if text or a spec was being read.
    pub fn column(&self) -> Option<u32> {
        self.column
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error { kind, message: message.into(), rule: None, line: None, column: None }
    }

    pub(crate) fn from_c(error: &sys::wg_error) -> Error {
        let place = |number| u32::try_from(number).ok().filter(|&number| number > 0);
        Error {
            kind: ErrorKind::from_c(error.status),
            message: up_to_nul(&error.message),
            rule: Some(up_to_nul(&error.rule)).filter(|rule| !rule.is_empty()),
            line: place(error.line),
            column: place(error.column),
        }
    }
}

/// A line of a scenario that is valid, but is unlikely to do what its author meant.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// What is amiss, and what to write instead.
    pub message: String,
    /// The line, from 1.
    pub line: u32,
    /// The column, from 1 and in characters.
    pub column: u32,
}

impl Warning {
    pub(crate) fn from_c(warning: &sys::wg_error) -> Warning {
        Warning {
            message: up_to_nul(&warning.message),
            line: warning.line.unsigned_abs(),
            column: warning.column.unsigned_abs(),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

fn up_to_nul(chars: &[c_char]) -> String {
    let bytes = chars.iter().flat_map(|c| c.to_ne_bytes());
    String::from_utf8_lossy(&bytes.take_while(|&byte| byte != 0).collect::<Vec<_>>()).into_owned()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(column)) => write!(f, "column {column}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)?;
        self.rule().map_or(Ok(()), |rule| write!(f, " ({rule})"))
    }
}

impl std::error::Error for Error {}
