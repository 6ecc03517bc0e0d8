/* Specs: GAME[:SCENARIO][+VARIANT[=VALUE]]... */
#ifndef WGI_SPEC_H
#define WGI_SPEC_H

#include "core/state/rules.h"

#define WGI_MAX_SPEC_BYTES 2048

/* A spec in its parts, in lower case and without blanks. */
typedef struct wgi_spec {
    const wgi_game *game;
    const char *scenario; /* NULL if it names none */
    const char *options;  /* what follows the first "+", or NULL */
    int32_t options_column;
    const char *base_options; /* of rules that `options` amend, or NULL */
} wgi_spec;

wg_status wgi_split_spec(wgi_arena *arena, const char *text, wgi_spec *out, wg_error *err);

/* Lays more options over a spec's own. Their columns count from their own start. */
wg_status wgi_amend_spec(wgi_arena *arena, const char *options, wgi_spec *spec, wg_error *err);

/*
 * Settles every variant's values and every parameter, and spells the rules' canonical spec. The
 * game's defaults give way to the scenario's `option` and `needs` lines, which are struck; those to
 * any base's options; those to presets; and those to what `spec` names itself.
 */
wg_status wgi_settle_options(wg_rules *rules, wgi_arena *scratch, wgi_text scenario,
                             const wgi_spec *spec, wg_error *err);

extern const wgi_keywords wgi_option_keywords;

#endif
