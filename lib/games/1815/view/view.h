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

/* action_labels.c */
void wgi_w15_view_open_attack(const wg_state *state, const wgi_step *step, wgi_json *json);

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
