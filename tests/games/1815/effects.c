/* The effects of 1815 as a caller's variant hears, amends and causes them, and the facts it asks.
 */
#include <wargame/1815.h>
#include <wargame/ai.h>

#include "support/plugins.h"
#include "support/test.h"

#define HEX(number) (((number) / 100 - 1) * 9 + (number) % 100 - 1)

enum {
    A,
    GUN,
    SPARE,
    LATE,
    X,
    HORSE,
    RESERVE,
    PRUSSIAN_LATE,
    NEY
};

static const char scenario[] = "wargame scenario 1\ngame 1815\ninclude tables\nmap 9 9\nturns 1 3\n"
                               "gate south 0509 french\n"
                               "road 0509 0508 0507\n"
                               "brook 0508/0507 0101/0102\n"
                               "hexes woods 0202\n"
                               "hexes town 0303\n"
                               "objective 0303 5\n"
                               "objective 0109 2\n"
                               "unit a french infantry 8 at 0505\n"
                               "unit gun french foot-artillery 4 at 0506\n"
                               "unit spare french cavalry 6 shock 2 at 0109 reduced\n"
                               "unit late french infantry 2 due 3 south\n"
                               "unit x prussian infantry 4 at 0504\n"
                               "unit horse prussian cavalry 4 at 0901\n"
                               "unit reserve prussian infantry 6 at 0902 reduced\n"
                               "unit prussian-late prussian infantry 2 due 3 south\n"
                               "leader ney french radius 9 at 0508\n";

typedef struct {
    const char *lines;      /* added to the scenario */
    const wg_effect *given; /* caused when "go" is chosen */
    int32_t amended_type;
    wg_effect amendment; /* its amount, and its `to` and result unless they are 0 */
    void (*ask)(wg_context *context);
    wg_w15_hooks hooks;

    wg_effect before[WG_EFFECT_END + 1], after[WG_EFFECT_END + 1]; /* the first of each type */
    char *events;
    wg_variant variants[2];
    wg_state *state;
} bench;

static wg_status go(void *user, wg_context *context, const wg_pending *pending)
{
    const bench *b = user;
    (void)pending;
    if (b->given != NULL)
        wg_cause(context, b->given);
    if (b->ask != NULL)
        b->ask(context);
    return WG_OK;
}

static wg_status offer_go(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user, (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, 0);
    return WG_OK;
}

static wg_status hear_before(void *user, wg_context *context, wg_effect *effect)
{
    bench *b = user;
    (void)context;
    if (b->before[effect->type].type == 0)
        b->before[effect->type] = *effect;
    if (effect->type != b->amended_type)
        return WG_OK;
    if (effect->type == WG_EFFECT_RESULT)
        effect->result = b->amendment.result;
    else
        effect->amount = b->amendment.amount;
    if (b->amendment.to != 0)
        effect->to = b->amendment.to;
    return WG_OK;
}

static wg_status hear_after(void *user, wg_context *context, const wg_effect *effect)
{
    bench *b = user;
    (void)context;
    if (b->after[effect->type].type == 0)
        b->after[effect->type] = *effect;
    return WG_OK;
}

#define JOINER(step)                                                                               \
    {                                                                                              \
        .size = sizeof(wg_step), .name = "go-" step, .joins = (step), .offer = offer_go,           \
        .answer = go                                                                               \
    }

static const wg_step joiners[] = {JOINER("move"), JOINER("step"), JOINER("declare"),
                                  JOINER("resolve")};

static void start_with(bench *b, int count, const char *spec)
{
    char *text = formatted("%s%s\n", scenario, b->lines ? b->lines : "phase movement");
    wg_builder *builder;
    wg_rules *rules;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    for (int at = 0; at < count; at++)
        REQUIRE_OK(wg_builder_add_variant(builder, &b->variants[at], &err));
    REQUIRE_OK(wg_builder_set_scenario(builder, text, strlen(text), &err));
    REQUIRE_OK(wg_builder_build(builder, spec, &rules, &err));
    b->state = new_state(rules, 1, EVERY_STEP);
    append(&b->events, "\n");
    wg_rules_free(rules);
    wg_builder_free(builder);
    free(text);
}

