/* What each file of rules offers. A file's number is that of its first rule in the reference. */
#ifndef WGI_TB_RULES_H
#define WGI_TB_RULES_H

#include "core/state/chance.h"
#include "games/travelbattle/effects.h"
#include "games/travelbattle/labels.h"

/* All the steps of set-up are pushed at once, so each can lie on those that come after it. */
#define TB_AFTER_MUSTER                                                                            \
    (WGI_STEP(TB_STEP_START) | WGI_STEP(TB_STEP_DEPLOY_ROLL) | WGI_STEP(TB_STEP_DEPLOY) |          \
     WGI_STEP(TB_STEP_PLACE))

/* 01_boards.c */
uint8_t wgi_tb_first_layout(const tb_tables *tables);
bool wgi_tb_allows_layout(const tb_tables *tables, uint32_t layout);
tb_ground wgi_tb_ground_at(const tb_tables *tables, uint32_t layout, int32_t cell);
int32_t wgi_tb_terrain_at(const wg_state *state, int32_t cell);
int32_t wgi_tb_cell_behind(const wg_state *state, int32_t side, int32_t cell); /* or WGI_NO_CELL */

/* 14_set_up.c, 19_deployment.c */
void wgi_tb_begin(wg_state *state);
tb_set wgi_tb_unassigned(const wg_state *state, int32_t unit);
tb_set wgi_tb_reserves(const wg_state *state, int32_t side, int32_t brigade);
int32_t wgi_tb_next_to_place(const wg_state *state, const wgi_step *step); /* or WG_TB_NONE */
void wgi_tb_deploy(wg_state *state, int32_t piece, int32_t cell, const char *rule);

/* 24_turn.c, 26_continuity.c */
tb_set wgi_tb_bearers_of(const wg_state *state, int32_t mark);
void wgi_tb_end_turn(wg_state *state, wgi_step *step);
tb_set wgi_tb_linked(const wg_state *state, int32_t piece, tb_set among);
tb_set wgi_tb_out_of_continuity(const wg_state *state, int32_t side);
tb_set wgi_tb_out_of_command(const wg_state *state, int32_t side, wg_context *changer);

/* 32_movement.c, 33_reach.c, 35_room.c */
tb_set wgi_tb_ready(const wg_state *state, wg_context *changer); /* the pieces that may still act */
tb_move_plan wgi_tb_plan_move(const wg_state *state, int32_t piece);
wgi_area wgi_tb_flood(const wg_state *state, const wg_tb_move *move);
wgi_area wgi_tb_reach(const wg_state *state, int32_t piece);
bool wgi_tb_move(wg_state *state, int32_t piece, int32_t to, const char *rule); /* or cancelled */
bool wgi_tb_has_room(const wg_state *state, int32_t piece, int32_t cell);
wg_status wgi_tb_why_no_room(const wg_state *state, int32_t piece, int32_t cell, wg_error *err);
wgi_area wgi_tb_cells_with_room(const wg_state *state, int32_t piece, tb_set friends);

/* 42_square.c */
void wgi_tb_keep_able_to_form(const wg_state *state, wgi_options *pieces);
void wgi_tb_change_square(wg_state *state, int32_t unit, const char *rule);
void wgi_tb_change_formation(wg_state *state, int32_t unit);

/* 46_artillery.c, 51_sight.c, 54_shots.c */
tb_set wgi_tb_exposed(const wg_state *state, int32_t gun, wg_context *changer);
tb_set wgi_tb_targets(const wg_state *state, int32_t gun);
tb_set wgi_tb_targets_at_will(const wg_state *state, int32_t gun); /* even if it has moved */
wg_status wgi_tb_why_no_fire(const wg_state *state, int32_t gun, wg_error *err);
wg_status wgi_tb_why_no_shot(const wg_state *state, int32_t gun, int32_t to, wg_error *err);
tb_set wgi_tb_obstacles(const wg_state *state);
bool wgi_tb_is_raised(const wg_state *state, int32_t from, int32_t to);
bool wgi_tb_blocks(const wg_state *state, tb_set obstacles, int32_t cell, bool is_raised);
int32_t wgi_tb_first_block(const wg_state *state, tb_set obstacles, int32_t from, int32_t to);
tb_set wgi_tb_in_view(const wg_state *state, tb_set among, int32_t from);
bool wgi_tb_is_screened(const wg_state *state, tb_set obstacles, int32_t from, int32_t to);
bool wgi_tb_hits(const tb_aim *aim, int32_t die);
void wgi_tb_aim(const wg_state *state, int32_t gun, int32_t to, tb_aim *aim);
int32_t wgi_tb_hitting_faces(const wg_state *state, int32_t gun, int32_t to);
void wgi_tb_weigh_effect(const wg_state *state, int32_t gun, int32_t cell, tb_dice *dice);

/* 59_contacts.c, 63_dice.c */
tb_set wgi_tb_fight_of(const wg_state *state, int32_t unit);
tb_set wgi_tb_fight_leaders(const wg_state *state);
bool wgi_tb_begin_fight(wg_state *state, tb_set fight, int32_t leader, int32_t to,
                        const char *rules);
tb_set wgi_tb_opponents(const wg_state *state, int32_t unit);
void wgi_tb_dice_against(const wg_state *state, int32_t unit, tb_set enemies, tb_dice *dice);
void wgi_tb_second_die(tb_dice *dice, const char *rule, const char *reason);
void wgi_tb_fight_dice(const wg_state *state, int32_t unit, tb_dice *dice);
int32_t wgi_tb_next_to_roll(const wg_state *state, int32_t side); /* or WG_TB_NONE */

/* 69_outcome.c */
int32_t wgi_tb_best_score(const wg_state *state, tb_set units);

/* 74_push_back.c, 79_retreat.c: a `stack` is some or all of the units in one cell. */
int32_t wgi_tb_behind(const wg_state *state, int32_t piece); /* or WGI_NO_CELL */
bool wgi_tb_is_cut_off(const wg_state *state, int32_t unit);
void wgi_tb_apply_result(wg_state *state, tb_set stack, int32_t result, const char *rules);
void wgi_tb_fall_back(wg_state *state, tb_set stack, int32_t result, int32_t to, const char *rule);
void wgi_tb_retreat(wg_state *state, tb_set stack, const char *rule);
void wgi_tb_weigh_rally(const wg_state *state, int32_t unit, tb_dice *dice);
void wgi_tb_return(wg_state *state, int32_t unit, int32_t cell, const char *rules);

/* 85_brigadiers.c, 89_victory.c */
void wgi_tb_dislodge(wg_state *state, int32_t piece, int32_t cell);
bool wgi_tb_score(wg_state *state, int32_t side, int32_t amount, const char *rule);
void wgi_tb_remove(wg_state *state, int32_t piece, const char *rule);
void wgi_tb_strike_off(wg_state *state, int32_t unit, const char *rules);
void wgi_tb_destroy(wg_state *state, tb_set units, const char *rules);

#endif
