/* What a front end is shown, and what it may ask. */
#ifndef WGI_TB_VIEW_H
#define WGI_TB_VIEW_H

#include "games/travelbattle/rules/rules.h"

void wgi_tb_write_piece(const wg_state *state, int32_t piece, wgi_writer *out);
int32_t wgi_tb_selected_piece(const wg_state *state);
void wgi_tb_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
void wgi_tb_view_info(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_tb_view(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_tb_view_places(const wg_state *state, const char *key, tb_set pieces, wgi_json *json);

/* names.c */
void wgi_tb_write_kind(const char *kind, wgi_writer *out);
bool wgi_tb_write_name(const wg_rules *rules, const char *key, const char *id, wgi_writer *out);
const char *wgi_tb_place_name(const wg_rules *rules, int32_t cell);

/* For the player to act, in words that fit no other piece: "the second line infantry at e4". */
void wgi_tb_write_the_piece(const wg_state *state, int32_t piece, wgi_writer *out);

/* A piece's "title" and "notes". */
void wgi_tb_view_words(const wg_state *state, int32_t viewer, int32_t piece, bool is_ready,
                       wgi_json *json);

void wgi_tb_finish_note(const wg_state *state, wg_action action, bool is_last, wgi_note *note);
void wgi_tb_legend(const wg_rules *rules, wgi_json *json);
void wgi_tb_primer(const wg_rules *rules, wgi_json *json);
wg_status wgi_tb_answer_deployment(const wg_state *state, int32_t viewer, wgi_reader *in,
                                   wgi_json *json);
extern const wgi_query wgi_tb_queries[6];

#endif
