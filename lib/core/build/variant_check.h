/* Checking a caller's description of a variant before anything relies on it. */
#ifndef WGI_VARIANT_CHECK_H
#define WGI_VARIANT_CHECK_H

#include "core/state/rules.h"

/* Checks a caller's description, and finds its game. */
wg_status wgi_check_variant(const wg_variant *variant, const wgi_game **game, wg_error *err);

/* Copy one of a variant's steps or fields. False if it uses members from a later release. */
bool wgi_variant_step_at(const wg_variant *variant, int32_t index, wg_step *out);
bool wgi_variant_field_at(const wg_variant *variant, int32_t index, wg_field *out);

#endif
