//! The library's constants, as types.

use crate::sys;

/// An answer to the pending decision, or an outcome of the pending chance step.
pub type Action = i32;

/// In place of an action in a batch's step: that state stays as it is.
pub const NO_ACTION: Action = sys::WG_NO_ACTION;

/// The value of a game that is won. One that is lost has the negative.
pub const WIN_VALUE: i32 = sys::WG_WIN_VALUE;

/// The rating of an action that a bot would never take.
pub const RULED_OUT: i32 = sys::WG_RULED_OUT;

/// One of the two players. [`Rules::side_name`](crate::Rules::side_name) gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Player 0, who need not move first.
    Zero = 0,
    /// Player 1.
    One = 1,
}

impl Side {
    /// Both sides, in order.
    pub const BOTH: [Side; 2] = [Side::Zero, Side::One];

    /// Its number in JSON, and its index in a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The other side.
    pub fn other(self) -> Side {
        Side::BOTH[1 - self.index()]
    }

    pub(crate) fn from_c(number: i32) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| side as i32 == number)
    }
}

/// Who is to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// A player must decide.
    Side(Side),
    /// Chance must decide. Only a state in [`Mode::explicit_chance`] stops here.
    Chance,
    /// No one.
    GameOver,
}

impl Player {
    pub(crate) fn from_c(number: i32) -> Player {
        match Side::from_c(number) {
            Some(side) => Player::Side(side),
            None if number == sys::WG_CHANCE => Player::Chance,
            None => Player::GameOver,
        }
    }
}

/// Who is looking. A [`Side`] will do wherever one is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// Sees what that player may.
    Side(Side),
    /// Sees what is public.
    Spectator,
    /// Sees everything but the generator.
    Referee,
}

impl From<Side> for Viewer {
    fn from(side: Side) -> Viewer {
        Viewer::Side(side)
    }
}

impl Viewer {
    pub(crate) fn to_c(self) -> i32 {
        match self {
            Viewer::Side(side) => side as i32,
            Viewer::Spectator => sys::WG_SPECTATOR,
            Viewer::Referee => sys::WG_REFEREE,
        }
    }
}

/// What the engine stops for. By default it rolls the dice and makes forced choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mode(pub(crate) i32);

impl Mode {
    /// Also stops at each chance step, for the caller to pick its outcome.
    #[must_use]
    pub fn explicit_chance(self) -> Mode {
        Mode(self.0 | sys::WG_EXPLICIT_CHANCE)
    }

    /// Also stops at each decision that has a single answer.
    #[must_use]
    pub fn ask_forced(self) -> Mode {
        Mode(self.0 | sys::WG_ASK_FORCED)
    }

    /// In 1815 and 1776, also lets one action move a piece to any hex in reach.
    #[must_use]
    pub fn whole_moves(self) -> Mode {
        Mode(self.0 | sys::WG_WHOLE_MOVES)
    }

    /// Whether it stops at chance steps.
    pub fn is_explicit_chance(self) -> bool {
        self == self.explicit_chance()
    }

    /// Whether it stops at decisions that have a single answer.
    pub fn is_ask_forced(self) -> bool {
        self == self.ask_forced()
    }

    /// Whether it offers whole moves.
    pub fn is_whole_moves(self) -> bool {
        self == self.whole_moves()
    }
}

/// A part of the library that has a version of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(i32)]
pub enum Part {
    /// The C interface.
    Abi = sys::WG_PART_ABI,
    /// The text of scenarios, positions and records.
    Format = sys::WG_PART_FORMAT,
    /// Action and outcome numbers.
    Actions = sys::WG_PART_ACTIONS,
    /// The hash of a position.
    Hash = sys::WG_PART_HASH,
    /// The layout of observations.
    Observation = sys::WG_PART_OBSERVATION,
    /// How the built-in bots play.
    Bots = sys::WG_PART_BOTS,
}

/// Declares an enum of numbers that come from the library, which may be newer than the crate.
macro_rules! open_enum {
    ($(#[$doc:meta])* $name:ident { $($(#[$case_doc:meta])* $case:ident = $number:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$case_doc])* $case,)*
            /// One that a later release of the C library added.
            Unknown,
        }

        impl $name {
            pub(crate) fn from_c(number: i32) -> $name {
                match number {
                    $(crate::sys::$number => $name::$case,)*
                    _ => $name::Unknown,
                }
            }
        }
    };
}
pub(crate) use open_enum;

open_enum! {
    /// How a game ended.
    Ending {
        /// It has not.
        Playing = WG_PLAYING,
        /// A player won by the game's rules.
        Won = WG_WON,
        /// In a draw by the game's rules.
        Drawn = WG_DRAWN,
        /// By the turn cap, without a result.
        CutShort = WG_CUT_SHORT,
        /// A player resigned.
        Resigned = WG_RESIGNED,
        /// A player ran out of time.
        TimedOut = WG_TIMED_OUT,
    }
}

open_enum! {
    /// What an action's number stands for.
    ActionKind {
        /// One of a list of named answers.
        Choice = WG_ACTION_CHOICE,
        /// A kind of card.
        Card = WG_ACTION_CARD,
        /// One of the board's directions.
        Direction = WG_ACTION_DIRECTION,
        /// A quantity.
        Number = WG_ACTION_NUMBER,
        /// A piece's id.
        Piece = WG_ACTION_PIECE,
        /// A cell's id.
        Cell = WG_ACTION_CELL,
        /// Padding between blocks, which is never legal.
        Unused = WG_ACTION_UNUSED,
    }
}

open_enum! {
    /// What a text holds.
    TextKind {
        /// For [`Rules::load`](crate::Rules::load).
        Scenario = WG_TEXT_SCENARIO,
        /// For [`State::load`](crate::State::load).
        Position = WG_TEXT_POSITION,
        /// For [`Record::load`](crate::Record::load).
        Record = WG_TEXT_RECORD,
    }
}

open_enum! {
    /// How the pending step belongs to an attack.
    AttackStage {
        /// It is not part of an attack.
        Outside = WG_OUTSIDE_ATTACK,
        /// It is part of resolving an attack.
        InAttack = WG_IN_ATTACK,
        /// It is a choice that each player makes unseen, before the roll.
        SecretPick = WG_SECRET_PICK,
    }
}
