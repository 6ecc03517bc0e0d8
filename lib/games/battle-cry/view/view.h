/* What a viewer of Battle Cry sees, may ask, and cannot know. */
#ifndef WGI_BC_VIEW_H
#define WGI_BC_VIEW_H

#include "games/battle-cry/tables.h"

void wgi_bc_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
void wgi_bc_view_info(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_bc_view(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_bc_view_edges(const wg_state *state, wgi_json *json);

void wgi_bc_resample(wg_state *state, int32_t viewer, wg_rng *rng);

/* An array of names[n] for each bit n of a set. */
void wgi_bc_view_names(wgi_json *json, const char *key, uint32_t bits, const char *const *names);

/* names.c */
void wgi_bc_write_card(const bc_tables *tables, int32_t card, wgi_writer *out);
void wgi_bc_write_kind(const char *kind, wgi_writer *out);
bool wgi_bc_write_name(const wg_rules *rules, const char *key, const char *id, wgi_writer *out);
const char *wgi_bc_place_name(const wg_rules *rules, int32_t cell);

/* A piece's "title" and "notes", and its "barred" if it has a mark that it cannot use. */
void wgi_bc_view_words(const wg_state *state, int32_t viewer, int32_t id, wgi_json *json);

void wgi_bc_finish_note(const wg_state *state, wg_action action, bool is_last, wgi_note *note);

/* What a card does, whoever holds it. */
void wgi_bc_explain_card(const bc_tables *tables, int32_t index, wgi_writer *out);

void wgi_bc_legend(const wg_rules *rules, wgi_json *json);
void wgi_bc_primer(const wg_rules *rules, wgi_json *json);
extern const wgi_query wgi_bc_queries[5];

#endif
