/* Battle Cry's features for the learned bots. A change to any of them calls for new weights. */
#ifndef WGI_BC_EXPERT_H
#define WGI_BC_EXPERT_H

#include "core/observe/game_expert.h"
#include "games/battle-cry/ai/options.h"

enum {
    BC_HEAD_CARD,
    BC_HEAD_ORDER,
    BC_HEAD_MOVE,
    BC_HEAD_GENERAL,
    BC_HEAD_RETREAT,
    BC_HEAD_ATTACKER,
    BC_HEAD_TARGET,
    BC_HEAD_SPECIAL
};

#define BC_SHOT 256 /* the worth that makes a feature 1: a good attack's */

/* A worth of about one die more makes an action twice as likely. */
static inline wgi_features *bc_consider(wgi_decision *decision, int32_t at, int32_t worth)
{
    return wgi_consider(decision, at, 6 * worth);
}

/* expert.c */
void wgi_bc_describe_rules(const wg_state *state, wgi_features *list);

/* expert_cards.c */
void wgi_bc_describe_cards(const bc_survey *survey, wgi_decision *decision);
void wgi_bc_describe_sections(const bc_survey *survey, wgi_decision *decision);
void wgi_bc_describe_specials(const bc_survey *survey, wgi_decision *decision);
void wgi_bc_describe_covers(const bc_survey *survey, wgi_decision *decision);

/* expert_moves.c */
void wgi_bc_pick_mover(const wg_state *state, wgi_decision *decision);
void wgi_bc_describe_orders(const bc_survey *survey, wgi_decision *decision);
void wgi_bc_describe_moves(const bc_survey *survey, wgi_decision *decision);
void wgi_bc_describe_retreats(const bc_survey *survey, wgi_decision *decision);

/* expert_battles.c */
void wgi_bc_describe_attackers(const bc_survey *survey, wgi_decision *decision);
void wgi_bc_describe_targets(const bc_survey *survey, wgi_decision *decision);

/* expert_value.c */
void wgi_bc_describe_piece(const bc_survey *survey, const bc_fighter *fighter, wgi_features *list);
void wgi_bc_describe_standing(const wg_state *state, wgi_standing *standing);

#endif
