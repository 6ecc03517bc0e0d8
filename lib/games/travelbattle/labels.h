/* The words that the rules leave to view/: names, hints, and the events of rolls. */
#ifndef WGI_TB_LABELS_H
#define WGI_TB_LABELS_H

#include "games/travelbattle/hooks.h"

/* The values that name a piece in an event: {side}, {kind} and {piece}. */
#define TB_PIECE_VALUES(state, piece)                                                              \
    WG_SIDE("side", tb_side_of(piece)), WG_TEXT("kind", tb_kind_name(state, piece)),               \
        WG_NUMBER("piece", piece)

/* labels.c */
extern const char *const wgi_tb_arm_names[TB_ARMS];
extern const char *const wgi_tb_terrain_names[TB_TERRAINS];
extern const char *const wgi_tb_slot_names[TB_MAX_LAID];
extern const char *const wgi_tb_mark_names[TB_MARKS];
extern const char *const wgi_tb_result_names[TB_ALL_RESULTS];

void wgi_tb_piece_name(const wg_state *state, int32_t piece, wgi_writer *out);
bool wgi_tb_describe_formation(const wg_state *state, const wgi_step *step, wg_action action,
                               wgi_writer *out);
void wgi_tb_annotate(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note);
wg_status wgi_tb_why_no_piece(const wg_state *state, wg_action action, const char *rule,
                              wg_error *err);

/* rolls.c. Call these only if wgi_is_listening. */
void wgi_tb_report_shot(const wg_state *state, const tb_aim *aim, int32_t die);
void wgi_tb_report_effect(const wg_state *state, const tb_dice *dice, int32_t cell, tb_set victims,
                          int32_t die, int32_t result);
void wgi_tb_report_rally(const wg_state *state, const tb_dice *dice, int32_t unit, int32_t die,
                         bool rallies);
void wgi_tb_report_dice(const wg_state *state, int32_t unit, int32_t roll, int32_t best);
void wgi_tb_report_re_roll(const wg_state *state, int32_t unit, int32_t die);

#endif
