/*
 * For learning, search and game design: observations, batches, bots, matches, tournaments, balance
 * studies, exact odds, and a test of any rules.
 *
 * All of it works for every game and any variants, and the same seeds give the same results
 * whatever the number of threads.
 */
#ifndef WARGAME_AI_H
#define WARGAME_AI_H

#include <wargame.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Many states that are stepped in one call. One writer at a time. */
typedef struct wg_batch wg_batch;

/* A player, with its own generator and working memory. One writer at a time. */
typedef struct wg_bot wg_bot;

/* Since 1.1.0. A way to observe some rules' states. It never changes, so threads may share it. */
typedef struct wg_observer wg_observer;

/* Since 1.1.0. Rules and amendments of them, to play on the same deals. One writer at a time. */
typedef struct wg_study wg_study;

enum {
    WG_WIN_VALUE = 10000, /* the value of a won game; a lost one has its negative */
    WG_MAX_THREADS = 256
};

/* In place of a player: the side alternates from game to game. */
enum {
    WG_ALTERNATE = -1
};

/* Since 1.1.0. In place of an action in a batch's step: that state stays as it is. */
enum {
    WG_NO_ACTION = -100
};

/* Since 1.1.0. In place of one of a study's rows, or of a count of them. */
enum {
    WG_ALL_ROWS = -1
};

/* How the pending step belongs to an attack. */
enum {
    WG_OUTSIDE_ATTACK = 0,
    WG_IN_ATTACK = 1,
    WG_SECRET_PICK = 2 /* a choice that each player makes unseen, before the roll */
};

/*
 * Stops a long call. It is called on the caller's thread, often enough to be heard within 100 ms.
 * Any status but WG_OK, such as WG_ERROR_STOPPED, ends the call, which returns it. Since 1.1.0.
 */
typedef wg_status (*wg_interrupt)(void *user);

/* One named part of an observation: layers * rows * columns values, in that order. */
typedef struct wg_plane {
    uint32_t size; /* sizeof(wg_plane), set by the caller */
    int32_t offset;
    int32_t layers, rows, columns; /* a plane that is not a board plane has one row */
    int32_t max;                   /* the largest byte; floats are bytes divided by this */
    const char *name;              /* lasts as long as the rules */
} wg_plane;

/*
 * Where a batch writes, for its N states. Any array may be NULL. The size of an observation is the
 * observer's, or else the rules'. A row for actions is as wide as the greatest
 * wg_rules_action_count among the batch's rules.
 */
typedef struct wg_batch_arrays {
    uint32_t size;             /* sizeof(wg_batch_arrays) */
    uint8_t *observations;     /* N * the size, each of the player to act */
    float *float_observations; /* the same */
    uint8_t *masks;            /* N rows for actions */
    int32_t *players;          /* N: who is to act */
    float *rewards;            /* N * 2: each player's result, if the game has just ended; else 0 */
    uint8_t *ended;            /* N: 1 if it has just been won or drawn */
    uint8_t *truncated;        /* N: 1 if it has just been cut short by the turn cap */
    uint8_t *last_observations; /* N * 2 * the size: both players', in bytes, of those games */

    /* Since 1.1.0. */
    int32_t *rules_indices; /* N: which of the batch's rules each state plays */
    int32_t *scores;        /* N * 2: each player's wg_state_score */
    int32_t *last_scores;   /* the same, but the final ones where a game has just been replaced */
    wg_action *bot_actions; /* N: what the batch's bot would play */
    int32_t *bot_ratings;   /* N rows for actions: its ratings, and INT32_MIN for illegal ones */
} wg_batch_arrays;

/*
 * A caller's policy or evaluator. It is given only resampled states. Either function may be NULL.
 * Any status but WG_OK, such as WG_ERROR_STOPPED, fails the call in progress and is returned by it.
 */
typedef struct wg_strategy {
    uint32_t size; /* sizeof(wg_strategy) */
    void *user;    /* must last as long as the bot */

    /* For the bot "custom": picks a legal action. It may change the state, which is a copy. */
    wg_status (*choose)(void *user, wg_state *state, wg_rng *rng, wg_action *out);

    /* For the bot "mcts": takes the place of wg_state_evaluate, for games that are not over. */
    wg_status (*evaluate)(void *user, const wg_state *state, int32_t player, int32_t *value);
} wg_strategy;

/* Since 1.1.0. The settings of a batch. */
typedef struct wg_batch_settings {
    uint32_t size; /* sizeof(wg_batch_settings) */
    int32_t count, threads;
    int32_t mode; /* of every state */
    int32_t rules_count;
    uint64_t seed;
    const wg_rules *const *rules; /* of one game */
    const wg_observer *observer;  /* may be NULL, for wg_state_observe */
    const char *bot;              /* may be NULL; it gives labels, and is as for wg_bot_new */
    const wg_strategy *strategy;  /* may be NULL; it is that bot's, and called from every thread */
} wg_batch_settings;

/* The settings of a match. */
typedef struct wg_match {
    uint32_t size;             /* sizeof(wg_match) */
    int32_t first_game, games; /* games are numbered, so that a match can be played in parts */
    int32_t threads;
    int32_t keep_sides; /* if 0, bot 0 is player 1 in the games with odd numbers */
    uint64_t seed;
    const char *bots[2];              /* as for wg_bot_new */
    const wg_strategy *strategies[2]; /* may be NULL; they are called from every thread */

    /* May be NULL. It is called on the caller's thread; anything but WG_OK stops the match. */
    wg_status (*progress)(void *user, int32_t games_played);
    void *user;

    /*
     * Since 1.1.0. May be NULL, or have room for one number a game: a hash of the game's actions,
     * result and scores. Compare them within one release, to see which games a variant changed.
     */
    uint64_t *digests;

    /* Since 1.1.0. May be NULL. It is given `user`, and is heard in the middle of a game. */
    wg_interrupt interrupt;

    /* Since 1.1.0. The mode of its games: 0 or WG_WHOLE_MOVES. */
    int32_t mode;
    int32_t reserved; /* 0 */
} wg_match;

