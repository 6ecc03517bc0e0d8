/* Reading scenarios and positions, and writing and checking positions. */
#ifndef WGI_TB_TEXT_H
#define WGI_TB_TEXT_H

#include "games/travelbattle/rules/rules.h"

/* Parts of rows of keywords. The last three are in scenarios and in positions. */
#define TB_FOR_EACH_SIDE WGI_FOR_EACH("side", wgi_travelbattle.sides, 2)
#define TB_A_SIDE WGI_ONE_OF("side", wgi_travelbattle.sides, 2)
#define TB_TURN_VALUE WGI_AT(tb_position, turn), WGI_INTEGER("turn", 0, UINT16_MAX)
#define TB_ACTIVE_VALUE WGI_AT(tb_position, active), TB_A_SIDE
#define TB_BROKEN_VALUES                                                                           \
    WGI_AT(tb_position, broken[0]), TB_FOR_EACH_SIDE,                                              \
        WGI_INTEGER("number of brigades", 0, TB_MAX_SCORE)

/* tables.c. In these readers `self` is the wg_rules. */
void wgi_tb_read_kind(void *self, wgi_reader *in);

/* Reads the name of an entry of a table, and adds it if it is new. On failure it gives 0. */
int32_t wgi_tb_read_entry(wg_rules *rules, wgi_reader *in, const char *what, const char **names,
                          int32_t *count, int32_t most);

/* map.c */
void wgi_tb_read_board(void *self, wgi_reader *in);
void wgi_tb_read_lay(void *self, wgi_reader *in);
void wgi_tb_read_cells(void *self, wgi_reader *in);
void wgi_tb_read_roads(void *self, wgi_reader *in);
void wgi_tb_read_place(void *self, wgi_reader *in);
wg_status wgi_tb_lay_out_field(wg_rules *rules, wgi_text scenario, wg_error *err);
wg_status wgi_tb_build_maps(wg_rules *rules, wgi_text scenario, wg_error *err);

/* scenario.c */
extern const wgi_keywords *const wgi_tb_keywords[];
wg_status wgi_tb_compile(wg_rules *rules, const wgi_sources *sources, wg_error *err);
wg_status wgi_tb_set_up(wg_state *state, wgi_text scenario, wg_error *err);

/* load.c. In these readers `self` is a tb_loading. */
typedef struct tb_loading {
    wg_state *state;
    int32_t phase; /* the step that a `phase` line names, or TB_STEP_START */
} tb_loading;

extern const wgi_keyword wgi_tb_piece_properties[2];

void wgi_tb_clear(wg_state *state);
void *wgi_tb_loaded_position(void *self);
void wgi_tb_finish_loading(const tb_loading *loading);
void wgi_tb_read_piece(void *self, wgi_reader *in);
void wgi_tb_read_phase(void *self, wgi_reader *in);
wg_status wgi_tb_load(wg_state *state, wgi_text lines, bool resumed, wg_error *err);

/* save.c, check.c */
void wgi_tb_save(const wg_state *state, wgi_writer *out);
uint64_t wgi_tb_hash(const wg_state *state, uint64_t hash);
wg_status wgi_tb_check(const wg_state *state, wg_error *err);

#endif
