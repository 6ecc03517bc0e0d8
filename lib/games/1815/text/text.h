/* Reading and writing the lines of 1815. wargame-1815(5) describes them. */
#ifndef WGI_W15_TEXT_H
#define WGI_W15_TEXT_H

#include "games/1815/position.h"

typedef void w15_line_reader(void *self, wgi_reader *in);

static inline w15_tables *w15_tables_in(void *rules)
{
    return ((wg_rules *)rules)->tables;
}

static inline int32_t w15_read_turn(wgi_reader *in)
{
    return wgi_read_int(in, "turn", 1, WG_W15_MAX_TURN);
}

/* For a turn that has just been read. */
static inline void w15_warn_if_late(const wgi_reader *in, const w15_tables *tables, int32_t turn)
{
    if (turn > tables->last_turn && !in->line->is_meant)
        wgi_read_warn(in,
                      "that is after the scenario ends, with turn %d; correct this turn or the "
                      "\"turns\" line, or start this line with \"add\"",
                      (int)tables->last_turn);
}

/* tables.c */
extern const char *const wgi_w15_army_names[W15_ARMIES + 1];
extern const char *const wgi_w15_type_names[W15_TYPES];
extern const char *const wgi_w15_terrain_names[W15_NO_BROOK];

w15_line_reader wgi_w15_read_clock, wgi_w15_read_day_or_night, wgi_w15_read_turns,
    wgi_w15_read_nation, wgi_w15_read_terrain, wgi_w15_read_odds, wgi_w15_read_result,
    wgi_w15_read_charge_threshold;

/* Reads a word as it was typed into `name`, which holds `capacity` bytes. */
void wgi_w15_read_short_name(wgi_reader *in, const char *what, char *name, size_t capacity);

wg_status wgi_w15_check_tables(const w15_tables *tables, wgi_text scenario, wg_error *err);

/* map.c */
w15_line_reader wgi_w15_read_map, wgi_w15_read_hexes, wgi_w15_read_road, wgi_w15_read_hexsides,
    wgi_w15_read_place, wgi_w15_read_gate, wgi_w15_read_objective, wgi_w15_read_exit;

void wgi_w15_review_unbridged(const void *self, wgi_reader *in);

wg_status wgi_w15_lay_out_map(wg_rules *rules, wg_error *err); /* before the map is read */
void wgi_w15_finish_map(wg_rules *rules);                      /* after it */
int32_t wgi_w15_gate_named(const w15_tables *tables, const char *name);

/* counters.c */
w15_line_reader wgi_w15_read_counter;
int32_t wgi_w15_piece_named(const wg_rules *rules, const char *id);
int32_t wgi_w15_read_piece_id(wgi_reader *in, const wg_rules *rules);

/* Reads a `unit` or `leader` line again as far as its placing, and returns the piece. */
int32_t wgi_w15_skip_counter(wgi_reader *in, const wg_rules *rules);

/* load.c: the first table starts with the lines of a position. save.c writes by both. */
#define W15_POSITION_KEYWORDS 6
extern const wgi_keyword wgi_w15_keywords[], wgi_w15_piece_properties[2];
extern const wgi_keyword wgi_w15_variant_properties[3]; /* of a piece; only variants set them */

void wgi_w15_clear(wg_state *state);
wg_status wgi_w15_set_up(wg_state *state, wgi_text scenario, wg_error *err);
wg_status wgi_w15_load(wg_state *state, wgi_text lines, bool resumed, wg_error *err);

/* scenario.c */
extern const wgi_keywords *const wgi_w15_scenario_keywords[];
wg_status wgi_w15_compile(wg_rules *rules, const wgi_sources *sources, wg_error *err);

/* save.c */
extern const char *const wgi_w15_mark_names[W15_MARKS], *const wgi_w15_status_names[W15_STATUSES];
extern const char *const wgi_w15_phase_names[W15_PHASES];
void wgi_w15_save(const wg_state *state, wgi_writer *out);
uint64_t wgi_w15_hash(const wg_state *state, uint64_t hash);

/* check.c */
wg_status wgi_w15_check(const wg_state *state, wg_error *err);

#endif