/* One game of a match. This struct will never grow. */
typedef struct wg_match_game {
    uint64_t seed;   /* of its state */
    int32_t ending;  /* WG_WON, WG_DRAWN or WG_CUT_SHORT */
    int32_t winner;  /* a player, or -1 */
    int32_t swapped; /* 1 if bot 0 was player 1 */
    int32_t decisions;
    int32_t scores[2]; /* by player, at the end */
    int32_t clock;     /* wg_state_clock at the end */
    int32_t reserved;  /* 0 */
} wg_match_game;

/* Since 1.1.0. The settings of a summary of odds. */
typedef struct wg_odds_settings {
    uint32_t size;  /* sizeof(wg_odds_settings) */
    int32_t trials; /* 0 for exact odds where they are in reach; else an estimate from so many */
    uint64_t seed;  /* of an estimate */

    wg_interrupt interrupt; /* may be NULL */
    void *user;
} wg_odds_settings;

/* Since 1.1.0. The settings of a soak. */
typedef struct wg_soak {
    uint32_t size; /* sizeof(wg_soak) */
    int32_t games;
    uint64_t seed; /* of the first game; each game's is one more than the last's */

    /* May be NULL. It is called after each game; anything but WG_OK stops the soak. */
    wg_status (*progress)(void *user, int32_t games_played);
    void *user;

    /*
     * May be NULL. If no fault is found, it is called for each variant that is on, with the number
     * of events that cited its `rules`. Anything but WG_OK stops the soak.
     */
    wg_status (*cited)(void *user, const char *variant, int64_t events);

    wg_interrupt interrupt; /* may be NULL */
} wg_soak;

/* Since 1.1.0. What a soak found. */
typedef struct wg_soak_report {
    uint32_t size;     /* sizeof(wg_soak_report), set by the caller */
    int32_t games;     /* that kept every promise */
    int32_t cut_short; /* those of them that reached the turn cap */
    int32_t step;      /* the actions and outcomes played in the last game, up to any fault */
    uint64_t seed;     /* of the last game */
    int64_t steps;     /* in all the games that kept every promise */
    char promise[16];  /* the name of the one that was broken, or "" */
    char detail[1024]; /* how it was broken, in one or more lines */
} wg_soak_report;

/* ---- Observations --------------------------------------------------------------------------- */

/**
 * Count the values in an observation.
 *
 * In a given scenario the count and the layout are the same whichever variants of 1.0 are on. The
 * planes of later variants and a caller's come last, and new cards widen a game's own.
 * wg_rules_part_version gives the layout's version.
 *
 * Returns: The count.
 *
 * See: wg_rules_plane, wg_state_observe
 */
WG_API int32_t wg_rules_observation_size(const wg_rules *rules);

/**
 * Count the planes of an observation.
 *
 * Returns: The count.
 *
 * See: wg_rules_plane
 */
WG_API int32_t wg_rules_plane_count(const wg_rules *rules);

/**
 * Describe one plane of an observation.
 *
 * The board planes come first and have the same rows and columns, so together they are one image.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT if `index` is out of range, or `plane` lacks its size.
 *
 * Example:
 *     for (int32_t at = 0; at < wg_rules_plane_count(rules); at++) {
 *         wg_plane plane = {.size = sizeof plane};
 *         if (wg_rules_plane(rules, at, &plane, &err) == WG_OK)
 *             printf("%s starts at %d\n", plane.name, (int)plane.offset);
 *     }
 *
 * See: wg_rules_plane_count, wg_rules_cell_place, wg_state_observe
 */
WG_API wg_status wg_rules_plane(const wg_rules *rules, int32_t index, wg_plane *plane,
                                wg_error *err);

/**
 * Tell where a cell lies in each layer of a board plane.
 *
 * Returns: Its row times the plane's columns, plus its column.
 *
 * See: wg_rules_plane
 */
WG_API int32_t wg_rules_cell_place(const wg_rules *rules, int32_t cell);

/**
 * Write what a player may know of a position, as bytes.
 *
 * Where a plane has a layer for each side, the first is that of `player`. The call does not
 * allocate.
 *
 * Returns: wg_rules_observation_size, or WG_INVALID if `capacity` is less.
 *
 * See: wg_state_observe_floats, wg_rules_plane
 */
WG_API int32_t wg_state_observe(const wg_state *state, int32_t player, uint8_t *out,
                                int32_t capacity);

/**
 * Write what a player may know of a position, as floats from 0 to 1.
 *
 * Returns: wg_rules_observation_size, or WG_INVALID if `capacity` is less.
 *
 * See: wg_state_observe
 */
WG_API int32_t wg_state_observe_floats(const wg_state *state, int32_t player, float *out,
                                       int32_t capacity);

/**
 * Write all that a player has seen and done up to a record's cursor.
 *
 * This is an information state with perfect recall, for CFR and similar algorithms: two histories
 * give the same text when the player cannot tell them apart. It has a line for each of the player's
 * actions and each event that the player saw. Treat it as a key; its wording may change with the
 * release.
 *
 * Returns: The length needed.
 *
 * See: wg_state_observe, wg_record_event
 */
