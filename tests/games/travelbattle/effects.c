/* What variants can hear, amend, cause and ask in TravelBattle. */
#include <wargame/ai.h>
#include <wargame/travelbattle.h>

#include "support/plugins.h"
#include "support/test.h"

#define CELL(column, row) (((row)-1) * 20 + (column) - 'a')

/* With every member, in order from `player` to `result`. */
#define HEARD(name, ...)                                                                           \
    {                                                                                              \
        sizeof(wg_effect), WG_EFFECT_##name, __VA_ARGS__, 0, NULL                                  \
    }
#define EFFECT(name, ...)                                                                          \
    {                                                                                              \
        .size = sizeof(wg_effect), .type = WG_EFFECT_##name, __VA_ARGS__                           \
    }

/* Blue's army mirrors Red's, with each number 32 higher. */
enum {
    LINE,
    GUN,
    BRIGADIER,
    STRAY,
    BLUE = 32
};

static const char armies[] = "unit red line e5 brigade 1\nunit red artillery a4\n"
                             "brigadier red d4 brigade 1\nunit red line t1\n"
                             "unit blue line e6 brigade 1\nunit blue artillery a7\n"
                             "brigadier blue d7 brigade 1\nunit blue line t10\n";

/* What the variant does, and what it has heard. */
typedef struct script {
    wg_effect caused[2];  /* as the first turn starts */
    wg_effect amendment;  /* the type, and its new `amount`; or if not 0, `to` or `result` */
    wg_effect after_move; /* is caused when a player has made one */
    bool is_deaf;
    wg_tb_hooks hooks;
    int32_t advice; /* added to the rating of every attack */
    wg_effect heard[WG_EFFECT_END + 1];
    char *events;
} script;

static wg_status turn_started(void *user, wg_context *context, int32_t player)
{
    const script *plan = user;
    (void)player;
    for (int at = 0; at < 2; at++)
        if (plan->caused[at].size != 0 && wg_tb_game(context, WG_TB_TURN) == 1)
            wg_cause(context, &plan->caused[at]);
    return WG_OK;
}

static wg_status before(void *user, wg_context *context, wg_effect *effect)
{
    const script *plan = user;
    (void)context;
    if (effect->type != plan->amendment.type)
        return WG_OK;
    if (plan->amendment.to != 0)
        *(effect->type == WG_EFFECT_ARRIVAL ? &effect->cell : &effect->to) = plan->amendment.to;
    else if (plan->amendment.result != 0)
        effect->result = plan->amendment.result;
    else
        effect->amount = plan->amendment.amount;
    return WG_OK;
}

static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    script *plan = user;
    plan->heard[effect->type] = *effect;
    if (plan->after_move.size != 0 && effect->type == WG_EFFECT_MOVE && !effect->by_variant)
        wg_cause(context, &plan->after_move);
    return WG_OK;
}

static wg_status rate_effect(void *user, wg_context *context, const wg_effect *effect,
                             int32_t *rating)
{
    (void)context;
    *rating += effect->type == WG_EFFECT_ATTACK ? ((const script *)user)->advice : 0;
    return WG_OK;
}