static void start(bench *b)
{
    b->hooks.size = sizeof b->hooks;
    b->variants[0] = (wg_variant){.size = sizeof(wg_variant),
                                  .game = "1815",
                                  .name = "x-probe",
                                  .rules = "P-1",
                                  .choices = "go",
                                  .steps = joiners,
                                  .step_count = COUNT_OF(joiners),
                                  .hooks = &b->hooks,
                                  .user = b,
                                  .before = hear_before,
                                  .after = hear_after};
    start_with(b, 1, "1815+x-probe");
}

static void finish(bench *b)
{
    wg_state_free(b->state);
    free(b->events);
}

static void collect_event(void *text, const char *json, size_t length)
{
    json_t *event = json_loadb(json, length, 0, NULL);
    append(text, "%s %s\n", string_at(event, "type"),
           json_string_value(json_array_get(json_object_get(event, "rules"), 0)));
    json_decref(event);
}

/* Plays actions that semicolons separate, and goes on from a saved copy after each. */
static void play(bench *b, const char *actions)
{
    for (const char *at = actions; *at != '\0'; at += strspn(at, "; ")) {
        char *action = formatted("%.*s", (int)strcspn(at, ";"), at);
        wg_state *loaded;
        wg_error err;
        at += strlen(action);
        set_context("at \"%s\" in \"%s\"", action, actions);
        REQUIRE_OK(wg_state_apply_and_listen(b->state, action_named(b->state, action), WG_REFEREE,
                                             collect_event, &b->events, &err));
        char *saved = saved_state(b->state);
        REQUIRE_OK(wg_state_load(wg_state_rules(b->state), saved, strlen(saved), &loaded, &err));
        REQUIRE(same_state(b->state, loaded), "%s", saved);
        wg_state_free(b->state);
        b->state = loaded;
        free(saved);
        free(action);
    }
}

static void require_saved(const bench *b, const char *text, bool is_there)
{
    char *saved = saved_state(b->state);
    REQUIRE((strstr(saved, text) != NULL) == is_there, "\"%s\" is %s\n%s", text,
            is_there ? "not in" : "in", strstr(saved, "end scenario"));
    free(saved);
}

#define OF(effect_type, ...)                                                                       \
    {                                                                                              \
        .size = sizeof(wg_effect), .type = WG_EFFECT_##effect_type, __VA_ARGS__                    \
    }

static const struct {
    wg_effect effect;
    const char *event, *saved;
} caused[] = {
    {OF(ATTACK, .piece = A, .to = HEX(504)), "declared P-1", "fight a 0505 0504 caused"},
    {OF(ATTACK, .piece = X, .to = HEX(505)), "declared P-1", "fight x 0504 0505 caused"},
    {OF(ATTACK, .piece = WG_W15_NONE, .to = HEX(504)), "declared P-1", "gun at 0506 bombarding"},
    {OF(LOSS, .piece = A, .amount = 1), "reduced P-1", "a at 0505 reduced"},
    {OF(LOSS, .piece = X, .amount = 2), "eliminated P-1", "points french 4"},
    {OF(RESTORATION, .piece = SPARE), "restored P-1", "spare at 0109\n"},
    {OF(RESTORATION, .piece = RESERVE), "restored P-1", "reserve at 0902\n"},
    {OF(RETREAT, .piece = A, .to = HEX(507)), "retreated P-1", "a at 0507 disrupted"},
    {OF(RETREAT, .piece = X, .to = HEX(503)), "retreated P-1", "x at 0503 disrupted"},
    {OF(RETREAT, .piece = NEY, .to = WG_W15_NONE), "displaced P-1", "ney at 0506"},
    {OF(MOVE, .piece = A, .to = HEX(303)), "moved P-1", "control french 0303"},
    {OF(MOVE, .piece = X, .to = HEX(508)), "moved P-1", "ney at 0506"},
    {OF(MARK, .piece = A, .kind = WG_W15_DISRUPTED), "disrupted P-1", "a at 0505 disrupted"},
    {OF(MARK, .piece = A, .kind = WG_W15_MOVED), "marked P-1", "a at 0505 moved"},
    {OF(MARK, .piece = X, .kind = WG_W15_OUT_OF_SUPPLY), "supply P-1", "0504 out-of-supply"},
    {OF(MARK, .piece = X, .kind = WG_W15_OUT_OF_COMMAND), "command P-1", "0504 out-of-command"},
    {OF(MARK, .piece = HORSE, .kind = WG_W15_BLOWN), "blown P-1", "0901 blown 1"},
    {OF(CAPTURE, .player = WG_W15_FRENCH, .cell = HEX(303)), "captured P-1", "french 0303"},
    {OF(ARRIVAL, .piece = LATE, .to = HEX(101)), "entered P-1", "piece late at 0101"},
    {OF(ARRIVAL, .piece = PRUSSIAN_LATE, .to = HEX(101)), "entered P-1", "-late at 0101"},
    {OF(REMOVAL, .piece = A), "eliminated P-1", "points allied 8"},
    {OF(REMOVAL, .piece = NEY), "eliminated P-1", "ney eliminated"},
    {OF(REMOVAL, .piece = X, .kind = WG_W15_EXITED), "exited P-1", "points allied 4"},
    {OF(REMOVAL, .piece = X, .kind = WG_W15_AWAY), "left P-1", "x away"},
    {OF(SCORE, .player = WG_W15_FRENCH, .amount = 7), "scored P-1", "points french 7"},
    {OF(SCORE, .player = WG_W15_ALLIED, .amount = 7), "scored P-1", "points allied 7"},
};

