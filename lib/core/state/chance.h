/*
 * Chance. A step describes an urn, and gets back an answer: a face, or a tally of dice. Callers see
 * outcomes, which number the possible answers.
 */
#ifndef WGI_CHANCE_H
#define WGI_CHANCE_H

#include "base/rng.h"
#include "core/state/state.h"

#define WGI_MAX_OUTCOMES 462 /* the ways that six dice of six faces can fall */

/* How many dice of a tally show a face. */
static inline int32_t wgi_face_count(int32_t tally, int32_t face)
{
    return tally >> (4 * face) & 15;
}

/* For steps that need nothing but chance. */
wgi_need wgi_ask_roll(wg_state *state, wgi_step *step);

/* Fills an urn with `faces` equal chances, at most WG_MAX_FACES, from the dice stream. */
void wgi_even_urn(wgi_urn *urn, int32_t faces, int32_t dice, const char *const *names);

/* The urn of a step that rolls one six-sided die. The answer is the roll minus 1. */
void wgi_one_die_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn);

static inline int32_t wgi_draw_face(wg_rng *rng, const uint16_t *weights, int32_t total)
{
    const uint16_t *weight = weights;
    for (int32_t left = wgi_rng_below(rng, total); (left -= *weight) >= 0;)
        weight++;
    return (int32_t)(weight - weights);
}

static inline int32_t wgi_sample_outcome(wg_state *state, const wgi_urn *urn)
{
    wg_rng *rng = &state->streams[urn->stream];
    if (urn->dice == 0)
        return wgi_draw_face(rng, urn->weights, urn->total);
    int32_t tally = 0;
    for (int32_t die = 0; die < urn->dice; die++)
        tally += 1 << (4 * wgi_draw_face(rng, urn->weights, urn->total));
    return tally;
}

/* Whether nobody supplies chance or hears of it, so that a game may draw without a step for it. */
static inline bool wgi_is_chance_unwatched(const wg_state *state)
{
    return !wgi_is_watched(state) && (state->mode & WG_EXPLICIT_CHANCE) == 0;
}

/* The urn of the pending chance step. */
void wgi_pending_urn(const wg_state *state, wgi_urn *urn);

/* Outcomes are numbered from 0 to below this count. Some may have no weight. */
int32_t wgi_outcome_count(const wgi_urn *urn);
int32_t wgi_answer_of(const wgi_urn *urn, wg_action outcome);
wg_action wgi_outcome_of(const wgi_urn *urn, int32_t answer);
uint64_t wgi_weight_of(const wgi_urn *urn, int32_t answer);

/* Writes the faces of an answer as words. */
void wgi_write_faces(const wgi_urn *urn, int32_t answer, wgi_writer *out);

#endif
