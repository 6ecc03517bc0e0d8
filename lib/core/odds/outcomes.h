/* The outcomes of an attack as players tell them apart, each with its chance. */
#ifndef WGI_OUTCOMES_H
#define WGI_OUTCOMES_H

#include "core/odds/fraction.h"
#include "core/odds/walk.h"

typedef struct wgi_toll {
    int32_t counts[2][WGI_COUNTS]; /* by side */
} wgi_toll;

typedef struct wgi_outcome {
    struct wgi_outcome *next;
    wgi_toll toll;
    const char *text;
    wgi_fraction chance;
    void *node;         /* that stands for it, while exact odds are found */
    int32_t trials;     /* that came to it, in an estimate */
    int64_t billionths; /* its chance, once they are in order */
} wgi_outcome;

/* A zeroed one is empty. */
typedef struct wgi_outcomes {
    wgi_outcome *first;
    wgi_index *index;
    int32_t trials; /* 0 if the chances are exact */
} wgi_outcomes;

/* What has happened between two positions. */
wgi_toll wgi_toll_of(const wg_state *before, const wg_state *after);

/* Finds an outcome or adds it; or gives NULL. With a `text` of "" the toll is put into words. */
wgi_outcome *wgi_outcome_for(wgi_walk *walk, wgi_outcomes *outcomes, const wgi_toll *toll,
                             const char *text);

/* Writes the members "exact", "trials", "sides" and "outcomes", with the likeliest first. */
void wgi_json_outcomes(wgi_walk *walk, wgi_json *json, wgi_outcomes *outcomes);

#endif