TEST_EACH(an_effect_is_caused_in_either_turn_unless_it_is_cancelled, COUNT_OF(caused))
{
    static const char *const turns[] = {"phase movement", "phase combat",
                                        "active allied\nphase movement",
                                        "active allied\nphase combat"};
    const int32_t type = caused[_i].effect.type;
    for (int at = 0; at < 2 * COUNT_OF(turns); at++) {
        const bool happens = at % 2 == 0;
        bench b = {.lines = turns[at / 2],
                   .given = &caused[_i].effect,
                   .amended_type = happens ? 0 : type};
        start(&b);
        play(&b, "go");
        require_saved(&b, caused[_i].saved, happens);
        REQUIRE((strstr(b.events, caused[_i].event) != NULL) == happens, "%s", b.events);
        ck_assert_int_eq(b.before[type].by_variant, 1);
        ck_assert_int_eq(b.after[type].by_variant, happens && type != WG_EFFECT_ATTACK);
        finish(&b);
    }
}

#define FIGHT "done; attack 0504; with a; done; done; done; resolve 0504; "

/* At 2:1 the rolls give AR, EX, DR, DR, DR and DL. */
static const struct {
    int32_t type;
    wg_effect amendment;
    const char *actions, *saved;
} amended[] = {
    {WG_EFFECT_ATTACK,
     {.amount = 0},
     "done; attack 0504; with a; done; done; done",
     "active allied"},
    {WG_EFFECT_RESULT, {.result = WG_W15_DEFENDER_ELIMINATED}, FIGHT "roll 1", "x eliminated"},
    {WG_EFFECT_LOSS, {.amount = 2}, FIGHT "roll 2; lose x", "x eliminated"},
    {WG_EFFECT_RETREAT, {.amount = 0}, FIGHT "roll 3; retreat x", "x at 0504 out-of-command\n"},
    {WG_EFFECT_RETREAT, {.amount = 1, .to = HEX(501)}, FIGHT "roll 3; retreat x", "x at 0501"},
    {WG_EFFECT_MARK, {.amount = 0}, FIGHT "roll 3; retreat x; to 0503", "x at 0503 attack"},
    {WG_EFFECT_MOVE, {.amount = 0}, "move spare; to 0108", "spare at 0109 reduced moved"},
    {WG_EFFECT_MOVE, {.amount = 1, .to = HEX(102)}, "move spare; to 0108", "spare at 0102"},
    {WG_EFFECT_MOVE,
     {.amount = 0},
     FIGHT "roll 3; retreat x; to 0503; advance a; to 0504",
     "a at 0505 attack 5 excused"},
    {WG_EFFECT_SCORE, {.amount = 9}, FIGHT "roll 2; lose x", "points french 9"},
};

