/* The questions that the rules put to variants. Test WGI_HOOKED before asking one. */
#ifndef WGI_TB_HOOKS_H
#define WGI_TB_HOOKS_H

#include "games/travelbattle/steps.h"
#include "kit/hooks.h"
#include "kit/modifiers.h"

/* A `changer` is the last variant to change an answer; its `variant` is NULL if none did. */
typedef struct tb_move_plan {
    wg_tb_move move;
    wg_context changer;
} tb_move_plan;

typedef struct tb_fire_plan {
    wg_tb_fire fire;
    wg_context changer; /* of the range */
} tb_fire_plan;

/* What a hook can add to. Modifiers are always listed, as variants may give only so many. */
typedef struct tb_dice {
    const char *second_rule, *second_reason; /* of a second die in a fight, or NULL */
    wgi_modifiers modifiers;
} tb_dice;

typedef struct tb_aim {
    wg_tb_shot shot;
    const char *limit_rule; /* behind the shot's `highest` */
    tb_dice dice;
} tb_aim;

/* Those that take a set give it back as variants leave it. Their `changer` may be NULL. */
tb_set wgi_tb_hook_ready(const wg_state *state, tb_set pieces, wg_context *changer);
void wgi_tb_hook_plan_move(const wg_state *state, tb_move_plan *plan);
tb_set wgi_tb_hook_obstacles(const wg_state *state, tb_set units);
void wgi_tb_hook_plan_fire(const wg_state *state, tb_fire_plan *plan);
tb_set wgi_tb_hook_exposed(const wg_state *state, int32_t gun, tb_set units, wg_context *changer);
void wgi_tb_hook_aim(const wg_state *state, tb_aim *aim);
tb_set wgi_tb_hook_contacts(const wg_state *state, int32_t unit, tb_set enemies);
void wgi_tb_hook_fight_dice(const wg_state *state, int32_t unit, tb_set enemies, tb_dice *dice);
tb_set wgi_tb_hook_command(const wg_state *state, int32_t side, tb_set out_of_command,
                           wg_context *changer);
wgi_area wgi_tb_hook_destinations(const wg_state *state, int32_t piece, wgi_area cells,
                                  wg_context *changer);
tb_set wgi_tb_hook_targets(const wg_state *state, int32_t gun, tb_set targets);
void wgi_tb_hook_weigh_roll(const wg_state *state, int32_t kind, int32_t piece, int32_t cell,
                            tb_dice *dice);

/* Destroys a unit in a variant's name. Others hear of the loss, but cannot cancel it. */
void wgi_tb_destroy_for(const wg_context *context, int32_t unit, const char *rules);

/* Pushes a check that a variant clears away the enemy unit whose cell it lets a piece enter. */
void wgi_tb_expect_dislodged(wg_state *state, int32_t piece, int32_t cell);

#endif
