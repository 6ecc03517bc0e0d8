/* Fields of every shape, which the library reaches and resets by different ways. */
#include "variants/probe.h"

enum {
    FIELDS = 24, /* more than have a short way */
    COUNT = 3
};

/* In turn: a byte or wider, from below 0 or above it, and for a turn or for the game. */
static wg_field shape_of(int32_t field)
{
    static const char *const names[FIELDS] = {"a", "b", "c", "d", "e", "f", "g", "h",
                                              "i", "j", "k", "l", "m", "n", "o", "p",
                                              "q", "r", "s", "t", "u", "v", "w", "x"};
    const int32_t min = (field & 2) != 0 ? -100 : 1000;
    return (wg_field){.size = sizeof(wg_field),
                      .name = names[field],
                      .count = COUNT,
                      .min = min,
                      .max = min + ((field & 1) != 0 ? 256 : 255),
                      .initial = min + 1 + field,
                      .flags = (field & 4) != 0 ? WG_FIELD_EACH_TURN : 0};
}

/* Different for each value, and the first of them is the highest that there can be. */
static int32_t written_in(int32_t field, int32_t index)
{
    return shape_of(field).max - index * (1 + field);
}

typedef struct audit {
    int32_t turns, wrong;
    int32_t field, index, value; /* of a last write, in the second turn */
} audit;

static wg_status turn_started(void *user, wg_context *context, int32_t player)
{
    (void)player;
    audit *seen = user;
    const bool is_first = wg_bc_game(context, WG_BC_TURN) == 1;
    for (int32_t at = 0; at < FIELDS * COUNT; at++) {
        const wg_field shape = shape_of(at / COUNT);
        const bool is_fresh = is_first || shape.flags == WG_FIELD_EACH_TURN;
        seen->wrong += wg_field_get(context, at / COUNT, at % COUNT) !=
                       (is_fresh ? shape.initial : written_in(at / COUNT, at % COUNT));
        wg_field_set(context, at / COUNT, at % COUNT, written_in(at / COUNT, at % COUNT));
    }
    for (int32_t at = 0; at < FIELDS * COUNT; at++)
        seen->wrong +=
            wg_field_get(context, at / COUNT, at % COUNT) != written_in(at / COUNT, at % COUNT);
    if (!is_first)
        wg_field_set(context, seen->field, seen->index, seen->value);
    seen->turns++;
    return WG_OK;
}

/* Plays until the second turn has started, or a call fails. */
static wg_status play_a_turn(audit *seen, wg_error *err)
{
    static const wg_bc_hooks hooks = {.size = sizeof hooks, .turn_started = turn_started};
    wg_field fields[FIELDS];
    for (int32_t field = 0; field < FIELDS; field++)
        fields[field] = shape_of(field);
    const wg_variant probe = {PROBE, .fields = fields, .field_count = FIELDS, .hooks = &hooks,
                              .user = seen};
    wg_state *state = new_duel(&probe);
    wg_status status = WG_OK;
    while (status == WG_OK && seen->turns < 2) {
        wg_action first;
        wg_state_legal(state, &first, 1);
        status = wg_state_apply(state, first, err);
    }
    wg_state_free(state);
    return status;
}

TEST(fields_keep_their_values_and_only_those_of_a_turn_are_reset)
{
    audit seen = {.value = shape_of(0).min};
    wg_error err;
    REQUIRE_OK(play_a_turn(&seen, &err));
    ck_assert_int_eq(seen.wrong, 0);
}

TEST_EACH(a_write_just_outside_a_field_is_refused, 4)
{
    const int32_t field = (_i & 1) + (_i & 2) * 8; /* 0, 1, 16, 17 */
    const wg_field shape = shape_of(field);
    const struct {
        int32_t field, index, value;
        const char *words;
    } writes[] = {
        {field, 0, shape.min - 1, "out of range"},   {field, 0, shape.max + 1, "out of range"},
        {field, 0, INT32_MIN, "out of range"},       {field, -1, shape.min, "does not exist"},
        {field, COUNT, shape.min, "does not exist"}, {-1, 0, shape.min, "does not exist"},
        {FIELDS, 0, shape.min, "does not exist"}};
    for (int at = 0; at < COUNT_OF(writes); at++) {
        audit seen = {
            .field = writes[at].field, .index = writes[at].index, .value = writes[at].value};
        wg_error err;
        require_error(play_a_turn(&seen, &err), &err, WG_ERROR_VARIANT, writes[at].words);
    }
}
