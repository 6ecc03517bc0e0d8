/*
 * Numbers for the rules of variants that can cause effects, so that a saved step can cite one.
 * There are few to give, so they go to each variant's first rule, then to each second, and so on.
 */
#include <string.h>

#include "games/1776/rules/rules.h"

const char *wgi_ar_rule_cited(const wg_rules *rules, int32_t citation)
{
    int32_t number = 0;
    for (int32_t place = 0; place < citation; place++) {
        for (wgi_variant *const *on = rules->on; *on != NULL; on++) {
            const bool may_cause = (*on)->is_callers || !(*on)->keeps_its_place;
            if (may_cause && place < (*on)->rule_ids.count && ++number == citation)
                return (*on)->rule_ids.at[place];
        }
    }
    return NULL;
}

/* A rule that has no number gives way to the first of the variant that is causing the effect. */
int32_t wgi_ar_citation_of(const wg_state *state, const char *rule)
{
    int32_t first = 0;
    for (int32_t citation = 1; citation < AR_CITATIONS; citation++) {
        const char *cited = wgi_ar_rule_cited(state->rules, citation);
        if (cited == NULL)
            break;
        if (strcmp(cited, rule) == 0)
            return citation;
        if (strcmp(cited, state->call->causer->first_rule) == 0)
            first = citation;
    }
    return first;
}
