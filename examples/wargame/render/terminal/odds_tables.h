/* The exact odds of an action, as tables for people. */
#ifndef ODDS_TABLES_H
#define ODDS_TABLES_H

#include <jansson.h>
#include <wargame.h>

/* `odds` is from fetch_odds. */
void print_odds(const wg_rules *rules, const json_t *odds);

#endif
