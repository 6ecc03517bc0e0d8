/* The planes say what the manual says, and tell the British no more than their view (AR-99). */
#include <wargame/ai.h>

#include "games/1776/trial.h"

enum {
    BRITISH,
    AMERICAN
};

#define CONCEALED "option inverted-counters=on\n"

static uint8_t *observation(const ar_trial *trial, int player)
{
    const int32_t size = wg_rules_observation_size(trial->rules);
    uint8_t *bytes = allocate((size_t)size, 1);
    REQUIRE(wg_state_observe(trial->state, player, bytes, size) == size, "there is no observation");
    return bytes;
}

static int seen(const ar_trial *trial, int player, const char *name, int layer, int place)
{
    wg_plane plane = {.size = sizeof plane, .name = ""};
    for (int32_t index = 0; strcmp(plane.name, name) != 0; index++)
        REQUIRE(wg_rules_plane(trial->rules, index, &plane, NULL) == WG_OK, "there is no plane %s",
                name);
    REQUIRE(layer < plane.layers && place < plane.rows * plane.columns, "%s is too small", name);
    uint8_t *bytes = observation(trial, player);
    const int value = bytes[plane.offset + layer * plane.rows * plane.columns + place];
    free(bytes);
    return value;
}

/* The blank board has 14 columns. */
static int hex(int column, int row)
{
    return 14 * row + column;
}

static bool look_alike(const ar_trial *a, const ar_trial *b, int player)
{
    const int32_t size = wg_rules_observation_size(a->rules);
    ck_assert_int_eq(size, wg_rules_observation_size(b->rules));
    uint8_t *first = observation(a, player);
    uint8_t *second = observation(b, player);
    const bool alike = memcmp(first, second, (size_t)size) == 0;
    free(first);
    free(second);
    return alike;
}

typedef struct {
    const char *plane;
    int player, layer, place, value;
} sample;

static void require_samples(const ar_trial *trial, const sample *samples, int count)
{
    for (const sample *at = samples; at < samples + count; at++) {
        const int value = seen(trial, at->player, at->plane, at->layer, at->place);
        REQUIRE(value == at->value, "player %d has %d in layer %d of %s at %d, not %d", at->player,
                value, at->layer, at->plane, at->place, at->value);
    }
}

TEST(the_board_is_drawn_with_the_observers_side_first)
{
    ar_trial trial = ar_set_up("town 5,5 Albany strategic\nhexes rough 6,5\nsides river 5,5 e\n"
                               "victory british holds 1 Albany\n"
                               "unit british 5,5 4 br 2 sup spent 3\nunit british 5,5 3 br fort\n"
                               "unit american 5,5 2 rm 1 art");
    const int albany = hex(5, 5);
    const sample samples[] = {
        {"cost", BRITISH, 1, albany, 2 + 2},  {"cost", BRITISH, 4, albany, 1},
        {"cost", BRITISH, 4, hex(0, 0), 0},   {"town", AMERICAN, 0, albany, 2},
        {"objective", BRITISH, 0, albany, 1}, {"objective", AMERICAN, 0, albany, 0},
        {"fort", AMERICAN, 1, albany, 1},     {"control", BRITISH, 0, albany, 1},
        {"units", AMERICAN, 0, albany, 7},    {"units", BRITISH, 4, albany, 2},
        {"units", AMERICAN, 7, albany, 1},    {"units", BRITISH, 8, albany, 1},
        {"units", BRITISH, 9, albany, 2},     {"sp", BRITISH, 0, albany, 4},
        {"sp", BRITISH, 2, albany, 3},        {"sp", AMERICAN, 5, albany, 3},
        {"mp", BRITISH, 0, albany, 7},        {"out-of-supply", BRITISH, 1, albany, 1},
        {"month", BRITISH, 0, 5, 1},          {"counts", BRITISH, 0, 1, 4 * 12 + 6},
        {"phase", AMERICAN, 1, 6, 1},         {"groups", BRITISH, 2, 0, albany + 1},
        {"groups", BRITISH, 4, 0, 4},         {"groups", BRITISH, 9, 0, 7 - 3}};
    require_samples(&trial, samples, COUNT_OF(samples));
    ar_clear_away(&trial);
}

