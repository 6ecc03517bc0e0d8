#include "ai/search/settings.h"

#include "base/error.h"
#include "base/memory.h"

#define MAX_RULES 65536
#define MAX_ROOTS 65536
#define MAX_SIMULATIONS (1 << 23) /* for all the roots together */

static wg_status check_counts(const wg_search_settings *settings, wg_error *err)
{
    const struct {
        const char *name;
        int32_t value, least, most;
    } counts[] = {
        {"rules_count", settings->rules_count, 1, MAX_RULES},
        {"roots", settings->roots, 1, MAX_ROOTS},
        {"simulations", settings->simulations, 1, MAX_SIMULATIONS},
        {"method", settings->method, WG_SEARCH_GUMBEL, WG_SEARCH_PUCT},
        {"threads", settings->threads, 1, WG_MAX_THREADS},
        {"considered", settings->considered, 1, INT32_MAX},
        {"reserved", settings->reserved, 0, 0},
    };
    for (int32_t at = 0; at < WGI_COUNT(counts); at++)
        if (counts[at].value < counts[at].least || counts[at].value > counts[at].most)
            return wgi_fail(err, WG_ERROR_ARGUMENT, "%s must be from %d to %d, not %d",
                            counts[at].name, (int)counts[at].least, (int)counts[at].most,
                            (int)counts[at].value);
    if (settings->simulations > MAX_SIMULATIONS / settings->roots)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "with %d roots, simulations must be from 1 to %d, not %d",
                        (int)settings->roots, (int)(MAX_SIMULATIONS / settings->roots),
                        (int)settings->simulations);
    return WG_OK;
}

static wg_status check_weights(const wg_search_settings *settings, wg_error *err)
{
    const struct {
        const char *name, *range;
        float value, least, most;
    } weights[] = {
        {"gumbel_scale", "0 to 1000", settings->gumbel_scale, 0, 1000},
        {"value_scale", "0 to 1000", settings->value_scale, 0, 1000},
        {"least_spread", "0 to 2", settings->least_spread, 0, 2},
        {"exploration", "0 to 1000", settings->exploration, 0, 1000},
        {"dirichlet_share", "0 to 1", settings->dirichlet_share, 0, 1},
        {"dirichlet_alpha", "0.01 to 100", settings->dirichlet_alpha, 0.01F, 100},
    };
    for (int32_t at = 0; at < WGI_COUNT(weights); at++)
        if (!(weights[at].value >= weights[at].least && weights[at].value <= weights[at].most))
            return wgi_fail(err, WG_ERROR_ARGUMENT, "%s must be from %s", weights[at].name,
                            weights[at].range);
    return WG_OK;
}

wg_status wgi_settle_search(const wg_search_settings *given, wg_search_settings *out, wg_error *err)
{
    if (!wgi_copy_sized(out, sizeof *out, given))
        return wgi_fail(err, WG_ERROR_VERSION, "the settings include some from a later release");
    if (out->size == 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the settings need their size");

    out->threads = out->threads != 0 ? out->threads : 1;
    out->considered = out->considered != 0 ? out->considered : 16;
    out->value_scale = out->value_scale != 0 ? out->value_scale : 0.1F;
    out->least_spread = out->least_spread != 0 ? out->least_spread : 0.2F;
    out->exploration = out->exploration != 0 ? out->exploration : 1;
    out->dirichlet_alpha = out->dirichlet_alpha != 0 ? out->dirichlet_alpha : 0.3F;
    if (check_counts(out, err) != WG_OK || check_weights(out, err) != WG_OK)
        return WG_ERROR_ARGUMENT;

    for (int32_t at = 0; at < out->rules_count; at++)
        if (out->rules == NULL || out->rules[at] == NULL)
            return wgi_fail(err, WG_ERROR_ARGUMENT, "rules %d of the search are NULL", (int)at);
    return WG_OK;
}
