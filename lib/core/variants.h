/* Variants' descriptions: checking them, and fitting them into rules that are being built. */
#ifndef WGI_VARIANTS_H
#define WGI_VARIANTS_H

#include "core/rules.h"

/* Checks a caller's description, and finds its game. */
wg_status wgi_check_variant(const wg_variant *variant, const wgi_game **game, wg_error *err);

/* Copy one of a variant's steps or fields. False if it uses members from a later release. */
bool wgi_variant_step_at(const wg_variant *variant, int32_t index, wg_step *out);
bool wgi_variant_field_at(const wg_variant *variant, int32_t index, wg_field *out);

/* Lists the variants that a spec may name: the game's, then those of `callers` that are for it. */
wg_status wgi_list_variants(wg_rules *rules, const wg_variant *const *callers, int32_t count,
                            wg_error *err);

/* A listed variant, or NULL. */
wgi_variant *wgi_find_variant(const wg_rules *rules, const char *name);

/* Once their values are set: orders those that are on, chains their hooks, and configures them. */
wg_status wgi_enable_variants(wg_rules *rules, wgi_arena *scratch, wgi_sources *sources,
                              wg_error *err);

/* Adds the blocks of the variants' choices, after the game's. */
wg_status wgi_number_choices(wg_rules *rules, wg_error *err);

/* Call each variant's `prepare` and `start`. The state has a call. */
void wgi_prepare_variants(wg_state *state);
void wgi_start_variants(wg_state *state);

static inline int32_t wgi_variant_version(const wg_variant *variant)
{
    return wgi_max(variant->version, 1);
}

#endif
