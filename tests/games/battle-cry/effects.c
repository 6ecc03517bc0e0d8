/* Battle Cry's effects, as variants cause, hear and amend them, and the facts that they ask for. */
#include <wargame/ai.h>

#include "support/plugins.h"
#include "variants/probe.h"

/* In the duel, Union infantry at 13,5 faces Confederate infantry at 12,4. */
static const char *const hex_of[] = {"13,5", "12,4"};

typedef struct {
    int32_t type, kind, amount;
    const char *cell, *to; /* `to` is by default the enemy's hex */
    const char *event;     /* that it must emit */
} recipe;

typedef struct {
    recipe what;
    int32_t side;
    bool cancels;
    int before, after;
} script;

static wg_status cause_scripted(void *user, wg_context *context, int32_t card)
{
    (void)card;
    const script *s = user;
    const recipe *r = &s->what;
    const int32_t unit = wg_bc_unit_at(context, wg_cell_named(context, hex_of[s->side]));
    if (r->type == WG_EFFECT_RESTORATION)
        wg_cause(context, WG_EFFECT(WG_EFFECT_LOSS, .piece = unit, .amount = 2));
    wg_cause(context, WG_EFFECT(r->type, .player = s->side, .piece = unit, .kind = r->kind,
                                .amount = r->amount,
                                .cell = wg_cell_named(context, r->cell ? r->cell : hex_of[s->side]),
                                .to = wg_cell_named(context, r->to ? r->to : hex_of[1 - s->side]),
                                .rule = "P-2"));
    return WG_OK;
}

static bool is_scripted(const script *s, const wg_effect *effect)
{
    return effect->type == s->what.type && effect->by_variant && effect->player == s->side;
}

static wg_status count_before(void *user, wg_context *context, wg_effect *effect)
{
    (void)context;
    script *s = user;
    s->before += is_scripted(s, effect);
    if (is_scripted(s, effect) && s->cancels)
        effect->amount = 0;
    return WG_OK;
}

static wg_status count_after(void *user, wg_context *context, const wg_effect *effect)
{
    (void)context;
    script *s = user;
    s->after += is_scripted(s, effect);
    return WG_OK;
}

static const wg_bc_hooks scripted = {.size = sizeof scripted, .card_played = cause_scripted};

static wg_state *duel_with(const wg_variant *probe, const char *more)
{
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry+probe", more, probe, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_rules_free(rules);
    return state;
}

static wg_state *reloaded(wg_state *state)
{
    char *saved = saved_state(state);
    wg_state *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(wg_state_rules(state), saved, strlen(saved), &loaded, &err));
    ck_assert_uint_eq(wg_state_hash(loaded), wg_state_hash(state));
    wg_state_free(state);
    free(saved);
    return loaded;
}

static bool is_at_orders(const wg_state *state)
{
    char *view = view_text(state, WG_REFEREE);
    const bool is_so = strstr(view, "\"phase\":\"order\"") != NULL;
    free(view);
    return is_so;
}

static const recipe recipes[] = {
    {WG_EFFECT_ATTACK, .event = "attacked"},
    {WG_EFFECT_LOSS, .amount = 1, .event = "hit"},
    {WG_EFFECT_RESTORATION, .amount = 1, .event = "restored"},
    {WG_EFFECT_RETREAT, .amount = 1, .event = "flagged"},
    {WG_EFFECT_MOVE, .to = "16,4", .event = "moved"},
    {WG_EFFECT_MARK, WG_BC_ORDERED | WG_BC_MAY_MOVE, 1, .event = "marked"},
    {WG_EFFECT_BUILDING, 1 << WG_BC_E | 1 << WG_BC_SE, 1, .event = "built"},
    {WG_EFFECT_DRAW, .amount = 1, .event = "granted"},
    {WG_EFFECT_DISCARD, WG_BC_RALLY, .event = "discarded"},
    {WG_EFFECT_ARRIVAL, WG_BC_CAVALRY, 2, .cell = "16,4", .event = "arrived"},
    {WG_EFFECT_ARRIVAL, WG_BC_NONE, 1, .event = "arrived"},
    {WG_EFFECT_REMOVAL, .event = "eliminated"},
    {WG_EFFECT_SCORE, .amount = 1, .event = "scored"},
};

