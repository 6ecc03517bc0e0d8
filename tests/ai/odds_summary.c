#include <wargame/travelbattle.h>

#include "ai/games.h"
#include "variants/probe.h"

#define TB(units) "wargame scenario 1\ngame travelbattle\nphase move\n" units
#define W15(lines)                                                                                 \
    "wargame scenario 1\ngame 1815\ninclude tables\nmap 20 20\nturns 1 49\nphase combat\n"         \
    "unit f french infantry 1 at 2020\nunit p prussian infantry 1 at 2001\n" lines
#define AR(variants, lines)                                                                        \
    "wargame position 1\nrules 1776:saratoga" variants                                             \
    "\ndate 1777-09\nphase combat british\n" lines
#define BC(lines)                                                                                  \
    "wargame scenario 1\ngame battle-cry\nsouth union\nfirst union\nhand-size union 1\n"           \
    "hand-size confederate 1\nvictory union 1\nvictory confederate 1\ndeck probe-centre 5\n"       \
    "unit union infantry 13,5\nunit confederate infantry 12,4\n" lines
#define BC_ORDERS "play probe-centre;order 13,5;done;battle 13,5"

#define THREE_A_SIDE                                                                               \
    TB("unit red line c5\nunit red line d5\nunit red line e5\n"                                    \
       "unit blue line c6\nunit blue line d6\nunit blue line e6\n")

/* A position, and the actions that lead up to an attack in it and make it, with ";" between. */
typedef struct {
    const char *text, *actions;
} fight;

/* Plays all the actions but the last, and any forced one that is left out before them. */
static wg_state *state_before(const fight *attack, const wg_variant *variant, wg_action *last)
{
    wg_builder *builder;
    wg_rules *rules;
    wg_state *state;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    if (variant != NULL)
        REQUIRE_OK(wg_builder_add_variant(builder, variant, &err));
    REQUIRE_OK(wg_builder_load(builder, attack->text, strlen(attack->text), &rules, &err));
    if (strstr(attack->text, "wargame position") != NULL)
        REQUIRE_OK(wg_state_load(rules, attack->text, strlen(attack->text), &state, &err));
    else
        state = new_state(rules, 1, WG_ASK_FORCED);
    REQUIRE_OK(wg_state_set_mode(state, EVERY_STEP, &err));
    wg_rules_free(rules);
    wg_builder_free(builder);

    char *actions = formatted("%s", attack->actions);
    for (char *rest, *text = strtok_r(actions, ";", &rest);;) {
        const bool fits = wg_state_parse_action(state, text, last, NULL) == WG_OK;
        REQUIRE(fits || wg_state_legal(state, last, 1) == 1, "\"%s\" is no action", text);
        if (fits && (text = strtok_r(NULL, ";", &rest)) == NULL)
            break;
        REQUIRE_OK(wg_state_apply(state, *last, &err));
    }
    free(actions);
    return state;
}

static char summary_text[1 << 20];

static json_t *summary_with(const fight *attack, const wg_variant *variant,
                            const wg_odds_settings *settings, wg_error *err)
{
    wg_action action;
    wg_state *state = state_before(attack, variant, &action);
    const size_t length =
        wg_state_odds_summary(state, action, settings, summary_text, sizeof summary_text, err);
    wg_state_free(state);
    return length > 0 ? parse_json(summary_text) : NULL;
}

static json_t *summary_of(const char *text, const char *actions)
{
    wg_error err;
    json_t *summary = summary_with(&(fight){text, actions}, NULL, NULL, &err);
    REQUIRE(summary != NULL, "%s", err.message);
    return summary;
}

static json_t *item_of(const json_t *object, const char *key, int index)
{
    return json_array_get(json_object_get(object, key), (size_t)index);
}

static double value_of(const json_t *amount)
{
    return json_real_value(json_object_get(amount, "value"));
}

static json_t *total_of(const json_t *summary, int side, const char *key)
{
    return json_object_get(item_of(summary, "sides", side), key);
}

