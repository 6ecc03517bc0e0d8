/* A balance study: one scenario, played as it stands and with each of some changes. */
#ifndef STUDY_H
#define STUDY_H

#include <jansson.h>

#include "common/bots.h"
#include "common/loader.h"
#include "common/statistics.h"

enum measure {
    SIDE_0_WINS,
    SIDE_1_WINS,
    DRAWS,
    CUT_SHORT,
    DECISIONS,
    BOT_A_WINS, /* from here on, only if the bots differ */
    BOT_B_WINS,
    BOT_A_SCORE,
    MEASURES
};

struct trial {
    char *variant; /* what is added to the spec; "" for the base */
    wg_rules *rules;
    struct estimate level[MEASURES];
    struct estimate change[MEASURES]; /* from the base */
    int games_changed; /* that differ from the base's in any action, or in result or score */
};

struct study {
    struct series series;
    struct trial *trials; /* the first is the base */
    int trial_count;
    json_t *left_out; /* the names of the variants that the scenario refuses */
};

/* ---- plan.c --------------------------------------------------------------------------------- */

/* Takes ownership of `base`, even on failure. With no --variant, every variant is tried. */
bool plan_trials(struct study *study, wg_rules *base, const struct loader *loader,
                 const struct options *options);
void study_close(struct study *study);

/* ---- study.c -------------------------------------------------------------------------------- */

bool run_trials(struct study *study);
int measure_count(const struct study *study);

/* 100 for a rate, which people read as a percentage, and otherwise 1. */
double scale_of(enum measure measure);

/* Each is for the caller to free. */
char *measure_title(const struct study *study, enum measure measure);
char *series_caption(const struct study *study);

/* ---- report.c and plot.c -------------------------------------------------------------------- */

void print_study_table(const struct study *study);
void print_study_json(const struct study *study);
void print_study_csv(const struct study *study);
char *draw_study(const struct study *study);

#endif
