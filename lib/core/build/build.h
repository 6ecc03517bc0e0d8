/* Building rules. */
#ifndef WGI_BUILD_H
#define WGI_BUILD_H

#include "core/build/spec.h"

struct wg_builder {
    wg_allocator allocator;
    wgi_arena scenario_arena;
    wgi_text scenario; /* no lines unless the caller gave one */
    const wg_variant *variants[WGI_MAX_CALLERS_VARIANTS];
    int32_t variant_count;
    wgi_releases *releases;
};

/* Builds rules on `scenario`, or on the one that the spec names if that has no lines. */
wg_status wgi_build(const wg_builder *builder, wgi_arena *scratch, const wgi_spec *spec,
                    wgi_text scenario, wg_rules **out, wg_error *err);

/* A builder with the allocator and variants of `rules`, which may be NULL. It needs no freeing. */
wg_builder wgi_builder_like(const wg_rules *rules);

/* A game's variant, shipped or the builder's, or NULL. */
const wg_variant *wgi_builder_find(const wg_builder *builder, const wgi_game *game,
                                   const char *name);

/* Builds rules from the text of a spec, which may be NULL if `scenario` has lines. */
wg_status wgi_build_from(const wg_builder *builder, wgi_arena *scratch, const char *text,
                         wgi_text scenario, wg_rules **out, wg_error *err);

#endif
