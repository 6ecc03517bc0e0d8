/*
 * The front: who can still attack what, and who must (W-36, W-37).
 *
 * Attacks are declared a pick at a time. These functions look ahead, so that no pick is offered
 * after which the duties to attack could not all be met.
 */
#ifndef WGI_W15_FRONT_H
#define WGI_W15_FRONT_H

#include "games/1815/rules/rules.h"

/* An enemy hex that is in no closed attack, and the able units in none that can reach it. */
typedef struct w15_target {
    w15_set adjacent, guns;
    int32_t cell;
    bool is_obliged;
} w15_target;

typedef struct w15_front {
    w15_set obliged; /* units that must attack, and are in no closed attack */
    int32_t count;
    w15_target targets[WG_W15_MAX_PIECES];
} w15_front;

/* An attack that is being put together. */
typedef struct w15_draft {
    w15_set targets; /* as places in the front */
    w15_set adjacent, guns;
} w15_draft;

/* Surveys the active side's front, and returns the attack that is open: `number`, or 0 for none. */
w15_draft wgi_w15_survey(const wg_state *state, int32_t number, w15_front *front);

/* The place of a hex among the targets, or -1. */
int32_t wgi_w15_target_at(const w15_front *front, int32_t cell);

/* W-34: the units that are next to every one of some targets. */
w15_set wgi_w15_next_to_all(const w15_front *front, const w15_set *targets);

/* The obliged units that would have nothing left to attack, once some targets were taken. */
w15_set wgi_w15_stranded(const w15_front *front, const w15_set *targets);

/* Whether the draft is an attack as it stands, and leaves every other duty possible. */
bool wgi_w15_is_whole(const w15_front *front, const w15_draft *draft);

/* Whether adding to the draft, which has a target, can make it so. */
bool wgi_w15_can_be_whole(const w15_front *front, const w15_draft *draft);

#endif
