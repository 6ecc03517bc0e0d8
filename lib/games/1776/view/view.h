/* What a viewer may see, for views and observations; and the views themselves. */
#ifndef WGI_AR_VIEW_H
#define WGI_AR_VIEW_H

#include "games/1776/rules/rules.h"

bool wgi_ar_sees_all(const wg_state *state, int32_t viewer);

/* The pending step of the game's, or NULL if the viewer may not know it. */
const wgi_step *wgi_ar_visible_step(const wg_state *state, int32_t viewer);

/* The side that controls a town, as far as the viewer can tell; or AR_NONE. */
int32_t wgi_ar_visible_owner(const wg_state *state, int32_t viewer, int32_t cell);

/* Whether a concealed group is the first of a stack. Reinforcements at sea are not seen at all. */
bool wgi_ar_opens_stack(const wg_state *state, const ar_group *group);

/* Unpicks `shown`, a copy of the group. Returns 1 if it then merges with the next group, or 0. */
int32_t wgi_ar_hide_pick(const ar_group *group, ar_group *shown);

/* Adds one of the terms of victory to a list. */
void wgi_ar_write_condition(const wg_rules *rules, const ar_condition *condition, wgi_writer *out);

/* For the core. */
void wgi_ar_resample(wg_state *state, int32_t viewer, wg_rng *rng);
void wgi_ar_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
void wgi_ar_view_info(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_ar_view(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_ar_legend(const wg_rules *rules, wgi_json *json);
void wgi_ar_primer(const wg_rules *rules, wgi_json *json);
void wgi_ar_view_map_edges(const wg_state *state, wgi_json *json);
void wgi_ar_view_edges(const wg_state *state, wgi_json *json);
void wgi_ar_reach(const wg_state *state, const wgi_step *step, wgi_paths *paths);
wg_action wgi_ar_step_to(const wg_state *state, const wgi_step *step, int32_t cell);
int32_t wgi_ar_marching_from(const wg_state *state, const wgi_step *step);
extern const wgi_query wgi_ar_queries[3];

#endif
