/* The exact odds of a fight, found by trying every roll (TB-63, TB-69, TB-70, TB-71). */
#include "support/test.h"

enum {
    RESULTS = 7, /* from Red's win by 3 or more to its loss by 3 or more */
    WIDEST_MARGIN = 3
};

#define RED_LINE "unit red line e5\n"
#define RED_LIGHT "unit red light-cavalry d5\n"
#define BLUE_LINE "unit blue line e6\n"

/* A unit that may re-roll does so exactly when its side is behind. */
static const struct {
    const char *units;
    uint64_t out_of;
    uint64_t ways[RESULTS];
} fights[] = {
    {RED_LINE BLUE_LINE, 36, {6, 4, 5, 6, 5, 4, 6}},
    {RED_LIGHT BLUE_LINE, 216, {58, 32, 35, 36, 25, 16, 14}},
    {RED_LINE RED_LINE BLUE_LINE, 216, {58, 32, 35, 36, 25, 16, 14}},
    {RED_LINE RED_LIGHT BLUE_LINE, 1296, {432, 208, 215, 216, 125, 64, 36}},
    {RED_LINE RED_LINE RED_LIGHT BLUE_LINE, 7776, {2926, 1280, 1295, 1296, 625, 256, 98}},
    {RED_LIGHT BLUE_LINE BLUE_LINE, 1296, {142, 148, 215, 286, 215, 148, 142}},
    {RED_LINE RED_LIGHT BLUE_LINE BLUE_LINE, 7776, {1100, 1072, 1495, 1926, 1175, 632, 376}},
    {"unit red guard e5\n" BLUE_LINE, 216, {40, 30, 40, 51, 15, 14, 26}},
    {"unit red heavy-cavalry e5\n" BLUE_LINE, 1296, {354, 206, 240, 271, 55, 54, 116}},
    {"unit red guard e5\nunit blue guard e6\n", 1296, {201, 104, 110, 416, 160, 124, 181}},
};

/* What the events have told of one line of play. Only a side of one unit re-rolls here. */
typedef struct {
    int score[2];
    bool decided;
} story;

static void listen_to_fight(void *user, const char *json, size_t length)
{
    story *heard = user;
    json_t *event = json_loadb(json, length, 0, NULL);
    const char *type = string_at(event, "type");
    if (same_name(type, "rolled") || same_name(type, "re-rolled"))
        heard->score[integer_at(event, "side")] = integer_at(event, "score");
    if (same_name(type, "outcome"))
        *heard = (story){{integer_at(event, "red"), integer_at(event, "blue")}, true};
    json_decref(event);
}

static int result_of(story heard)
{
    int margin = heard.score[0] - heard.score[1];
    if (abs(margin) > WIDEST_MARGIN)
        margin = margin > 0 ? WIDEST_MARGIN : -WIDEST_MARGIN;
    return WIDEST_MARGIN - margin;
}

static wg_action choice(const wg_state *state, story heard)
{
    int side = wg_state_player(state);
    wg_action action;
    if (wg_state_legal(state, &action, 1) == 1)
        return action;
    if (heard.score[side] >= heard.score[!side])
        return action_named(state, "done");
    return action_named(state, side == 0 ? "re-roll e5" : "re-roll e6");
}

static void share_out(const wg_state *state, story heard, uint64_t share, uint64_t *ways);

static void follow(const wg_state *state, wg_action action, story heard, uint64_t share,
                   uint64_t *ways)
{
    wg_state *next = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(next, action, WG_REFEREE, listen_to_fight, &heard, &err));
    if (heard.decided)
        ways[result_of(heard)] += share;
    else
        share_out(next, heard, share, ways);
    wg_state_free(next);
}

/* Divides `share` equally likely cases among the results that the state can lead to. */
static void share_out(const wg_state *state, story heard, uint64_t share, uint64_t *ways)
{
    if (wg_state_player(state) != WG_CHANCE) {
        follow(state, choice(state, heard), heard, share, ways);
        return;
    }
    wg_action rolls[36];
    uint64_t weights[36];
    int32_t count = wg_state_outcomes(state, rolls, weights, COUNT_OF(rolls));
    uint64_t total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];
    for (int i = 0; i < count; i++) {
        REQUIRE(share * weights[i] % total == 0, "more dice are rolled than the rules give");
        follow(state, rolls[i], heard, share * weights[i] / total, ways);
    }
}

TEST_EACH(a_fight_has_the_odds_of_the_table, COUNT_OF(fights))
{
    char *base = read_file("tests/cases/travelbattle/base.txt");
    char *text = formatted("%sphase fight\n%s", base, fights[_i].units);
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    uint64_t ways[RESULTS] = {0};
    share_out(state, (story){{0, 0}, false}, fights[_i].out_of, ways);
    for (int i = 0; i < RESULTS; i++)
        ck_assert_uint_eq(ways[i], fights[_i].ways[i]);
    wg_state_free(state);
    wg_rules_free(rules);
    free(text);
    free(base);
}