TEST_EACH(an_effect_is_caused_for_either_side_heard_and_cancelled, 4 * COUNT_OF(recipes))
{
    script s = {recipes[_i / 4], .side = _i % 2, .cancels = _i / 2 % 2};
    const wg_variant probe = {PROBE,      .rules = "P-1 P-2",     .hooks = &scripted,
                              .user = &s, .before = count_before, .after = count_after};
    wg_state *state = duel_with(
        &probe,
        "hand-size union 2\nhand-size confederate 2\nhand union rally\nhand confederate rally\n"
        "card rally 2\nunit union cavalry 11,7\nunit confederate cavalry 11,1\n");
    char *events = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(state, action_named(state, "play probe-centre"), 0,
                                         collect_event_text, &events, &err));
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (state = reloaded(state); !is_at_orders(state); state = reloaded(state))
        ck_assert_int_eq(play_randomly(state, &rng, 1), 1);

    const bool is_possible = s.what.type != WG_EFFECT_MARK || s.side == 0;
    const bool happens = is_possible && !s.cancels;
    char *wanted = formatted("\"type\":\"%s\",\"rules\":[\"P-2\"]", s.what.event);
    ck_assert_int_eq(s.before, is_possible);
    ck_assert_int_eq(s.after, happens);
    REQUIRE((strstr(events, wanted) != NULL) == happens, "%s", events);
    free(wanted);
    free(events);
    wg_state_free(state);
}

static wg_status note(void *user, wg_context *context, const wg_effect *effect)
{
    (void)context;
    append(user, "%d:%d:%d:%d ", (int)effect->type, (int)effect->player, (int)effect->amount,
           (int)effect->result);
    return WG_OK;
}

TEST(the_effects_of_a_turn_are_heard_in_order)
{
    char *heard = NULL;
    const wg_variant probe = {PROBE, .user = (void *)&heard, .after = note};
    wg_state *state = new_duel(&probe);
    PLAY(state, "play probe-centre", "order 13,5", "move 13,5", "to 11,5", "battle 11,5",
         "target 12,4", "roll infantry sabers flag cavalry");
    state = reloaded(state);
    PLAY(state, "retreat 11,3", "draw rally");

    /* Each is type:player:amount:result. */
    ck_assert_str_eq(heard,
                     "7:0:1:-1 6:0:1:-1 2:0:2:1 3:1:2:-1 5:1:0:-1 1:0:4:1 11:0:1:-1 10:0:1:-1 ");
    free(heard);
    wg_state_free(state);
}

static wg_status add_one(void *type, wg_context *context, wg_effect *effect)
{
    (void)context;
    effect->amount += effect->type == *(const int32_t *)type;
    return WG_OK;
}

static const struct {
    int32_t type;
    const char *actions[4];
    const char *saved;
} amendments[] = {
    {WG_EFFECT_ATTACK, {NULL}, "roll battle 5"},
    {WG_EFFECT_RESULT, {"roll sabers cavalry cavalry cavalry"}, "figures 2"},
    {WG_EFFECT_LOSS, {"roll sabers sabers cavalry cavalry"}, "figures 1"},
    {WG_EFFECT_RETREAT,
     {"roll flag cavalry cavalry cavalry", "retreat 11,3", "retreat 10,2"},
     "infantry 10,2"},
    {WG_EFFECT_SCORE, {"roll sabers sabers sabers sabers"}, "flags union 2"},
    {WG_EFFECT_DRAW,
     {"roll cavalry cavalry cavalry cavalry", "draw bombard", "draw rally"},
     "hand union bombard rally"},
};

TEST_EACH(an_amount_of_the_base_rules_is_amended, COUNT_OF(amendments))
{
    const wg_variant probe = {PROBE, .user = (void *)&amendments[_i].type, .before = add_one};
    wg_state *state = new_duel(&probe);
    PLAY(state, "play probe-centre", "order 13,5", "done", "battle 13,5", "target 12,4");
    play_texts(state, amendments[_i].actions);
    state = reloaded(state);
    char *saved = saved_state(state);
    REQUIRE(strstr(saved, amendments[_i].saved), "%s", saved);
    free(saved);
    wg_state_free(state);
}

/* The chance that the pending roll eliminates the only enemy unit, times 6 to the power of 4. */
static int64_t ways_to_win(const wg_state *state, int32_t side)
{
    wg_action outcomes[256];
    uint64_t weights[256];
    const int32_t count = wg_state_outcomes(state, outcomes, weights, COUNT_OF(outcomes));
    int64_t ways = 0;
    wg_error err;
    for (int32_t at = 0; at < count; at++) {
        wg_state *next = clone_of(state);
        REQUIRE_OK(wg_state_apply(next, outcomes[at], &err));
        ways += wg_state_result(next, side) == 1 ? (int64_t)weights[at] : 0;
        wg_state_free(next);
    }
    return ways;
}

