/* A state is the whole of a game: its copies and its saved text go on as it does. */
#ifndef WGI_CONTINUITY_H
#define WGI_CONTINUITY_H

#include "ai/soak/trial.h"

#define WGI_OUTSIDE_FIELDS "so something is kept outside the fields, or an answer varies"

/* Requires that two states which had the same history are alike. `what` names the second. */
bool wgi_require_alike(wgi_trial *trial, const wg_state *a, const wg_state *b, const char *promise,
                       const char *what);

/* A copy that plays on after another has done so gives the same game and the same events. */
bool wgi_check_copies(wgi_trial *trial, const wg_state *state);

/* A view is the same each time, and a loaded state looks, saves and plays on as the original. */
bool wgi_check_saving(wgi_trial *trial, const wg_state *state);

#endif
