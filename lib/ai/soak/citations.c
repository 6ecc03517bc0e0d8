#include "ai/soak/citations.h"

#include <string.h>

#include "text/names.h"

int32_t wgi_count_variants_on(const wg_rules *rules)
{
    int32_t count = 0;
    while (wg_rules_variant(rules, count) != NULL)
        count++;
    return count;
}

/* `cited` is inside a JSON array of ids. */
static bool cites(const char *cited, const wg_variant *variant)
{
    while (*cited == '"' && variant->rules != NULL) {
        const size_t length = strcspn(++cited, "\"");
        if (wgi_count_word(variant->rules, cited, length) > 0)
            return true;
        cited += length + 1;
        cited += *cited == ',';
    }
    return false;
}

void wgi_count_citations(const wg_rules *rules, const char *events, int64_t *counts)
{
    static const char citing[] = "\"rules\":[";
    for (const char *cited = events; (cited = strstr(cited, citing)) != NULL;) {
        cited += sizeof citing - 1;
        const wg_variant *variant;
        for (int32_t at = 0; (variant = wg_rules_variant(rules, at)) != NULL; at++)
            counts[at] += cites(cited, variant);
    }
}
