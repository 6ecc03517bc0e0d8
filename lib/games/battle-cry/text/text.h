/* Reading Battle Cry's lines. wargame-battle-cry(5) describes them. */
#ifndef WGI_BC_TEXT_H
#define WGI_BC_TEXT_H

#include "games/battle-cry/position.h"

/* The passes of a scenario. The last is read with the wg_state, the others with the wg_rules. */
enum {
    BC_TABLES_PASS,
    BC_MAP_PASS,
    BC_PIECES_PASS
};

typedef void bc_line_reader(void *self, wgi_reader *in);

static inline bc_tables *bc_tables_in(void *rules)
{
    return ((wg_rules *)rules)->tables;
}

/* tables.c */
bc_line_reader wgi_bc_read_board, wgi_bc_read_box, wgi_bc_read_kind, wgi_bc_read_generals,
    wgi_bc_read_marker_kind, wgi_bc_read_terrain, wgi_bc_read_unfordable;

void wgi_bc_read_rule(wg_rules *rules, wgi_reader *in, const char **rule); /* after any "by" */

/* Finds the entry that a line names, or adds one. Returns whether it is new. */
bool wgi_bc_find_or_add(wg_rules *rules, wgi_reader *in, const char **names, int32_t *count,
                        int32_t capacity, int32_t *index);

/* cards.c and dice.c: the standard entries, the lines, and what is worked out after the last. */
void wgi_bc_start_cards(bc_tables *tables);
void wgi_bc_start_faces(bc_tables *tables);
bc_line_reader wgi_bc_read_order_card, wgi_bc_read_card, wgi_bc_read_deck, wgi_bc_read_face,
    wgi_bc_read_die;
int32_t wgi_bc_read_card_name(const bc_tables *tables, wgi_reader *in);
wg_status wgi_bc_pair_cards(bc_tables *tables, wgi_text scenario, wg_error *err);
void wgi_bc_weigh_dice(bc_tables *tables);

/* map.c */
bc_line_reader wgi_bc_read_row, wgi_bc_read_hexes, wgi_bc_read_sides, wgi_bc_read_place,
    wgi_bc_read_objective;

/* Makes the grid and the lines of sight, before the map is read. */
wg_status wgi_bc_lay_out_board(wg_rules *rules, wgi_text scenario, wg_error *err);

/* Checks the map and folds it into sets, after it is read. */
wg_status wgi_bc_fold_map(wg_rules *rules, wgi_text scenario, wg_error *err);

/* Reads the name of a terrain or a kind, of which `variant` brings more. */
int32_t wgi_bc_read_defined(wgi_reader *in, const char *what, const char *const *names,
                            int32_t count, const char *variant);

/* Reads one or more directions, as bits. */
uint8_t wgi_bc_read_directions(wgi_reader *in, const wgi_grid *grid);

/* spelling.c */
extern const wgi_cell_spelling wgi_bc_spelling;
wgi_label wgi_bc_label(int32_t x, int32_t y);

/* load.c */
bc_line_reader wgi_bc_read_unit, wgi_bc_read_general, wgi_bc_read_fieldworks, wgi_bc_read_marker,
    wgi_bc_read_hand, wgi_bc_read_discards, wgi_bc_read_flags;

wg_status wgi_bc_load(wg_state *state, wgi_text lines, bool resumed, wg_error *err);

/* scenario.c */
extern const wgi_keywords *const wgi_bc_keywords[];
wg_status wgi_bc_compile(wg_rules *rules, const wgi_sources *sources, wg_error *err);
wg_status wgi_bc_set_up(wg_state *state, wgi_text scenario, wg_error *err);

/* save.c */
void wgi_bc_save(const wg_state *state, wgi_writer *out);
uint64_t wgi_bc_hash(const wg_state *state, uint64_t hash);
extern const char *const wgi_bc_mark_names[8];

/* check.c */
wg_status wgi_bc_check(const wg_state *state, wg_error *err);

#endif
