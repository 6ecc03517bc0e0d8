/* All the keywords that a scenario may have: the core's, the variants' and the game's. */
#ifndef WGI_LANGUAGE_H
#define WGI_LANGUAGE_H

#include "core/state/rules.h"

/* The rules must have their list of variants. `core` ends with NULL. */
wg_status wgi_gather_language(const wg_rules *rules, wgi_arena *scratch,
                              const wgi_keywords *const *core, wgi_language *out, wg_error *err);

/* Whether a list is fit for a variant's `keywords`. */
bool wgi_are_keywords(const char *list);

/* Whether a line starts with one of a variant's keywords. */
bool wgi_has_keyword(const wg_variant *variant, const wgi_line *line);

#endif
