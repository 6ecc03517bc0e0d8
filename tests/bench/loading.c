/* Jobs that read text or keep history: rules, positions and records. */
#include <stdlib.h>

#include "workloads.h"

void build_rules(subject *on, int64_t repeats, sample *out)
{
    wg_error err;
    const size_t before = on->bytes_held;
    *out = (sample){.count = repeats};
    const double start = cpu_seconds();
    for (int64_t left = repeats; left > 0; left--) {
        wg_rules *rules;
        require(wg_builder_build(on->builder, on->spec, &rules, &err), &err);
        out->bytes = (int64_t)(on->bytes_held - before);
        wg_rules_free(rules);
    }
    out->seconds = cpu_seconds() - start;
}

void load_position(subject *on, int64_t repeats, sample *out)
{
    wg_error err;
    require(wg_state_reset(on->state, 1, &err), &err);
    const size_t length = wg_state_save(on->state, NULL, 0);
    char *text = allocate(length + 1, 1);
    wg_state_save(on->state, text, length + 1);

    const double start = cpu_seconds();
    for (int64_t left = repeats; left > 0; left--) {
        wg_state *loaded;
        require(wg_state_load(on->rules, text, length, &loaded, &err), &err);
        wg_state_free(loaded);
    }
    *out = (sample){.seconds = cpu_seconds() - start,
                    .count = repeats,
                    .bytes = wg_rules_state_size(on->rules)};
    free(text);
}

void add_record(subject *to, int32_t length)
{
    wg_error err;
    require(wg_record_new(to->rules, 1, 0, &to->record, &err), &err);
    while (wg_record_length(to->record) < length)
        require(wg_record_apply(to->record, pick(to, wg_record_state(to->record)), &err), &err);
}

/* Loading a log replays it. */
void load_log(subject *on, int64_t repeats, sample *out)
{
    wg_error err;
    const size_t length = wg_record_save(on->record, NULL, 0);
    char *text = allocate(length + 1, 1);
    wg_record_save(on->record, text, length + 1);

    const size_t before = on->bytes_held;
    *out = (sample){.count = repeats};
    const double start = cpu_seconds();
    for (int64_t left = repeats; left > 0; left--) {
        wg_record *loaded;
        require(wg_record_load(on->rules, text, length, &loaded, &err), &err);
        out->bytes = (int64_t)(on->bytes_held - before);
        wg_record_free(loaded);
    }
    out->seconds = cpu_seconds() - start;
    free(text);
}

/* An undo is a seek by one. This goes back over more actions than lie between two snapshots. */
void undo_and_redo(subject *on, int64_t repeats, sample *out)
{
    enum {
        ACTIONS = 256
    };
    wg_error err;
    const int32_t end = wg_record_length(on->record);
    const double start = cpu_seconds();
    for (int64_t left = repeats; left > 0; left--) {
        for (int32_t back = 1; back <= ACTIONS; back++)
            require(wg_record_seek(on->record, end - back, &err), &err);
        while (wg_record_cursor(on->record) < end)
            require(wg_record_redo(on->record, &err), &err);
    }
    *out = (sample){.seconds = cpu_seconds() - start, .count = repeats * ACTIONS};
}