TEST_EACH(what_the_rules_do_can_be_amended, COUNT_OF(amended))
{
    bench b = {.amended_type = amended[_i].type, .amendment = amended[_i].amendment};
    start(&b);
    play(&b, amended[_i].actions);
    require_saved(&b, amended[_i].saved, true);
    ck_assert_int_eq(b.before[amended[_i].type].by_variant, 0);
    finish(&b);
}

static void require_heard(const wg_effect *heard, int32_t player, int32_t piece, int32_t cell,
                          int32_t to, int32_t result)
{
    REQUIRE(heard->player == player && heard->piece == piece && heard->cell == cell &&
                heard->to == to && heard->result == result,
            "type %d has player %d, piece %d, cell %d, to %d, result %d", heard->type,
            heard->player, heard->piece, heard->cell, heard->to, heard->result);
}

TEST(an_attack_is_heard_from_its_declaration_to_its_advance)
{
    bench b = {0};
    start(&b);
    play(&b, FIGHT "roll 6; lose x; retreat x; to 0503; advance a; to 0504");
    ck_assert_int_eq(b.after[WG_EFFECT_ATTACK].type, 0);
    play(&b, "done");
    require_heard(&b.before[WG_EFFECT_ATTACK], 0, A, HEX(505), HEX(504), -1);
    require_heard(&b.before[WG_EFFECT_RESULT], 0, A, HEX(505), HEX(504), WG_W15_DEFENDER_LOSES);
    require_heard(&b.after[WG_EFFECT_LOSS], 1, X, HEX(504), -1, -1);
    require_heard(&b.before[WG_EFFECT_RETREAT], 1, X, HEX(504), -1, -1);
    require_heard(&b.after[WG_EFFECT_RETREAT], 1, X, HEX(504), HEX(503), -1);
    require_heard(&b.after[WG_EFFECT_MARK], 1, X, HEX(503), -1, WG_W15_GAINS);
    require_heard(&b.after[WG_EFFECT_MOVE], 0, A, HEX(505), HEX(504), -1);
    require_heard(&b.after[WG_EFFECT_ATTACK], 0, A, HEX(505), HEX(504), WG_W15_DEFENDER_LOSES);
    ck_assert_int_eq(b.after[WG_EFFECT_RESULT].amount, 6);
    ck_assert_int_eq(b.after[WG_EFFECT_SCORE].amount, 2);
    finish(&b);
}

TEST_EACH(each_roll_of_a_caused_attack_does_what_it_does_in_a_declared_one, 6)
{
    bench declared = {0};
    bench out_of_turn = {.lines = "active allied\nphase movement", .given = &caused[0].effect};
    bench *const both[] = {&declared, &out_of_turn};
    char *roll = formatted("roll %d", _i + 1);
    for (int at = 0; at < 2; at++) {
        wg_rng rng = {0};
        start(both[at]);
        play(both[at], at == 0 ? FIGHT : "go; done");
        ck_assert_int_eq(wg_state_legal(both[at]->state, NULL, 0), 6);
        play(both[at], roll);
        wg_rng_seed(&rng, 1);
        while (both[at]->after[WG_EFFECT_ATTACK].type == 0)
            ck_assert_int_eq(play_randomly(both[at]->state, &rng, 1), 1);
        ck_assert_int_eq(both[at]->after[WG_EFFECT_ATTACK].by_variant, at);
    }
    for (int32_t type = WG_EFFECT_ATTACK; type <= WG_EFFECT_RETREAT; type++) {
        const wg_effect *own = &declared.after[type];
        require_heard(&out_of_turn.after[type], own->player, own->piece, own->cell, own->to,
                      own->result);
    }
    free(roll);
    finish(&declared);
    finish(&out_of_turn);
}

