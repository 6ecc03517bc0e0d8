/* The public ways to get rules. */
#ifndef WGI_BUILDER_H
#define WGI_BUILDER_H

#include "core/build/build.h"

/* A builder with the allocator and variants of `rules`, which may be NULL. It needs no freeing. */
wg_builder wgi_builder_like(const wg_rules *rules);

/* A game's variant, shipped or the builder's, or NULL. */
const wg_variant *wgi_builder_find(const wg_builder *builder, const wgi_game *game,
                                   const char *name);

/* Builds rules from the text of a spec, which may be NULL if `scenario` has lines. */
wg_status wgi_build_from(const wg_builder *builder, wgi_arena *scratch, const char *text,
                         wgi_text scenario, wg_rules **out, wg_error *err);

#endif
