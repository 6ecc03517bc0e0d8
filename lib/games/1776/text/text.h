/* Reading scenarios and positions. wargame-1776(5) describes their lines. */
#ifndef WGI_AR_TEXT_H
#define WGI_AR_TEXT_H

#include "games/1776/rules/rules.h"

/* Each pass may use what the earlier ones have read. */
enum {
    AR_NAMES_PASS,
    AR_TABLES_PASS,
    AR_FILL_PASS,
    AR_GROUND_PASS,
    AR_TOWNS_PASS,
    AR_BORDERS_PASS,
    AR_SCHEDULE_PASS,
    AR_POSITION_PASS
};

/* A place on the board, before it is known whether there is a hex there. */
typedef struct ar_place {
    int8_t terrain, area;
} ar_place;

/* What the readers of the passes before the last are given. */
typedef struct ar_builder {
    wg_rules *rules;
    ar_tables *tables;
    wgi_text layers[4]; /* read in turn, in each pass */
    wgi_text scenario;  /* among them; errors are located in it */
    wg_error *err;
    ar_place *places;
    int32_t columns, rows;
    uint32_t areas_in_play; /* 0 for all */
    int32_t first_row, last_row;
} ar_builder;

static inline ar_tables *ar_built_tables(void *builder)
{
    return ((ar_builder *)builder)->tables;
}

static inline wg_rules *ar_built_rules(void *builder)
{
    return ((ar_builder *)builder)->rules;
}

/* Parts of a keyword's row: a member of the tables, and a value for each side. */
void *wgi_ar_tables_record(void *builder);
#define AR_IN_TABLES(member) WGI_AT(ar_tables, member), .record = wgi_ar_tables_record
#define AR_FOR_EACH_SIDE WGI_FOR_EACH("side", wgi_1776.sides, 2)

/* What those of the last pass are given. */
typedef struct ar_loader {
    wg_state *state;
    wgi_step phase;
} ar_loader;

extern const wgi_keywords wgi_ar_table_keywords, wgi_ar_map_keywords, wgi_ar_term_keywords,
    wgi_ar_position_keywords;
extern const wgi_keywords *const wgi_ar_keywords[]; /* all four, and NULL */

/* read_words.c. On failure each gives a harmless value. */
int32_t wgi_ar_read_hex(wgi_reader *in, const wg_rules *rules); /* by its label or its town */
int32_t wgi_ar_read_hex_in_play(wgi_reader *in, const wg_rules *rules);
int32_t wgi_ar_read_port(wgi_reader *in, const wg_rules *rules);
int32_t wgi_ar_read_area(wgi_reader *in, const ar_tables *tables);
int32_t wgi_ar_read_kind(wgi_reader *in, int32_t side); /* the side may be AR_NONE */
int32_t wgi_ar_read_date(wgi_reader *in);
void wgi_ar_warn_if_late(const wgi_reader *in, const ar_tables *tables, int32_t date);
const char *wgi_ar_peek(const wgi_reader *in); /* "" at the end */

/* Reads a new or known name, which is kept as typed, and returns its place among `names`. */
int32_t wgi_ar_declare(wgi_reader *in, wg_rules *rules, const char *what, const char **names,
                       int32_t *count, int32_t most);

/* Reads "4 ca 2 rm home canada greene", as far as it goes. */
void wgi_ar_read_lots(wgi_reader *in, const ar_tables *tables, int32_t side, ar_lots *lots);

/* The second gives militia at sea the home of their port. The first also vets reinforcements. */
void wgi_ar_check_afloat(wgi_reader *in, const ar_tables *tables, int32_t port_cell, ar_lots *lots);
void wgi_ar_give_homes(wgi_reader *in, const ar_tables *tables, int32_t port_cell, ar_lots *lots);

/* map.c */
wg_status wgi_ar_start_map(ar_builder *builder);
wg_status wgi_ar_lay_out_map(ar_builder *builder);
wg_status wgi_ar_fold_map(ar_builder *builder);

/* load.c */
wg_status wgi_ar_read_position(wg_state *state, wgi_text lines, const wgi_keywords *known,
                               bool resumed, wg_error *err);

/* For the core. */
int32_t wgi_ar_town_called(const wg_rules *rules, const char *name);
wg_status wgi_ar_compile(wg_rules *rules, const wgi_sources *sources, wg_error *err);
void wgi_ar_clear(wg_state *state);
wg_status wgi_ar_set_up(wg_state *state, wgi_text scenario, wg_error *err);
wg_status wgi_ar_load(wg_state *state, wgi_text lines, bool resumed, wg_error *err);
void wgi_ar_save(const wg_state *state, wgi_writer *out);
wg_status wgi_ar_check(const wg_state *state, wg_error *err);
uint64_t wgi_ar_hash(const wg_state *state, uint64_t hash);

#endif
