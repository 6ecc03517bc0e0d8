use std::ptr;
use std::sync::Arc;

use crate::ffi::{self, Faults};
use crate::interrupt::{ask_interrupt, report_progress, Callbacks, Interrupt};
use crate::strategy::Hosted;
use crate::{sys, Ending, Error, ErrorKind, Result, Rules, Side, Strategy};

/// The settings of a match between two bots.
///
/// A game follows from the match's seed and its own number alone, whatever the threads. So two
/// matches under different variants are paired game by game.
#[derive(Clone, Debug)]
#[must_use]
pub struct Match {
    bots: [Strategy; 2],
    pub(crate) games: usize,
    first_game: usize,
    seed: u64,
    threads: usize,
    keep_sides: bool,
    whole_moves: bool,
    interrupt: Option<Interrupt>,
}

/// One game of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchGame {
    /// The seed of its state.
    pub seed: u64,
    /// How it ended.
    pub ending: Ending,
    /// The side that won, if any.
    pub winner: Option<Side>,
    /// Whether bot 0 was player 1.
    pub swapped: bool,
    /// The number of actions that the bots took.
    pub decisions: usize,
    /// Each side's score at the end.
    pub scores: [i32; 2],
    /// [`State::clock`](crate::State::clock) at the end.
    pub clock: i32,
}

impl MatchGame {
    /// The bot that won, 0 or 1, if any.
    pub fn winning_bot(&self) -> Option<usize> {
        self.winner.map(|side| side.index() ^ usize::from(self.swapped))
    }

    pub(crate) fn from_c(game: &sys::wg_match_game) -> MatchGame {
        MatchGame {
            seed: game.seed,
            ending: Ending::from_c(game.ending),
            winner: Side::from_c(game.winner),
            swapped: game.swapped != 0,
            decisions: ffi::count(game.decisions),
            scores: game.scores,
            clock: game.clock,
        }
    }

    pub(crate) fn to_c(self) -> sys::wg_match_game {
        sys::wg_match_game {
            seed: self.seed,
            ending: match self.ending {
                Ending::Drawn => sys::WG_DRAWN,
                Ending::CutShort => sys::WG_CUT_SHORT,
                _ => sys::WG_WON, // a match ends in no other way
            },
            winner: self.winner.map_or(-1, |side| side as i32),
            swapped: self.swapped.into(),
            decisions: ffi::to_c(self.decisions),
            scores: self.scores,
            clock: self.clock,
            reserved: 0,
        }
    }
}

/// An empty vector for C to fill.
pub(crate) fn room_for_games(count: usize) -> Result<Vec<sys::wg_match_game>> {
    let mut games = Vec::new();
    games
        .try_reserve_exact(count)
        .map_err(|_| Error::new(ErrorKind::Memory, format!("no room for {count} games")))?;
    Ok(games)
}

