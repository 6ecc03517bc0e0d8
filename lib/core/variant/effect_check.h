/* Holding effects to what their game says of them. */
#ifndef WGI_EFFECT_CHECK_H
#define WGI_EFFECT_CHECK_H

#include "core/variant/context.h"

const wgi_effect_kind *wgi_effect_kind_of(const wg_state *state, int32_t type);

/* Gives the members outside a set the values that mean "unused", and fills in the size. */
void wgi_keep_members(wg_effect *effect, uint32_t members);

/* These fail the call in progress, and name the context's variant, if they return false. */

/* Copies an effect that a variant would cause. */
bool wgi_copy_effect(const wg_context *context, const wg_effect *given, wg_effect *out);

bool wgi_is_amendment_allowed(const wg_context *context, const wg_effect *original,
                              const wg_effect *amended);

#endif