WG_API size_t wg_record_information(const wg_record *record, int32_t player, char *buf,
                                    size_t capacity);

/* ---- Batches -------------------------------------------------------------------------------- */

/**
 * Make a batch of states.
 *
 * Each state's games depend only on `seed` and its index in the batch. `threads` counts the
 * caller's own; the others are kept until the batch is freed, and do not survive a fork.
 *
 * Returns: WG_OK, with a batch in `out` that the caller frees with wg_batch_free.
 *
 * Errors: WG_ERROR_ARGUMENT unless `count` is from 1 to 2^20 and `threads` from 1 to 256.
 * WG_ERROR_MEMORY. WG_ERROR_VARIANT.
 *
 * See: wg_batch_new_with, wg_batch_observe, wg_batch_step
 */
WG_API wg_status wg_batch_new(const wg_rules *rules, int32_t count, int32_t threads, uint64_t seed,
                              wg_batch **out, wg_error *err);

/**
 * Make a batch with several rules, an observer, a mode or a bot for labels.
 *
 * The state at index i plays `rules[i % rules_count]`, and has the games that it would have in a
 * batch of those rules alone. The batch keeps what it needs of the rules and the observer, and
 * takes its own memory from the first rules' allocator.
 *
 * The observer must fit all the rules, as for wg_observer_for. If it is oriented, every action,
 * mask and rating is in the numbering of the player to act. With no observer, the batch gives
 * observations only if all the rules have the same planes.
 *
 * `bot` plays no part in the games. It fills `bot_actions` and `bot_ratings` for the player to act,
 * from resampled copies, with a seed that follows from the batch's, the state's index and the count
 * of steps. No action is rated above the bot's own, and one that is forced is rated 0.
 *
 * - "random" rates every legal action 0.
 * - "greedy" gives the ratings of wg_state_rate.
 * - "mcts" gives each action that it tried its mean gain in value over the greedy choice, less the
 *   standard error, and the others WG_RULED_OUT.
 * - "expert" gives the ratings of wg_state_expert_rate, cut down to that of its choice.
 * - "master" rates its choice 0, those that its search could not tell from it -1, those that it
 *   found worse -2, and the others WG_RULED_OUT.
 * - "custom" rates its choice 0, and the others WG_RULED_OUT.
 *
 * Returns: WG_OK, with a batch in `out` that the caller frees with wg_batch_free.
 *
 * Errors: Those of wg_batch_new, wg_observer_for and wg_bot_new. WG_ERROR_ARGUMENT unless there are
 * from 1 to 65,536 rules, all of one game, or if the mode has WG_EXPLICIT_CHANCE. WG_ERROR_VERSION.
 *
 * Example:
 *     wg_rules *shorter = NULL;
 *     wg_batch *batch = NULL;
 *     wg_action advice[16];
 *     const wg_batch_arrays arrays = {.size = sizeof arrays, .bot_actions = advice};
 *     wg_rules_amend(rules, "turn-cap=20", &shorter, &err);
 *     const wg_rules *both[] = {rules, shorter};
 *     const wg_batch_settings settings = {.size = sizeof settings, .rules_count = 2, .rules = both,
 *                                         .count = 16, .threads = 1, .seed = 7, .bot = "greedy"};
 *     if (wg_batch_new_with(&settings, &batch, &err) == WG_OK &&
 *         wg_batch_observe(batch, &arrays, &err) == WG_OK)
 *         wg_batch_step(batch, advice, &arrays, &err);
 *     wg_batch_free(batch);
 *     wg_rules_free(shorter);
 *
 * Since: 1.1.0
 *
 * See: wg_batch_new, wg_batch_step, wg_observer_new
 */
WG_API wg_status wg_batch_new_with(const wg_batch_settings *settings, wg_batch **out,
                                   wg_error *err);

/**
 * Free a batch.
 *
 * NULL is ignored.
 *
 * See: wg_batch_new
 */
WG_API void wg_batch_free(wg_batch *batch);

/**
 * Restart every state of a batch, as wg_batch_new does.
 *
 * Each goes back to the rules that it played first.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_VARIANT.
 *
 * See: wg_batch_observe
 */
WG_API wg_status wg_batch_reset(wg_batch *batch, uint64_t seed, wg_error *err);

/**
 * Abandon the game at one index of a batch, and start another.
 *
 * If `start` is NULL, it is the game that would have come next. Otherwise it is a copy of that
 * position, with its generator and in the batch's mode; the games after it have the seeds that they
 * would have had. `start` may belong to any of the batch's rules, and the index plays those from
 * then on. It keeps two states for each that it has played.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT if `index` is out of range, or `start` belongs to another rules handle.
 * WG_ERROR_ILLEGAL if its game is over. WG_ERROR_VARIANT. WG_ERROR_MEMORY.
 *
 * See: wg_batch_restart_with_seed, wg_batch_reset, wg_batch_observe
 */
WG_API wg_status wg_batch_restart(wg_batch *batch, int32_t index, const wg_state *start,
                                  wg_error *err);

