/* Whether two rules can share the rows of a batch or a search. */
#ifndef WGI_LIKENESS_H
#define WGI_LIKENESS_H

#include <stdbool.h>

#include <wargame/ai.h>

bool wgi_is_same_game(const wg_rules *one, const wg_rules *other);

/* The name of the first plane of wg_state_observe that they lay out differently, or NULL. */
const char *wgi_unlike_plane(const wg_rules *one, const wg_rules *other);

#endif
