/* What a game gives for a summary of odds: how to count what an attack has done. */
#ifndef WGI_GAME_ODDS_H
#define WGI_GAME_ODDS_H

#include "core/state/state.h"

/* What is counted for each side. */
enum {
    WGI_LOST, /* in the game's `measure` */
    WGI_ELIMINATED,
    WGI_RETREATED,
    WGI_PUSHED_BACK,
    WGI_CAPTURED, /* from the enemy */
    WGI_GAME_COUNTS,

    /* The core counts these. */
    WGI_SCORED = WGI_GAME_COUNTS,
    WGI_WON_GAME,
    WGI_COUNTS
};

/* A count in words: all of them for 1, and those that follow a larger number. */
typedef struct wgi_count_words {
    const char *one, *several;
} wgi_count_words;

struct wgi_game_odds {
    const char *measure;                    /* of losses, in the plural */
    wgi_count_words words[WGI_GAME_COUNTS]; /* a count with none is not told */
    const char *supposition;                /* a sentence on how choices are made after a roll */

    /* Roughly the nanoseconds that it takes to copy a state like this, act in it and hash it. */
    int32_t (*action_cost)(const wg_state *state);

    /* Counts what has happened to a side between two positions. `counts` start at 0. */
    void (*count)(const wg_state *before, const wg_state *after, int32_t side, int32_t *counts);

    /* Optional: steps of a retreat, whose ratings do not see a dead end that lies further on. */
    wgi_step_set retreats;

    /*
     * Optional: forgets what cannot change the counts of the attack in progress, so that more
     * positions are equal. It is not called while a caller's variant is on, which may read
     * anything.
     */
    void (*simplify)(wg_state *state);

    /*
     * Optional, for a game that declares all its attacks before it fights one. The first gives the
     * number of the attack that is being declared, or 0. The second pushes the steps that fight it.
     */
    int32_t (*open_attack)(const wg_state *state);
    void (*fight_now)(wg_state *state, int32_t number);
};

#endif