/* Each result of an action as a line: its chance, and the roll that brings it about. */
static char *odds_of(const bench *b, const char *action)
{
    char text[32768];
    wg_error err;
    REQUIRE(wg_state_odds(b->state, action_named(b->state, action), text, sizeof text, &err) > 0,
            "%s", err.message);
    json_t *odds = parse_json(text);
    json_t *results =
        json_object_get(json_array_get(json_object_get(odds, "tables"), 0), "results");
    char *lines = NULL;
    for (size_t at = 0; at < json_array_size(results); at++) {
        const json_t *result = json_array_get(results, at);
        const json_t *events = json_object_get(result, "example");
        size_t roll = 0;
        while (roll < json_array_size(events) &&
               strcmp(string_at(json_array_get(events, roll), "type"), "combat") != 0)
            roll++;
        append(&lines, "%s/%s %s\n", string_at(result, "numerator"),
               string_at(result, "denominator"), string_at(json_array_get(events, roll), "text"));
    }
    json_decref(odds);
    return lines;
}

TEST(a_caused_attack_has_the_exact_odds_of_a_declared_one)
{
    bench declared = {0};
    bench out_of_turn = {.lines = "active allied\nphase movement", .given = &caused[0].effect};
    start(&declared);
    start(&out_of_turn);
    play(&declared, "done; attack 0504; with a; done; done; done");
    char *expected = odds_of(&declared, "resolve 0504");
    char *found = odds_of(&out_of_turn, "go");
    ck_assert_ptr_nonnull(strstr(expected, "1/2 "));
    ck_assert_str_eq(found, expected);
    free(expected);
    free(found);
    finish(&declared);
    finish(&out_of_turn);
}

TEST(a_declared_attack_outlasts_a_caused_one_between_its_units)
{
    bench b = {.given = &caused[1].effect, .amended_type = WG_EFFECT_RESULT};
    start(&b);
    play(&b, "done; attack 0504; with a; with gun; done; done; done; go; done; roll 1");
    require_saved(&b, "a at 0505 attack 5\n", true);
    play(&b, "resolve 0504");
    finish(&b);
}

TEST(a_declared_attack_lapses_when_its_defender_is_driven_off)
{
    bench b = {.given = WG_EFFECT(WG_EFFECT_RETREAT, .piece = X, .to = WG_W15_NONE)};
    start(&b);
    play(&b, "done; attack 0504; with a; done; done; done; go");
    ck_assert_int_eq(wg_state_player(b.state), WG_W15_ALLIED);
    play(&b, "to 0503");
    require_saved(&b, "active allied", true);
    ck_assert_int_eq(b.before[WG_EFFECT_RESULT].type, 0);
    finish(&b);
}

static void require_blame(bench *b, const char *action, const char *fault)
{
    wg_state *before = clone_of(b->state);
    wg_error err;
    ck_assert_int_eq(wg_state_apply(b->state, action_named(b->state, action), &err),
                     WG_ERROR_VARIANT);
    REQUIRE(strstr(err.message, "\"x-probe\"") && strstr(err.message, fault), "%s", err.message);
    ck_assert(same_state(before, b->state));
    wg_state_free(before);
}

TEST(a_faulty_effect_or_amendment_is_blamed_and_changes_nothing)
{
    bench b = {.given = WG_EFFECT(WG_EFFECT_LOSS, .piece = A, .amount = 3),
               .amended_type = WG_EFFECT_MOVE,
               .amendment = {.amount = 1, .to = HEX(504)}};
    start(&b);
    require_blame(&b, "go", "`amount` is 3");
    b.given = WG_EFFECT(WG_EFFECT_DRAW, .player = 0);
    require_blame(&b, "go", "cannot be caused");
    play(&b, "move spare");
    require_blame(&b, "to 0108", "cannot happen here");
    finish(&b);
}

static wg_status spare_all(void *user, wg_context *context, wg_effect *effect)
{
    (void)user, (void)context;
    if (effect->type == WG_EFFECT_LOSS || effect->type == WG_EFFECT_RETREAT ||
        effect->type == WG_EFFECT_REMOVAL)
        effect->amount = 0;
    return WG_OK;
}

