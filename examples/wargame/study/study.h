/* A match or a balance study: the library plays and measures it, and these files show it. */
#ifndef STUDY_H
#define STUDY_H

#include "common/bots.h"
#include "common/fetch.h"
#include "common/loader.h"
#include "study/playing.h"

struct study {
    struct bot_pair bots;
    wg_match terms;
    int variant_count, row; /* as wg_study_new and wg_study_summary take them */
    struct playing playing;
    wg_rules *rules;
    json_t *summary; /* after Ctrl-C, only of what was finished */
};

/* Reads --bots, --games, --seed and --threads. */
bool read_terms(struct study *study, const struct options *options, const char *default_bots,
                int default_games);

/* Plays the study and reports on it. Returns the exit status. */
int run_study(struct study *study, const struct options *options, const struct loader *loader,
              bool (*report)(const struct study *study, const struct options *options));

struct estimate {
    double value, low, high;
    bool excludes_zero;
};

/* A row's measure, or its change. For people, a rate is a percentage. */
struct estimate estimate_at(const json_t *row, const char *key, bool of_change,
                            enum audience audience);
bool is_rate(const char *key);

/* Each is for the caller to free. */
char *study_caption(const struct study *study);
char *draw_study(const struct study *study);

/* The columns that the rows' names take. */
int names_width(const struct study *study, int least, int most);

void print_study_table(const struct study *study);
void print_study_csv(const struct study *study);

#endif
