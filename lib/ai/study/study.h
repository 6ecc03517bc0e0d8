/* The inside of a wg_study. */
#ifndef WGI_STUDY_H
#define WGI_STUDY_H

#include "ai/study/tally.h"
#include "base/memory.h"

typedef struct wgi_row {
    const char *variant; /* the options that amend the base; "" for the base itself */
    wg_rules *rules;
    wgi_tally tally;
} wgi_row;

struct wg_study {
    wgi_arena arena; /* holds all of this but the rules, and the struct itself */
    wgi_row *rows;
    const char **left_out;
    int32_t row_count, left_out_count;

    /* Of the last play. Its only pointers in use are to `bots`. */
    wg_match terms;
    char bots[2][128];
};

#endif
