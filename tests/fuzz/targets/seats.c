/*
 * What a server passes on from its clients. The input's first line is a spec, and each later one is
 * `skip` and a number of actions, `tag` with a name and a value, or a player's move. A move that is
 * refused changes nothing.
 */
#include "fuzz/fuzz.h"

enum {
    MOST_LINES = 24,
    MOST_SKIPPED = 40
};

static void skip(wg_record *record, int32_t count)
{
    const wg_state *state = wg_record_state(record);
    wg_error err;
    for (; count > 0 && wg_state_player(state) != WG_GAME_OVER; count--)
        REQUIRE_OK(
            wg_record_apply(record, nth_action(state, (uint32_t)wg_state_hash(state)), &err));
}

static void try_tag(wg_record *record, char *name)
{
    char *value = strchr(name, ' ');
    if (value != NULL)
        *value++ = '\0';
    wg_error err;
    const wg_status status = wg_record_set_tag(record, name, value, &err);
    if (status != WG_OK)
        require_explained(status, &err, false);
    else if (value != NULL)
        REQUIRE(strcmp(wg_record_tag(record, name), value) == 0, "a tag has another value");
}

static void try_move(wg_record *record, const char *move)
{
    static char news[1 << 20];
    const wg_state *state = wg_record_state(record);
    const int32_t player = wg_state_player(state) == 1;
    const int32_t serial = wg_record_serial(record, player);
    const uint64_t hash = wg_state_hash(state);
    wg_error err;
    const wg_status status = wg_record_submit(record, player, serial, move, &err);
    if (status != WG_OK) {
        require_explained(status, &err, false);
        REQUIRE(wg_state_hash(state) == hash && wg_record_serial(record, player) == serial,
                "a refusal changed the record");
        return;
    }
    REQUIRE(wg_record_submit(record, player, serial, move, NULL) == WG_ERROR_STALE,
            "a move was taken twice");
    if (wg_record_catch_up(record, player, serial, news, sizeof news) < sizeof news)
        require_json(news);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = terminated(data, size);
    char *rest = NULL;
    char *line = strtok_r(text, "\n", &rest);
    const wg_rules *rules = rules_named(line != NULL ? line : "");
    if (rules != NULL) {
        wg_record *record = NULL;
        wg_error err;
        REQUIRE_OK(wg_record_new(rules, 1, 0, &record, &err));
        for (int32_t at = 0; at < MOST_LINES && (line = strtok_r(NULL, "\n", &rest)); at++) {
            if (strncmp(line, "skip ", 5) == 0)
                skip(record, (int32_t)(strtol(line + 5, NULL, 10) % MOST_SKIPPED));
            else if (strncmp(line, "tag ", 4) == 0)
                try_tag(record, line + 4);
            else
                try_move(record, line);
        }
        require_sound_record(record);
        wg_record_free(record);
    }
    free(text);
    return 0;
}
