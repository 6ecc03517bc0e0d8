/* The deck, and what each player can know of it. */
#include "support/test.h"

/* BC-22 and BC-25. */
static const struct {
    const char *name;
    int count;
} deck[] = {
    {"skirmish-left", 3},
    {"skirmish-centre", 3},
    {"skirmish-right", 3},
    {"probe-left", 4},
    {"probe-centre", 5},
    {"probe-right", 4},
    {"attack-left", 3},
    {"attack-centre", 4},
    {"attack-right", 3},
    {"assault-left", 2},
    {"assault-centre", 2},
    {"assault-right", 2},
    {"coordinated-attack", 4},
    {"all-out-offensive", 1},
    {"bombard", 2},
    {"call-for-reinforcements", 1},
    {"construct-fieldworks", 2},
    {"counter-attack", 2},
    {"fire-and-hold-position", 2},
    {"forced-march", 2},
    {"hit-and-run", 1},
    {"leadership", 2},
    {"rally", 1},
    {"sharp-shooter", 1},
    {"short-of-supplies", 1},
};

enum {
    ORDER_KINDS = 14
};

/* BC-21: 43 order cards, and 17 special cards of 11 kinds. */
TEST(the_first_card_is_drawn_from_the_whole_deck)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_action outcomes[COUNT_OF(deck)];
    uint64_t weights[COUNT_OF(deck)];
    ck_assert_int_eq(wg_state_outcomes(state, outcomes, weights, COUNT_OF(deck)), ORDER_KINDS + 11);

    uint64_t totals[2] = {0, 0};
    for (int card = 0; card < COUNT_OF(deck); card++) {
        char *text = formatted("draw %s", deck[card].name);
        uint64_t weight = 0;
        for (int i = 0; i < COUNT_OF(deck); i++)
            weight += outcomes[i] == action_named(state, text) ? weights[i] : 0;
        REQUIRE(weight == (uint64_t)deck[card].count, "%s has weight %" PRIu64, text, weight);
        totals[card >= ORDER_KINDS] += weight;
        free(text);
    }
    ck_assert_uint_eq(totals[0], 43);
    ck_assert_uint_eq(totals[1], 17);
    wg_state_free(state);
    wg_rules_free(rules);
}

static json_t *hand_list(const wg_state *state, int32_t viewer, int32_t side, const char *key)
{
    json_t *view = view_json(state, viewer);
    json_t *hand = json_array_get(json_object_get(view, "hands"), (size_t)side);
    json_t *list = json_incref(json_object_get(hand, key));
    json_decref(view);
    return list;
}

static int copies_in(const json_t *cards, const char *name)
{
    int count = 0;
    for (size_t i = 0; i < json_array_size(cards); i++)
        count += strcmp(json_string_value(json_array_get(cards, i)), name) == 0;
    return count;
}

/* Deals the Union four Probe Left, and the Confederates four of `card`. Returns what was heard. */
static char *deal_heard_by(int32_t viewer, const char *card, wg_state *state)
{
    char *heard = formatted("%s", "");
    wg_error err;
    for (int i = 0; i < 8; i++) {
        wg_action action = action_named(state, i < 4 ? "draw probe-left" : card);
        REQUIRE_OK(
            wg_state_apply_and_listen(state, action, viewer, collect_event_text, &heard, &err));
    }
    return heard;
}

static wg_rules *duel(void)
{
    char *text = read_file("tests/cases/battle-cry/base.txt");
    append(&text, "unit union infantry 0,8\nunit confederate infantry 24,0\n");
    wg_rules *rules = rules_from_text(text);
    free(text);
    return rules;
}

/* BC-14 */
TEST_EACH(a_hand_shows_only_to_its_owner_and_the_referee, VIEWERS)
{
    wg_rules *rules = duel();
    wg_state *a = new_state(rules, 1, EVERY_STEP);
    wg_state *b = new_state(rules, 1, EVERY_STEP);
    char *texts[] = {deal_heard_by(_i, "draw probe-right", a),
                     deal_heard_by(_i, "draw attack-centre", b), view_text(a, _i),
                     view_text(b, _i)};
    bool may_see = _i == 1 || _i == WG_REFEREE;
    ck_assert_int_eq(strcmp(texts[0], texts[1]) != 0, may_see);
    ck_assert_int_eq(strcmp(texts[2], texts[3]) != 0, may_see);
    ck_assert(wg_state_hash(a) != wg_state_hash(b));

    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    wg_state_free(a);
    wg_state_free(b);
    wg_rules_free(rules);
}

/* Of the 56 cards that the Union cannot see, 5 are Probe Centre and none is Probe Left. */
TEST(resampling_deals_the_unseen_cards_fairly)
{
    enum {
        SAMPLES = 1400
    };
    wg_rules *rules = duel();
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    free(deal_heard_by(0, "draw probe-right", state));

    int probes = 0;
    wg_error err;
    for (uint64_t seed = 0; seed < SAMPLES; seed++) {
        REQUIRE_OK(wg_state_resample(state, 0, seed, &err));
        json_t *cards = hand_list(state, WG_REFEREE, 1, "cards");
        REQUIRE(copies_in(cards, "probe-left") == 0, "a fifth Probe Left was dealt");
        probes += copies_in(cards, "probe-centre");
        json_decref(cards);
    }
    /* The mean is 1400 * 4 * 5 / 56 = 500, and the standard deviation 21. */
    ck_assert_int_gt(probes, 400);
    ck_assert_int_lt(probes, 600);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* Returns how many cards the viewer knows of the other hand, having checked that they are in it. */
static size_t check_known_cards(const wg_state *state, int32_t viewer, uint64_t seed)
{
    wg_state *twin = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_resample(twin, viewer, seed, &err));
    json_t *known = hand_list(state, viewer, !viewer, "known");
    json_t *real = hand_list(state, WG_REFEREE, !viewer, "cards");
    json_t *sampled = hand_list(twin, WG_REFEREE, !viewer, "cards");
    for (int card = 0; card < COUNT_OF(deck); card++) {
        const char *name = deck[card].name;
        REQUIRE(copies_in(known, name) <= copies_in(real, name), "%s is known, but not held", name);
        REQUIRE(copies_in(known, name) <= copies_in(sampled, name), "resampling lost %s", name);
    }
    size_t count = json_array_size(known);
    json_decref(known);
    json_decref(real);
    json_decref(sampled);
    wg_state_free(twin);
    return count;
}

static void notice_reshuffle(void *user, const char *json, size_t length)
{
    (void)length;
    *(bool *)user |= strstr(json, "\"reshuffled\"") != NULL;
}

/* BC-19: when the deck runs out, each card that a player cannot see is in the other's hand. */
TEST(cards_proven_by_a_reshuffle_survive_resampling)
{
    wg_rules *rules = duel();
    wg_state *state = new_state(rules, 3, 0);
    wg_rng rng;
    wg_error err;
    wg_rng_seed(&rng, 3);
    ck_assert_uint_eq(check_known_cards(state, 0, 0), 0);

    for (bool reshuffled = false; !reshuffled;)
        REQUIRE_OK(wg_state_apply_and_listen(state, random_action(state, &rng), WG_SPECTATOR,
                                             notice_reshuffle, &reshuffled, &err));
    /* The player who drew has one new card. */
    ck_assert_uint_eq(check_known_cards(state, 0, 1) + check_known_cards(state, 1, 1), 4 + 3);

    for (uint64_t seed = 0; seed < 100 && play_randomly(state, &rng, 1); seed++)
        check_known_cards(state, (int32_t)(seed % 2), seed);
    wg_state_free(state);
    wg_rules_free(rules);
}
