/* The layout of observations: the game's planes, then the core's, then each variant's. */
#ifndef WGI_PLANES_H
#define WGI_PLANES_H

#include "core/state/rules.h"

/* Lays out the planes, while rules are built. */
wg_status wgi_lay_out_planes(wg_rules *rules, wg_error *err);

#endif