/**
 * Restart one index of a batch with new dice, or with new secrets too.
 *
 * This is wg_batch_restart, but the copy of `start` is resampled for `viewer`: WG_REFEREE keeps the
 * position and redraws only the generator. What is drawn follows from `seed` and `index`, so one
 * seed gives each index a game of its own, and later games keep their seeds. But if `start` is NULL
 * any viewer will do, and from then on the index has the seeds that wg_batch_reset would give it.
 *
 * Returns: WG_OK.
 *
 * Errors: Those of wg_batch_restart. WG_ERROR_ARGUMENT for a bad viewer.
 *
 * Example:
 *     wg_batch *batch = NULL;
 *     if (wg_batch_new(rules, 32, 1, 7, &batch, &err) == WG_OK)
 *         for (int32_t at = 0; at < 32; at++)
 *             wg_batch_restart_with_seed(batch, at, state, wg_state_player(state), 8, &err);
 *     wg_batch_free(batch);
 *
 * Since: 1.1.0
 *
 * See: wg_batch_restart, wg_state_resample
 */
WG_API wg_status wg_batch_restart_with_seed(wg_batch *batch, int32_t index, const wg_state *start,
                                            int32_t viewer, uint64_t seed, wg_error *err);

/**
 * Let a bot play one side of every game in a batch, and restart every state.
 *
 * The caller is `player`: 0, 1, or WG_ALTERNATE, which means player 0 when a state's index plus the
 * count of its earlier games is even. From then on each call lets the bot play until the caller is
 * to act or the game is over. A game that ends before the caller can act is skipped.
 *
 * `bot` and `strategy` are as for wg_bot_new, and the strategy is called from every thread. The
 * bot's choices depend only on the batch's seed, the state's index and the actions played. If `bot`
 * is NULL, the caller plays both sides again.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT for a bad player. Those of wg_bot_new and wg_bot_choose.
 *
 * Example:
 *     wg_batch *batch = NULL;
 *     if (wg_batch_new(rules, 256, 2, 7, &batch, &err) == WG_OK)
 *         wg_batch_set_opponent(batch, "greedy", NULL, WG_ALTERNATE, &err);
 *     wg_batch_free(batch);
 *
 * See: wg_batch_step, wg_bot_new
 */
WG_API wg_status wg_batch_set_opponent(wg_batch *batch, const char *bot,
                                       const wg_strategy *strategy, int32_t player, wg_error *err);

/**
 * Give a batch a way to be stopped, as while its opponent thinks.
 *
 * `interrupt` is asked at the start of each call that changes the batch or writes labels, and while
 * that call lasts. A call that it stops leaves every state as it was. NULL takes it away, and a
 * NULL batch is ignored.
 *
 * Since: 1.1.0
 *
 * See: wg_batch_set_opponent, wg_bot_set_interrupt
 */
WG_API void wg_batch_set_interrupt(wg_batch *batch, wg_interrupt interrupt, void *user);

/**
 * Write a batch's arrays without stepping it.
 *
 * Rewards and end flags are 0. While a half is being stepped, only the other's rows are written.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT if the arrays ask for labels and the batch has no bot, or for
 * observations that its rules lay out differently, or if both halves are being stepped. For labels,
 * those of wg_bot_choose.
 *
 * See: wg_batch_step
 */
WG_API wg_status wg_batch_observe(wg_batch *batch, const wg_batch_arrays *arrays, wg_error *err);

/**
 * Apply one action to each state of a batch, and write the arrays.
 *
 * A game that ends is replaced by a new one at once: the rewards, the flags and the `last_` arrays
 * are of the old game, and the rest of the new. So what a step gained is always its `last_scores`
 * less the `scores` from before it. A state that is given WG_NO_ACTION waits, and its rows are
 * written again. The call does not allocate. If it fails, every state is as it was, but the arrays
 * may have been written.
 *
 * Returns: WG_OK.
 *
 * Errors: Those of wg_state_apply and wg_bot_choose, for the first state that failed, whose index
 * the message gives. Those of wg_batch_observe.
 *
 * Example:
 *     wg_batch *batch = NULL;
 *     wg_action actions[16];
 *     float rewards[16][2];
 *     const wg_batch_arrays arrays = {.size = sizeof arrays, .rewards = rewards[0]};
 *     if (wg_batch_new(rules, 16, 1, 7, &batch, &err) == WG_OK) {
 *         for (int32_t at = 0; at < 16; at++)
 *             wg_state_legal(wg_batch_state(batch, at), &actions[at], 1);
 *         wg_batch_step(batch, actions, &arrays, &err);
 *     }
 *     wg_batch_free(batch);
 *
 * See: wg_batch_observe, wg_batch_state
 */
WG_API wg_status wg_batch_step(wg_batch *batch, const wg_action *actions,
                               const wg_batch_arrays *arrays, wg_error *err);

/**
 * Start to step one half of a batch, and return at once, so as to prepare the other meanwhile.
 *
 * Half 0 is the first N / 2 states, rounded down, and half 1 the rest. `actions` and the arrays are
 * as for wg_batch_step, with room for the whole batch, but only that half's rows are used. Leave
 * those rows and states alone until wg_batch_finish_half or wg_batch_free, and keep the memory that
 * holds them. Meanwhile a whole step, a reset, a restart and a change of opponent are refused.
 *
 * The batch's other threads start work now, and the caller's does what is left when it finishes the
 * step. If it always starts one half before it finishes the other, no thread need wait. The games
 * are those that wg_batch_step would give.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT unless `half` is 0 or 1 and is not being stepped. Those of
 * wg_batch_observe for the arrays, and the interrupt's. The step has then not been started. An
 * illegal action is reported when the step is finished.
 *
 * Example:
 *     wg_batch *batch = NULL;
 *     wg_action actions[16];
 *     const wg_batch_arrays arrays = {.size = sizeof arrays};
 *     wg_status status = wg_batch_new(rules, 16, 2, 7, &batch, &err);
 *     for (int32_t turn = 0; status == WG_OK && turn < 100; turn++) {
 *         const int32_t half = turn % 2;
 *         for (int32_t at = 8 * half; at < 8 * half + 8; at++)
 *             wg_state_legal(wg_batch_state(batch, at), &actions[at], 1);
 *         status = wg_batch_start_half(batch, half, actions, &arrays, &err);
 *         if (status == WG_OK && turn > 0)
 *             status = wg_batch_finish_half(batch, 1 - half, &err);
 *     }
 *     wg_batch_free(batch);
 *
 * Since: 1.1.0
 *
 * See: wg_batch_finish_half, wg_batch_step
 */
