use std::os::raw::c_char;
use std::sync::Arc;

use crate::matches::room_for_games;
use crate::strategy::Hosted;
use crate::{ffi, sys, Error, ErrorKind, Match, MatchGame, Result, Rules, Strategy};

/// The settings of a tournament: a match between every two bots, on the same deals.
///
/// ```
/// use wargame::{Rules, Tournament};
///
/// let rules = Rules::new("battle-cry:picket-duel")?;
/// let tournament = Tournament::new(["random", "greedy", "expert"], 20).seed(1).threads(2);
/// let matches = tournament.play(&rules)?;
/// println!("{}", tournament.summary(&rules, &matches)?); // as from `wargame tournament --json`
/// # Ok::<(), wargame::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Tournament {
    bots: Vec<Strategy>,
    terms: Match, // whose own bots are not used
}

impl Tournament {
    /// From 2 to 32 bots, with seed 0 on one thread. `games` is each pairing's, and is even.
    pub fn new(bots: impl IntoIterator<Item = impl Into<Strategy>>, games: usize) -> Tournament {
        Tournament {
            bots: bots.into_iter().map(Into::into).collect(),
            terms: Match::new("", "", games),
        }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Tournament {
        Tournament { terms: self.terms.seed(seed), ..self }
    }

    /// As [`Match::threads`].
    pub fn threads(self, threads: usize) -> Tournament {
        Tournament { terms: self.terms.threads(threads), ..self }
    }

    /// As [`Match::first_game`]. It is even.
    pub fn first_game(self, first_game: usize) -> Tournament {
        Tournament { terms: self.terms.first_game(first_game), ..self }
    }

    /// As [`Match::whole_moves`].
    pub fn whole_moves(self, whole_moves: bool) -> Tournament {
        Tournament { terms: self.terms.whole_moves(whole_moves), ..self }
    }

    /// As [`Match::interrupt`].
    pub fn interrupt(
        self,
        interrupt: impl Fn() -> Result<()> + Send + Sync + 'static,
    ) -> Tournament {
        Tournament { terms: self.terms.interrupt(interrupt), ..self }
    }

    /// Plays each pairing: bot 0 against 1, 2 and so on, then bot 1 against 2, and so on.
    pub fn play(&self, rules: &Rules) -> Result<Vec<Vec<MatchGame>>> {
        self.play_with_progress(rules, |_| Ok(()))
    }

    /// Plays, and now and then tells a closure how many games are over in all. An error stops them.
    pub fn play_with_progress(
        &self,
        rules: &Rules,
        report: impl FnMut(usize) -> Result<()>,
    ) -> Result<Vec<Vec<MatchGame>>> {
        let mut games = room_for_games(self.games_in_all())?;
        self.terms.with_bots(&self.bots, report, |terms, bots| {
            let tables: Vec<_> = bots.iter().map(Hosted::table).collect();
            let strategies: Vec<_> = tables.iter().map(|table| table as *const _).collect();
            let (specs, count) = (specs_of(bots), ffi::to_c(bots.len()));
            // SAFETY: all that is pointed to outlives the call, and each game has room.
            ffi::check(|err| unsafe {
                let (specs, strategies) = (specs.as_ptr(), strategies.as_ptr());
                sys::wg_tournament_play(
                    rules.as_ptr(),
                    terms,
                    specs,
                    strategies,
                    count,
                    games.as_mut_ptr(),
                    err,
                )
            })
        })?;
        // SAFETY: every game was written.
        unsafe { games.set_len(self.games_in_all()) };
        let matches = games.chunks(self.terms.games);
        Ok(matches.map(|games| games.iter().map(MatchGame::from_c).collect()).collect())
    }

    /// Rates the bots by Elo, with 95% intervals, as JSON. `wargame-json(5)` gives the shape.
    ///
    /// The matches are as from [`play`](Tournament::play), but may have been played anywhere, and
    /// each may stop short or be empty.
    pub fn summary(&self, rules: &Rules, matches: &[Vec<MatchGame>]) -> Result<String> {
        let (pairings, length) = (self.pairings(), self.terms.games);
        if matches.len() != pairings || matches.iter().any(|games| games.len() > length) {
            let message = format!("the tournament has {pairings} pairings of {length} games");
            return Err(Error::new(ErrorKind::Argument, message));
        }
        let mut games = room_for_games(self.games_in_all())?;
        for played in matches {
            games.extend((0..length).map(|at| played.get(at).map_or(UNPLAYED, |game| game.to_c())));
        }
        let sum_up = |terms: &sys::wg_match, bots: &[Arc<Hosted>]| {
            let (names, count) = (specs_of(bots), ffi::to_c(bots.len()));
            let (rules, names, games) = (rules.as_ptr(), names.as_ptr(), games.as_ptr());
            // SAFETY: the arrays have their lengths, and the call works like snprintf.
            unsafe {
                ffi::try_text(ffi::PAGE, |buf, room, err| {
                    sys::wg_tournament_summary(rules, terms, names, count, games, buf, room, err)
                })
            }
        };
        self.terms.with_bots(&self.bots, |_| Ok(()), sum_up)
    }

    fn pairings(&self) -> usize {
        self.bots.len().saturating_mul(self.bots.len().saturating_sub(1)) / 2
    }

    fn games_in_all(&self) -> usize {
        self.pairings().saturating_mul(self.terms.games)
    }
}

const UNPLAYED: sys::wg_match_game = sys::wg_match_game {
    seed: 0,
    ending: sys::WG_PLAYING,
    winner: -1,
    swapped: 0,
    decisions: 0,
    scores: [0; 2],
    clock: 0,
    reserved: 0,
};

fn specs_of(bots: &[Arc<Hosted>]) -> Vec<*const c_char> {
    bots.iter().map(|bot| bot.spec.as_ptr()).collect()
}