TEST_EACH(a_caused_attack_has_the_odds_of_an_ordinary_one, 2)
{
    script s = {recipes[0], .side = _i};
    const wg_variant probe = {PROBE, .hooks = &scripted, .user = &s};
    const wg_variant idle = {PROBE};
    wg_state *caused = new_duel(&probe);
    wg_state *ordinary = new_duel(&idle);
    PLAY(caused, "play probe-centre");
    PLAY(ordinary, "play probe-centre", "order 13,5", "done", "battle 13,5", "target 12,4");
    ck_assert_int_eq(ways_to_win(ordinary, 0), 3 * 3 * 3 * 3);
    ck_assert_int_eq(ways_to_win(caused, _i), 3 * 3 * 3 * 3);
    wg_state_free(caused);
    wg_state_free(ordinary);
}

static wg_status move_onto_enemy(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_MOVE)
        effect->to = wg_cell_named(context, hex_of[1]);
    return WG_OK;
}

TEST_EACH(a_faulty_effect_or_amendment_names_the_variant_and_changes_nothing, 2)
{
    script s = {.what = {_i ? WG_EFFECT_MOVE : WG_EFFECT_LOSS, .amount = -1, .to = "16,4"}};
    const wg_variant probe = {PROBE, .hooks = &scripted, .user = &s, .before = move_onto_enemy};
    wg_state *state = new_duel(&probe);
    wg_state *before = clone_of(state);
    wg_error err;
    require_error(wg_state_apply(state, action_named(state, "play probe-centre"), &err), &err,
                  WG_ERROR_VARIANT,
                  _i ? "\"probe\" amended a move" : "\"probe\" gave a loss whose `amount` is -1");
    ck_assert(same_state(state, before));
    wg_state_free(before);
    wg_state_free(state);
}

static wg_status answer_side(void *side, wg_context *context, const wg_effect *effect)
{
    if (effect->type == WG_EFFECT_ATTACK && effect->player == *(const int32_t *)side)
        wg_cause(context, WG_EFFECT(WG_EFFECT_ATTACK, .piece = wg_bc_unit_at(context, effect->to),
                                    .to = effect->cell));
    return WG_OK;
}

static wg_status miss(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    (void)context;
    if (effect->type == WG_EFFECT_RESULT)
        effect->amount = effect->result = 0;
    return WG_OK;
}

TEST(two_variants_that_answer_each_other_are_stopped)
{
    int32_t sides[] = {0, 1};
    const wg_variant first = {PROBE, .user = &sides[0], .before = miss, .after = answer_side};
    const wg_variant second = {.size = sizeof second,
                               .game = "battle-cry",
                               .name = "echo",
                               .user = &sides[1],
                               .after = answer_side};
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry+probe+echo", "", &first, &second, &rules, &err));
    wg_state *state = new_state(rules, 1, WG_ASK_FORCED);
    PLAY(state, "play probe-centre", "order 13,5", "done", "battle 13,5");
    wg_state *before = clone_of(state);
    require_error(wg_state_apply(state, action_named(state, "target 12,4"), &err), &err,
                  WG_ERROR_VARIANT, "endless chain of attacks");
    ck_assert(same_state(state, before));
    wg_state_free(before);
    wg_state_free(state);
    wg_rules_free(rules);
}