WG_API wg_status wg_batch_start_half(wg_batch *batch, int32_t half, const wg_action *actions,
                                     const wg_batch_arrays *arrays, wg_error *err);

/**
 * Finish the step of one half of a batch.
 *
 * If both halves are being stepped, they are finished in the order that they were started. If the
 * step fails, that half's states are as they were before it, and the other half is not affected.
 * Its rows may have been written, and wg_batch_observe writes them again.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_ARGUMENT if that half is not the next to be finished. Those of wg_batch_step.
 *
 * Since: 1.1.0
 *
 * See: wg_batch_start_half
 */
WG_API wg_status wg_batch_finish_half(wg_batch *batch, int32_t half, wg_error *err);

/**
 * Get one state of a batch.
 *
 * While a restart or a reset has the index playing other rules, that state stands still, and this
 * call gives another.
 *
 * Returns: A state that lasts as long as the batch and changes with it. NULL for a bad argument, or
 * while its half is being stepped.
 *
 * See: wg_batch_step
 */
WG_API const wg_state *wg_batch_state(const wg_batch *batch, int32_t index);

/* ---- Heuristics ------------------------------------------------------------------------------ */

/**
 * Rate each legal action with the game's heuristic.
 *
 * The actions are as from wg_state_legal, and a higher rating is better. The call reads hidden
 * information, so resample the state first if it holds secrets from the player.
 *
 * Returns: How many actions there are. Nothing is rated unless all fit in `capacity`.
 *
 * See: wg_state_evaluate, wg_bot_new
 */
WG_API int32_t wg_state_rate(const wg_state *state, wg_action *actions, int32_t *ratings,
                             int32_t capacity);

/**
 * Estimate the value of a position for a player.
 *
 * The call reads hidden information.
 *
 * Returns: WG_WIN_VALUE for a win, its negative for a loss, and otherwise a value between. The two
 * players' values are opposite. 0 for a bad argument.
 *
 * See: wg_state_rate, wg_state_clock
 */
WG_API int32_t wg_state_evaluate(const wg_state *state, int32_t player);

/**
 * Rate each legal action with the learned policy of the bot "expert".
 *
 * The best action is rated 0, and each 256 less halves the chance that the policy gives an action.
 * Those that it never takes are WG_RULED_OUT. At a variant's own step it follows wg_state_rate. The
 * call reads hidden information, so resample the state first if it holds secrets from the player.
 *
 * Returns: How many actions there are. Nothing is rated unless all fit in `capacity`.
 *
 * Since: 1.1.0
 *
 * See: wg_state_rate, wg_state_expert_evaluate, wg_bot_new
 */
WG_API int32_t wg_state_expert_rate(const wg_state *state, wg_action *actions, int32_t *ratings,
                                    int32_t capacity);

/**
 * Estimate the value of a position for a player, with the learned value of the bot "master".
 *
 * It is meant for play between two "expert" bots. The call reads hidden information.
 *
 * Returns: As for wg_state_evaluate.
 *
 * Since: 1.1.0
 *
 * See: wg_state_evaluate, wg_state_expert_rate, wg_bot_new
 */
WG_API int32_t wg_state_expert_evaluate(const wg_state *state, int32_t player);

/**
 * Tell how far a game has gone, in stages after which positions can be fairly compared.
 *
 * In most games a stage is a player's turn.
 *
 * Returns: A number that never decreases during a game.
 *
 * See: wg_state_evaluate
 */
WG_API int32_t wg_state_clock(const wg_state *state);

/**
 * Get the number of iterations that the bot "mcts" spends by default.
 *
 * Returns: The number.
 *
 * See: wg_bot_new
 */
WG_API int32_t wg_rules_search_budget(const wg_rules *rules);

/* ---- Bots ----------------------------------------------------------------------------------- */

/**
 * Make a bot.
 *
 * `spec` is a name, and then any settings, each as ":KEY=VALUE".
 *
 * - "random" picks any legal action.
 * - "greedy" picks an action that wg_state_rate rates best.
 * - "mcts" is information-set Monte Carlo tree search. Its budget for a decision is "iterations",
 *   or "ms" for milliseconds by the wall clock; only the first gives the same play on every run.
 *   Its playouts are greedy, and stop after "horizon" stages of wg_state_clock (by default 2).
 * - "expert" picks an action that wg_state_expert_rate rates best. At a WG_SECRET_PICK it draws one
 *   by the policy's chances instead. Since 1.1.0.
 * - "master" tries the likeliest of those actions in short playouts by "expert", and judges them by
 *   wg_state_expert_evaluate. Its budget is as for "mcts". Since 1.1.0.
 * - "custom" asks `strategy`, which may be NULL for the others, and is copied.
 *
 * Returns: WG_OK, with a bot in `out` that the caller frees with wg_bot_free.
 *
 * Errors: WG_ERROR_SPEC for an unknown name or setting. WG_ERROR_MEMORY.
 *
 * Example:
 *     wg_bot *bot = NULL;
 *     wg_action action;
 *     if (wg_bot_new(rules, "mcts:iterations=200", NULL, 7, &bot, &err) == WG_OK &&
 *         wg_bot_choose(bot, state, &action, &err) == WG_OK)
 *         wg_state_apply(state, action, &err);
 *     wg_bot_free(bot);
 *
 * See: wg_bot_choose, wg_match_play
 */
