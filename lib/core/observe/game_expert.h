/*
 * What a game gives the learned bots: features of its actions and pieces, which do not depend on
 * the map, and a first guess at what each is worth. A network adds its correction to that guess.
 * A change to any feature or guess calls for new weights; see docs/bots.md.
 */
#ifndef WGI_GAME_EXPERT_H
#define WGI_GAME_EXPERT_H

#include "base/network.h"
#include "core/observe/game_ai.h"

#define WGI_MAX_CANDIDATES 64
#define WGI_MAX_VALUED 64 /* pieces of a side */
#define WGI_NO_HEAD (-1)

/* An action that the bots may take. */
typedef struct wgi_candidate {
    int32_t at;    /* its place among the legal actions */
    int32_t guess; /* WGI_ONE more makes it twice as likely */
    wgi_features features;
} wgi_candidate;

typedef struct wgi_decision {
    /* The game's own legal actions, at least two, with what its `rate` made of them. */
    const wg_action *actions;
    const int32_t *ratings;
    int32_t action_count;

    int32_t head; /* while this is WGI_NO_HEAD, the guesses stand */
    wgi_features situation;
    int32_t count; /* while this is 0, the ratings stand */
    wgi_candidate candidates[WGI_MAX_CANDIDATES];
} wgi_decision;

typedef struct wgi_standing {
    int32_t player; /* for whom it is described: the active one, unless the game changes this */
    int32_t guess;  /* WG_WIN_VALUE is a sure win */
    wgi_features overall;
    int32_t counts[2]; /* that player's pieces, and then the enemy's */
    wgi_features pieces[2][WGI_MAX_VALUED];
} wgi_standing;

typedef struct wgi_game_expert {
    /* Describes the pending step, which is the game's. The state is a resampled one. */
    void (*describe_decision)(const wg_state *state, wgi_decision *decision);

    /*
     * Describes any position, with both sides' secrets. It must tell what is about to happen, such
     * as a loss that has been rolled but not yet taken: a decision is judged by the change in
     * value. For a game that is over, the trainer reads `guess` as the margin of victory.
     */
    void (*describe_standing)(const wg_state *state, wgi_standing *standing);

    const int16_t *weights; /* ai/weights.bin, which tools/embed.sh compiles in */
} wgi_game_expert;

/*
 * Makes an action a candidate, and gives the empty list for its features. With no room left it
 * displaces the lowest guess, or gives NULL if its own is no higher.
 */
static inline wgi_features *wgi_consider(wgi_decision *decision, int32_t at, int32_t guess)
{
    wgi_candidate *place = decision->candidates;
    if (decision->count < WGI_MAX_CANDIDATES) {
        place += decision->count++;
    } else {
        for (wgi_candidate *other = place; other < decision->candidates + decision->count; other++)
            place = other->guess < place->guess ? other : place;
        if (place->guess >= guess)
            return NULL;
    }
    *place = (wgi_candidate){.at = at, .guess = guess};
    return &place->features;
}

/* Gives the empty list for the features of one more piece, or NULL if there is no room. */
static inline wgi_features *wgi_count_piece(wgi_standing *standing, int32_t side)
{
    const int32_t whose = side != standing->player;
    if (standing->counts[whose] == WGI_MAX_VALUED)
        return NULL;
    wgi_features *list = &standing->pieces[whose][standing->counts[whose]++];
    *list = (wgi_features){0};
    return list;
}

#endif
