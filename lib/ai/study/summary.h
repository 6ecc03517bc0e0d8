/* Tallies as JSON. wargame-json(5) gives the shapes. */
#ifndef WGI_SUMMARY_H
#define WGI_SUMMARY_H

#include "ai/study/tally.h"
#include "text/json.h"

/* Each writes members of the object that is open. */

void wgi_write_estimate(wgi_json *json, const char *key, wgi_estimate estimate);
void wgi_write_seed(wgi_json *json, uint64_t seed);

/* What was played, with the title of each measure; or only the rules, if there are no games. */
void wgi_write_terms(wgi_json *json, const wg_rules *rules, const wg_match *terms, int32_t games);

void wgi_write_measures(wgi_json *json, const wg_match *terms, const wgi_tally *tally);

/* A whole summary, as wg_match_summary gives it. */
size_t wgi_give_summary(const wg_rules *rules, const wg_match *terms, const wgi_tally *tally,
                        char *buf, size_t capacity);

#endif
