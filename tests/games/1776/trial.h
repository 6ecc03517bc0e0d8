/* Setting up and playing a position of 1776 on the blank board of the cases. */
#ifndef TESTS_GAMES_1776_TRIAL_H
#define TESTS_GAMES_1776_TRIAL_H

#include "support/test.h"

/* The rules are the trial's own. Chance waits to be told, and forced choices make themselves. */
typedef struct {
    wg_rules *rules;
    wg_state *state;
    json_t *events; /* those that the referee has heard */
} ar_trial;

/* Adds scenario lines to the blank board. */
ar_trial ar_set_up(const char *lines, ...) PRINTF_LIKE(1, 2);
void ar_clear_away(ar_trial *trial);

/* Plays an action, by its text. */
void ar_play(ar_trial *trial, const char *action, ...) PRINTF_LIKE(2, 3);

/* The first event of a type, which must have been heard. The trial owns it. */
const json_t *ar_event(const ar_trial *trial, const char *type);

/* How many units of a side and kind a view lists. */
int ar_count(const json_t *view, int side, const char *kind);

#endif
