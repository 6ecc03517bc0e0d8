//! The crate as its users meet it. One file, since each is a program to link.

use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Arc;
use std::thread;

use wargame::*;

fn rules(spec: &str) -> Rules {
    Rules::new(spec).unwrap()
}

fn kind<T: std::fmt::Debug>(result: Result<T>) -> ErrorKind {
    result.unwrap_err().kind()
}

fn play(state: &mut State, steps: usize) {
    let mut rng = Rng::new(1);
    for _ in 0..steps {
        if let Some(&action) = rng.choose(&state.legal()) {
            state.apply(action).unwrap();
        }
    }
}

fn first_actions(batch: &Batch) -> Vec<Action> {
    batch.states().map(|state| state.legal()[0]).collect()
}

fn hashes(batch: &Batch) -> Vec<u64> {
    batch.states().map(State::hash).collect()
}

mod library {
    use super::*;

    #[test]
    fn lists_its_games_scenarios_and_rules() {
        assert_eq!(version(), env!("CARGO_PKG_VERSION"));
        assert_eq!(games(), ["battle-cry", "travelbattle", "1815", "1776"]);
        assert!(scenarios("1815").contains(&"waterloo"));
        assert!(scenarios("chess").is_empty());
        assert!(catalog().contains("\"antietam\""));
        assert!(rule_text("bc-54").unwrap().contains("Line of sight"));
        assert_eq!(rule_text("BC-999"), None);
    }

    #[test]
    fn generates_a_scenario_from_a_seed() {
        let rules = Rules::load(generate("travelbattle", u64::MAX).unwrap()).unwrap();
        assert_eq!(rules.spec(), "travelbattle:seed-18446744073709551615");
        assert_eq!(kind(generate("1776", 1)), ErrorKind::Spec);
    }

    #[test]
    fn draws_a_state_or_its_view() {
        let state = State::new(&rules("battle-cry:antietam"), 1).unwrap();
        let how = Drawing { form: Form::Cell, cell: Some("Sharpsburg"), ..Drawing::default() };
        let words = state.draw(Viewer::Spectator, &how).unwrap();
        assert!(words.contains("Sharpsburg: buildings"));
        assert_eq!(draw_view(&state.view(Viewer::Spectator), &how).unwrap(), words);
        assert_eq!(kind(draw_view("{", &how)), ErrorKind::Text);
    }

    #[test]
    fn tells_a_position_in_words() {
        let state = State::new(&rules("1815"), 1).unwrap();
        assert!(state.text(Viewer::Spectator).unwrap().contains("French is to act"));
        assert!(state.text(Side::Zero).unwrap().contains("\"move F2-1\""));
    }

    #[test]
    fn marches_to_a_far_hex() {
        let mut state = State::new(&rules("1815"), 1).unwrap();
        state.apply(state.parse_action("move F2-1").unwrap()).unwrap();
        let mut record = Record::from_state(&state).unwrap();
        assert_eq!(state.march("1901").unwrap_err().rule(), Some("W-22"));
        let march = state.march("1846").unwrap();
        assert_eq!((march.steps, &march.stop), (2, &None));
        assert_eq!(record.march("1846").unwrap(), march);
        assert_eq!(record.state().hash(), state.hash());
    }

    #[test]
    fn a_whole_move_is_a_march_and_done() {
        let rules = rules("1815");
        let mut whole = State::with_mode(&rules, 1, Mode::default().whole_moves()).unwrap();
        whole.apply(whole.parse_action("move F2-1").unwrap()).unwrap();
        let mut single = whole.clone();
        single.set_mode(Mode::default()).unwrap();
        assert!(whole.mode().is_whole_moves() && !single.mode().is_whole_moves());
        whole.apply(whole.parse_action("to 1846").unwrap()).unwrap();
        single.march("1846").unwrap();
        single.apply(single.parse_action("done").unwrap()).unwrap();
        assert_eq!(whole.hash(), single.hash());

        let decisions = |whole| {
            Match::new("random", "random", 1).whole_moves(whole).play(&rules).unwrap()[0].decisions
        };
        assert!(decisions(true) < decisions(false));
    }

    #[test]
    fn errors_tell_the_place() {
        let error = Rules::load("wargame scenario 1\ngame battle-cry\n  hand-sise union 6\n");
        let error = error.unwrap_err();
        assert_eq!(
            (error.kind(), error.line(), error.column()),
            (ErrorKind::Text, Some(3), Some(3))
        );
        assert!(error.to_string().starts_with("line 3, column 3: "));
        assert_eq!(kind(Rules::new("1815\0:ligny")), ErrorKind::Argument);
        assert_eq!(kind(State::load(b"\xff\xfe\xfd", None)), ErrorKind::Text);
        assert_eq!(kind(text_kind("wargame record 999\n")), ErrorKind::Version);
    }

