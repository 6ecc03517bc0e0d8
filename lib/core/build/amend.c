/* Building rules again, with other options. */
#include <string.h>

#include "core/build/build.h"
#include "text/document.h"

wg_status wg_rules_amend(const wg_rules *rules, const char *options, wg_rules **out, wg_error *err)
{
    if (rules == NULL || options == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    wg_builder builder = {.allocator = rules->arena.allocator, .releases = rules->releases};
    for (int32_t at = 0; at < rules->variant_count; at++)
        if (rules->variants[at].is_callers)
            builder.variants[builder.variant_count++] = rules->variants[at].original;

    wgi_arena scratch = {.allocator = builder.allocator};
    wgi_spec spec = {0};
    wgi_document scenario = {0};
    wg_status status = wgi_split_spec(&scratch, rules->spec, &spec, err);
    if (status == WG_OK)
        status = wgi_amend_spec(&scratch, options, &spec, err);
    if (status == WG_OK && !rules->is_shipped)
        status = wgi_open_document(&scratch, rules->scenario_text, strlen(rules->scenario_text),
                                   WG_TEXT_SCENARIO, &scenario, err);
    if (status == WG_OK)
        status = wgi_build(&builder, &scratch, &spec, scenario.text, out, err);
    wgi_arena_free(&scratch);
    return status;
}
