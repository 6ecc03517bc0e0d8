/* Counting the events that cite each variant, which shows up one that never came into play. */
#ifndef WGI_CITATIONS_H
#define WGI_CITATIONS_H

#include <wargame/variant.h>

int32_t wgi_count_variants_on(const wg_rules *rules);

/* Adds to `counts`, in the order of wg_rules_variant. `events` is a JSON array. */
void wgi_count_citations(const wg_rules *rules, const char *events, int64_t *counts);

#endif
