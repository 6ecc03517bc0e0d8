#![doc = include_str!("../README.md")]
#![warn(missing_docs, missing_debug_implementations)]
#![warn(unsafe_op_in_unsafe_fn, clippy::undocumented_unsafe_blocks)]

mod batch;
mod bot;
mod catalog;
mod drawing;
mod error;
mod ffi;
mod interrupt;
mod march;
mod matches;
mod observer;
mod odds;
mod record;
mod rng;
mod rules;
mod search;
mod soak;
mod state;
mod strategy;
mod study;
mod terms;
mod tournament;

/// The C API as it stands, but for that of variants. Each function has a man page.
#[allow(missing_docs, missing_debug_implementations, non_camel_case_types)]
#[rustfmt::skip]
pub mod sys;

pub use batch::{Arrays, Batch, BatchSettings, Half, Seat};
pub use bot::Bot;
pub use catalog::{
    catalog, games, generate, part_version, rule_text, scenarios, text_kind, version,
};
pub use drawing::{draw_view, Drawing, Form};
pub use error::{Error, ErrorKind, Result, Warning};
pub use march::March;
pub use matches::{Match, MatchGame};
pub use observer::{Layout, Observer, Sight, Symmetry, Table};
pub use odds::OddsSettings;
pub use record::{Divergence, Move, Record};
pub use rng::Rng;
pub use rules::{Plane, Rules};
pub use search::{Leaves, Search, SearchResults, SearchSettings};
pub use soak::{Soak, SoakReport};
pub use state::State;
pub use strategy::Strategy;
pub use study::Study;
pub use terms::{
    Action, ActionKind, AttackStage, Ending, Mode, Part, Player, Side, TextKind, Viewer, NO_ACTION,
    RULED_OUT, WIN_VALUE,
};
pub use tournament::Tournament;
