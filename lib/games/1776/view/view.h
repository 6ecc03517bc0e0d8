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

/* names.c. The first is as "Continental" or "Continentals", and the second as "4 Continentals". */
const char *wgi_ar_kind_noun(int32_t kind, int32_t count);
void wgi_ar_write_count(wgi_writer *out, int32_t kind, int32_t count);

/* These write a list such as "4 Continentals, 1 supply unit and Greene". */
void wgi_ar_write_units(wgi_writer *out, const wg_state *state, int32_t cell, int32_t filter);
void wgi_ar_write_lots(wgi_writer *out, const ar_lots *lots);

const char *wgi_ar_joint(int32_t at, int32_t count); /* what comes before an item of a list */
void wgi_ar_write_area(wgi_writer *out, const char *id);
extern const char *const wgi_ar_card_titles[WG_AR_CARDS];

/* cards.c. The first writes what a card does for the attacker, or for the defender. */
void wgi_ar_write_tactics(wgi_writer *out, const ar_tables *tables, int32_t card, bool attacks);
void wgi_ar_json_cards(const ar_tables *tables, wgi_json *json);

/* piece_words.c: a piece's `title` and `notes`. */
void wgi_ar_json_group_words(const wg_state *state, const ar_group *group, bool lacks_supply,
                             wgi_json *json);
void wgi_ar_json_stack_words(const wg_state *state, int32_t cell, const wg_ar_sign *sign,
                             wgi_json *json);

/* Has a bit set wherever a group differs from another of its kind that could be picked. */
ar_group wgi_ar_differences(const ar_force *force, const ar_group *group);

void wgi_ar_annotate_done(const wg_state *state, const wgi_step *step, wgi_note *note);

/* For the core. */
const char *wgi_ar_place_name(const wg_rules *rules, int32_t cell);
bool wgi_ar_write_name(const wg_rules *rules, const char *key, const char *id, wgi_writer *out);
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
