/* A summary of odds, as tables that fit a screen. */
#ifndef ODDS_TABLES_H
#define ODDS_TABLES_H

#include <jansson.h>
#include <wargame.h>

/* `odds` is a summary from fetch_odds. */
void print_odds(const wg_rules *rules, const json_t *odds);

#endif
