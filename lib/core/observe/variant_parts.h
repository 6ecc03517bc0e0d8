/* The fields and steps of variants, in the form "planes". */
#ifndef WGI_VARIANT_PARTS_H
#define WGI_VARIANT_PARTS_H

#include "core/observe/plane_plan.h"

wgi_variant_parts *wgi_find_variant_parts(wg_observer *observer,
                                          const wg_observer *like); /* NULL: no memory */

/* Pictures are added first, then the rest. */
void wgi_add_variant_parts(wg_observer *observer, wgi_variant_parts *parts, bool pictures);
void wgi_observe_variant_parts(const wgi_variant_parts *parts, const wgi_flip *flip,
                               const wg_state *state, const wgi_observation *out);
void wgi_permute_variant_parts(const wg_observer *observer, const wgi_variant_parts *parts,
                               const wgi_flip *flip, int32_t *from);

#endif