static json_t *chance_of(const json_t *summary, const char *text)
{
    size_t index;
    json_t *outcome;
    json_array_foreach (json_object_get(summary, "outcomes"), index, outcome)
        if (strcmp(string_at(outcome, "text"), text) == 0)
            return json_object_get(outcome, "chance");
    fail_at(__FILE__, __LINE__, "no outcome is \"%s\" in %s", text, summary_text);
}

#define REQUIRE_FRACTION(amount, top, bottom)                                                      \
    REQUIRE(strcmp(string_at(amount, "numerator"), #top) == 0 &&                                   \
                strcmp(string_at(amount, "denominator"), #bottom) == 0,                            \
            "it is %s/%s", string_at(amount, "numerator"), string_at(amount, "denominator"))

/* ---- Brute force: every path, with nothing merged, and judged only by its events ------------- */

enum {
    LOST,
    RETREATED,
    PUSHED_BACK,
    CAPTURED,
    COUNTS,
    MOST_ACTIONS = 512,
    FIGURES = 4 /* of a Battle Cry infantry unit */
};

typedef struct {
    int counts[2][COUNTS];
    uint64_t reduced; /* 1815's pieces, by their numbers modulo 64 */
} story;

typedef struct {
    double chance_of[2][COUNTS], expected_loss[2];
} totals;

static void note_loss(story *heard, const json_t *event, int *lost)
{
    const char *type = string_at(event, "type");
    const uint64_t piece = (uint64_t)1 << integer_at(event, "piece") % 64;
    if (same_name(type, "hit") || same_name(type, "blocked")) {
        *lost += integer_at(event, "hits") + integer_at(event, "figures");
    } else if (same_name(type, "eliminated") && json_object_get(event, "scorer") != NULL) {
        *lost = FIGURES;
    } else if (same_name(type, "eliminated")) {
        *lost += heard->reduced & piece ? 1 : 2;
    } else if (same_name(type, "reduced") || same_name(type, "destroyed")) {
        heard->reduced |= piece;
        ++*lost;
    } else if (same_name(type, "lost")) {
        *lost += integer_at(event, "count");
    }
}

static void listen_to_attack(void *user, const char *json, size_t length)
{
    if (strstr(json, "rolled\"") != NULL)
        return;
    story *heard = user;
    json_t *event = json_loadb(json, length, 0, NULL);
    const char *type = string_at(event, "type");
    int *counts = heard->counts[integer_at(event, "side")];
    note_loss(heard, event, &counts[LOST]);
    counts[RETREATED] |= same_name(type, "retreated");
    counts[RETREATED] &= json_object_get(event, "scorer") == NULL;
    counts[PUSHED_BACK] |= same_name(type, "pushed-back") || same_name(type, "held");
    counts[CAPTURED] |= same_name(type, "captured") || same_name(type, "fort-taken");
    json_decref(event);
}

/* The outcomes of a roll; the best-rated secret picks; each step of a retreat; or the best choice.
 */
static int branches_of(const wg_state *state, wg_action *actions, uint64_t *weights, bool *retreats)
{
    if (wg_state_player(state) == WG_CHANCE)
        return wg_state_outcomes(state, actions, weights, MOST_ACTIONS);
    int32_t ratings[MOST_ACTIONS];
    const int count = wg_state_rate(state, actions, ratings, MOST_ACTIONS);
    *retreats = strstr(wg_state_prompt(state, WG_REFEREE), "next hex of the retreat") != NULL;
    int32_t best = INT32_MIN;
    for (int at = 0; at < count; at++)
        best = ratings[at] > best ? ratings[at] : best;
    int kept = 0;
    for (int at = 0; at < count; at++) {
        weights[kept] = 1;
        actions[kept] = actions[at];
        kept += *retreats || ratings[at] == best;
    }
    return *retreats || wg_state_attack_stage(state) == WG_SECRET_PICK ? kept : 1;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as an attack is long */
static totals follow(const wg_state *from, wg_action action, story heard, bool has_begun)
{
    wg_error err;
    totals sum = {0};
    wg_state *state = clone_of(from);
    REQUIRE_OK(
        wg_state_apply_and_listen(state, action, WG_REFEREE, listen_to_attack, &heard, &err));
    const bool is_on = wg_state_attack_stage(state) != WG_OUTSIDE_ATTACK;
    wg_action actions[MOST_ACTIONS] = {0};
    uint64_t weights[MOST_ACTIONS] = {0};
    bool retreats = false;
    const int count = has_begun && !is_on ? 0 : branches_of(state, actions, weights, &retreats);
    uint64_t total = 0;
    for (int at = 0; at < count; at++)
        total += weights[at];

    for (int at = 0; at < count; at++) {
        const totals branch = follow(state, actions[at], heard, is_on);
        const double share = (double)weights[at] / (double)total;
        if (retreats && (at == 0 || branch.expected_loss[1] < sum.expected_loss[1]))
            sum = branch;
        for (int side = 0; side < 2 && !retreats; side++) {
            sum.expected_loss[side] += share * branch.expected_loss[side];
            for (int what = 0; what < COUNTS; what++)
                sum.chance_of[side][what] += share * branch.chance_of[side][what];
        }
    }
    for (int side = 0; side < 2 && count == 0; side++) {
        sum.expected_loss[side] = heard.counts[side][LOST];
        for (int what = 0; what < COUNTS; what++)
            sum.chance_of[side][what] = heard.counts[side][what] > 0;
    }
    wg_state_free(state);
    return sum;
}

static const fight small_fights[] = {
    {BC(""), BC_ORDERS},
    {BC("hexes rough 10,2 12,2 15,1\n"), BC_ORDERS},
    {BC("hexes rough 14,2 12,2 9,1\n"), BC_ORDERS},
    {BC("option charges\ngeneral union 13,5\n"),
     "play probe-centre;order 13,5;done;done;battle 13,5"},
    {TB("unit red guard e5\nunit red line d5\nunit blue guard e6\nunit blue line d6\n"), "done"},
    {TB("unit red guard d5\nunit red guard e5\nunit blue line d6\n"), "done"},
    {TB("unit red heavy-cavalry e5\nunit red line e7\nunit blue guard e6\n"), "done"},
    {TB("option skirmishers\nunit red guard e5\nunit red skirmisher d5\nunit blue guard e6\n"
        "unit blue line e6\n"),
     "done;attack d5"},
    {TB("unit red artillery e3\nunit blue line e6\nunit blue line e6\n"), "done;fire e3"},
    {W15("unit a french infantry 8 at 1011\nunit b french cavalry 4 at 1011\n"
         "unit x prussian infantry 3 at 1010\nunit y prussian foot-artillery 2 at 1010\n"),
     "attack 1010;with a;with b;done;done;done;resolve 1010"},
    {W15("unit a french infantry 3 at 1011\nunit x prussian infantry 7 at 1010\n"),
     "attack 1010;with a;done;done;done;resolve 1010"},
    {AR("", "unit british Saratoga 4 br 1 sup\nunit american Saratoga 1 ca 1 rm 1 art\n"),
     "attack Saratoga"},
    {AR("", "unit british Saratoga 5 br 1 sup\nunit american Saratoga 2 ca 1 sup\n"),
     "attack Saratoga"},
    {AR("+withdraw-leaves-hex", "unit british Saratoga 5 br 1 sup\nunit american Saratoga 2 ca\n"),
     "attack Saratoga"},
    {AR("", "fort american Saratoga\nunit british Saratoga 8 br 1 sup\n"
            "unit american Saratoga 2 ca 1 sup fort\n"),
     "attack Saratoga"},
};

static void require_near(const json_t *amount, double wanted, double margin, const char *what)
{
    const double value = value_of(amount);
    REQUIRE(value > wanted - margin && value < wanted + margin, "%s is %f, and not %f", what, value,
            wanted);
}

TEST_EACH(small_fights_are_as_brute_force_finds_them, COUNT_OF(small_fights))
{
    static const char *const names[COUNTS] = {"lost", "retreated", "pushed-back", "captured"};
    wg_action action;
    wg_state *state = state_before(&small_fights[_i], NULL, &action);
    const totals wanted = follow(state, action, (story){0}, false);
    wg_state_free(state);
    ck_assert(wanted.expected_loss[0] + wanted.expected_loss[1] > 0);

    /* An estimate of 2,000 trials has a standard error of at most 0.011. */
    wg_error err;
    const wg_odds_settings settings = {.size = sizeof settings, .trials = 2000, .seed = 1};
    json_t *exact = summary_with(&small_fights[_i], NULL, NULL, &err);
    json_t *estimate = summary_with(&small_fights[_i], NULL, &settings, &err);
    ck_assert(json_is_true(json_object_get(exact, "exact")));
    ck_assert(json_is_false(json_object_get(estimate, "exact")));
    for (int side = 0; side < 2; side++) {
        require_near(total_of(exact, side, "expected-loss"), wanted.expected_loss[side], 1e-8,
                     "the expected loss");
        for (int what = 0; what < COUNTS; what++) {
            const double chance = wanted.chance_of[side][what];
            require_near(total_of(exact, side, names[what]), chance, 1e-8, names[what]);
            require_near(total_of(estimate, side, names[what]), chance, 0.045, names[what]);
        }
    }
    json_decref(exact);
    json_decref(estimate);
}

/* ---- Chances that are worked out from the rules --------------------------------------------- */

/* TB-71. The best of three dice is 1 to 6 in 1, 7, 19, 37, 61 and 91 ways; their squares tie. */
TEST(three_a_side_are_exact)
{
    json_t *summary = summary_of(THREE_A_SIDE, "done");
    REQUIRE_FRACTION(chance_of(summary, "No effect."), 2297, 7776);
    REQUIRE_FRACTION(total_of(summary, 0, "wins"), 5479, 15552);

    /* By one: 1 * 7 + 7 * 19 + 19 * 37 + 37 * 61 + 61 * 91. */
    REQUIRE_FRACTION(chance_of(summary, "Blue: 1 unit pushed back."), 8651, 46656);
    json_decref(summary);
}

/* TB-76: with no room behind it and already turned, the loser stays just as he was. */
TEST(a_push_back_that_changes_nothing_is_still_a_loss_of_the_fight)
{
    json_t *summary = summary_of(TB("unit red line e9\nunit blue line e10 turned\n"), "done");
    REQUIRE_FRACTION(chance_of(summary, "Blue: 1 unit pushed back."), 5, 36);
    json_decref(summary);
}

#define SIXTEEN_DICE(more) BC("kind infantry figures 12 dice 16\n" more)
#define SIX_FACES "face star nothing\ndie battle infantry cavalry artillery sabers flag star\n"

/* BC-50: two faces in six neither hit nor flag, and three hit. */
TEST(sixteen_dice_are_exact)
{
    json_t *summary = summary_of(SIXTEEN_DICE(""), BC_ORDERS);
    REQUIRE_FRACTION(chance_of(summary, "No effect."), 1, 43046721);

    /* 16 * (1 / 2) * (1 / 3)^15 */
    REQUIRE_FRACTION(chance_of(summary, "Confederate: 1 figure lost."), 8, 14348907);
    ck_assert_int_eq(integer_at(item_of(summary, "modifiers", 0), "value"), 16);
    json_decref(summary);
}

/* BC-80, BC-81: the last figure falls to any hit of four dice, and to nothing else. */
TEST(an_elimination_is_told_as_such)
{
    json_t *summary =
        summary_of(BC("kind infantry figures 1\ndie battle sabers cavalry\n"), BC_ORDERS);
    const json_t *chance = chance_of(
        summary, "Confederate: 1 figure lost, eliminated. Union: 1 point scored, wins the game.");
    REQUIRE_FRACTION(chance, 15, 16);
    REQUIRE_FRACTION(total_of(summary, 0, "won-game"), 15, 16);
    REQUIRE_FRACTION(total_of(summary, 1, "expected-loss"), 15, 16);
    json_decref(summary);
}

TEST(an_attack_that_is_only_being_declared_has_the_odds_that_it_will_have)
{
    static const char units[] =
        W15("unit a french infantry 8 at 1011\nunit x prussian infantry 4 at 1010\n"
            "unit b french infantry 1 at 1511\nunit y prussian infantry 9 at 1510\n");
    json_t *early = summary_of(units, "attack 1010");
    json_t *late = summary_of(units, "attack 1010;with a;done;done;attack 1510;with b;done;done;"
                                     "done;resolve 1010");
    ck_assert_ptr_nonnull(strstr(string_at(late, "hint"), "2:1"));
    ck_assert(value_of(total_of(late, 0, "wins")) > 0);
    ck_assert(json_equal(json_object_get(early, "outcomes"), json_object_get(late, "outcomes")));
    json_decref(early);
    json_decref(late);
}

#define BATTLE AR("", "unit british Saratoga 8 br 1 sup\nunit american Saratoga 4 ca 1 sup\n")

static const json_t *pick_of(const json_t *summary, const char *first, const char *second)
{
    size_t index;
    json_t *pick;
    json_array_foreach (json_object_get(summary, "picks"), index, pick)
        if (strcmp(json_string_value(item_of(pick, "given", 0)), first) == 0 &&
            strcmp(json_string_value(item_of(pick, "given", 1)), second) == 0)
            return pick;
    return NULL;
}

/* AR-47, AR-48 */
TEST(each_pair_of_cards_has_its_first_round)
{
    json_t *summary = summary_of(BATTLE, "attack Saratoga");
    ck_assert_uint_eq(json_array_size(json_object_get(summary, "picks")), 64);
    const json_t *broken_off = pick_of(summary, "play enfilade-left", "play withdraw");
    REQUIRE_FRACTION(chance_of(broken_off, "No effect."), 1, 1);

    /* At 2-1 with no modifier the six results are NE, 1/1, 0/1, 1/2, 0/2 and 1/H. */
    const json_t *even = pick_of(summary, "play frontal-assault", "play frontal-assault");
    REQUIRE_FRACTION(total_of(even, 0, "expected-loss"), 1, 2);
    REQUIRE_FRACTION(total_of(even, 1, "expected-loss"), 4, 3);
    REQUIRE_FRACTION(total_of(even, 0, "wins"), 2, 3);
    json_decref(summary);
}

TEST(a_choice_before_the_roll_is_named_unless_the_caller_has_made_it)
{
    json_t *open = summary_of(BATTLE, "attack Saratoga");
    json_t *supplied = summary_of(BATTLE, "attack Saratoga;draw supply");
    json_t *unsupplied = summary_of(BATTLE, "attack Saratoga;no supply");
    ck_assert_str_eq(json_string_value(item_of(open, "choices", 0)), "draw supply");
    ck_assert_ptr_nonnull(strstr(string_at(open, "note"), "Supposing: Attack with supply."));
    ck_assert_ptr_null(item_of(supplied, "choices", 0));
    ck_assert(json_equal(json_object_get(open, "sides"), json_object_get(supplied, "sides")));
    ck_assert(value_of(total_of(unsupplied, 0, "wins")) < value_of(total_of(open, 0, "wins")));
    json_decref(open);
    json_decref(supplied);
    json_decref(unsupplied);
}

TEST(a_supposed_choice_is_told_by_its_label)
{
    json_t *summary = summary_of(W15("unit heavy french cavalry 4 shock 2 at 1011\n"
                                     "unit x prussian infantry 3 at 1010\n"),
                                 "attack 1010;with heavy;done");
    ck_assert_ptr_nonnull(strstr(string_at(summary, "note"), "Supposing: Charge with "));
    json_decref(summary);
}

/* The deck has only one card, and a move is no retreat. */
TEST(an_action_that_is_no_attack_is_told_by_its_events)
{
    json_t *summary = summary_of(SIXTEEN_DICE(""), "play probe-centre;order 13,5;done;done");
    const json_t *outcome = item_of(summary, "outcomes", 0);
    REQUIRE_FRACTION(json_object_get(outcome, "chance"), 1, 1);
    ck_assert_ptr_nonnull(strstr(string_at(outcome, "text"), "Probe centre"));
    json_decref(summary);

    summary = summary_of(SIXTEEN_DICE(""), "play probe-centre;order 13,5;move 13,5;to 12,6");
    REQUIRE_FRACTION(total_of(summary, 0, "retreated"), 0, 1);
    json_decref(summary);
}

/* AR-27, AR-63 */
TEST(an_overrun_is_certain)
{
    json_t *summary = summary_of(AR("", "phase move british\nunit british Saratoga 12 br 1 "
                                        "sup\nunit american Saratoga 2 ca 1 art 1 sup\n"),
                                 "select Saratoga;all;overrun");
    const json_t *chance =
        chance_of(summary, "American: 2 SP lost, wiped out. British: 2 enemy counters taken.");
    REQUIRE_FRACTION(chance, 1, 1);
    json_decref(summary);
}

/* ---- Estimates, limits and variants --------------------------------------------------------- */

TEST(what_is_out_of_reach_is_estimated_from_the_seed)
{
    const fight attack = {SIXTEEN_DICE(SIX_FACES), BC_ORDERS};
    wg_error err;
    json_t *summary = summary_with(&attack, NULL, NULL, &err);
    ck_assert(json_is_false(json_object_get(summary, "exact")));
    ck_assert_ptr_nonnull(strstr(string_at(summary, "note"), "an estimate from"));

    wg_odds_settings settings = {.size = sizeof settings, .trials = integer_at(summary, "trials")};
    json_t *again = summary_with(&attack, NULL, &settings, &err);
    settings.seed = 1;
    json_t *other = summary_with(&attack, NULL, &settings, &err);
    ck_assert(json_equal(summary, again) && !json_equal(summary, other));
    json_decref(summary);
    json_decref(again);
    json_decref(other);
}

static wg_status stop_at_third(void *user)
{
    return ++*(int *)user == 3 ? WG_ERROR_STOPPED : WG_OK;
}

TEST_EACH(an_interrupt_ends_the_call, 2)
{
    int calls = 0;
    const wg_odds_settings settings = {sizeof settings, _i * INT32_MAX, 0, stop_at_third, &calls};
    wg_error err;
    ck_assert_ptr_null(summary_with(&(fight){SIXTEEN_DICE(""), BC_ORDERS}, NULL, &settings, &err));
    ck_assert_int_eq(err.status, WG_ERROR_STOPPED);
    ck_assert_int_eq(calls, 3);
    ck_assert_str_eq(summary_text, "");
}

/* A variant that tosses a coin as a fight starts, again and again while it shows heads. */
static wg_status start_tossing(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_ATTACK)
        wg_push_step(context, 0, effect->player, 0, 0, 0);
    return WG_OK;
}

static wg_status coin(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll)
{
    (void)context;
    (void)pending;
    roll->faces = 2;
    roll->weights[0] = ((const int *)user)[0];
    roll->weights[1] = ((const int *)user)[1];
    return WG_OK;
}

static wg_status toss_again(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value == 0)
        wg_push_step(context, 0, pending->player, 0, 0, 0);
    return WG_OK;
}

static json_t *summary_with_coin(int heads, int tails, wg_error *err)
{
    int weights[] = {heads, tails};
    const wg_step toss = {.size = sizeof toss, .name = "toss", .roll = coin, .answer = toss_again};
    const wg_variant tossing = {.size = sizeof tossing,
                                .game = "travelbattle",
                                .name = "coin",
                                .step_count = 1,
                                .steps = &toss,
                                .user = weights,
                                .before = start_tossing};
    const fight attack = {TB("option coin\nunit red line e5\nunit blue line e6\n"), "done"};
    return summary_with(&attack, &tossing, NULL, err);
}

/* TB-71: with a die each, Red wins in 15 ways of 36. */
TEST(a_variants_steps_are_a_part_of_the_attack)
{
    wg_error err;
    json_t *once = summary_with_coin(0, 1, &err);
    REQUIRE_FRACTION(total_of(once, 0, "wins"), 5, 12);
    json_decref(once);

    json_t *circling = summary_with_coin(1, 1, &err);
    ck_assert(json_is_false(json_object_get(circling, "exact")));
    require_near(total_of(circling, 0, "wins"), 5.0 / 12, 0.02, "a win");
    json_decref(circling);

    ck_assert_ptr_null(summary_with_coin(1, 0, &err));
    ck_assert_int_eq(err.status, WG_ERROR_LIMIT);
}

/* Allocations fail at ever later points, among picks, choices and rolls. */
TEST_EACH(running_out_of_memory_is_reported_and_leaks_nothing, 2)
{
    static const char text[] = AR("", "unit british Saratoga 2 br\nunit american Saratoga 1 ca\n");
    counting_allocator counter;
    counting_allocator_init(&counter);
    wg_rules *rules;
    wg_state *state;
    wg_error err;
    REQUIRE_OK(try_rules("1776:saratoga", NULL, &counter.allocator, &rules, &err));
    REQUIRE_OK(wg_state_load(rules, text, strlen(text), &state, &err));
    const wg_action action = action_named(state, "attack Saratoga");
    const long live = counter.live;
    for (long refused = 1;; refused += 1 + refused / 4) {
        counter.refused_call = counter.calls + refused;
        const size_t length = _i == 0 ? wg_state_odds_summary(state, action, NULL, NULL, 0, &err)
                                      : wg_state_odds(state, action, NULL, 0, &err);
        ck_assert_int_eq(counter.live, live);
        if (counter.calls < counter.refused_call)
            break;
        ck_assert(length == 0 && err.status == WG_ERROR_MEMORY);
    }
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(the_listing_refuses_what_it_cannot_list)
{
    static const fight fights[] = {{THREE_A_SIDE, "done"}, {SIXTEEN_DICE(""), BC_ORDERS}};
    static const char *const causes[] = {"too many results", "too many ways"};
    for (int at = 0; at < COUNT_OF(fights); at++) {
        wg_action action;
        wg_error err;
        wg_state *state = state_before(&fights[at], NULL, &action);
        ck_assert_uint_eq(wg_state_odds(state, action, NULL, 0, &err), 0);
        require_error(err.status, &err, WG_ERROR_LIMIT, causes[at]);
        wg_state_free(state);
    }
}

TEST(an_events_bare_text_lacks_only_its_modifiers)
{
    json_t *summary = summary_of(SIXTEEN_DICE(""), BC_ORDERS);
    const json_t *attacked = item_of(summary, "events", 0);
    ck_assert_ptr_nonnull(strstr(string_at(attacked, "text"), "16 dice (+16 at this range)."));
    ck_assert_str_eq(string_at(attacked, "bare-text"),
                     "The Union infantry at 13,5 attacks the infantry at 12,4 with 16 dice.");
    json_decref(summary);

    summary = summary_of(THREE_A_SIDE, "done");
    ck_assert_str_eq(string_at(item_of(summary, "events", 0), "type"), "fight");
    ck_assert_ptr_null(json_object_get(item_of(summary, "events", 0), "bare-text"));
    json_decref(summary);
}