#define FACT(question, answer)                                                                     \
    REQUIRE((question) == (answer), "%s is %d", #question, (int)(question))

static int32_t count_cells(wg_context *context, int32_t what, int32_t which)
{
    uint64_t words[WG_BC_MAX_WORDS] = {0};
    wg_cells cells = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_bc_cells(context, what, which, &cells);
    int32_t count = 0;
    WG_EACH_CELL (cell, &cells)
        count++;
    return count;
}

static void ask_of_ground(wg_context *c, int32_t unit, int32_t enemy)
{
    const int32_t woods = wg_cell_named(c, "16,4");
    const int32_t hill = wg_cell_named(c, "20,4");
    const int32_t there = wg_cell_named(c, "12,4");
    FACT(wg_bc_hex(c, woods, WG_BC_HEX_SECTIONS) & 2, 2);
    FACT(wg_bc_hex(c, woods, WG_BC_HEX_OPEN_TO), 15);
    FACT(wg_bc_hex(c, woods, WG_BC_HEX_STOPS), 1);
    FACT(wg_bc_hex(c, woods, WG_BC_HEX_BARS_BATTLE), 1);
    FACT(wg_bc_hex(c, woods, WG_BC_HEX_SILENCES), 0);
    FACT(wg_bc_hex(c, woods, WG_BC_HEX_BLOCKS_SIGHT), 1);
    FACT(wg_bc_hex(c, woods, WG_BC_HEX_COVER), -1);
    FACT(wg_bc_hex(c, woods, WG_BC_HEX_FENCES), 0);
    FACT(wg_bc_hex(c, hill, WG_BC_HEX_IS_HILL), 1);
    FACT(wg_bc_hex(c, hill, WG_BC_HEX_FIELDWORKS), 1 << WG_BC_E | 1 << WG_BC_SE);
    FACT(wg_bc_attack_dice(c, enemy, there, unit, wg_cell_named(c, "13,5")), 4);
    FACT(wg_bc_attack_dice(c, enemy, there, unit, wg_cell_named(c, "14,6")),
         3); /* it has left 13,5 */
    FACT(wg_bc_attack_dice(c, enemy, there, unit, woods), 2);
    FACT(wg_bc_attack_dice(c, enemy, there, unit, wg_cell_named(c, "18,4")),
         0); /* behind the woods */
    FACT(wg_bc_attack_dice(c, unit, wg_cell_named(c, "0,4"), enemy, there), 0);
    FACT(count_cells(c, WG_BC_OBJECTIVES, 0), 1);
    FACT(count_cells(c, WG_BC_OBJECTIVES, 1), 0);
    FACT(count_cells(c, WG_BC_REACH, unit), 5);
    FACT(count_cells(c, WG_BC_TARGETS, unit), 1);
}

static wg_status ask_facts(void *asked, wg_context *c, const wg_effect *effect)
{
    if (effect->type == WG_EFFECT_MARK) {
        FACT(wg_bc_game(c, WG_BC_ORDERS_LEFT), 1);
        FACT(wg_bc_game(c, WG_BC_ORDER_SECTIONS), 2);
        FACT(wg_bc_game(c, WG_BC_ATTACKING), WG_BC_NONE);
    } else if (effect->type == WG_EFFECT_DISCARD) {
        FACT(wg_bc_side(c, 0, WG_BC_LAST_CARD), WG_BC_PROBE + 1);
        FACT(wg_bc_discards(c, WG_BC_PROBE + 1), 1);
    }
    ++*(int *)asked;
    return WG_OK;
}

static wg_status ask_in_battle(void *asked, wg_context *c, const wg_bc_attack *attack)
{
    FACT(wg_bc_game(c, WG_BC_PLAYED), WG_BC_PROBE + 1);
    FACT(wg_bc_game(c, WG_BC_DECK_SIZE), 58);
    FACT(wg_bc_game(c, WG_BC_MARKERS_LEFT), 5);
    FACT(wg_bc_game(c, WG_BC_SOUTH), 0);
    FACT(wg_bc_game(c, WG_BC_ATTACKING), 0);
    FACT(wg_bc_game(c, WG_BC_ATTACK_FROM), attack->from);
    FACT(wg_bc_game(c, WG_BC_ATTACK_TO), attack->to);
    FACT(wg_bc_game(c, WG_BC_FLAGS_DUE), 1);
    FACT(wg_bc_side(c, 1, WG_BC_VICTORY_FLAGS), 1);
    FACT(wg_bc_side(c, 1, WG_BC_FLAGS_TO_WIN), 2);
    FACT(wg_bc_side(c, 1, WG_BC_HAND_SIZE), 1);
    FACT(wg_bc_side(c, 1, WG_BC_RESERVE + WG_BC_INFANTRY), 4);
    FACT(wg_bc_piece(c, attack->target, WG_BC_FULL_STRENGTH), 4);
    FACT(wg_bc_piece(c, attack->target, WG_BC_ALLOWANCE), 1);
    FACT(wg_bc_piece(c, attack->target, WG_BC_BATTLE_ALLOWANCE), 1);
    FACT(wg_bc_piece(c, attack->target, WG_BC_RANGE), 4);
    ask_of_ground(c, attack->attacker, attack->target);
    ++*(int *)asked;
    return WG_OK;
}

TEST(a_variant_asks_what_the_rules_read)
{
    int asked = 0;
    const wg_bc_hooks hooks = {.size = sizeof hooks, .hits_taken = ask_in_battle};
    const wg_variant probe = {PROBE, .user = &asked, .hooks = &hooks, .after = ask_facts};
    wg_state *state = duel_with(
        &probe, "hexes woods 16,4\nhexes hill 20,4\nfieldworks 20,4 e se\nobjective union 20,4\n"
                "flags confederate 1\nlimit confederate infantry 5\n");
    PLAY(state, "play probe-centre", "order 13,5", "done", "battle 13,5", "target 12,4",
         "roll infantry flag cavalry cavalry", "retreat 11,3");
    ck_assert_int_eq(asked, 7);
    wg_state_free(state);
}

static void require_greedy(const char *spec, const char *lines, const char *const *played,
                           const char *wanted)
{
    char *blank = read_file("tests/cases/battle-cry/base.txt");
    char *scenario = formatted("%s%shand-size union 1\nhand-size confederate 1\nhand union "
                               "probe-centre\nhand confederate probe-left\n",
                               blank, lines);
    wg_rules *rules = NULL;
    wg_bot *bot = NULL;
    wg_action action = -1;
    wg_error err;
    REQUIRE_OK(try_rules_with_examples(spec, scenario, &rules, &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    play_texts(state, played);
    REQUIRE_OK(wg_bot_new(rules, "greedy", NULL, 1, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    ck_assert_int_eq(action, action_named(state, wanted));
    wg_bot_free(bot);
    wg_state_free(state);
    wg_rules_free(rules);
    free(scenario);
    free(blank);
}

TEST(greedy_does_not_attack_into_a_battle_back_that_is_likely_to_lose_the_game)
{
    static const char *const played[] = {"play probe-centre", "order 13,5", "done", NULL};
#define ARMIES(figures)                                                                            \
    "unit union infantry 13,5 figures " figures                                                    \
    "\nunit union infantry 1,7\nunit confederate infantry 12,4\n"
    require_greedy("battle-cry", ARMIES("1") "flags confederate 5\n", played, "battle 13,5");
    require_greedy("battle-cry+x-battle-back", ARMIES("1") "flags confederate 5\n", played, "done");
    require_greedy("battle-cry+x-battle-back", ARMIES("3") "flags confederate 5\n", played, "done");
    require_greedy("battle-cry+x-battle-back", ARMIES("3"), played, "battle 13,5");
}

TEST(greedy_stands_with_support_unless_the_unit_is_nearly_gone)
{
    static const char *const played[] = {"play probe-centre",
                                         "order 13,5",
                                         "done",
                                         "battle 13,5",
                                         "target 12,4",
                                         "roll flag cavalry cavalry cavalry",
                                         NULL};
#define LINE                                                                                       \
    "unit union infantry 13,5\nunit confederate infantry 10,4\nunit confederate infantry "         \
    "14,4\nunit confederate infantry 12,4"
    require_greedy("battle-cry+x-support", LINE "\n", played, "stand");
    require_greedy("battle-cry+x-support", LINE " figures 1\n", played, "done");
}

static wg_status add_declared_dice(void *amount, wg_context *context, const wg_bc_attack *attack)
{
    (void)attack;
    wg_bc_add_dice(context, *(const int32_t *)amount, "P-1", "evasion");
    return WG_OK;
}

/* BC-46: adjacent infantry has 4 dice. */
TEST_EACH(dice_change_after_an_attack_is_declared_but_one_is_left, 3)
{
    static const int32_t amounts[] = {-2, -9, 1};
    static const char *const rolls[] = {"roll flag flag", "roll flag",
                                        "roll flag flag flag flag flag"};
    const wg_bc_hooks hooks = {.size = sizeof hooks, .declared = add_declared_dice};
    const wg_variant probe = {PROBE, .hooks = &hooks, .user = (void *)&amounts[_i]};
    wg_state *state = new_duel(&probe);
    PLAY(state, "play probe-centre", "order 13,5", "move 13,5", "to 13,5", "battle 13,5",
         "target 12,4");
    wg_action outcome;
    wg_error err;
    REQUIRE_OK(wg_state_parse_action(state, rolls[_i], &outcome, &err));
    REQUIRE_OK(wg_state_apply(state, outcome, &err));
    wg_state_free(state);
}
