/*
 * Where the rules let variants hear and amend an effect that takes more than WGI_BEFORE to tell.
 * The inline functions give back what they are given unless a variant listens.
 */
#ifndef WGI_TB_EFFECTS_H
#define WGI_TB_EFFECTS_H

#include "core/variant/effects.h"
#include "games/travelbattle/steps.h"

/* The members of a wg_effect that name its piece. */
#define TB_SUBJECT(state, subject)                                                                 \
    .player = tb_side_of(subject), .piece = (subject), .cell = tb_cell_of(state, subject)

/* hooks/effects.c */
extern const wgi_effect_kind wgi_tb_effects[WGI_EFFECT_TYPES];

/* hooks/hearing.c */
bool wgi_tb_hear_attack(wg_state *state, int32_t kind, int32_t piece, int32_t to, const char *rule);
int32_t wgi_tb_hear_result(wg_state *state, int32_t kind, int32_t roll, int32_t result);
void wgi_tb_tell_attack(wg_state *state, int32_t kind, int32_t result);
int32_t wgi_tb_hear_placing(wg_state *state, int32_t type, int32_t piece, int32_t to,
                            const char *rule);
void wgi_tb_hear_removal(wg_state *state, int32_t piece, const char *rule);
tb_set wgi_tb_hear_marking(wg_state *state, tb_set pieces, int32_t mark, int32_t change,
                           const char *rule);

/* Has a stack fall back, each unit as variants amend it. `rule` is NULL for the base rules' own. */
void wgi_tb_hear_retreat(wg_state *state, tb_set stack, int32_t result, const char *rule);

/* Whether an attack that is declared goes ahead. */
static inline bool tb_declare(wg_state *state, int32_t kind, int32_t piece, int32_t to,
                              const char *rule)
{
    return !wgi_effects_are_heard(state) || wgi_tb_hear_attack(state, kind, piece, to, rule);
}

/* What comes of the top step's roll. */
static inline int32_t tb_result(wg_state *state, int32_t kind, int32_t roll, int32_t result)
{
    return wgi_effects_are_heard(state) ? wgi_tb_hear_result(state, kind, roll, result) : result;
}

static inline bool tb_passes(wg_state *state, int32_t kind, int32_t roll, bool passes)
{
    return tb_result(state, kind, roll, passes ? WG_TB_PASSED : WG_TB_FAILED) == WG_TB_PASSED;
}

static inline void tb_end_attack(wg_state *state, int32_t kind, int32_t result)
{
    if (WGI_RARELY(tb_position_of(state)->attack.origin != TB_NOT_NOTED))
        wgi_tb_tell_attack(state, kind, result);
}

/* Where a piece that moves, returns or arrives is put; WGI_NO_CELL if that is cancelled. */
static inline int32_t tb_placing(wg_state *state, int32_t type, int32_t piece, int32_t to,
                                 const char *rule)
{
    return wgi_effects_are_heard(state) ? wgi_tb_hear_placing(state, type, piece, to, rule) : to;
}

/* Those of some pieces that do gain a mark, or with a `change` of -1 lose it. */
static inline tb_set tb_marking(wg_state *state, tb_set pieces, int32_t mark, int32_t change,
                                const char *rule)
{
    return wgi_effects_are_heard(state) ? wgi_tb_hear_marking(state, pieces, mark, change, rule)
                                        : pieces;
}

#endif
