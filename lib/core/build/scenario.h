/* The lines of a scenario that are the same for every game. */
#ifndef WGI_SCENARIO_H
#define WGI_SCENARIO_H

#include "core/state/rules.h"

/* Finds the game that a scenario's `game` line names. */
wg_status wgi_scenario_game(wgi_text scenario, const wgi_game **out, wg_error *err);

/* Splits a built-in text. Its lines are numbered as `at_line`, where it is included. */
wg_status wgi_split_part(wgi_arena *arena, const wgi_file *part, int32_t at_line, wgi_text *out,
                         wg_error *err);

/* Makes a copy of a scenario with its `include` lines written out, and its edits carried out. */
wg_status wgi_expand_scenario(wgi_ledger *ledger, wgi_text scenario, wgi_sources *sources,
                              wg_error *err);

/* Keeps its text and titles with the rules, and strikes the lines that it has read. */
wg_status wgi_open_scenario(wg_rules *rules, wgi_text scenario, wg_error *err);

extern const wgi_keywords wgi_title_keywords, wgi_side_name_keywords;

/* Moves the lines that start with any variant's keyword out of a scenario. */
wg_status wgi_take_variant_lines(const wg_rules *rules, wgi_arena *scratch, wgi_text scenario,
                                 wgi_text *out, wg_error *err);

/* Hands those lines to the variants that are on. The state has a call. */
wg_status wgi_read_variant_lines(wg_state *state, wgi_arena *scratch, wgi_text lines);

/* Reads and strikes any `side-names` lines, the variants' too. The last one stands. */
wg_status wgi_take_side_names(wg_rules *rules, const wgi_sources *sources, wg_error *err);

#endif
