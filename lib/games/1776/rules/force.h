/*
 * Picking units for an errand: a move, a voyage, a sortie, a loss.
 *
 * A pick cannot be taken back (AR-26), so a unit is offered only if the force could still do
 * something with it. To that end an errand has up to 64 options, such as the six directions, which
 * the place and each unit close in turn.
 */
#ifndef WGI_AR_FORCE_H
#define WGI_AR_FORCE_H

#include "games/1776/rules/rules.h"

typedef struct ar_force {
    const wg_state *state;
    const wgi_step *step; /* its first argument is the cell */
    const struct ar_errand *errand;
    ar_group *first; /* of its side in the cell */
    int32_t cell, side;
    ar_options options; /* left by the place and the units picked so far */
    int32_t room;       /* for more units, leaders apart */
    bool is_picked, has_sp, has_equipment;
} ar_force;

typedef struct ar_errand {
    uint64_t options;
    uint64_t favourites; /* "all" keeps one of these open, if any unit can */

    /* Optional. It may also lower the force's room. */
    void (*limit_place)(ar_force *force, ar_options *options);

    void (*limit_unit)(const ar_force *force, const ar_group *group, ar_options *options);

    /* Optional: for a force with equipment or leaders, and no SP. */
    void (*limit_unescorted)(const ar_force *force, ar_options *options);

    /* Optional: deals with one chosen unit at once, in place of adding it to a force. */
    void (*take)(wg_state *state, wgi_step *step, ar_group *group);
} ar_errand;

extern const ar_errand wgi_ar_moving, wgi_ar_sailing, wgi_ar_marching, wgi_ar_marching_on,
    wgi_ar_digging, wgi_ar_sallying, wgi_ar_losing;

/* Visits the groups of a force's side in its cell, picked or not. */
#define AR_EACH_NEAR(group, force)                                                                 \
    for (ar_group * (group) = (force)->first;                                                      \
         (group)->cell == (force)->cell && (group)->side == (force)->side; (group)++)

/* Finds the force of a step that has an errand. `asked` is as in ar_options. */
void wgi_ar_gather(ar_force *force, const wg_state *state, const wgi_step *step, uint64_t asked);

/* What the picked units can do: nothing, if there are none. */
ar_options wgi_ar_force_options(const ar_force *force);

/* Offers the kinds that can be picked, and "all". */
void wgi_ar_offer_picks(wg_state *state, const ar_force *force);

/* Takes one of those. False for any other action. */
bool wgi_ar_answer_pick(wg_state *state, wgi_step *step, wg_action action);

/* Explains one of those; or else why the force lacks `options`, if they are not 0. */
wg_status wgi_ar_refuse_force(const wg_state *state, const wgi_step *step, wg_action action,
                              uint64_t options, wg_error *err);

bool wgi_ar_describe_pick(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_writer *out);
void wgi_ar_annotate_pick(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note);

/* These try a step such as `like` in one hex. */
bool wgi_ar_has_pick(const wg_state *state, wgi_step like, int32_t cell);
wg_status wgi_ar_refuse_hex(const wg_state *state, wgi_step like, wg_action action, wg_error *err);

/* A hint for a hex: its town, and the player's units there. */
void wgi_ar_annotate_hex(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note);

/* Unpicks the force in the top step's cell, with more marks, and takes the step off. */
wgi_need wgi_ar_dismiss(wg_state *state, int32_t marks);

/* From movement.c, for forced marches too. A step's option is its direction. */
void wgi_ar_limit_exits(const ar_force *force, ar_options *options);
void wgi_ar_limit_areas(const ar_force *force, const ar_group *group, ar_options *options);
void wgi_ar_offer_steps(wg_state *state, int32_t cell, uint64_t directions);
int32_t wgi_ar_direction_of(const wg_state *state, const wgi_step *step, wg_action action);
void wgi_ar_annotate_step(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note);

/* Whether a step such as `like` could start in a hex that its player holds. */
typedef bool ar_hex_test(const wg_state *state, wgi_step like, int32_t cell);

/* What such a test looks at, beside `like`. */
typedef enum ar_scope {
    AR_OWN_HEX,    /* its units and its fort */
    AR_NEIGHBOURS, /* also the units next to it */
    AR_ANYTHING
} ar_scope;

/* listing.c. Offers the hexes that pass a test. */
void wgi_ar_list_hexes(wg_state *state, wgi_step like, ar_hex_test *test, ar_scope scope);

static inline wgi_step ar_like(int32_t kind, int32_t side)
{
    return (wgi_step){.kind = (uint8_t)kind, .player = (int8_t)side};
}

#endif