static wg_status answer_attack(void *side, wg_context *context, const wg_effect *effect)
{
    if (effect->type == WG_EFFECT_ATTACK && effect->player != *(int32_t *)side)
        wg_cause(context, WG_EFFECT(WG_EFFECT_ATTACK, .piece = WG_W15_NONE, .to = effect->cell));
    return WG_OK;
}

TEST(two_variants_that_answer_each_other_for_ever_are_stopped)
{
    int32_t sides[] = {WG_W15_FRENCH, WG_W15_ALLIED};
    bench b = {0};
    for (int at = 0; at < 2; at++)
        b.variants[at] = (wg_variant){.size = sizeof(wg_variant),
                                      .game = "1815",
                                      .name = at == 0 ? "x-tit" : "x-tat",
                                      .user = &sides[at],
                                      .before = spare_all,
                                      .after = answer_attack};
    start_with(&b, 2, "1815+x-tit+x-tat");
    play(&b, FIGHT);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wg_error err = {0};
    for (int left = 1000;
         left > 0 && wg_state_apply(b.state, random_action(b.state, &rng), &err) == WG_OK;)
        left--;
    REQUIRE(strstr(err.message, "\"x-t") && strstr(err.message, "endless chain"), "%s",
            err.message);
    finish(&b);
}

#define FACT(call, answer) ck_assert_int_eq(call, answer)

static void ask_of_game(wg_context *c)
{
    const int32_t answers[] = {3, 2, 5, -3, 10, SPARE, 10, 0, 6, 3, 2, 3};
    for (int32_t at = 0; at < COUNT_OF(answers); at++)
        FACT(wg_w15_game(c, WG_W15_LAST_TURN + at), answers[at]);
    FACT(wg_w15_gate(c, 0, WG_W15_GATE_ARMY), WG_W15_FRENCH_ARMY);
}

static void ask_of_pieces(wg_context *c)
{
    const int32_t answers[] = {0, 3, 6, 2, 0, 0, 0, 0, 1, 3, 0, -1, 0, -1, 12, 3, 3, 1};
    for (int32_t at = 0; at < COUNT_OF(answers); at++)
        FACT(wg_w15_piece(c, SPARE, WG_W15_BLOWN_TURN + at), answers[at]);
    FACT(wg_w15_piece(c, NEY, WG_W15_RADIUS), 9);
    FACT(wg_w15_piece(c, LATE, WG_W15_DUE_TURN), 3);
    FACT(wg_w15_piece(c, LATE, WG_W15_DUE_GATE), 0);
    FACT(wg_w15_piece(c, LATE, WG_W15_HAS_SUPPLY_LINE), 0);
    FACT(wg_w15_piece(c, X, WG_W15_CAN_RECOVER), 0);
    ck_assert_str_eq(wg_w15_name(c, WG_W15_NATION_NAME, wg_w15_piece(c, X, WG_W15_NATION)),
                     "prussian");
}

static void ask_of_hexes(wg_context *c)
{
    const int32_t town[] = {WG_W15_TOWN, 2, 0, 0, 5, WG_W15_ALLIED, 0, 0};
    for (int32_t at = 0; at < COUNT_OF(town); at++)
        FACT(wg_w15_hex(c, HEX(303), WG_W15_COVER + at), town[at]);
    FACT(wg_w15_hex(c, HEX(508), WG_W15_ROADS), 1 << WG_W15_N | 1 << WG_W15_S);
    FACT(wg_w15_hex(c, HEX(101), WG_W15_IS_EDGE), 1);

    const int32_t bridge[] = {1, 1, 1, 1, 1, 1, 0};
    const int32_t brook[] = {0, 1, 0, 4, 4, WG_W15_NONE, 0};
    for (int32_t what = 0; what <= WG_W15_IN_SIGHT; what++) {
        FACT(wg_w15_between(c, HEX(508), HEX(507), what), bridge[what]);
        FACT(wg_w15_between(c, HEX(101), HEX(102), what), brook[what]);
    }
    FACT(wg_w15_between(c, HEX(506), HEX(504), WG_W15_IN_SIGHT), 1);
    FACT(wg_w15_between(c, HEX(201), HEX(203), WG_W15_IN_SIGHT), 0);
}

