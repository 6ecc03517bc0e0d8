#include "core/record/serial_text.h"

#include "core/record/serials.h"

/* Past the cursor it is the record's own, which the next action will take. */
static const int32_t *lead_at(const wg_record *record, int32_t index)
{
    return index <= record->cursor ? record->entries[index].lead : record->lead;
}

static bool rises_at(const wg_record *record, int32_t index)
{
    static const int32_t none[WGI_VIEWERS];
    const int32_t *before = index > 0 ? lead_at(record, index - 1) : none;
    return memcmp(lead_at(record, index), before, sizeof none) != 0;
}

static void write_counts(const int32_t *counts, wgi_writer *out)
{
    for (int32_t viewer = 0; viewer < WGI_VIEWERS; viewer++)
        wgi_writef(out, " %d", (int)counts[viewer]);
    wgi_write(out, "\n");
}

void wgi_write_serials(const wg_record *record, wgi_writer *out)
{
    if (!record->saves_serials)
        return;
    wgi_write(out, "\nbegin serials\nseen");
    write_counts(record->entries[record->cursor].seen, out);

    int32_t left = 0;
    for (int32_t index = 0; index <= record->cursor + 1; index++)
        left += rises_at(record, index);
    const bool merges = left > WGI_MOST_SAVED_LEADS;
    for (int32_t index = 0; index <= record->cursor + 1; index++) {
        if (!rises_at(record, index) || left-- > WGI_MOST_SAVED_LEADS)
            continue;
        wgi_writef(out, "lead %d", merges && left + 1 == WGI_MOST_SAVED_LEADS ? 0 : (int)index);
        write_counts(lead_at(record, index), out);
    }
    wgi_write(out, "end serials\n");
}

typedef struct reading {
    wg_record *record;
    int32_t seen[WGI_VIEWERS];
    int32_t next; /* the first entry that has no lead yet */
} reading;

/* Gives the record's lead to the entries below `end` that have none. */
static void fill_leads(reading *read, int32_t end)
{
    wg_record *record = read->record;
    for (int32_t index = read->next; index < end && index <= record->length; index++)
        memcpy(record->entries[index].lead, record->lead, sizeof record->lead);
    read->next = end;
}

static void read_seen(void *self, wgi_reader *in)
{
    for (int32_t viewer = 0; viewer < WGI_VIEWERS; viewer++)
        ((reading *)self)->seen[viewer] = wgi_read_int(in, "count", 0, INT32_MAX);
}

static void read_lead(void *self, wgi_reader *in)
{
    reading *read = self;
    int32_t *lead = read->record->lead;
    fill_leads(read, wgi_read_int(in, "action's number", read->next, INT32_MAX));
    for (int32_t viewer = 0; viewer < WGI_VIEWERS; viewer++)
        lead[viewer] = wgi_read_int(in, "lead", lead[viewer], INT32_MAX);
}

wg_status wgi_read_serials(wg_record *record, wgi_text block, wg_error *err)
{
    static const wgi_keyword keywords[] = {{"seen", .read = read_seen},
                                           {"lead", .read = read_lead}};
    memset(record->lead, 0, sizeof record->lead);
    record->saves_serials = block.lines != NULL;
    if (!record->saves_serials)
        return WG_OK;
    reading read = {.record = record};
    const wg_status status = wgi_read_pass(block, keywords, WGI_COUNT(keywords), 0, &read, err);

    /* If the log now tells another story, every event is numbered past all that clients hold. */
    if (memcmp(read.seen, record->entries[record->cursor].seen, sizeof read.seen) != 0) {
        for (int32_t viewer = 0; viewer < WGI_VIEWERS; viewer++)
            record->lead[viewer] =
                wgi_serial(1, wgi_serial(read.seen[viewer], record->lead[viewer]));
        read.next = 0;
    }
    fill_leads(&read, INT32_MAX);
    return status;
}
