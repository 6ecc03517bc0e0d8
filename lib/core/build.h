/* Building rules. */
#ifndef WGI_BUILD_H
#define WGI_BUILD_H

#include "core/spec.h"

struct wg_builder {
    wg_allocator allocator;
    wgi_arena scenario_arena;
    wgi_text scenario; /* no lines unless the caller gave one */
    const wg_variant *variants[WGI_MAX_CALLERS_VARIANTS];
    int32_t variant_count;
    wgi_loan *loans;
};

/* A builder, which needs no freeing, with the allocator and variants of `rules`, or of none. */
wg_builder wgi_builder_like(const wg_rules *rules);

/* A game's variant, shipped or the builder's, or NULL. */
const wg_variant *wgi_builder_find(const wg_builder *builder, const wgi_game *game,
                                   const char *name);

/* Builds rules on `scenario`, or on the one that the spec names if that has no lines. */
wg_status wgi_build(const wg_builder *builder, wgi_arena *scratch, const wgi_spec *spec,
                    wgi_text scenario, wg_rules **out, wg_error *err);

#endif
