/* Checking that a state is one that play could reach. */
#ifndef WGI_CHECK_H
#define WGI_CHECK_H

#include "core/play/locate_fault.h"
#include "core/play/step_check.h"

/* Runs the checks of the core, the game and the variants. The state needs a call if any is on. */
wg_status wgi_state_check(const wg_state *state, wg_error *err);

#endif
