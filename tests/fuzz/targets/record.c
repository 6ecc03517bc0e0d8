/* A record or an own file is refused with its line, or can be read, rewound, played on and saved.
 */
#include "fuzz/fuzz.h"

static void require_readable(const wg_record *record)
{
    char text[8192];
    for (int32_t index = 0; index < wg_record_length(record); index++)
        REQUIRE(wg_record_action_text(record, index, text, sizeof text) > 0 &&
                    wg_record_player(record, index) != WG_INVALID,
                "action %d has no text or no player", index);
    const int32_t events = wg_record_event_count(record, WG_REFEREE);
    if (wg_record_event(record, WG_REFEREE, events - 1, text, sizeof text) > 0)
        require_json(text);
}

/* Its earlier positions are read only when they are sought. */
static bool is_own_file(const wg_record *record)
{
    return wg_state_known_to(wg_record_state(record)) != WG_REFEREE;
}

static void require_exportable(const wg_record *record, int32_t viewer)
{
    static char text[1 << 20];
    wg_error err;
    const size_t length = wg_record_export(record, viewer, text, sizeof text, &err);
    if (length == 0 || length >= sizeof text)
        return;
    wg_record *loaded = NULL;
    REQUIRE_OK(
        wg_record_load(wg_state_rules(wg_record_state(record)), text, length, &loaded, &err));
    REQUIRE(wg_record_event_count(loaded, viewer) == wg_record_event_count(record, viewer),
            "an own file has other events");
    require_readable(loaded);
    wg_record_free(loaded);
}

static void rewind_and_play(wg_record *record, wg_rng *rng)
{
    wg_error err;
    const int32_t cursor = wg_rng_below(rng, wg_record_length(record) + 1);
    if (wg_record_seek(record, cursor, &err) != WG_OK)
        REQUIRE(wg_record_divergence(record, NULL) >= 0 || is_own_file(record), "no seek: %s",
                err.message);
    const wg_state *state = wg_record_state(record);
    for (int32_t left = wg_rng_below(rng, 4); left > 0; left--)
        if (wg_state_player(state) != WG_GAME_OVER)
            REQUIRE_OK(wg_record_apply(record, nth_action(state, (uint32_t)left), &err));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    wg_record *record = NULL;
    wg_error err;
    const wg_status status =
        wg_record_load(rules_of(data, size), (const char *)data, size, &record, &err);
    if (status != WG_OK) {
        require_explained(status, &err, true);
        return 0;
    }
    if (wg_record_divergence(record, &err) >= 0)
        require_explained(err.status, &err, true);
    require_readable(record);

    wg_rng rng;
    wg_rng_seed(&rng, size);
    if (wg_rng_below(&rng, 2))
        rewind_and_play(record, &rng);
    if (is_own_file(record))
        require_exportable(record, wg_state_known_to(wg_record_state(record)));
    else
        require_sound_record(record);
    wg_record_free(record);
    return 0;
}
