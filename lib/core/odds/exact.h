/* The exact chances of an attack's outcomes. */
#ifndef WGI_EXACT_H
#define WGI_EXACT_H

#include "core/odds/survey.h"

/* From the state at `depth`. False if that takes more than `work`, or has no end. */
bool wgi_find_exact_odds(wgi_survey *survey, int32_t depth, int64_t work, wgi_outcomes *outcomes);

#endif