    #[test]
    fn planes_fill_the_observation() {
        for rules in games().into_iter().map(rules) {
            let mut end = 0;
            for plane in rules.planes() {
                assert_eq!(plane.offset, end, "{}", plane.name);
                end += plane.shape.iter().product::<usize>();
            }
            assert_eq!(end, rules.observation_size());
        }
    }

    #[test]
    fn numbers_out_of_range_do_not_wrap() {
        let rules = rules("battle-cry");
        let wraps_to_one = usize::MAX / 2 + 2;
        assert_eq!(rules.cell_label(wraps_to_one), None);
        assert_eq!(rules.cell_place(rules.cell_count()), None);
        assert_eq!(rules.decode(-1), None);
        assert_eq!(kind(Batch::new(&rules, wraps_to_one, 1, 0)), ErrorKind::Argument);
        assert_eq!(kind(Match::new("random", "random", 0).play(&rules)), ErrorKind::Argument);
        assert_eq!(
            kind(Match::new("random", "random", usize::MAX).play(&rules)),
            ErrorKind::Memory
        );
    }

    #[test]
    fn every_type_may_cross_threads() {
        fn crosses<T: Send + Sync>() {}
        crosses::<(Rules, State, Record, Bot, Batch, Match, Strategy, Rng, Error)>();
        crosses::<(Search, SearchSettings<'_>)>();
    }
}

mod states {
    use super::*;

    #[test]
    fn outlive_their_rules_and_are_shared_by_threads() {
        for game in games() {
            let mut state = State::new(&rules(game), 3).unwrap();
            play(&mut state, 50);
            let read = || (state.view(Viewer::Referee), state.save(), state.rate());
            let [one, other] = thread::scope(|scope| {
                [scope.spawn(read), scope.spawn(read)].map(|thread| thread.join().unwrap())
            });
            assert_eq!(one, other);
            assert_eq!(State::load(one.1, None).unwrap().hash(), state.hash());
        }
    }

    #[test]
    fn a_clone_is_apart_and_may_have_other_rules() {
        let original = State::new(&rules("1815"), 3).unwrap();
        let saved = original.save();
        for mut copy in [original.clone(), State::new(&rules("1776"), 3).unwrap()] {
            play(&mut copy, 20);
            assert_ne!(copy.hash(), original.hash());
            copy.clone_from(&original);
            assert_eq!(copy.save(), saved);
        }
    }

    #[test]
    fn the_mask_is_the_list_however_long() {
        let rules = rules("1776:campaign");
        let mut state = State::new(&rules, 3).unwrap();
        let mut mask = vec![0; rules.action_count()];
        for _ in 0..100 {
            let mut legal = Vec::new();
            state.legal_into(&mut legal);
            assert_eq!(state.mask(&mut mask), legal.len());
            assert!(legal.iter().all(|&action| mask[action as usize] == 1));
            play(&mut state, 1);
        }
    }

    #[test]
    #[should_panic(expected = "a slice of 3 is too short")]
    fn a_short_slice_is_refused() {
        State::new(&rules("1815"), 3).unwrap().observe(Side::One, &mut [0; 3]);
    }

    #[test]
    fn a_refusal_cites_its_rule_and_changes_nothing() {
        let mut state = State::new(&rules("battle-cry"), 1).unwrap();
        let before = state.save();
        let error = state.apply(state.parse_action("play bombard").unwrap()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Illegal);
        assert!(rule_text(error.rule().unwrap()).is_some());
        assert_eq!(kind(state.odds(-1)), ErrorKind::Illegal);
        assert_eq!(kind(state.query(Side::One, "weather")), ErrorKind::Text);
        assert_eq!(state.action_text(-1), None);
        assert_eq!(state.save(), before);
    }