impl Match {
    /// A match with seed 0 on one thread, in which the bots change sides after each game.
    pub fn new(bot_0: impl Into<Strategy>, bot_1: impl Into<Strategy>, games: usize) -> Match {
        Match {
            bots: [bot_0.into(), bot_1.into()],
            games,
            first_game: 0,
            seed: 0,
            threads: 1,
            keep_sides: false,
            whole_moves: false,
            interrupt: None,
        }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Match {
        Match { seed, ..self }
    }

    /// Sets the number of threads, the caller's included, from 1 to 256.
    pub fn threads(self, threads: usize) -> Match {
        Match { threads, ..self }
    }

    /// Sets the number of the first game, so that a match can be played in parts.
    pub fn first_game(self, first_game: usize) -> Match {
        Match { first_game, ..self }
    }

    /// Sets whether bot 0 is player 0 in every game.
    pub fn keep_sides(self, keep_sides: bool) -> Match {
        Match { keep_sides, ..self }
    }

    /// Sets whether the games are played with [`Mode::whole_moves`](crate::Mode::whole_moves).
    pub fn whole_moves(self, whole_moves: bool) -> Match {
        Match { whole_moves, ..self }
    }

    /// Sets a way to be stopped in the middle of a game, as [`Bot::set_interrupt`](crate::Bot::set_interrupt) does.
    pub fn interrupt(self, interrupt: impl Fn() -> Result<()> + Send + Sync + 'static) -> Match {
        Match { interrupt: Some(Interrupt(Arc::new(interrupt))), ..self }
    }

    /// Plays the games.
    pub fn play(&self, rules: &Rules) -> Result<Vec<MatchGame>> {
        self.play_with_progress(rules, |_| Ok(()))
    }

    /// Plays the games, and now and then tells a closure how many are over. An error stops them.
    pub fn play_with_progress(
        &self,
        rules: &Rules,
        report: impl FnMut(usize) -> Result<()>,
    ) -> Result<Vec<MatchGame>> {
        let mut games = room_for_games(self.games)?;
        self.with_terms(report, |terms| {
            // SAFETY: all that the terms point to outlives the call, and each game has room.
            ffi::check(|err| unsafe {
                sys::wg_match_play(rules.as_ptr(), terms, games.as_mut_ptr(), err)
            })
        })?;
        // SAFETY: every game was written.
        unsafe { games.set_len(self.games) };
        Ok(games.iter().map(MatchGame::from_c).collect())
    }

    /// Sums up this match's games as JSON, with 95% intervals. `wargame-json(5)` gives the shape.
    ///
    /// They may have been played in parts, and joined in order. With `base`, the games of the same
    /// match under other rules, each measure also has its change from those.
    pub fn summary(
        &self,
        rules: &Rules,
        games: &[MatchGame],
        base: Option<&[MatchGame]>,
    ) -> Result<String> {
        let (games, base) =
            (self.games_to_c(games)?, base.map(|base| self.games_to_c(base)).transpose()?);
        let base = base.as_ref().map_or(ptr::null(), Vec::as_ptr);
        let (rules, games) = (rules.as_ptr(), games.as_ptr());
        // SAFETY: the arrays have the match's length, and the call works like snprintf.
        let sum_up = |terms: &sys::wg_match| unsafe {
            ffi::try_text(ffi::PAGE, |buf, capacity, err| {
                sys::wg_match_summary(rules, terms, games, base, ptr::null(), buf, capacity, err)
            })
        };
        self.with_terms(|_| Ok(()), sum_up)
    }

    fn games_to_c(&self, games: &[MatchGame]) -> Result<Vec<sys::wg_match_game>> {
        if games.len() != self.games {
            let message = format!("the match has {} games, not {}", self.games, games.len());
            return Err(Error::new(ErrorKind::Argument, message));
        }
        Ok(games.iter().map(|game| game.to_c()).collect())
    }

    /// Lends the settings as C takes them, and gives any fault of a closure in place of the result.
    pub(crate) fn with_terms<T>(
        &self,
        report: impl FnMut(usize) -> Result<()>,
        call: impl FnOnce(&sys::wg_match) -> Result<T>,
    ) -> Result<T> {
        self.with_bots(&self.bots, report, |terms, bots| {
            let tables = [bots[0].table(), bots[1].table()];
            let bots = [bots[0].spec.as_ptr(), bots[1].spec.as_ptr()];
            call(&sys::wg_match { bots, strategies: [&tables[0], &tables[1]], ..*terms })
        })
    }

    /// The same, but the settings name no bots, and these are lent beside them.
    pub(crate) fn with_bots<T>(
        &self,
        bots: &[Strategy],
        mut report: impl FnMut(usize) -> Result<()>,
        call: impl FnOnce(&sys::wg_match, &[Arc<Hosted>]) -> Result<T>,
    ) -> Result<T> {
        let faults = Arc::<Faults>::default();
        let host = |bot: &Strategy| Hosted::new(bot.clone(), Arc::clone(&faults));
        let bots = bots.iter().map(host).collect::<Result<Vec<_>>>()?;
        let interrupt = self.interrupt.as_ref();
        let mut callbacks = Callbacks { report: &mut report, interrupt, faults: &faults };
        let terms = sys::wg_match {
            size: ffi::size_tag::<sys::wg_match>(),
            first_game: ffi::to_c(self.first_game),
            games: ffi::to_c(self.games),
            threads: ffi::to_c(self.threads),
            keep_sides: self.keep_sides.into(),
            mode: if self.whole_moves { sys::WG_WHOLE_MOVES } else { 0 },
            reserved: 0,
            seed: self.seed,
            bots: [ptr::null(); 2],
            strategies: [ptr::null(); 2],
            progress: Some(report_progress),
            user: ptr::addr_of_mut!(callbacks).cast(),
            digests: ptr::null_mut(),
            interrupt: interrupt.and(Some(ask_interrupt)),
        };
        faults.settle(call(&terms, &bots))
    }
}
