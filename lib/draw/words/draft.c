#include "draw/words/draft.h"

#include <string.h>

void *wgi_dr_take(dr_draft *draft, int count, size_t size)
{
    void *memory = wgi_arena_take(draft->arena, (size_t)count, size);
    draft->is_out_of_memory |= memory == NULL;
    return memory;
}

const char *wgi_dr_keep(dr_draft *draft)
{
    wgi_writer *phrase = &draft->phrase;
    const char *copy = wgi_arena_copy(draft->arena, phrase->buf, strlen(phrase->buf));
    draft->is_out_of_memory |= copy == NULL;
    *phrase = wgi_writer_on(phrase->buf, phrase->capacity);
    return copy != NULL ? copy : "";
}

void wgi_dr_write_groups(dr_entry *entries, int count, const char *joint, wgi_writer *out)
{
    for (const dr_entry *first = entries; first < entries + count; first++) {
        if (first->item == NULL)
            continue;
        dr_list items = {out, first->heading, joint, 0};
        const char *lead = NULL;
        for (dr_entry *entry = entries + (first - entries); entry < entries + count; entry++) {
            if (entry->item == NULL || strcmp(entry->heading, first->heading) != 0)
                continue;
            if (lead != NULL && lead == entry->lead)
                wgi_write(out, " ");
            else
                wgi_write(wgi_dr_next(&items), entry->lead != NULL ? entry->lead : "");
            wgi_write(out, entry->item);
            lead = entry->lead;
            entry->item = NULL;
        }
        wgi_dr_end(&items, "\n");
    }
}

wgi_writer *wgi_dr_next(dr_list *list)
{
    wgi_write(list->out, list->count++ == 0 ? list->start : list->joint);
    return list->out;
}

void wgi_dr_end(const dr_list *list, const char *end)
{
    if (list->count > 0)
        wgi_write(list->out, end);
}

int wgi_dr_count_of(const char *array)
{
    int count = 0;
    WGI_EACH_JSON (item, array)
        count++;
    return count;
}