WG_API wg_status wg_bot_new(const wg_rules *rules, const char *spec, const wg_strategy *strategy,
                            uint64_t seed, wg_bot **out, wg_error *err);

/**
 * Free a bot.
 *
 * NULL is ignored.
 *
 * See: wg_bot_new
 */
WG_API void wg_bot_free(wg_bot *bot);

/**
 * Make a bot play as a new one with this seed would.
 *
 * See: wg_bot_new
 */
WG_API void wg_bot_seed(wg_bot *bot, uint64_t seed);

/**
 * Give a bot a way to be stopped while it thinks.
 *
 * `interrupt` is asked at the start of each wg_bot_choose, and while that call lasts. It changes no
 * choice, and a bot that it stops chooses next time as if it had not been asked. NULL takes it
 * away, and a NULL bot is ignored.
 *
 * Since: 1.1.0
 *
 * See: wg_bot_choose, wg_batch_set_interrupt
 */
WG_API void wg_bot_set_interrupt(wg_bot *bot, wg_interrupt interrupt, void *user);

/**
 * Ask a bot for the action of the player to act.
 *
 * The bot works on resampled copies, so its choice depends only on that player's view and its own
 * generator.
 *
 * Returns: WG_OK, with a legal action in `out`.
 *
 * Errors: WG_ERROR_ILLEGAL if no player is to act, or a strategy chose an illegal action.
 * WG_ERROR_ARGUMENT for a state of other rules. WG_ERROR_VARIANT. Any status from a strategy or
 * an interrupt.
 *
 * See: wg_bot_new
 */
WG_API wg_status wg_bot_choose(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err);

/**
 * Play games between two bots.
 *
 * `games` has room for one result a game. A game's seeds follow from the match's seed and the
 * game's number, so two matches under different variants are paired game by game. When bots change
 * sides, each even game and the next have the same cards and dice.
 *
 * Returns: WG_OK.
 *
 * Errors: Those of wg_bot_new and wg_bot_choose. Any status from `progress` or `interrupt`.
 *
 * Example:
 *     wg_match_game games[10];
 *     const wg_match match = {
 *         .size = sizeof match, .games = 10, .threads = 2, .bots = {"greedy", "random"}};
 *     int wins = 0;
 *     if (wg_match_play(rules, &match, games, &err) == WG_OK)
 *         for (int at = 0; at < 10; at++)
 *             wins += games[at].winner == games[at].swapped;
 *     printf("greedy won %d\n", wins);
 *
 * See: wg_bot_new
 */
WG_API wg_status wg_match_play(const wg_rules *rules, const wg_match *match, wg_match_game *games,
                               wg_error *err);

/**
 * Sum up the games of a match as JSON, with 95% intervals.
 *
 * `match` and `games` are as wg_match_play left them, or parts that have been joined in order. Its
 * `bots` are only names here. Two games that share a deal are not counted as independent. The shape
 * is given in wargame-json(5), and the figures are the same on every platform.
 *
 * `base` may be NULL, or hold the games of the same match under other rules. Each measure then has
 * its change from them. If the match has `digests` and `base_digests` is not NULL, the games that
 * differ are counted too.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: WG_ERROR_ARGUMENT for bad settings, or if a game of `base` has another deal.
 * WG_ERROR_VERSION.
 *
 * Example:
 *     wg_match_game games[10];
 *     const wg_match match = {
 *         .size = sizeof match, .games = 10, .threads = 1, .bots = {"greedy", "random"}};
 *     char json[4096];
 *     if (wg_match_play(rules, &match, games, &err) == WG_OK &&
 *         wg_match_summary(rules, &match, games, NULL, NULL, json, sizeof json, &err) > 0)
 *         puts(json);
 *
 * Since: 1.1.0
 *
 * See: wg_match_play, wg_study_new
 */
WG_API size_t wg_match_summary(const wg_rules *rules, const wg_match *match,
                               const wg_match_game *games, const wg_match_game *base,
                               const uint64_t *base_digests, char *buf, size_t capacity,
                               wg_error *err);

/* ---- Tournaments ---------------------------------------------------------------------------- */

/**
 * Play a match between every two of some bots, on the same deals.
 *
 * There are `count` bots, from 2 to 32, and a spec may come twice. `strategies` has one for each;
 * it may be NULL, and so may any in it. `match` has the settings of every pairing, but its `bots`,
 * `strategies` and `digests` are not used. Each deal is played from both sides, so its `first_game`
 * and `games` are even, and `keep_sides` is 0. `progress` counts the games of all pairings.
 *
 * `games` has room for count * (count - 1) / 2 matches, one after another: bot 0 against 1, 2 and
 * so on, then bot 1 against 2, and so on. Each is what wg_match_play would give for those two.
 *
 * All pairings play one deal before any starts the next. If play stops or fails, each game that was
 * not finished has the ending WG_PLAYING, and the rest can still be rated.
 *
 * Returns: WG_OK.
 *
 * Errors: Those of wg_match_play. WG_ERROR_ARGUMENT for 2^31 games or more in all.
 *
 * Example:
 *     const char *bots[] = {"random", "greedy", "expert"};
 *     const wg_match match = {.size = sizeof match, .games = 4, .threads = 2};
 *     wg_match_game games[3 * 4];
 *     char json[8192];
 *     if (wg_tournament_play(rules, &match, bots, NULL, 3, games, &err) == WG_OK &&
 *         wg_tournament_summary(rules, &match, bots, 3, games, json, sizeof json, &err) > 0)
 *         puts(json);
 *
 * Since: 1.1.0
 *
 * See: wg_tournament_summary, wg_match_play, wg_bot_new
 */
