/*
 * The part of an observation that the map fixes. It is drawn once, when the rules are built, and
 * kept as runs of planes: sets of bits where a long plane's values are 0 and 1, and otherwise
 * bytes.
 */
#ifndef WGI_BACKDROP_H
#define WGI_BACKDROP_H

#include "core/rules.h"

/* Needs the planes to be laid out. False: no memory. */
bool wgi_prepare_backdrop(wg_rules *rules);

/* Writes a whole observation: the map, and 0 elsewhere. */
void wgi_paint_backdrop(const wg_rules *rules, uint8_t *out);

#endif
