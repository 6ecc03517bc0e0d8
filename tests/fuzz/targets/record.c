/* A record is refused with its line, or can be read, rewound, played on and saved. */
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

static void rewind_and_play(wg_record *record, wg_rng *rng)
{
    wg_error err;
    const int32_t cursor = wg_rng_below(rng, wg_record_length(record) + 1);
    if (wg_record_seek(record, cursor, &err) != WG_OK)
        REQUIRE(wg_record_divergence(record, NULL) >= 0, "no seek: %s", err.message);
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
    require_sound_record(record);
    wg_record_free(record);
    return 0;
}