WG_API wg_status wg_tournament_play(const wg_rules *rules, const wg_match *match,
                                    const char *const *bots, const wg_strategy *const *strategies,
                                    int32_t count, wg_match_game *games, wg_error *err);

/**
 * Rate the bots of a tournament by Elo, with 95% intervals, as JSON.
 *
 * The arguments are as for wg_tournament_play, but `bots` are only names, and the games may have
 * been played anywhere. Only the `ending`, `winner` and `swapped` of each are read. A deal counts
 * for a pairing unless one of its two games has the ending WG_PLAYING, so pairings may differ in
 * length, or be left out.
 *
 * The ratings are those that fit the games best, where a game without a winner is half a win, and
 * 400 points are odds of 10 to 1. Their mean is 0. Each pairing also has 2 / `count` of an
 * imaginary drawn game, so a bot that wins or loses every game has a finite rating. The games of
 * one deal, in all pairings, are not counted as independent. The shape is given in wargame-json(5),
 * and the figures are the same on every platform.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: WG_ERROR_ARGUMENT for bad settings, or a game with a bad `winner` or `swapped`.
 * WG_ERROR_VERSION. WG_ERROR_MEMORY.
 *
 * Example:
 *     const char *names[] = {"Ann", "Ben"};
 *     const wg_match match = {.size = sizeof match, .games = 2, .threads = 1};
 *     const wg_match_game games[] = {{.ending = WG_WON, .winner = 0},
 *                                    {.ending = WG_DRAWN, .winner = -1, .swapped = 1}};
 *     char json[4096];
 *     if (wg_tournament_summary(rules, &match, names, 2, games, json, sizeof json, &err) > 0)
 *         puts(json);
 *
 * Since: 1.1.0
 *
 * See: wg_tournament_play, wg_match_summary
 */
WG_API size_t wg_tournament_summary(const wg_rules *rules, const wg_match *match,
                                    const char *const *bots, int32_t count,
                                    const wg_match_game *games, char *buf, size_t capacity,
                                    wg_error *err);

/* ---- Balance studies ------------------------------------------------------------------------ */

/**
 * Plan a study of what variants do to some rules.
 *
 * Row 0, the base, has `rules`. Each of `variants` adds a row, and is options for wg_rules_amend.
 * If `count` is WG_ALL_ROWS, there is instead a row for each way to switch one variant on, off or
 * to another value. One that needs other variants brings them along, and one that the rules refuse
 * is left out.
 *
 * To play a study in parts or on several machines, take its rows from wg_study_summary, and use
 * wg_rules_amend, wg_match_play and wg_match_summary. They give the same figures.
 *
 * Returns: WG_OK, with a study in `out` that the caller frees with wg_study_free.
 *
 * Errors: Those of wg_rules_amend. WG_ERROR_ARGUMENT past 1,000 variants, or if one changes
 * nothing.
 *
 * Example:
 *     const char *variants[] = {"turn-cap=20"};
 *     const wg_match match = {.size = sizeof match, .games = 10, .threads = 1, .keep_sides = 1,
 *                             .bots = {"greedy", "greedy"}};
 *     wg_study *study = NULL;
 *     char json[4096];
 *     if (wg_study_new(rules, variants, 1, &study, &err) == WG_OK &&
 *         wg_study_play(study, &match, &err) == WG_OK &&
 *         wg_study_summary(study, WG_ALL_ROWS, json, sizeof json) < sizeof json)
 *         puts(json);
 *     wg_study_free(study);
 *
 * Since: 1.1.0
 *
 * See: wg_study_play, wg_study_summary
 */
WG_API wg_status wg_study_new(const wg_rules *rules, const char *const *variants, int32_t count,
                              wg_study **out, wg_error *err);

/**
 * Free a study.
 *
 * NULL is ignored.
 *
 * Since: 1.1.0
 *
 * See: wg_study_new
 */
WG_API void wg_study_free(wg_study *study);

/**
 * Play the same match under each row of a study, in place of any earlier one.
 *
 * `progress` counts the games of all rows, and `digests` is not used. Two bots that are the same
 * should keep their sides, so that each game is a new deal. A study of one row is a match of any
 * length in a fixed amount of memory.
 *
 * If play stops or fails, the study keeps what was finished: the base's games up to the first that
 * was not, and each whole row after it.
 *
 * Returns: WG_OK.
 *
 * Errors: Those of wg_match_play. WG_ERROR_ARGUMENT for 2^31 games or more in all.
 *
 * Since: 1.1.0
 *
 * See: wg_study_new, wg_study_summary
 */
WG_API wg_status wg_study_play(wg_study *study, const wg_match *match, wg_error *err);