static wg_state *start_with(const wg_variant *variants, int count, const char *spec,
                            const char *lines)
{
    char *text = formatted("wargame scenario 1\ngame travelbattle\n%s", lines);
    wg_error err;
    wg_builder *builder;
    wg_rules *rules;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    for (int at = 0; at < count; at++)
        REQUIRE_OK(wg_builder_add_variant(builder, &variants[at], &err));
    REQUIRE_OK(wg_builder_set_scenario(builder, text, strlen(text), &err));
    REQUIRE_OK(wg_builder_build(builder, spec, &rules, &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_rules_free(rules);
    wg_builder_free(builder);
    free(text);
    return state;
}

/* A game that waits for the roll for first turn. Only one may be in use at a time. */
static wg_state *start(script *plan, const char *lines)
{
    static wg_variant variant;
    variant = (wg_variant){.size = sizeof variant,
                           .game = "travelbattle",
                           .name = "x-script",
                           .rules = "X-1",
                           .hooks = &plan->hooks,
                           .user = plan,
                           .before = plan->is_deaf ? NULL : before,
                           .after = plan->is_deaf ? NULL : after,
                           .rate_effect = rate_effect};
    plan->hooks.size = sizeof plan->hooks;
    if (plan->hooks.turn_started == NULL)
        plan->hooks.turn_started = turn_started;
    char *text = formatted("%s%s", armies, lines);
    wg_state *state = start_with(&variant, 1, "travelbattle+x-script", text);
    free(text);
    return state;
}

static void collect_event(void *text, const char *json, size_t length)
{
    append(text, "%.*s\n", (int)length, json);
}

/* Plays actions that end in ";". Each is played on a state that has been saved and loaded. */
static void play(wg_state *state, script *plan, const char *actions)
{
    for (const char *end; (end = strchr(actions, ';')) != NULL; actions = end + 1) {
        char *text = formatted("%.*s", (int)(end - actions), actions);
        wg_error err;
        REQUIRE_OK(wg_state_apply_and_listen(state, action_named(state, text), WG_REFEREE,
                                             collect_event, &plan->events, &err));
        char *saved = saved_state(state);
        wg_state *loaded;
        REQUIRE_OK(wg_state_load(wg_state_rules(state), saved, strlen(saved), &loaded, &err));
        ck_assert(wg_state_hash(loaded) == wg_state_hash(state));
        REQUIRE_OK(wg_state_copy(state, loaded, &err));
        wg_state_free(loaded);
        free(saved);
        free(text);
    }
}

static void require_saved(const wg_state *state, const char *words)
{
    char *saved = saved_state(state);
    const bool is_wanted = words[0] != '!';
    REQUIRE((strstr(saved, words + !is_wanted) != NULL) == is_wanted, "%s\n%s", words,
            strstr(saved, "edges"));
    free(saved);
}

static void finish(wg_state *state, script *plan)
{
    wg_state_free(state);
    free(plan->events);
}

/* The last of each row's effects is the one that is tested. "!" marks what must not be saved. */
static const struct {
    wg_effect effects[2];
    const char *rolls, *event, *saved;
} causes[] = {
    {{EFFECT(ATTACK, .piece = GUN, .to = CELL('a', 7))},
     "roll 3;roll 5;",
     "aimed",
     "a7 id 33 retreating 1"},
    {{EFFECT(ATTACK, .piece = BLUE + GUN, .to = CELL('a', 4))},
     "roll 3;roll 4;",
     "aimed",
     "a3 id 1 turned"},
    {{EFFECT(ATTACK, .piece = LINE, .to = CELL('e', 6))},
     "roll 4;roll 3;lose e6;",
     "fight",
     "e7 id 32"},
    {{EFFECT(ATTACK, .piece = BLUE + LINE, .to = CELL('e', 5))},
     "roll 4;roll 3;lose e5;",
     "fight",
     "e4 id 0"},
    {{EFFECT(LOSS, .piece = LINE)}, "", "destroyed", "broken red 1"},
    {{EFFECT(LOSS, .piece = BLUE + GUN)}, "", "destroyed", "!id 33"},
    {{EFFECT(RETREAT, .piece = GUN, .amount = WG_TB_RETREAT)},
     "",
     "retreated",
     "id 1 retreating 1"},
    {{EFFECT(RETREAT, .piece = BLUE + GUN, .amount = WG_TB_PUSH_BACK)},
     "",
     "pushed-back",
     "a8 id 33 turned"},
    {{EFFECT(RETREAT, .piece = GUN, .amount = WG_TB_RETREAT),
      EFFECT(RESTORATION, .piece = GUN, .to = CELL('k', 5))},
     "",
     "returned",
     "k5 id 1 turned"},
    {{EFFECT(RETREAT, .piece = BLUE + GUN, .amount = WG_TB_RETREAT),
      EFFECT(RESTORATION, .piece = BLUE + GUN, .to = CELL('k', 5))},
     "",
     "returned",
     "k5 id 33 turned"},
    {{EFFECT(MOVE, .piece = STRAY, .to = CELL('d', 7))}, "to d9;", "moved", "d9 id 34"},
    {{EFFECT(MOVE, .piece = BLUE + STRAY, .to = CELL('k', 2))}, "", "moved", "k2 id 35 moved\n"},
    {{EFFECT(MARK, .piece = STRAY, .kind = WG_TB_SQUARE, .amount = 1)},
     "",
     "formed-square",
     "id 3 square\n"},
    {{EFFECT(MARK, .piece = BLUE + GUN, .kind = WG_TB_FIRED, .amount = 1)},
     "",
     "marked",
     "id 33 fired"},
    {{EFFECT(MARK, .piece = GUN, .kind = WG_TB_TURNED, .amount = 1),
      EFFECT(MARK, .piece = GUN, .kind = WG_TB_TURNED, .amount = -1)},
     "",
     "unmarked",
     "!turned"},
    {{EFFECT(ARRIVAL, .player = 0, .kind = 1, .units = 1, .cell = CELL('k', 1))},
     "",
     "deployed",
     "line k1 id 4 brigade 1"},
    {{EFFECT(REMOVAL, .piece = BLUE + BRIGADIER),
      EFFECT(ARRIVAL, .player = 1, .units = 1, .cell = CELL('k', 9))},
     "",
     "deployed",
     "brigadier blue k9 id 34 brigade 1"},
    {{EFFECT(REMOVAL, .piece = BRIGADIER)}, "", "removed", "!d4 id 2"},
    {{EFFECT(REMOVAL, .piece = BLUE + LINE)}, "", "removed", "broken blue 1"},
    {{EFFECT(SCORE, .player = 0, .amount = 1)}, "", "scored", "broken blue 1"},
    {{EFFECT(SCORE, .player = 1, .amount = 1), EFFECT(SCORE, .player = 1, .amount = -3)},
     "",
     "scored",
     "!broken red 1"},
};

TEST_EACH(an_effect_is_caused_in_either_turn_and_heard, 4 * COUNT_OF(causes))
{
    const wg_effect *effects = causes[_i / 4].effects;
    const wg_effect *last = &effects[effects[1].size != 0];
    script plan = {.caused = {effects[0], effects[1]}, .is_deaf = _i % 4 > 1};
    wg_state *state = start(&plan, "");
    play(state, &plan, _i % 2 == 0 ? "roll red;" : "roll blue;");
    play(state, &plan, causes[_i / 4].rolls);
    require_saved(state, causes[_i / 4].saved);
    require_saved(state, "!\nattack ");

    char *event = formatted("\"type\":\"%s\",\"rules\":[\"X-1\"]", causes[_i / 4].event);
    REQUIRE(strstr(plan.events, event), "%s", plan.events);
    ck_assert_int_eq(plan.heard[last->type].type, plan.is_deaf ? 0 : last->type);
    ck_assert_int_eq(plan.heard[last->type].by_variant, !plan.is_deaf);
    ck_assert_int_eq(wg_state_player(state), _i % 2);
    free(event);
    finish(state, &plan);
}

static const wg_effect impossible[] = {
    EFFECT(ATTACK, .piece = GUN, .to = CELL('e', 6)),
    EFFECT(ATTACK, .piece = STRAY, .to = CELL('t', 10)),
    EFFECT(ATTACK, .piece = LINE, .to = CELL('d', 4)),
    EFFECT(LOSS, .piece = BRIGADIER),
    EFFECT(RESTORATION, .piece = LINE, .to = CELL('k', 1)),
    EFFECT(MOVE, .piece = LINE, .to = CELL('e', 6)),
    EFFECT(MOVE, .piece = BRIGADIER, .to = CELL('d', 7)),
    EFFECT(MARK, .piece = GUN, .kind = WG_TB_SQUARE, .amount = 1),
    EFFECT(ARRIVAL, .units = 1, .cell = CELL('k', 1)),
    EFFECT(ARRIVAL, .kind = 1, .units = 2, .cell = CELL('k', 1)),
    EFFECT(REMOVAL, .piece = 9),
};

TEST_EACH(an_impossible_effect_is_skipped, COUNT_OF(impossible))
{
    script plan = {.caused = {impossible[_i]}};
    wg_state *state = start(&plan, "");
    play(state, &plan, "roll red;");
    ck_assert_ptr_null(strstr(plan.events, "X-1"));
    finish(state, &plan);
}

#define SHOT "roll red;done;fire a4;target a7;"
#define FIGHT "roll red;done;done;fight e5;"

static const struct {
    const char *actions;
    wg_effect heard;
} hearings[] = {
    {SHOT "roll 2;",
     HEARD(ATTACK, 0, GUN, 0, CELL('a', 4), CELL('a', 7), WG_TB_SHOT, 1, WG_TB_NO_RESULT)},
    {SHOT "roll 3;",
     HEARD(RESULT, 0, GUN, 0, CELL('a', 4), CELL('a', 7), WG_TB_TO_HIT, 3, WG_TB_PASSED)},
    {SHOT "roll 3;roll 6;", HEARD(LOSS, 1, BLUE + GUN, 0, CELL('a', 7), -1, -1, 1, -1)},
    {FIGHT "roll 1;roll 6;", HEARD(RESULT, 0, LINE, 0, CELL('e', 5), CELL('e', 6), WG_TB_FIGHT, -5,
                                   WG_TB_ATTACKER_DESTROYED)},
    {FIGHT "roll 1;roll 2;lose e5;", HEARD(ATTACK, 0, LINE, 0, CELL('e', 5), CELL('e', 6),
                                           WG_TB_FIGHT, 1, WG_TB_ATTACKER_PUSH_BACK)},
    {FIGHT "roll 1;roll 2;lose e5;",
     HEARD(RETREAT, 0, LINE, 0, CELL('e', 5), CELL('e', 4), -1, WG_TB_PUSH_BACK, -1)},
    {FIGHT "roll 6;roll 1;lose e6;",
     HEARD(REMOVAL, 1, BLUE + BRIGADIER, 1, CELL('d', 7), -1, 0, 1, -1)},
    {FIGHT "roll 6;roll 1;lose e6;", HEARD(SCORE, 0, -1, 0, -1, -1, -1, 1, -1)},
    {FIGHT "roll 3;roll 1;lose e6;roll 4;",
     HEARD(RESULT, 1, BLUE + LINE, 0, CELL('e', 6), -1, WG_TB_RALLY, 4, WG_TB_PASSED)},
    {FIGHT "roll 3;roll 1;lose e6;roll 4;place d10;",
     HEARD(RESTORATION, 1, BLUE + LINE, 0, CELL('e', 6), CELL('d', 10), -1, 1, -1)},
    {"roll blue;move t10;to s9;",
     HEARD(MOVE, 1, BLUE + STRAY, 0, CELL('t', 10), CELL('s', 9), -1, 1, -1)},
    {"roll red;form square t1;", HEARD(MARK, 0, STRAY, 0, CELL('t', 1), -1, WG_TB_SQUARE, 1, -1)},
};

TEST_EACH(the_base_rules_are_heard, COUNT_OF(hearings))
{
    script plan = {0};
    wg_state *state = start(&plan, "");
    play(state, &plan, hearings[_i].actions);
    ck_assert_mem_eq(&plan.heard[hearings[_i].heard.type], &hearings[_i].heard,
                     offsetof(wg_effect, by_variant) + sizeof(int32_t));
    finish(state, &plan);
}

static const struct {
    wg_effect amendment;
    const char *lines, *actions, *saved;
} amendments[] = {
    {EFFECT(ATTACK, .amount = 0), "", SHOT "fight e5;", "active blue"},
    {EFFECT(RESULT, .result = WG_TB_ATTACKER_RETREAT), "", FIGHT "roll 6;roll 1;lose e5;",
     "id 0 brigade 1 retreating"},
    {EFFECT(LOSS, .amount = 0), "", FIGHT "roll 6;roll 1;lose e6;", "e6 id 32 brigade 1\n"},
    {EFFECT(LOSS, .amount = 0), "", FIGHT "roll 3;roll 1;lose e6;roll 1;place d10;", "d10 id 32"},
    {EFFECT(RETREAT, .to = CELL('f', 7)), "", FIGHT "roll 2;roll 1;lose e6;", "f7 id 32"},
    {EFFECT(RETREAT, .to = CELL('e', 5)), "", FIGHT "roll 2;roll 1;lose e6;", "!id 32"},
    {EFFECT(RETREAT, .amount = WG_TB_PUSH_BACK), "", FIGHT "roll 3;roll 1;lose e6;", "e7 id 32"},
    {EFFECT(RESTORATION, .to = CELL('k', 9)), "", FIGHT "roll 3;roll 1;lose e6;roll 4;place d10;",
     "k9 id 32"},
    {EFFECT(MOVE, .to = CELL('k', 2)), "", "roll red;move t1;to t2;", "k2 id 3 moved acted"},
    {EFFECT(MOVE, .amount = 0), "", "roll red;move t1;to t2;", "t1 id 3 acted"},
    {EFFECT(MARK, .amount = 0), "", "roll red;form square t1;", "t1 id 3 acted"},
    {EFFECT(MARK, .amount = 0), "unit red line k1 turned\n", "roll red;done;", "k1 id 4 turned"},
    {EFFECT(ARRIVAL, .to = CELL('k', 5)), "unit red line reserve\n", "roll red;deploy 0;place k1;",
     "k5 id 4"},
    {EFFECT(SCORE, .amount = 2), "", FIGHT "roll 6;roll 1;lose e6;", "broken blue 2"},
};

TEST_EACH(an_effect_is_amended, COUNT_OF(amendments))
{
    script plan = {.amendment = amendments[_i].amendment};
    wg_state *state = start(&plan, amendments[_i].lines);
    play(state, &plan, amendments[_i].actions);
    require_saved(state, amendments[_i].saved);
    finish(state, &plan);
}

/* Adds up, out of `share` cases, how often Blue's first attack ends in each result. */
static void count_results(const wg_state *state, script *plan, uint64_t share, uint64_t *ways)
{
    wg_action actions[36];
    uint64_t weights[36] = {1};
    int32_t count = 1;
    if (wg_state_player(state) == WG_CHANCE)
        count = wg_state_outcomes(state, actions, weights, COUNT_OF(actions));
    else
        actions[0] = actions[wg_state_legal(state, actions, COUNT_OF(actions)) - 1];
    uint64_t total = 0;
    for (int at = 0; at < count; at++)
        total += weights[at];
    for (int at = 0; at < count; at++) {
        wg_state *next = clone_of(state);
        wg_error err;
        wg_effect *attack = &plan->heard[WG_EFFECT_ATTACK];
        attack->type = 0;
        REQUIRE_OK(wg_state_apply(next, actions[at], &err));
        if (attack->type != 0)
            ways[attack->result] += share * weights[at] / total;
        else
            count_results(next, plan, share * weights[at] / total, ways);
        wg_state_free(next);
    }
}

/* In the fight Red has a second die for defending buildings, and Blue none for being in them. */
TEST_EACH(an_attack_caused_out_of_turn_has_the_usual_odds, 2)
{
    static const wg_effect attacks[] = {EFFECT(ATTACK, .piece = BLUE + GUN, .to = CELL('a', 4)),
                                        EFFECT(ATTACK, .piece = BLUE + LINE, .to = CELL('e', 5))};
    static const char *const usual[] = {"roll blue;done;fire a7;target a4;",
                                        "roll blue;done;done;fight e6;"};
    static const uint64_t odds[][WG_TB_FAILED] = {{144, 24, 24, 24}, {36, 25, 16, 14, 35, 32, 58}};
    for (int is_caused = 0; is_caused < 2; is_caused++) {
        script plan = {.caused = {is_caused ? attacks[_i] : (wg_effect){0}}};
        wg_state *state = start(&plan, "cells built-up e5 e6\n");
        play(state, &plan, is_caused ? "roll red;" : usual[_i]);
        uint64_t ways[WG_TB_FAILED] = {0};
        count_results(state, &plan, 216, ways);
        ck_assert_mem_eq(ways, odds[_i], sizeof ways);
        finish(state, &plan);
    }
}

/* Adds 2 to the effect of Red's gun at a7, and takes 1 from the rally of a unit that left a7. */
static wg_status canister(void *user, wg_context *context, int32_t kind, int32_t piece,
                          int32_t cell)
{
    (void)user;
    if (cell == CELL('a', 7) && kind == WG_TB_SHOT && piece == GUN)
        wg_tb_modify(context, 2, "X-1", "for canister");
    if (cell == CELL('a', 7) && kind == WG_TB_RALLY && piece == BLUE + GUN)
        wg_tb_modify(context, -1, "X-1", "for panic");
    return WG_OK;
}

/* Four faces hit. Then 1 does nothing, 2 pushes back, 3 is a retreat, and 4 to 6 destroy. */
TEST(a_modified_roll_for_effect_shows_in_the_query_and_the_odds)
{
    script plan = {.hooks.weigh_roll = canister};
    wg_state *state = start(&plan, "");
    wg_error err;
    json_t *shot = query_json(state, WG_REFEREE, "shot a4 a7", &err);
    ck_assert_int_eq(json_integer_value(json_object_get(shot, "effect-modifier")), 2);
    json_decref(shot);
    play(state, &plan, SHOT);
    uint64_t ways[WG_TB_FAILED] = {0};
    count_results(state, &plan, 36, ways);
    static const uint64_t odds[WG_TB_FAILED] = {16, 4, 4, 12};
    ck_assert_mem_eq(ways, odds, sizeof ways);
    finish(state, &plan);
}

/* A gun rallies on 5. */
TEST_EACH(modifiers_show_in_the_rolls_for_effect_and_to_rally, 2)
{
    script plan = {.hooks.weigh_roll = canister};
    wg_state *state = start(&plan, "");
    play(state, &plan, SHOT "roll 3;roll 3;fight e5;roll 1;roll 1;");
    play(state, &plan, _i == 0 ? "roll 5;" : "roll 6;");
    REQUIRE(strstr(plan.events, "is 3 (+2 for canister): the target must retreat.") &&
                strstr(plan.events, "[\"TB-81\",\"X-1\"]") &&
                strstr(plan.events, _i == 0 ? "for panic): it fails." : "for panic): it rallies."),
            "%s", plan.events);
    ck_assert_int_eq(plan.heard[WG_EFFECT_RESULT].amount, 4 + _i);
    finish(state, &plan);
}

/* Red gains both by a better shot, and by an enemy that is less likely to rally. */
TEST_EACH(bots_weigh_a_modified_roll, 2)
{
    int32_t values[2];
    for (int is_on = 0; is_on < 2; is_on++) {
        script plan = {.hooks.weigh_roll = is_on ? canister : NULL};
        wg_state *state = start(&plan, "");
        play(state, &plan, "roll red;");
        if (_i == 1)
            play(state, &plan,
                 is_on ? "done;fire a4;target a7;roll 3;roll 3;"
                       : "done;fire a4;target a7;roll 3;roll 5;");
        values[is_on] = wg_state_evaluate(state, 0);
        finish(state, &plan);
    }
    ck_assert(values[1] > values[0]);
}

static wg_status note_fighters(void *user, wg_context *context, wg_effect *effect)
{
    uint64_t(*marked)[2] = user;
    marked[effect->type][0] = wg_tb_pieces(context, WG_TB_MARK, WG_TB_FIGHTING);
    marked[effect->type][1] = wg_tb_pieces(context, WG_TB_MARK, WG_TB_ENGAGED);
    return WG_OK;
}

TEST_EACH(fighters_are_marked_at_the_result_but_not_at_what_follows, 2)
{
    uint64_t marked[WG_EFFECT_END + 1][2];
    memset(marked, 0xff, sizeof marked);
    const wg_variant variant = {.size = sizeof variant,
                                .game = "travelbattle",
                                .name = "x-note",
                                .user = marked,
                                .before = note_fighters};
    script plan = {0};
    wg_state *state = start_with(&variant, 1, "travelbattle+x-note", armies);
    play(state, &plan, _i == 0 ? FIGHT "roll 6;roll 1;lose e6;" : FIGHT "roll 2;roll 1;lose e6;");
    const uint64_t both = (uint64_t)1 << LINE | (uint64_t)1 << (BLUE + LINE);
    const uint64_t *later = marked[_i == 0 ? WG_EFFECT_LOSS : WG_EFFECT_RETREAT];
    ck_assert(marked[WG_EFFECT_RESULT][0] == both && marked[WG_EFFECT_RESULT][1] == both);
    ck_assert(later[0] == 0 && later[1] == 0);
    finish(state, &plan);
}

static wg_status point_blank(void *user, wg_context *context, int32_t gun, uint64_t *units)
{
    (void)user;
    *units |= wg_tb_pieces(context, WG_TB_BESIDE, wg_tb_piece(context, gun, WG_TB_CELL));
    return WG_OK;
}

TEST_EACH(a_gun_fights_an_adjacent_cell_unless_it_is_made_a_target, 2)
{
    script plan = {.caused = {EFFECT(ATTACK, .piece = GUN, .to = CELL('b', 4))},
                   .hooks.targets = _i == 1 ? point_blank : NULL};
    wg_state *state = start(&plan, "unit blue line b4\n");
    play(state, &plan, "roll red;roll 1;roll 1;");
    ck_assert_int_eq(plan.heard[WG_EFFECT_ATTACK].kind, _i == 1 ? WG_TB_SHOT : WG_TB_FIGHT);
    ck_assert_int_eq(plan.heard[WG_EFFECT_ATTACK].type, WG_EFFECT_ATTACK);
    finish(state, &plan);
}

static wg_status command_the_enemy(void *user, wg_context *context, int32_t player, uint64_t *units)
{
    (void)user;
    *units |= wg_tb_pieces(context, WG_TB_SIDE, 1 - player);
    return WG_OK;
}

static wg_status go_anywhere(void *user, wg_context *context, int32_t piece, wg_cells *cells)
{
    (void)user;
    (void)context;
    (void)piece;
    return wg_cells_add(cells, CELL('k', 5));
}

static const struct {
    script plan;
    const char *complaint;
} faults[] = {
    {{.caused = {EFFECT(LOSS, .piece = 64)}}, "`piece` is 64"},
    {{.caused = {EFFECT(MARK, .kind = WG_TB_FIGHTING)}}, "`kind` is 6"},
    {{.caused = {EFFECT(DRAW, .player = 0)}}, "cannot be caused"},
    {{.caused = {EFFECT(MOVE, .to = 0)}, .amendment = EFFECT(MOVE, .to = CELL('e', 6))},
     "cannot happen"},
    {{.caused = {EFFECT(REMOVAL, .piece = GUN)}, .amendment = EFFECT(REMOVAL, .amount = 0)},
     "may not"},
    {{.caused = {EFFECT(ATTACK, .to = CELL('e', 6))},
      .amendment = EFFECT(RESULT, .result = WG_TB_PASSED)},
     "cannot happen"},
    {{.hooks = {.command = command_the_enemy}}, "put in command"},
    {{.hooks = {.destinations = go_anywhere}}, "added a cell"},
};

TEST_EACH(a_fault_names_the_variant_and_changes_nothing, COUNT_OF(faults))
{
    script plan = faults[_i].plan;
    wg_state *state = start(&plan, "");
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(state, WG_EXPLICIT_CHANCE, &err));
    wg_state *was = clone_of(state);
    ck_assert_int_eq(wg_state_set_mode(state, 0, &err), WG_ERROR_VARIANT);
    REQUIRE(strstr(err.message, "\"x-script\"") && strstr(err.message, faults[_i].complaint), "%s",
            err.message);
    ck_assert(same_state(state, was));
    wg_state_free(was);
    finish(state, &plan);
}

static wg_status do_no_harm(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    (void)context;
    if (effect->type == WG_EFFECT_LOSS || effect->type == WG_EFFECT_RETREAT)
        effect->amount = 0;
    return WG_OK;
}

static wg_status strike_back(void *side, wg_context *context, const wg_effect *effect)
{
    if (effect->type == WG_EFFECT_ATTACK && effect->player != *(const int *)side)
        wg_cause(context,
                 WG_EFFECT(WG_EFFECT_ATTACK, .piece = effect->piece ^ BLUE, .to = effect->cell));
    return WG_OK;
}

TEST_EACH(two_variants_that_answer_each_other_for_ever_are_stopped, 2)
{
    int sides[] = {0, 1};
    wg_variant variants[2];
    for (int side = 0; side < 2; side++)
        variants[side] = (wg_variant){.size = sizeof(wg_variant),
                                      .game = "travelbattle",
                                      .name = side == 0 ? "x-red" : "x-blue",
                                      .user = &sides[side],
                                      .before = do_no_harm,
                                      .after = strike_back};
    script plan = {0};
    wg_state *state = start_with(variants, 2, "travelbattle+x-red+x-blue", armies);
    play(state, &plan, _i == 0 ? SHOT : FIGHT);
    wg_state *was = clone_of(state);
    wg_error err;
    ck_assert_int_eq(wg_state_set_mode(state, 0, &err), WG_ERROR_VARIANT);
    ck_assert_ptr_nonnull(strstr(err.message, "\"x-blue\" is part of an endless chain of attacks"));
    ck_assert(same_state(state, was));
    wg_state_free(was);
    finish(state, &plan);
}

TEST(a_skirmisher_is_lost_if_an_effect_takes_its_last_way_out)
{
    script plan = {.after_move = EFFECT(MOVE, .piece = BLUE + 3, .to = CELL('d', 7))};
    const wg_variant variant = {.size = sizeof variant,
                                .game = "travelbattle",
                                .name = "x-script",
                                .user = &plan,
                                .after = after};
    wg_state *state = start_with(&variant, 1, "travelbattle+skirmishers+x-script",
                                 "phase move\nunit red line e5\nunit blue skirmisher e6\n"
                                 "unit blue artillery e7\nunit blue artillery f7\n"
                                 "unit blue artillery t10\n");
    play(state, &plan, "move e5;to e6;");
    require_saved(state, "!id 32");
    ck_assert_int_eq(plan.heard[WG_EFFECT_LOSS].piece, BLUE);
    finish(state, &plan);
}

static wg_status ask_facts(void *user, wg_context *c, int32_t player)
{
    const int64_t facts[][2] = {
        {wg_tb_game(c, WG_TB_ATTACKER), player},
        {wg_tb_game(c, WG_TB_PHASE), WG_TB_MOVE_PHASE},
        {wg_tb_game(c, WG_TB_TURN_CAP), 1000},
        {wg_tb_game(c, WG_TB_ROWS), 10},
        {wg_tb_game(c, WG_TB_DEPLOY_ROWS), 2},
        {wg_tb_game(c, WG_TB_RED_SCORE), 1},
        {wg_tb_game(c, WG_TB_BLUE_SCORE), 0},
        {wg_tb_game(c, WG_TB_RED_GOAL), 3},
        {wg_tb_game(c, WG_TB_BLUE_GOAL), 2},
        {wg_tb_piece(c, 4, WG_TB_ALLOWANCE), 2},
        {wg_tb_piece(c, GUN, WG_TB_RANGE), 6},
        {wg_tb_piece(c, GUN, WG_TB_RALLIES_ON), 5},
        {wg_tb_piece(c, 4, WG_TB_RE_ROLLS), 1},
        {wg_tb_piece(c, LINE, WG_TB_LEADER), BRIGADIER},
        {wg_tb_piece(c, GUN, WG_TB_LEADER), WG_TB_NONE},
        {wg_tb_piece(c, LINE, WG_TB_CUT_OFF), 0},
        {wg_tb_piece(c, BLUE + LINE, WG_TB_CUT_OFF), 1},
        {wg_tb_piece(c, 5, WG_TB_QUEUE), 7},
        {wg_tb_piece(c, 5, WG_TB_LEFT), CELL('k', 5)},
        {(int64_t)wg_tb_pieces(c, WG_TB_IN_COMMAND, 0), 0xb},
        {(int64_t)wg_tb_pieces(c, WG_TB_READY, 0), 0xf},
        {(int64_t)wg_tb_pieces(c, WG_TB_TARGETS, GUN), (int64_t)1 << (BLUE + GUN)},
        {wg_tb_cell(c, CELL('c', 2), WG_TB_ROAD), 1},
        {wg_tb_cell(c, CELL('c', 2), WG_TB_COLUMN), 2},
        {wg_tb_cell(c, CELL('c', 2), WG_TB_ROW), 1},
        {wg_tb_toward(c, GUN, CELL('a', 7), WG_TB_SEES), 1},
        {wg_tb_toward(c, GUN, CELL('a', 8), WG_TB_SEES), 0},
        {wg_tb_toward(c, GUN, CELL('a', 5), WG_TB_REACHES), 1},
        {wg_tb_toward(c, GUN, CELL('a', 6), WG_TB_REACHES), 0},
        {wg_tb_toward(c, GUN, CELL('a', 7), WG_TB_HITS), 4},
        {wg_tb_toward(c, 4, CELL('e', 6), WG_TB_DICE), 2},
        {wg_tb_toward(c, LINE, CELL('e', 6), WG_TB_DICE), 1},
        {wg_tb_toward(c, LINE, CELL('e', 6), WG_TB_MODIFIER), -2}};
    for (int at = 0; at < COUNT_OF(facts); at++)
        REQUIRE(facts[at][0] == facts[at][1], "fact %d is %" PRId64, at, facts[at][0]);
    ((script *)user)->advice++;
    return WG_OK;
}

/* Blue's line is asked about last, when Red's has rolled. */
static wg_status hinder(void *user, wg_context *context, int32_t unit, uint64_t enemies)
{
    wg_tb_modify(context, -2, "X-1", "for mud");
    if (unit == BLUE + LINE && wg_tb_piece(context, LINE, WG_TB_DIE) == 5 &&
        wg_tb_pieces(context, WG_TB_CONTACTS, unit) == enemies)
        ((script *)user)->advice = 2;
    return WG_OK;
}

TEST(every_fact_can_be_asked)
{
    script plan = {.hooks = {.turn_started = ask_facts, .fight_dice = hinder}};
    wg_state *state = start(&plan, "unit red heavy-cavalry e7 brigade 1\nroads c2\nbroken blue 1\n"
                                   "unit red line k5 retreating 7\nvictory red 3\n");
    play(state, &plan, "roll red;");
    ck_assert_int_eq(plan.advice, 1);
    play(state, &plan, "done;done;fight e5;roll 5;roll 1 2;");
    ck_assert_int_eq(plan.advice, 2);
    finish(state, &plan);
}

static wg_status keep_to_the_edge(void *user, wg_context *context, int32_t piece, wg_cells *cells)
{
    (void)user;
    (void)piece;
    wg_cite(context, "X-2", "that is too far from the edge");
    WG_EACH_CELL (cell, cells)
        if (wg_tb_cell(context, cell, WG_TB_ROW) > 0)
            wg_cells_remove(cells, cell);
    return WG_OK;
}

static wg_status fire_at_all(void *user, wg_context *context, int32_t gun, uint64_t *units)
{
    (void)user;
    (void)context;
    (void)gun;
    *units = UINT64_MAX;
    return WG_OK;
}

TEST(hooks_take_away_destinations_and_add_targets)
{
    script plan = {.hooks = {.destinations = keep_to_the_edge, .targets = fire_at_all}};
    wg_state *state = start(&plan, "");
    wg_error err;
    play(state, &plan, "roll red;");
    ck_assert_int_eq(wg_state_apply(state, action_named(state, "move a4"), &err), WG_ERROR_ILLEGAL);
    play(state, &plan, "move t1;");
    ck_assert_int_eq(wg_state_apply(state, action_named(state, "to t2"), &err), WG_ERROR_ILLEGAL);
    ck_assert_str_eq(err.rule, "X-2");
    play(state, &plan, "to s1;done;fire a4;");
    ck_assert_int_eq(wg_state_legal(state, NULL, 0), 3);
    play(state, &plan, "target e6;roll 4;roll 6;");
    require_saved(state, "!id 32");
    finish(state, &plan);
}

TEST(a_brigade_without_its_brigadier_is_out_of_command)
{
    script plan = {.caused = {EFFECT(REMOVAL, .piece = BLUE + BRIGADIER)}};
    wg_state *state = start(&plan, "");
    play(state, &plan, FIGHT "roll 1;roll 1;");
    require_saved(state, "e6 id 32 brigade 1 out-of-command");
    finish(state, &plan);
}

static wg_action greedy_choice(const wg_state *state)
{
    wg_error err;
    wg_bot *bot;
    wg_action action;
    REQUIRE_OK(wg_bot_new(wg_state_rules(state), "greedy", NULL, 1, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    wg_bot_free(bot);
    return action;
}

TEST_EACH(greedy_holds_its_fire_if_a_variant_advises_it, 2)
{
    script plan = {.advice = -500 * _i};
    wg_state *state = start(&plan, "");
    play(state, &plan, "roll red;done;");
    ck_assert_int_eq(greedy_choice(state), action_named(state, _i == 0 ? "fire a4" : "done"));
    finish(state, &plan);
}

TEST_EACH(greedy_keeps_within_a_commanders_reach_only_when_advised, 2)
{
    int at = 0;
    while (strcmp(example_variant(at)->name, "x-commanders-reach") != 0)
        at++;
    wg_variant reach = *example_variant(at);
    if (_i == 0)
        reach.rate_effect = NULL;
    wg_state *state = start_with(&reach, 1, "travelbattle+x-commanders-reach=2",
                                 "phase move\nbrigadier red e1 brigade 1 acted\n"
                                 "unit red light-cavalry e3 brigade 1\nunit blue line e10\n");
    ck_assert_int_eq(greedy_choice(state), action_named(state, _i == 0 ? "move e3" : "done"));
    wg_state_free(state);
}

TEST(a_late_place_in_the_queue_is_observed_as_the_planes_maximum)
{
    wg_rules *rules = rules_from_text("wargame scenario 1\ngame travelbattle\nphase retreat\n"
                                      "unit red line e5 retreating 200\nunit blue line t10\n");
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    const int32_t size = wg_rules_observation_size(rules);
    uint8_t *bytes = allocate((size_t)size, 1);
    wg_error err;
    ck_assert_int_eq(wg_state_observe(state, 0, bytes, size), size);
    wg_plane plane = {.size = sizeof plane};
    for (int32_t at = 0; at == 0 || strcmp(plane.name, "piece-queue") != 0; at++)
        REQUIRE_OK(wg_rules_plane(rules, at, &plane, &err));
    ck_assert_int_eq(bytes[plane.offset], WG_TB_MAX_PIECES);
    free(bytes);
    wg_state_free(state);
    wg_rules_free(rules);
}