/* AR-71, AR-85: whatever is in a stack, and even if it takes the town. */
TEST(the_british_see_only_that_a_stack_is_there)
{
    const char *board = CONCEALED "decoys 1\ntown 8,8 Albany\nunit british 2,2 3 br\n";
    ar_trial army = ar_set_up("%sunit american 8,8 6 ca 1 art\nunit american 10,3 1 dec", board);
    ar_trial sham = ar_set_up("%sunit american 10,3 6 ca 1 art\nunit american 8,8 1 dec", board);
    ck_assert(look_alike(&army, &sham, BRITISH));
    const sample samples[] = {
        {"stack", BRITISH, 0, hex(8, 8), 1},      {"stack-sp", BRITISH, 0, hex(8, 8), 0},
        {"stack-sp", BRITISH, 1, hex(8, 8), 255}, {"units", BRITISH, 3, hex(8, 8), 0},
        {"units", AMERICAN, 3, hex(8, 8), 6},     {"units", AMERICAN, 6, hex(10, 3), 1},
        {"control", AMERICAN, 0, hex(8, 8), 1}};
    require_samples(&army, samples, COUNT_OF(samples));
    ar_clear_away(&army);
    ar_clear_away(&sham);
}

TEST(the_british_do_not_see_a_garrison_being_picked)
{
    const char *lines = CONCEALED "unit british 2,2 3 br\nunit american 8,8 6 ca fort\n"
                                  "phase move american";
    ar_trial idle = ar_set_up("%s", lines);
    ar_trial busy = ar_set_up("%s", lines);
    ar_play(&busy, "select 8,8");
    if (wg_state_parse_action(busy.state, "pick ca", &(wg_action){0}, NULL) == WG_OK)
        ar_play(&busy, "pick ca");
    ar_play(&busy, "count 2");
    ck_assert_int_eq(seen(&busy, AMERICAN, "selected", 0, hex(8, 8)), 2);
    ck_assert_int_eq(seen(&busy, AMERICAN, "places", 1, hex(8, 8)), 1);
    ck_assert_int_eq(seen(&busy, BRITISH, "sp", 5, hex(8, 8)), 6);
    ck_assert(look_alike(&idle, &busy, BRITISH));
    ar_clear_away(&idle);
    ar_clear_away(&busy);
}

/* AR-47 */
TEST(a_card_is_seen_once_both_are_chosen)
{
    const char *lines = "unit british 5,5 9 br\nunit american 5,5 9 ca\nphase combat british";
    ar_trial bold = ar_set_up("%s", lines);
    ar_trial wary = ar_set_up("%s", lines);
    ar_play(&bold, "attack 5,5");
    ar_play(&wary, "attack 5,5");
    ar_play(&bold, "play frontal-assault");
    ar_play(&wary, "play recon-in-force");
    ck_assert(look_alike(&bold, &wary, AMERICAN));
    ck_assert_int_eq(seen(&wary, BRITISH, "cards", 0, 1), 1);

    ar_play(&wary, "play refuse-left");
    ck_assert_int_eq(seen(&wary, AMERICAN, "cards", 1, 1), 1);
    ck_assert_int_eq(seen(&wary, BRITISH, "cards", 1, 4), 1);
    ar_clear_away(&bold);
    ar_clear_away(&wary);
}

static const char *const scenarios[] = {"saratoga", "canada",   "greene",        "yorktown",
                                        "boston",   "campaign", "campaign-short"};

/* Leaders and decoys add units, and the list of groups must not grow with them. */
TEST_EACH(variants_leave_the_size_alone, COUNT_OF(scenarios))
{
    static const char *const variants[] = {"", "+einhorn+leaders+better-tories",
                                           "+inverted-counters=off"};
    int32_t sizes[COUNT_OF(variants)];
    for (int at = 0; at < COUNT_OF(variants); at++) {
        char *spec = formatted("1776:%s%s", scenarios[_i], variants[at]);
        wg_rules *rules = rules_from_spec(spec);
        sizes[at] = wg_rules_observation_size(rules);
        REQUIRE(sizes[at] == sizes[0], "%s has %d values, not %d", spec, sizes[at], sizes[0]);
        wg_rules_free(rules);
        free(spec);
    }
}
