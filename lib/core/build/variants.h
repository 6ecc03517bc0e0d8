/* Fitting variants into rules that are being built. */
#ifndef WGI_VARIANTS_H
#define WGI_VARIANTS_H

#include "core/state/rules.h"

/* Lists the variants that a spec may name: the game's, then those of `callers` that are for it. */
wg_status wgi_list_variants(wg_rules *rules, const wg_variant *const *callers, int32_t count,
                            wg_error *err);

/* Once their values are set: orders those that are on, chains their hooks, and configures them. */
wg_status wgi_enable_variants(wg_rules *rules, wgi_arena *scratch, wgi_sources *sources,
                              wg_error *err);

/* The lines that the game's own variants that are off would define, each with its first value. */
wg_status wgi_define_dormant(const wg_rules *rules, wgi_arena *scratch, wgi_text *out,
                             wg_error *err);

/* Adds the blocks of the variants' choices, after the game's. */
wg_status wgi_number_choices(wg_rules *rules, wg_error *err);

/* Makes the rules' table of steps: the game's, then those of each variant that is on. */
wg_status wgi_gather_steps(wg_rules *rules, wg_error *err);

/* Gives the fields of the variants that are on their places, from `*offset`, and moves it on. */
wg_status wgi_fields_lay_out(wg_rules *rules, size_t *offset, wg_error *err);

/* Call each variant's `prepare` and `start`. The state has a call. */
void wgi_prepare_variants(wg_state *state);
void wgi_start_variants(wg_state *state);

#endif
