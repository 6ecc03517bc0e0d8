/* What players see of a game of 1815, and what they can ask. */
#ifndef WGI_W15_VIEW_H
#define WGI_W15_VIEW_H

#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"

/* view.c */
void wgi_w15_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
void wgi_w15_view_info(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_w15_view(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_w15_view_map_edges(const wg_state *state, wgi_json *json);
int32_t wgi_w15_selected_piece(const wg_state *state);
bool wgi_w15_is_declaring(const wg_state *state);

/* names.c */
wg_status wgi_w15_name_pieces(wg_rules *rules, wg_error *err);
const char *wgi_w15_place_name(const wg_rules *rules, int32_t cell);
bool wgi_w15_write_name(const wg_rules *rules, const char *key, const char *id, wgi_writer *out);
int32_t wgi_w15_count(wgi_set pieces);
void wgi_w15_write_ids(const wg_state *state, wgi_set pieces, wgi_writer *out);

/* "Foy, Piré and Bachelu", or after the `most` that are named, "and 2 more". */
void wgi_w15_write_names(const wg_rules *rules, wgi_set pieces, int32_t most, wgi_writer *out);

/* action_labels.c */
void wgi_w15_write_odds(const wg_state *state, const w15_attack *attack, wgi_writer *out);

/* endings.c */
void wgi_w15_note_stop(const wg_state *state, const wgi_step *step, wgi_note *note);
void wgi_w15_note_end_of_movement(const wg_state *state, const wgi_step *step, wgi_note *note);
void wgi_w15_note_end_of_declaring(const wg_state *state, wgi_note *note);
void wgi_w15_note_end_of_advance(const wg_state *state, const wgi_step *step, wgi_note *note);
void wgi_w15_warn_of_left_out(const wg_state *state, const wgi_step *step, wgi_note *note);

/* piece_notes.c: `seen` is the piece as the viewer knows it. */
void wgi_w15_view_notes(const wg_state *state, int32_t viewer, int32_t id, const w15_piece *seen,
                        wgi_json *json);

/* primer.c */
void wgi_w15_primer(const wg_rules *rules, wgi_json *json);

/* queries.c */
extern const wgi_query wgi_w15_queries[6];
void wgi_w15_reach(const wg_state *state, const wgi_step *step, wgi_paths *paths);
wg_action wgi_w15_step_to(const wg_state *state, const wgi_step *step, int32_t cell);
int32_t wgi_w15_marching_from(const wg_state *state, const wgi_step *step);

/* resample.c */
void wgi_w15_resample(wg_state *state, int32_t viewer, wg_rng *rng);
bool wgi_w15_has_secrets(const wg_state *state);

#endif
