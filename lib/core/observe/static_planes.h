/*
 * The part of an observation that the map fixes. It is drawn once, when the rules are built, and
 * kept as runs of planes: sets of bits where a long plane's values are 0 and 1, and otherwise
 * bytes.
 */
#ifndef WGI_STATIC_PLANES_H
#define WGI_STATIC_PLANES_H

#include "core/state/rules.h"

/* Needs the planes to be laid out. False: no memory. */
bool wgi_prepare_static_planes(wg_rules *rules);

/* Writes a whole observation: the map, and 0 elsewhere. */
void wgi_paint_static_planes(const wg_rules *rules, uint8_t *out);

#endif
