/* What must hold of anything that the library accepts, and of every refusal. */
#include <jansson.h>

#include "fuzz/fuzz.h"

void require_explained(wg_status status, const wg_error *err, bool needs_line)
{
    json_t *message = json_string(err->message);
    REQUIRE(err->status == status && err->message[0] != '\0' && message != NULL,
            "a refusal lacks its status, or a message in UTF-8: %s", err->message);
    REQUIRE(!needs_line || (err->line > 0 && err->column > 0), "a refusal has no place: %s",
            err->message);
    json_t *rule = json_string(err->rule);
    REQUIRE(rule != NULL, "the rule's id is not UTF-8");
    json_decref(rule);
    json_decref(message);
}

void require_json(const char *text)
{
    json_error_t why;
    json_t *parsed = json_loads(text, 0, &why);
    REQUIRE(json_is_object(parsed), "%s in %.300s", why.text, text);
    json_decref(parsed);
}

/* Frees both texts. */
static void require_same_text(char *a, char *b)
{
    size_t line = 0;
    for (size_t at = 0; a[at] != '\0' && a[at] == b[at]; at++)
        line = a[at] == '\n' ? at + 1 : line;
    REQUIRE(strcmp(a, b) == 0, "the texts differ:\n%.200s\n-- and --\n%.200s", a + line, b + line);
    free(a);
    free(b);
}

void require_same_state(const wg_state *a, const wg_state *b)
{
    require_same_text(saved_state(a), saved_state(b));
    REQUIRE(wg_state_hash(a) == wg_state_hash(b), "states that save alike hash apart");
    REQUIRE(wg_state_player(a) == wg_state_player(b) &&
                wg_state_legal(a, NULL, 0) == wg_state_legal(b, NULL, 0),
            "states that save alike ask for different things");
}

void require_sound_state(const wg_state *state)
{
    wg_error err;
    REQUIRE_OK(wg_state_check(state, &err));
    char *text = saved_state(state);
    wg_state *loaded = NULL;
    REQUIRE_OK(wg_state_load(wg_state_rules(state), text, strlen(text), &loaded, &err));
    require_same_state(state, loaded);
    wg_state_free(loaded);
    free(text);
}

/* Past the place where a log stops replaying, a load loses its events, and so moves its serials. */
static char *lasting_part(const wg_record *record, bool replays)
{
    char *text = saved_record(record);
    char *serials = strstr(text, "\nbegin serials\n");
    if (serials != NULL && !replays) {
        const char *rest = strstr(serials, "\nend serials\n");
        memmove(serials, rest, strlen(rest) + 1);
    }
    return text;
}

void require_sound_record(const wg_record *record)
{
    const wg_state *state = wg_record_state(record);
    wg_error err;
    REQUIRE_OK(wg_state_check(state, &err));
    char *text = saved_record(record);
    wg_record *loaded = NULL;
    REQUIRE_OK(wg_record_load(wg_state_rules(state), text, strlen(text), &loaded, &err));
    const bool replays = wg_record_divergence(record, NULL) < 0;
    REQUIRE(!replays || wg_record_divergence(loaded, &err) < 0,
            "a sound record does not replay: line %d: %s", err.line, err.message);

    /* One that does not replay opens at its end, wherever its cursor was. */
    if (replays || wg_record_cursor(record) == wg_record_length(record)) {
        require_same_text(lasting_part(record, replays), lasting_part(loaded, replays));
        require_same_state(state, wg_record_state(loaded));
    }
    wg_record_free(loaded);
    free(text);
}

static void hear(void *user, const char *json, size_t length)
{
    (void)user;
    REQUIRE(strlen(json) == length, "an event's length is wrong");
    require_json(json);
}

static void require_observable(const wg_state *state, int32_t player)
{
    const int32_t size = wg_rules_observation_size(wg_state_rules(state));
    uint8_t *observation = malloc((size_t)size);
    REQUIRE(wg_state_observe(state, player, observation, size) == size, "no observation");
    REQUIRE(abs(wg_state_evaluate(state, player)) <= WG_WIN_VALUE, "the value is out of range");
    free(observation);
}

static void require_expert_can_play(const wg_state *state, int32_t player)
{
    const int32_t count = wg_state_legal(state, NULL, 0);
    int32_t *room = malloc(2 * (size_t)count * sizeof *room + 1);
    REQUIRE(wg_state_expert_rate(state, room, room + count, count) == count, "no ratings");
    REQUIRE(abs(wg_state_expert_evaluate(state, player)) <= WG_WIN_VALUE,
            "the learned value is out of range");
    free(room);
}

void require_playable(const wg_state *state, int32_t actions)
{
    wg_state *copy = NULL;
    wg_error err;
    wg_rng rng;
    wg_rng_seed(&rng, wg_state_hash(state));
    REQUIRE_OK(wg_state_clone(state, &copy, &err));

    /* Each of these is slow, so a position gets one. */
    const int32_t player = wg_rng_below(&rng, 2);
    const int32_t trial = wg_rng_below(&rng, 5);
    if (trial == 0)
        REQUIRE(wg_state_view(copy, wg_rng_below(&rng, 4), NULL, 0) > 0, "there is no view");
    else if (trial == 1)
        REQUIRE_OK(wg_state_resample(copy, player, 1, &err));
    else if (trial == 2)
        require_observable(copy, player);
    else if (trial == 4)
        require_expert_can_play(copy, player);

    for (; actions > 0 && wg_state_player(copy) != WG_GAME_OVER; actions--) {
        const wg_action action = nth_action(copy, (uint32_t)wg_rng_next(&rng));
        if (trial == 3)
            REQUIRE_OK(wg_state_apply_and_listen(copy, action, WG_REFEREE, hear, NULL, &err));
        else
            REQUIRE_OK(wg_state_apply(copy, action, &err));
        REQUIRE_OK(wg_state_check(copy, &err));
    }
    require_sound_state(copy);
    wg_state_free(copy);
}