/**
 * Sum up a study, or one of its rows, as JSON.
 *
 * With WG_ALL_ROWS it gives the rows that have been played, with their measures; or, before any
 * game has been, the plan of them all. One row is given as by wg_match_summary. The shapes are
 * given in wargame-json(5).
 *
 * Returns: The length needed, or 0 if there is no such row or it has not been played.
 *
 * Since: 1.1.0
 *
 * See: wg_study_new, wg_match_summary
 */
WG_API size_t wg_study_summary(const wg_study *study, int32_t row, char *buf, size_t capacity);

/* ---- Odds ----------------------------------------------------------------------------------- */

/**
 * Sum up the odds of an attack, as JSON: who wins, and what each side loses, gives up and takes.
 *
 * The attack is followed to its end. Any choice on the way, such as a re-roll, a tactical card or
 * another round, is made as wg_state_rate advises; a retreat also avoids dead ends. To fix a
 * choice, make it first. Where players pick in secret, the first round is also given for each pair
 * of picks. For an action that is no attack, the outcomes are those of the next roll or draw. The
 * shape is given in wargame-json(5).
 *
 * The chances are exact if a fixed amount of work will do, and otherwise an estimate, which the
 * answer says. It is the same on every platform, and takes under a second unless a caller's variant
 * is slow. `settings` may be NULL. The call reads hidden information, so resample the state first
 * if it holds secrets from whoever will see the answer.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: Those of wg_state_apply. Any status from `interrupt`. WG_ERROR_ARGUMENT and
 * WG_ERROR_VERSION for faulty settings. WG_ERROR_LIMIT for an attack that never ends.
 * WG_ERROR_MEMORY.
 *
 * Example:
 *     static char json[1 << 20];
 *     if (wg_state_odds_summary(state, action, NULL, json, sizeof json, &err) > 0)
 *         puts(json);
 *
 * Since: 1.1.0
 *
 * See: wg_state_odds, wg_state_rate, wg_state_resample
 */
WG_API size_t wg_state_odds_summary(const wg_state *state, wg_action action,
                                    const wg_odds_settings *settings, char *buf, size_t capacity,
                                    wg_error *err);

/**
 * Work out the exact chances of each result of an action, as JSON.
 *
 * Every outcome of chance is followed until a player must decide or the attack is over. Where both
 * players pick in secret before the roll, there is a table for each pair of picks. The shape is
 * given in wargame-json(5). The call reads hidden information, so resample the state first if it
 * holds secrets from whoever will see the answer.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: Those of wg_state_apply. WG_ERROR_LIMIT past 20,000 results, or 2,000,000 ways for the
 * dice to fall. WG_ERROR_MEMORY.
 *
 * See: wg_state_odds_summary, wg_state_outcomes, wg_state_attack_stage
 */
WG_API size_t wg_state_odds(const wg_state *state, wg_action action, char *buf, size_t capacity,
                            wg_error *err);

/**
 * Tell whether the pending step is part of resolving an attack.
 *
 * Returns: WG_OUTSIDE_ATTACK, WG_IN_ATTACK or WG_SECRET_PICK.
 *
 * See: wg_state_odds
 */
WG_API int32_t wg_state_attack_stage(const wg_state *state);

/* ---- Testing rules -------------------------------------------------------------------------- */

/**
 * Test rules, and above all a caller's variants, by playing games under them.
 *
 * The soak stops at the first of these promises that is broken.
 *
 * - "invariants": every state passes wg_state_check, resampled ones included.
 * - "progress": until the game is over an action is legal, and no legal action or view fails.
 * - "ending": the game ends. It may take 50,000 steps in one stage of wg_state_clock, and
 *   5,000,000 in all.
 * - "repeating": copies and replays give the same game, so nothing is kept outside the state.
 * - "saving": a saved state loads, and then looks and plays on as the original does.
 * - "secrecy": a state and its resample for a player give that player the same view, observation,
 *   prompt, legal actions and refusals. An action gives the same events and the same next step in
 *   both, unless it reveals the secret. A variant calls wg_reveal when it means to.
 *
 * A game depends on its own seed alone, so a soak of one game from the reported seed repeats a
 * failure. A game with an odd seed stops at every step, and takes each outcome of chance equally
 * often. In half of the games the bot "greedy" makes half of the decisions, and all others are
 * random. The last two promises are checked at a sample of steps, which favours variants' steps and
 * rare kinds of step and event.
 *
 * A rule that never comes into play breaks no promise. So `cited` is told how many events cited
 * each variant, from each game's first action on. A variant that only forbids may rightly have
 * none.
 *
 * `report` may be NULL. It is filled in once play has begun, even if the call fails.
 *
 * Returns: WG_OK if every promise was kept.
 *
 * Errors: WG_ERROR_VARIANT, with the seed and the step, if one was broken. WG_ERROR_ARGUMENT if
 * there are no games, or a struct lacks its size. WG_ERROR_VERSION. WG_ERROR_MEMORY. Any status
 * from `progress`, `cited` or `interrupt`.
 *
 * Example:
 *     const wg_soak soak = {.size = sizeof soak, .games = 2, .seed = 1};
 *     wg_soak_report report = {.size = sizeof report};
 *     if (wg_soak_play(rules, &soak, &report, &err) == WG_ERROR_VARIANT)
 *         printf("%s, at step %d: %s\n", report.promise, (int)report.step, report.detail);
 *
 * Since: 1.1.0
 *
 * See: wg_builder_add_variant, wg_state_check, wg_state_resample
 */
WG_API wg_status wg_soak_play(const wg_rules *rules, const wg_soak *soak, wg_soak_report *report,
                              wg_error *err);

#ifdef __cplusplus
}
#endif

#endif
