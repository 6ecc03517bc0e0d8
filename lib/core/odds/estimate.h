/* The chances of an attack's outcomes, as the shares of seeded trials. */
#ifndef WGI_ESTIMATE_H
#define WGI_ESTIMATE_H

#include "core/odds/survey.h"

/* From the state at `depth`. Unless the settings say how many trials, they take about `work`. */
void wgi_estimate_odds(wgi_survey *survey, int32_t depth, int64_t work,
                       const wg_odds_settings *settings, wgi_outcomes *outcomes);

#endif
