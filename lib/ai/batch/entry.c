#include "ai/batch/entry.h"

#include "ai/likeness.h"

static bool renumbers(const wgi_batch_entry *entry)
{
    for (int32_t player = 0; player < 2; player++)
        for (wg_action action = 0; action < entry->action_count; action++)
            if (wg_observer_action(entry->observer, player, action) != action)
                return true;
    return false;
}

static wg_status find_spans(wgi_batch_entry *entry, wg_error *err)
{
    const int32_t count = wg_observer_plane_count(entry->observer, WG_ARRAY_DYNAMIC);
    wgi_span *span = entry->spans =
        wgi_allocate(wg_rules_allocator(entry->rules), (size_t)count + 1, sizeof *span);
    if (span == NULL)
        return wgi_out_of_memory(err);
    for (int32_t index = 0; index < count; index++) {
        wg_plane plane = {.size = sizeof plane};
        wg_observer_plane(entry->observer, WG_ARRAY_DYNAMIC, index, &plane, NULL);
        span += span->count > 0 && span->max != plane.max;
        if (span->count == 0)
            *span = (wgi_span){.offset = plane.offset, .max = plane.max};
        span->count += plane.layers * plane.rows * plane.columns;
    }
    return WG_OK;
}

wg_status wgi_open_entry(wgi_batch_entry *entry, const wg_batch_settings *settings, int32_t number,
                         wg_error *err)
{
    const wg_rules *rules = settings->rules[number];
    if (!wgi_is_same_game(rules, settings->rules[0]))
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "a batch plays one game, but rules 0 are %.60s and rules %d are %.60s",
                        wg_rules_spec(settings->rules[0]), (int)number, wg_rules_spec(rules));
    *entry = (wgi_batch_entry){.rules = wg_rules_hold(rules),
                               .number = number,
                               .mode = settings->mode,
                               .action_count = wg_rules_action_count(rules)};
    if (settings->observer == NULL)
        return WG_OK;

    wg_error why;
    if (wg_observer_for(settings->observer, rules, &entry->observer, &why) != WG_OK)
        return wgi_fail(err, why.status, "rules %d of the batch: %s", (int)number, why.message);
    entry->is_oriented = renumbers(entry);
    return find_spans(entry, err);
}

void wgi_close_entry(wgi_batch_entry *entry)
{
    if (entry->rules == NULL)
        return;
    wgi_release(wg_rules_allocator(entry->rules), entry->spans);
    wg_observer_free(entry->observer);
    wg_rules_free(entry->rules);
}

wg_status wgi_compare_layouts(const wgi_batch_entry *entry, const wgi_batch_entry *first,
                              wg_error *err)
{
    const char *plane = wgi_unlike_plane(entry->rules, first->rules);
    if (plane == NULL)
        return WG_OK;
    return wgi_fail(err, WG_ERROR_ARGUMENT,
                    "rules %d of the batch (%.60s) differ from rules 0 in the plane \"%.40s\"; "
                    "give the batch an observer, or ask for no observations",
                    (int)entry->number, wg_rules_spec(entry->rules), plane);
}
