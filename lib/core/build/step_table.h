/* The rules' table of the kinds of step. */
#ifndef WGI_STEP_TABLE_H
#define WGI_STEP_TABLE_H

#include "core/state/rules.h"

/* Makes the rules' table of steps: the game's, then those of each variant that is on. */
wg_status wgi_gather_steps(wg_rules *rules, wg_error *err);

#endif
