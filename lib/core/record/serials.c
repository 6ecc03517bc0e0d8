#include "core/record/serials.h"

int32_t wgi_serial(int32_t seen, int32_t lead)
{
    return lead < INT32_MAX - seen ? seen + lead : INT32_MAX;
}

/* An action counts once its chance steps are over, since their number may be a secret. */
void wgi_count_seen(wgi_entry *entry, const wgi_entry *before, int32_t next)
{
    entry->is_settled = next != WG_CHANCE;
    entry->asked = (int8_t)(entry->is_settled ? next : before->asked);
    for (int32_t viewer = 0; viewer < WGI_VIEWERS; viewer++) {
        const bool counts =
            viewer == WG_REFEREE ||
            (entry->is_settled && (viewer == before->asked || next != before->asked));
        entry->seen[viewer] =
            before->seen[viewer] + entry->events[viewer] - before->events[viewer] + counts;
    }
}

void wgi_move_serials(wgi_entry *entries, int32_t from, int32_t to, int32_t *lead)
{
    for (int32_t viewer = 0; viewer < WGI_VIEWERS; viewer++) {
        const int32_t taken_back = entries[from].seen[viewer] - entries[to].seen[viewer];
        if (taken_back > 0)
            lead[viewer] = wgi_serial(taken_back + 1, lead[viewer]);
    }
    for (int32_t index = from + 1; index <= to; index++)
        memcpy(entries[index].lead, lead, sizeof entries->lead);
}

/* An entry's events take the numbers that follow this one. */
static int32_t serial_before(const wgi_entry *entries, int32_t index, int32_t viewer)
{
    return wgi_serial(index > 0 ? entries[index - 1].seen[viewer] : 0, entries[index].lead[viewer]);
}

int32_t wgi_events_up_to(const wgi_entry *entries, int32_t cursor, int32_t viewer, int32_t serial)
{
    int32_t index = cursor;
    while (index > 0 && serial_before(entries, index, viewer) > serial)
        index--;
    const int32_t earlier = index > 0 ? entries[index - 1].events[viewer] : 0;
    const int32_t numbered = wgi_max(0, serial - serial_before(entries, index, viewer));
    return earlier + wgi_min(numbered, entries[index].events[viewer] - earlier);
}
