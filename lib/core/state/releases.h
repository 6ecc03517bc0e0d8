/* Telling callers when their variants are no longer in use. */
#ifndef WGI_RELEASES_H
#define WGI_RELEASES_H

#include <wargame/variant.h>

#include "base/compiler.h"

/* A counted list of variants' `release` callbacks, which a builder shares with its rules. */
typedef struct wgi_releases wgi_releases;

/* Puts a variant at the head of a list, if it asks to be released. False if memory ran out. */
bool wgi_releases_add(wgi_releases **list, const wg_allocator *allocator,
                      const wg_variant *variant);

/* Both take NULL, the empty list. A callback runs when no list that contains it is held. */
wgi_releases *wgi_releases_hold(wgi_releases *list);
void wgi_releases_drop(wgi_releases *list);

#endif