/* The infantry alone has 2:1, and with the gun 3:1. */
static void ask_of_attacks(wg_context *c)
{
    FACT(wg_w15_result(c, A, HEX(504), 1), WG_W15_ATTACKER_RETREATS);
    FACT(wg_w15_result(c, WG_W15_NONE, HEX(504), 1), WG_W15_EXCHANGE);
    FACT(wg_w15_result(c, SPARE, HEX(504), 1), WG_W15_NONE);
}

TEST_EACH(a_variant_can_ask_what_the_rules_read, 4)
{
    void (*const asks[])(wg_context *) = {ask_of_game, ask_of_pieces, ask_of_hexes, ask_of_attacks};
    bench b = {.ask = asks[_i]};
    start(&b);
    play(&b, "move spare; to 0108; go");
    finish(&b);
}

static wg_status favour_guns(void *user, wg_context *context, wg_w15_odds *odds)
{
    (void)user, (void)context;
    if (odds->player == WG_W15_FRENCH && wg_cells_has(odds->adjacent, A) &&
        wg_cells_has(odds->guns, GUN) && wg_cells_has(odds->defenders, X))
        odds->modifier += 6;
    return WG_OK;
}

TEST(the_odds_hook_is_told_who_fights)
{
    bench b = {.hooks.odds = favour_guns};
    start(&b);
    play(&b, "done; attack 0504; with a; with gun; done; done; done; resolve 0504; roll 1");
    require_saved(&b, "x eliminated", true);
    finish(&b);
}

static wg_status force_march(void *user, wg_context *context, int32_t piece, int32_t *points)
{
    (void)user, (void)context, (void)piece;
    *points += 20;
    return WG_OK;
}

static wg_status invert(void *user, wg_context *context, int32_t a, int32_t b, int32_t *answer)
{
    (void)user, (void)context, (void)a, (void)b;
    *answer = !*answer;
    return WG_OK;
}

TEST(hooks_change_allowances_zones_and_sight)
{
    bench b = {.hooks = {.allowance = force_march, .may_ignore_zone = invert, .sight = invert}};
    start(&b);
    play(&b, "move a; to 0404; to 0403");
    require_saved(&b, " 0 24 1", true);
    play(&b, "done; done; attack 0504");
    wg_error err;
    ck_assert_int_eq(wg_state_apply(b.state, action_named(b.state, "with gun"), &err),
                     WG_ERROR_ILLEGAL);
    ck_assert_str_eq(err.rule, "P-1");
    finish(&b);
}

/* Whether greedy takes an action, with an example's advice or without it. */
static bool greedy_takes(const char *name, bool is_advised, const char *lines, const char *opening,
                         const char *action)
{
    bench b = {.lines = lines};
    for (int at = 0; example_variant(at) != NULL; at++)
        if (strcmp(example_variant(at)->name, name) == 0)
            b.variants[0] = *example_variant(at);
    if (!is_advised)
        b.variants[0].rate_effect = NULL;
    char *spec = formatted("1815+%s", name);
    start_with(&b, 1, spec);
    play(&b, opening);
    wg_bot *bot;
    wg_action chosen;
    wg_error err;
    REQUIRE_OK(wg_bot_new(wg_state_rules(b.state), "greedy", NULL, 1, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, b.state, &chosen, &err));
    const bool takes = chosen == action_named(b.state, action);
    wg_bot_free(bot);
    free(spec);
    finish(&b);
    return takes;
}

TEST_EACH(greedy_makes_a_doubtful_attack_only_if_told_of_the_pursuit, 2)
{
    const char *lines =
        "night 1 1\nphase combat\npiece a at 0909\npiece x at 0108\npiece gun at 0909";
    ck_assert_int_eq(greedy_takes("x-pursuit", _i, lines, "", "attack 0108"), _i);
}

TEST_EACH(greedy_keeps_to_the_road_only_if_told_of_the_mud, 2)
{
    const char *lines = "phase movement\nroad 0307 0306\npiece a at 0307";
    ck_assert_int_eq(greedy_takes("x-mud", _i, lines, "move a; to 0306", "done"), _i);
}