    // TB-71: with a die each, a side wins in 15 ways of 36.
    #[test]
    fn a_summary_of_odds_is_exact_estimated_or_stopped() {
        let text = "wargame position 1\nrules travelbattle:crossroads\nphase fight\n\
                    mode ask-forced\nunit red line i5\nunit blue line i6\n";
        let state = State::load(text, None).unwrap();
        let summary = |settings| state.odds_summary(state.legal()[0], &settings);
        let exact = summary(OddsSettings::default()).unwrap();
        assert!(exact.contains(r#""wins":{"numerator":"5","denominator":"12""#));

        let estimate = |seed| summary(OddsSettings::default().trials(500).seed(seed)).unwrap();
        assert!(estimate(1).contains(r#""trials":500"#) && estimate(1) != estimate(2));
        let stopped = OddsSettings::default().interrupt(|| Err(Error::stopped("enough")));
        assert_eq!(kind(summary(stopped)), ErrorKind::Stopped);
    }

    #[test]
    fn explicit_chance_rolls_as_the_engine_would() {
        let rules = rules("battle-cry");
        let mut state = State::with_mode(&rules, 5, Mode::default().explicit_chance()).unwrap();
        let cards = |state: &State| state.outcomes().iter().map(|&(_, weight)| weight).sum::<u64>();
        let deck = cards(&state);
        state.roll().unwrap();
        assert_eq!((state.player(), cards(&state)), (Player::Chance, deck - 1));
        state.set_mode(Mode::default()).unwrap();
        assert_eq!(state.hash(), State::new(&rules, 5).unwrap().hash());
        assert!(state.outcomes().is_empty());
    }

    #[test]
    fn resampling_keeps_the_view() {
        let mut state = State::new(&rules("battle-cry"), 5).unwrap();
        let (view, hash) = (state.view(Side::One), state.hash());
        state.resample(Side::One, 9).unwrap();
        assert_eq!(state.view(Side::One), view);
        assert_ne!(state.hash(), hash);
    }
}

mod records {
    use super::*;

    #[test]
    fn keep_the_actions_and_the_events_that_a_listener_hears() {
        let mut state = State::new(&rules("battle-cry"), 2).unwrap();
        let mut record = Record::from_state(&state).unwrap();
        let (seen, mut heard) = (record.events(Side::One).len(), Vec::new());
        for _ in 0..60 {
            let (player, action) = (state.player(), *state.legal().last().unwrap());
            let text = state.action_text(action).unwrap();
            assert!(state.odds(action).unwrap().contains(&text));
            heard.extend(state.apply_and_listen(action, Side::One).unwrap());
            record.apply(action).unwrap();
            let last = record.moves().next_back().unwrap();
            assert_eq!((last.player, last.action, last.text), (player, Some(action), text));
        }
        assert!(heard.len() > 10);
        assert_eq!(record.events_from(Side::One, seen), heard);
        assert!(record.events_from(Side::One, usize::MAX).is_empty());
    }

    #[test]
    fn undo_clone_and_concede() {
        let mut record = Record::new(&rules("battle-cry"), 1).unwrap();
        assert_eq!(kind(record.undo()), ErrorKind::Illegal);
        record.apply(record.state().legal()[0]).unwrap();
        let copy = record.clone();
        assert!(record.can_undo());
        record.undo().unwrap();
        assert_eq!((record.cursor(), record.len(), copy.cursor()), (0, 1, 1));
        record.redo().unwrap();
        assert_eq!(record.information(Side::Zero), copy.information(Side::Zero));
        assert_eq!(kind(record.seek(2)), ErrorKind::Argument);

        record.time_out(Side::Zero).unwrap();
        assert_eq!(record.state().ending(), Ending::TimedOut);
        assert_eq!(record.state().winner(), Some(Side::One));
        assert_eq!(record.moves().next_back().unwrap().action, None);
    }

    #[test]
    fn a_seat_moves_once_and_catches_up() {
        let mut record = Record::new(&rules("battle-cry"), 1).unwrap();
        let (serial, seen) = (record.serial(Side::Zero), record.serial(Side::One));
        let kept = record.events(Side::One).len();
        record.submit(Side::Zero, serial, "play probe-centre").unwrap();
        assert_eq!(kind(record.submit(Side::Zero, serial, "undo")), ErrorKind::Stale);
        assert!(record.catch_up(Side::One, seen).contains(&format!("\"keep\":{kept},")));
    }

    #[test]
    fn tags_are_saved_and_an_own_file_is_a_guess() {
        let mut record = Record::new(&rules("1815"), 1).unwrap();
        record.set_tag("date", Some("1815")).unwrap();
        let loaded = Record::load(record.save(), None).unwrap();
        assert_eq!(loaded.tags().collect::<Vec<_>>(), [("date", "1815")]);

        let own = Record::load(record.export(Side::One).unwrap(), None).unwrap();
        assert_eq!(own.state().known_to(), Viewer::Side(Side::One));
        assert_eq!(record.state().known_to(), Viewer::Referee);
        assert!(own.state().view_without_map(Side::One).len() < rules("1815").map().len());
    }

    #[test]
    fn an_edited_log_diverges() {
        let mut record = Record::new(&rules("battle-cry"), 1).unwrap();
        record.apply(record.state().legal()[0]).unwrap();
        assert_eq!(Record::load(record.save(), None).unwrap().divergence(), None);
        let edited = record.save().replace(&record.moves().next().unwrap().text, "play bombard");
        let divergence = Record::load(edited, None).unwrap().divergence().unwrap();
        assert_eq!(divergence.replayed, 0);
        assert!(divergence.why.line().is_some());
    }
}

mod strategies {
    use super::*;

    /// Hands a strategy to a bot, a match and a batch in turn.
    const USES: [fn(&Rules, Strategy) -> Result<()>; 3] = [
        |rules, strategy| Bot::new(rules, strategy, 1)?.choose(&State::new(rules, 1)?).map(drop),
        |rules, strategy| Match::new("random", strategy, 8).threads(4).play(rules).map(drop),
        |rules, strategy| Batch::new(rules, 8, 4, 1)?.set_opponent(strategy, Seat::Alternate),
    ];

    #[test]
    fn an_error_comes_back() {
        let rules = rules("battle-cry");
        for run in USES {
            let choose = Strategy::custom(|_, _| Err(Error::stopped("tea")));
            assert_eq!(run(&rules, choose), Err(Error::stopped("tea")));
            let evaluate = Strategy::search("mcts:iterations=9", |_, _| Err(Error::stopped("tea")));
            assert_eq!(run(&rules, evaluate), Err(Error::stopped("tea")));
            assert_eq!(kind(run(&rules, Strategy::custom(|_, _| Ok(-1)))), ErrorKind::Illegal);
        }
    }

    #[test]
    fn a_panic_on_any_thread_is_resumed_on_the_callers() {
        let rules = rules("battle-cry");
        for run in USES {
            let choose = Strategy::custom(|_, _| resume_unwind(Box::new(1815)));
            let evaluate =
                Strategy::search("mcts:iterations=9", |_, _| resume_unwind(Box::new(1815)));
            for strategy in [choose, evaluate] {
                let panic = catch_unwind(AssertUnwindSafe(|| run(&rules, strategy))).unwrap_err();
                assert_eq!(panic.downcast_ref(), Some(&1815));
            }
        }
    }

    #[test]
    fn a_bot_works_after_a_panic_and_drops_its_closure() {
        let rules = rules("battle-cry");
        let calls = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&calls);
        let strategy = Strategy::custom(move |state, _| {
            if counter.fetch_add(1, Ordering::Relaxed) == 0 {
                resume_unwind(Box::new("a panic that prints nothing"));
            }
            Ok(state.legal()[1])
        });
        let mut bot = Bot::new(&rules, strategy, 1).unwrap();
        let state = State::new(&rules, 1).unwrap();
        assert!(catch_unwind(AssertUnwindSafe(|| bot.choose(&state))).is_err());
        assert_eq!(bot.choose(&state), Ok(state.legal()[1]));
        drop(bot);
        assert_eq!(Arc::strong_count(&calls), 1);
    }

    #[test]
    fn a_bot_takes_only_states_of_its_rules() {
        let mut bot = Bot::new(&rules("1815"), "greedy", 1).unwrap();
        let state = State::new(&rules("1776"), 1).unwrap();
        assert_eq!(kind(bot.choose(&state)), ErrorKind::Argument);
        assert_eq!(kind(Bot::new(&state.rules(), "clever", 1)), ErrorKind::Spec);
    }
}

mod matches {
    use super::*;

    #[test]
    fn threads_and_parts_change_nothing() {
        let rules = rules("battle-cry");
        let any = Strategy::custom(|state, rng| Ok(*rng.choose(&state.legal()).unwrap()));
        let terms = |games| Match::new("greedy", any.clone(), games).seed(4);
        let whole = terms(4).play(&rules).unwrap();
        assert_eq!(terms(2).first_game(2).threads(2).play(&rules).unwrap(), whole[2..]);
        assert!(!whole[0].swapped && whole[1].swapped);
        assert!(!terms(2).keep_sides(true).play(&rules).unwrap()[1].swapped);
    }

    #[test]
    fn progress_can_stop_one() {
        let mut reports = Vec::new();
        let result =
            Match::new("random", "random", 9).play_with_progress(&rules("1815"), |played| {
                reports.push(played);
                (played < 2).then_some(()).ok_or_else(|| Error::stopped("enough"))
            });
        assert_eq!((result, reports), (Err(Error::stopped("enough")), vec![1, 2]));
    }
}

mod batches {
    use super::*;

    #[test]
    fn the_arrays_are_those_of_the_states() {
        let rules = rules("battle-cry+turn-cap=2");
        let (size, width) = (rules.observation_size(), rules.action_count());
        let mut batch = Batch::new(&rules, 3, 2, 1).unwrap();
        let (mut observations, mut masks) = (vec![0; 3 * size], vec![0; 3 * width]);
        let (mut players, mut truncated, mut games_cut) = ([0; 3], [0; 3], 0);
        for _ in 0..40 {
            let arrays = Arrays::new().observations(&mut observations).masks(&mut masks);
            let arrays = arrays.players(&mut players).truncated(&mut truncated);
            batch.step(&first_actions(&batch), arrays).unwrap();
            games_cut += truncated[2];

            let (state, side) = (batch.state(2).unwrap(), Side::BOTH[players[2] as usize]);
            let (mut observation, mut mask) = (vec![0; size], vec![0; width]);
            state.observe(side, &mut observation);
            state.mask(&mut mask);
            assert_eq!(state.player(), Player::Side(side));
            assert!(observation == observations[2 * size..] && mask == masks[2 * width..]);
        }
        assert!(games_cut > 0);
    }

    #[test]
    fn a_refusal_steps_none() {
        let mut batch = Batch::new(&rules("1815"), 2, 1, 1).unwrap();
        let (before, good) = (hashes(&batch), first_actions(&batch));
        assert_eq!(kind(batch.step(&good[..1], Arrays::new())), ErrorKind::Argument);
        assert_eq!(kind(batch.step(&good, Arrays::new().masks(&mut [0; 2]))), ErrorKind::Argument);
        assert_eq!(kind(batch.step(&[good[0], -1], Arrays::new())), ErrorKind::Illegal);
        assert_eq!(hashes(&batch), before);
    }

    #[test]
    fn a_state_that_is_given_no_action_waits() {
        let mut batch = Batch::new(&rules("1815"), 2, 1, 1).unwrap();
        let (waiting, action) = (hashes(&batch)[0], first_actions(&batch)[1]);
        let mut twin = batch.states().nth(1).unwrap().to_owned();
        twin.apply(action).unwrap();
        batch.step(&[NO_ACTION, action], Arrays::new()).unwrap();
        assert_eq!(hashes(&batch), [waiting, twin.hash()]);
    }

    #[test]
    fn an_opponent_plays_the_other_side_and_survives_a_failed_change() {
        let mut batch = Batch::new(&rules("battle-cry"), 2, 2, 1).unwrap();
        let fresh = hashes(&batch);
        batch.set_opponent(Strategy::custom(|state, _| Ok(state.legal()[0])), Side::One).unwrap();
        assert_eq!(kind(batch.set_opponent("clever", Side::Zero)), ErrorKind::Spec);
        for _ in 0..20 {
            batch.step(&first_actions(&batch), Arrays::new()).unwrap();
            assert!(batch.states().all(|state| state.player() == Player::Side(Side::One)));
        }
        batch.clear_opponent().unwrap();
        assert_eq!(hashes(&batch), fresh);
    }

    #[test]
    fn one_place_restarts_from_a_position() {
        let rules = rules("battle-cry");
        let mut batch = Batch::new(&rules, 2, 1, 1).unwrap();
        let (before, start) = (hashes(&batch), State::new(&rules, 99).unwrap());
        batch.restart(1, Some(&start)).unwrap();
        assert_eq!(hashes(&batch), [before[0], start.hash()]);
        assert_eq!(kind(batch.restart(2, None)), ErrorKind::Argument);
    }
}

#[test]
fn a_study_has_the_figures_of_its_matches() {
    let duel = rules("battle-cry:picket-duel");
    let terms = Match::new("greedy", "random", 12).seed(3);
    let mut study = Study::new(&duel, &["turn-cap=1"]).unwrap();
    assert_eq!(study.row_summary(0), None);
    study.play(&terms).unwrap();
    let base = terms.play(&duel).unwrap();
    assert_eq!(study.row_summary(0), terms.summary(&duel, &base, None).ok());

    // Only the study has the digests that tell which games changed, and it says so last.
    let capped = duel.amended("turn-cap=1").unwrap();
    let compared = terms.summary(&capped, &terms.play(&capped).unwrap(), Some(&base)).unwrap();
    assert!(study.row_summary(1).unwrap().starts_with(compared.strip_suffix("}}").unwrap()));
    assert!(study.summary().contains("\"games_changed\":"));

    assert_eq!(kind(terms.summary(&duel, &base[1..], None)), ErrorKind::Argument);
    assert_eq!(kind(Study::new(&duel, &["facng"])), ErrorKind::Spec);
    assert!(Study::of_every_variant(&duel).unwrap().summary().contains("\"facing\""));
}

#[test]
fn a_batch_mixes_observes_and_labels_several_rules() {
    let maps = [rules("battle-cry"), rules("battle-cry:picket-duel")];
    let observer = Observer::new(&maps[0], Sight::PLANES.oriented()).unwrap();
    let last = Strategy::custom(|state, _| Ok(*state.legal().last().unwrap()));
    let mut batch = BatchSettings::new(&maps, 2).observer(&observer).bot(last).build().unwrap();
    let (size, width) = (batch.observation_size(), batch.action_count());
    assert_eq!((size, width), (observer.size(), maps[0].action_count()));

    let (mut seen, mut ratings, mut expected) =
        (vec![0; 2 * size], vec![0; 2 * width], vec![0; size]);
    let (mut advice, mut kinds, mut scores) = ([0; 2], [9; 2], [[9; 2]; 2]);
    let arrays =
        Arrays::new().observations(&mut seen).rules_indices(&mut kinds).scores(&mut scores);
    batch.observe(arrays.bot_actions(&mut advice).bot_ratings(&mut ratings)).unwrap();
    let (duel, own) = (batch.state(1).unwrap(), observer.for_rules(&maps[1]).unwrap());
    let Player::Side(side) = duel.player() else { panic!("a player is to act") };
    own.observe(duel, side, &mut expected);
    assert_eq!((kinds, scores, &seen[size..]), ([0, 1], [[0; 2]; 2], &expected[..]));
    assert_eq!(advice[1], own.action(side, *duel.legal().last().unwrap()).unwrap());
    assert_eq!((ratings[width + advice[1] as usize], ratings[2 * width - 1]), (0, i32::MIN));

    let (first, start) = (hashes(&batch), State::new(&maps[0], 5).unwrap());
    batch.restart_with_seed(1, Some(&start), Viewer::Referee, 2).unwrap();
    assert_eq!(batch.state(1).unwrap().hash(), start.hash());
    assert_ne!(batch.state(1).unwrap().save(), start.save());
    batch.reset(0).unwrap();
    assert_eq!(hashes(&batch), first);
    assert_eq!(kind(BatchSettings::new(&[], 2).build()), ErrorKind::Argument);
}

#[test]
fn the_learned_bots_follow_the_learned_policy() {
    let duel = rules("battle-cry:picket-duel");
    let mut state = State::new(&duel, 1).unwrap();
    let mut master = Bot::new(&duel, "master:iterations=8", 1).unwrap();
    while !state.legal().is_empty() {
        let (actions, ratings): (Vec<_>, Vec<_>) = state.expert_rate().into_iter().unzip();
        assert_eq!((actions, ratings.into_iter().max()), (state.legal(), Some(0)));
        assert_eq!(state.expert_evaluate(Side::Zero), -state.expert_evaluate(Side::One));
        let action = master.choose(&state).unwrap();
        state.apply(action).unwrap();
    }
    assert_eq!(state.expert_evaluate(Side::Zero), state.evaluate(Side::Zero));
    assert!(Bot::new(&duel, "expert", 1).is_ok());
    assert!((1..=part_version(Part::Bots)).contains(&duel.part_version(Part::Bots)));
}

#[test]
fn a_tournament_is_the_matches_of_every_two_bots() {
    let duel = rules("battle-cry:picket-duel");
    let first = Strategy::custom(|state, _| Ok(state.legal()[0]));
    let bots = ["random".into(), "greedy".into(), first.clone()];
    let tournament = Tournament::new(bots, 10).seed(3).threads(2);
    let mut matches = tournament.play(&duel).unwrap();
    assert_eq!(matches[2], Match::new("greedy", first, 10).seed(3).play(&duel).unwrap());
    assert!(tournament.summary(&duel, &matches).unwrap().contains(r#""games":30,"ratings""#));
    matches[1].truncate(3);
    assert!(tournament.summary(&duel, &matches).unwrap().contains(r#""games":22,"ratings""#));

    assert_eq!(kind(tournament.summary(&duel, &matches[1..])), ErrorKind::Argument);
    assert_eq!(kind(Tournament::new(["greedy"], 2).play(&duel)), ErrorKind::Argument);
    assert_eq!(kind(Tournament::new(["greedy"; 2], 0).play(&duel)), ErrorKind::Argument);
    let failing = Strategy::custom(|_, _| Err(Error::stopped("tea")));
    let stopped = Tournament::new(["random".into(), "random".into(), failing], 2).play(&duel);
    assert_eq!(stopped.unwrap_err().message(), "tea");
}

#[test]
fn an_interrupt_stops_a_match_a_study_and_a_batch() {
    let rules = rules("battle-cry");
    let at_second_asking = || {
        let asked = AtomicUsize::new(0);
        move || match asked.fetch_add(1, Ordering::Relaxed) {
            0 => Ok(()),
            _ => Err(Error::stopped("enough")),
        }
    };
    let slow = "mcts:iterations=100000";
    let terms = || Match::new(slow, slow, 1000).threads(2).interrupt(at_second_asking());
    assert_eq!(terms().play(&rules).unwrap_err().message(), "enough");
    let mut study = Study::new(&rules, &["facing"]).unwrap();
    assert_eq!(kind(study.play(&terms())), ErrorKind::Stopped);
    let mut batch = Batch::new(&rules, 64, 2, 1).unwrap();
    batch.set_interrupt(at_second_asking());
    assert_eq!(kind(batch.set_opponent(slow, Seat::Alternate)), ErrorKind::Stopped);
}

#[test]
fn halves_play_the_games_of_whole_steps() {
    let duel = rules("battle-cry:picket-duel");
    let (mut whole, width) = (Batch::new(&duel, 5, 1, 1).unwrap(), duel.action_count());
    let mut expected = vec![0; 5 * width];
    for _ in 0..40 {
        whole.step(&first_actions(&whole), Arrays::new().masks(&mut expected)).unwrap();
    }

    let (mut split, mut masks) = (Batch::new(&duel, 5, 3, 1).unwrap(), vec![0; 5 * width]);
    let mut lent = Vec::new();
    split.observe(Arrays::new().masks(&mut masks)).unwrap();
    let choose = |half: Half<'_>| {
        assert!(half.players.is_empty());
        for (at, (state, mask)) in half.states().zip(half.masks.chunks(width)).enumerate() {
            half.actions[at] = mask.iter().position(|&is_legal| is_legal == 1).unwrap() as Action;
            assert_eq!(half.actions[at], state.legal()[0]);
        }
        lent.push(half.rows);
        Ok(())
    };
    split.step_in_halves(40, Arrays::new().masks(&mut masks), choose).unwrap();
    assert_eq!((lent.len(), &lent[..3]), (80, &[0..2, 2..5, 0..2][..]));
    assert_eq!((hashes(&split), masks), (hashes(&whole), expected));
}

#[test]
fn no_half_is_left_stepping_after_an_error_or_a_panic() {
    let duel = rules("battle-cry:picket-duel");
    let mut twin = Batch::new(&duel, 4, 1, 1).unwrap();
    let before = hashes(&twin);
    twin.step(&first_actions(&twin), Arrays::new()).unwrap();
    let expected = [&hashes(&twin)[..2], &before[2..]].concat();

    type Fault = fn(Half<'_>) -> Result<()>;
    let illegal: Fault = |half| {
        half.actions.fill(-1);
        Ok(())
    };
    let faults: [(Fault, _); 3] = [
        (illegal, Some(ErrorKind::Illegal)),
        (|_| Err(Error::stopped("tea")), Some(ErrorKind::Stopped)),
        (|_| resume_unwind(Box::new("tea")), None),
    ];
    for (fault, outcome) in faults {
        let mut batch = Batch::new(&duel, 4, 2, 1).unwrap();
        let choose = |half: Half<'_>| {
            if half.rows.start > 0 {
                return fault(half);
            }
            for (at, state) in half.states().enumerate() {
                half.actions[at] = state.legal()[0];
            }
            Ok(())
        };
        let call = AssertUnwindSafe(|| batch.step_in_halves(1, Arrays::new(), choose));
        assert_eq!(catch_unwind(call).ok().map(kind), outcome);
        assert_eq!(hashes(&batch), expected);
        batch.step(&first_actions(&batch), Arrays::new()).unwrap();
    }
}

#[test]
fn rules_give_their_warnings_and_find_a_cell_by_any_of_its_names() {
    let slip = "wargame scenario 1\ngame battle-cry\n  hand-size union 6\ninclude antietam\n";
    let edited = Rules::load(slip).unwrap();
    let [warning] = &edited.warnings()[..] else { panic!("one line is overridden") };
    assert!(warning.to_string().starts_with("line 3, column 3: "));
    assert!(warning.message.ends_with("move this line below the include"));
    assert_eq!(rules("battle-cry").warnings(), []);

    assert_eq!(edited.cell_label(edited.cell_named("r4h7").unwrap()), Some("12,4"));
    assert_eq!(edited.cell_named("r4h14"), None);
}

#[test]
fn an_oriented_observer_shows_each_picket_at_the_bottom() {
    let duel = rules("battle-cry:picket-duel");
    let state = State::new(&duel, 1).unwrap();
    let observer = Observer::new(&duel, Sight::PLANES.oriented()).unwrap();
    let planes = observer.planes(Layout::Dynamic);
    let figures = planes.iter().find(|plane| plane.name == "figures").unwrap();
    let mut bytes = vec![0; observer.size()];
    for side in [Side::Zero, Side::One] {
        observer.observe(&state, side, &mut bytes);
        assert_eq!(bytes[figures.offset..][..6], [0, 0, 0, 0, 0, 1]);
    }
    assert_eq!(observer.image(Layout::Static).shape[1..], [3, 2]);
    assert_eq!(observer.table(Table::CellPlaces, None), [0, 1, 2, 4, 5]);
    assert_eq!([64, -1].map(|action| observer.action(Side::One, action)), [Some(68), None]);
    assert_eq!(observer.mask(&state, &mut bytes), state.legal().len());
    assert_eq!(observer.symmetries()[1].statics.len(), observer.statics(Side::One).len());
    assert_eq!(observer.action_tokens(&bytes), None);
    assert_eq!(kind(observer.for_rules(&rules("battle-cry"))), ErrorKind::Argument);
}

mod searches {
    use super::*;

    /// The picket may close in and win 5 times in 9, or stay and win 1 in 3.
    fn last_move() -> State {
        let mut state = State::new(&rules("battle-cry:picket-duel+turn-cap=1"), 1).unwrap();
        for text in ["play assault-centre", "move 2,2"] {
            state.apply(state.parse_action(text).unwrap()).unwrap();
        }
        state
    }

    #[test]
    fn find_the_better_odds() {
        let state = last_move();
        let close = state.parse_action("to 1,1").unwrap();
        for settings in [SearchSettings::gumbel(1, 4000), SearchSettings::puct(1, 4000)] {
            let mut search = Search::new([&state.rules()], settings).unwrap();
            let found = search.run([&state], 1, |_| Ok(())).unwrap();
            assert_eq!(found.actions, [close]);
            assert!(found.policy[close as usize] > 0.9 && found.visits[close as usize] >= 2000);
            assert!((found.action_values[close as usize] - 5.0 / 9.0).abs() < 0.05);
            assert!((found.values[0] - 5.0 / 9.0).abs() < 0.05);
        }
    }

    #[test]
    fn show_each_leaf_through_the_observer() {
        let all = [rules("battle-cry:antietam"), rules("battle-cry:shiloh")];
        let first = Observer::new(&all[0], Sight::TOKENS.oriented()).unwrap();
        let second = first.for_rules(&all[1]).unwrap();
        let states = [State::new(&all[0], 1).unwrap(), State::new(&all[1], 1).unwrap()];
        let settings = SearchSettings::gumbel(2, 8).observer(&first).threads(2).gumbel_scale(0.0);
        let (mut calls, mut bytes) = (0, vec![0; first.size()]);
        let check = |leaves: Leaves<'_>| {
            let side = [Side::Zero, Side::One][leaves.players[1] as usize];
            second.observe(leaves.states[1].unwrap(), side, &mut bytes);
            assert_eq!(leaves.observations[first.size()..], bytes);
            calls += 1;
            Ok(())
        };
        Search::new(&all, settings).unwrap().run(&states, 1, check).unwrap();
        assert_eq!(calls, 9);
    }

    #[test]
    fn refuse_bad_input_and_pass_on_errors() {
        let state = last_move();
        let (own, settings) = (state.rules(), SearchSettings::puct(1, 4));
        assert_eq!(kind(Search::new([], settings)), ErrorKind::Argument);
        assert_eq!(kind(Search::new([&own], settings.dirichlet_share(2.0))), ErrorKind::Argument);
        let mut search = Search::new([&own], settings).unwrap();
        assert_eq!(kind(search.run([&state, &state], 1, |_| Ok(()))), ErrorKind::Argument);
        let stop = |_: Leaves<'_>| Err(Error::stopped("enough"));
        assert_eq!(kind(search.run([&state], 1, stop)), ErrorKind::Stopped);
        let spoil = |leaves: Leaves<'_>| {
            leaves.values[0] = f32::NAN;
            Ok(())
        };
        assert_eq!(kind(search.run([&state], 1, spoil)), ErrorKind::Argument);
    }
}

#[test]
fn a_soak_counts_its_games_and_can_be_stopped() {
    let rules = rules("battle-cry:picket-duel+facing+turn-cap=4");
    let mut played = Vec::new();
    let note = |games| {
        played.push(games);
        Ok(())
    };
    let report = Soak::new(2).seed(5).play_with_progress(&rules, note).unwrap();
    assert_eq!((report.games, played), (2, vec![1, 2]));
    assert!(report.steps > 0 && report.cited["facing"] > 0);
    assert_eq!(kind(Soak::new(0).play(&rules)), ErrorKind::Argument);
    let stopped = Soak::new(1).interrupt(|| Err(Error::stopped("enough")));
    assert_eq!(stopped.play(&rules).unwrap_err().message(), "enough");
    assert!(rules.rule_text("bc-54").unwrap().contains("Line of sight"));
    assert_eq!(rules.rule_text("BC-999"), None);
}
