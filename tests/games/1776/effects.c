/* What variants hear, amend, cause and ask in 1776. */
#include <wargame/1776.h>
#include <wargame/ai.h>

#include "games/1776/trial.h"
#include "support/plugins.h"

enum {
    BRITISH = WG_AR_BRITISH,
    AMERICAN = WG_AR_AMERICAN,
    MOST_HEARD = 600
};

/* What the variant is to do, and what it has heard. Its cells are found from the two labels. */
static struct script {
    wg_effect caused; /* when "go" is chosen */
    const char *cell, *to;
    int32_t trigger; /* or, if not 0, after each effect of this type */
    void (*amend)(wg_context *context, wg_effect *effect);
    void (*ask)(wg_context *context);
    int32_t advice; /* added to the rating of a move to `to` */
    wg_ar_hooks hooks;
    wg_effect heard[MOST_HEARD];
    int heard_count;
} script;

static void cause(wg_context *context)
{
    wg_effect effect = script.caused;
    effect.size = sizeof effect;
    effect.cell = wg_cell_named(context, script.cell != NULL ? script.cell : "5,5");
    effect.to = wg_cell_named(context, script.to != NULL ? script.to : "7,7");
    wg_cause(context, &effect);
}

static wg_status before(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    if (script.amend != NULL)
        script.amend(context, effect);
    return WG_OK;
}

static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    (void)user;
    if (script.heard_count < MOST_HEARD)
        script.heard[script.heard_count++] = *effect;
    if (effect->type == script.trigger)
        cause(context);
    return WG_OK;
}

static wg_status rate(void *user, wg_context *context, const wg_effect *effect, int32_t *rating)
{
    (void)user;
    if (script.advice != 0 && effect->to == wg_cell_named(context, script.to))
        *rating += script.advice;
    return WG_OK;
}

static wg_status offer_go(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, 0);
    return WG_OK;
}

static wg_status go(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    if (script.ask != NULL)
        script.ask(context);
    else
        cause(context);
    return WG_OK;
}

#define JOIN(step)                                                                                 \
    {                                                                                              \
        .size = sizeof(wg_step), .name = "x-in-" step, .joins = (step), .offer = offer_go,         \
        .answer = go                                                                               \
    }

static wg_status idle(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)context;
    (void)pending;
    return WG_OK;
}

static const wg_step steps[] = {{.size = sizeof(wg_step), .name = "x-idle", .answer = idle},
                                JOIN("build"),
                                JOIN("move"),
                                JOIN("combat"),
                                JOIN("card")};

static const wg_variant scripted = {.size = sizeof scripted,
                                    .game = "1776",
                                    .name = "x-script",
                                    .rules = "X-1 X-2",
                                    .choices = "go",
                                    .steps = steps,
                                    .step_count = COUNT_OF(steps),
                                    .hooks = &script.hooks,
                                    .before = before,
                                    .after = after,
                                    .rate_effect = rate};

static char *on_blank_board(const char *lines)
{
    char *text = read_file("tests/cases/1776/base.txt");
    append(&text, "%s\n", lines);
    set_context("%s", lines);
    return text;
}

static ar_trial set_up_with(const char *spec, const wg_variant *other, const char *lines)
{
    char *text = on_blank_board(lines);
    ar_trial trial = {.events = json_array()};
    wg_builder *builder = NULL;
    wg_error err;
    script.hooks.size = sizeof script.hooks;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &scripted, &err));
    if (other != NULL)
        REQUIRE_OK(wg_builder_add_variant(builder, other, &err));
    REQUIRE_OK(wg_builder_set_scenario(builder, text, strlen(text), &err));
    REQUIRE_OK(wg_builder_build(builder, spec, &trial.rules, &err));
    trial.state = new_state(trial.rules, 1, WG_EXPLICIT_CHANCE);
    wg_builder_free(builder);
    free(text);
    return trial;
}

static ar_trial set_up(const char *lines)
{
    return set_up_with("1776+x-script", NULL, lines);
}

/* Plays actions that are separated by "; ". After each, the position must be sound. */
static void play(ar_trial *trial, const char *actions)
{
    for (const char *at = actions; *at != '\0'; at += strspn(at, "; ")) {
        const int length = (int)strcspn(at, ";");
        wg_error err;
        ar_play(trial, "%.*s", length, at);
        REQUIRE_OK(wg_state_check(trial->state, &err));
        at += length;
    }
}

/* Looks in the saved position, past the scenario. */
static bool has_line(const ar_trial *trial, const char *line)
{
    char *text = saved_state(trial->state);
    const bool is_there = strstr(strstr(text, "\nbegin position"), line) != NULL;
    free(text);
    return is_there;
}

static void require_line(const ar_trial *trial, const char *line)
{
    REQUIRE(has_line(trial, line), "no \"%s\" in\n%s", line, saved_state(trial->state));
}

static const wg_effect *heard(int32_t type)
{
    for (int at = 0; at < script.heard_count; at++)
        if (script.heard[at].type == type)
            return &script.heard[at];
    return NULL;
}

static void require_cited(const ar_trial *trial, const char *type)
{
    char *text = json_dumps(ar_event(trial, type), 0);
    REQUIRE(strstr(text, "\"X-1\"") != NULL, "%s does not cite X-1", text);
    free(text);
}

#define ARMIES "unit british 5,5 6 br 1 sup\nunit american 5,5 6 ca 1 sup\n"
#define EVEN_CARDS "play recon-in-force; play recon-in-force; "

/* ---- Causing -------------------------------------------------------------------------------- */

/* In the texts, OWN is the effect's player, FOE the other, REG his regulars and HOSTILE theirs. */
static const struct {
    int32_t type, kind, units, amount;
    const char *lines, *event, *result;
} causings[] = {
    {WG_EFFECT_ATTACK, WG_AR_BATTLE, 0, 1, "unit FOE 5,5 4 HOSTILE", "battle", "REG selected"},
    {WG_EFFECT_ATTACK, WG_AR_OVERRUN, 0, 1, "unit FOE 5,5 1 HOSTILE", "overrun", "losses FOE 1"},
    {WG_EFFECT_LOSS, WG_AR_BY_WINTER, 0, 2, "", "lost", "OWN 5,5 4 REG"},
    {WG_EFFECT_REMOVAL, 0, WG_AR_ONLY(WG_AR_SUP), 1, "", "removed", "OWN 5,5 1 sup"},
    {WG_EFFECT_ARRIVAL, WG_AR_ART, 0, 3, "", "placed", "OWN 5,5 3 art"},
    {WG_EFFECT_ARRIVAL, WG_AR_ART, WG_AR_IN_FORT, 1, "fort OWN 5,5", "placed", "1 art fort"},
    {WG_EFFECT_MOVE, 0, WG_AR_SP, 1, "", "moved", "OWN 7,7 6 REG\n"},
    {WG_EFFECT_MOVE, 0, WG_AR_SP, 1, "unit FOE 7,7 1 HOSTILE", "moved", "7,7 6 REG stopped"},
    {WG_EFFECT_RETREAT, 0, 0, 1, "", "retreated", "OWN 7,7 2 sup retreated"},
    {WG_EFFECT_MARK, WG_AR_TO_FORT, WG_AR_SP, 1, "fort OWN 5,5", "posture", "6 REG fort"},
    {WG_EFFECT_MARK, WG_AR_TO_ENTRENCHMENT, 0, 1, "", "posture", "6 REG entrenched\n"},
    {WG_EFFECT_MARK, WG_AR_TO_FIELD, 0, 1, "unit OWN 5,5 1 REG fort", "posture", "7 REG\n"},
    {WG_EFFECT_MARK, WG_AR_STOP, 0, 1, "", "stopped", "6 REG stopped"},
    {WG_EFFECT_MARK, WG_AR_RELEASE, 0, 1, "unit OWN 5,5 1 REG landed", "released", "7 REG\n"},
    {WG_EFFECT_CAPTURE, WG_AR_TAKE_EQUIPMENT, 0, 1, "unit FOE 7,7 1 art", "captured",
     "OWN 7,7 1 art"},
    {WG_EFFECT_CAPTURE, WG_AR_TAKE_FORT, 0, 1, "fort FOE 7,7", "fort-taken", "fort OWN 7,7"},
    {WG_EFFECT_BUILDING, WG_AR_FORT, 0, 1, "", "built", "fort OWN 5,5"},
    {WG_EFFECT_BUILDING, WG_AR_MAGAZINE, 0, 1, "", "built", "OWN 5,5 1 mag"},
    {WG_EFFECT_BUILDING, WG_AR_RAZING, 0, 1, "unit OWN 5,5 1 REG fort", "razed", "7 REG\n"},
    {WG_EFFECT_BUILDING, WG_AR_ENTRENCHMENT, 0, 1, "", "built", "6 REG entrenched dug-in"},
    {WG_EFFECT_SCORE, 0, 0, 2, "", "scored", "town-bonus"},
};

static char *for_player(const char *pattern, int player)
{
    const char *const sides[] = {"british", "american"};
    const char *const regulars[] = {"br", "ca"};
    const char *const words[][2] = {{"OWN", sides[player]},
                                    {"FOE", sides[1 - player]},
                                    {"REG", regulars[player]},
                                    {"HOSTILE", regulars[1 - player]}};
    char *text = formatted("%s", pattern);
    for (int at = 0; at < COUNT_OF(words); at++) {
        while (strstr(text, words[at][0]) != NULL) {
            char *next = replaced(text, words[at][0], words[at][1]);
            free(text);
            text = next;
        }
    }
    return text;
}

TEST_EACH(each_effect_is_caused_for_each_side_in_either_turn, 4 * COUNT_OF(causings))
{
    const int player = _i % 2;
    const int row = _i / 4;
    const int32_t type = causings[row].type;
    script = (struct script){.caused = {.type = type,
                                        .player = player,
                                        .kind = causings[row].kind,
                                        .units = causings[row].units,
                                        .amount = causings[row].amount},
                             .cell = type == WG_EFFECT_CAPTURE ? "7,7" : "5,5"};
    char *pattern = formatted("phase move %s\nunit OWN 5,5 6 REG 2 sup\n%s",
                              _i % 4 < 2 ? "OWN" : "FOE", causings[row].lines);
    char *lines = for_player(pattern, player);
    char *result = for_player(causings[row].result, player);
    ar_trial trial = set_up(lines);
    ck_assert(!has_line(&trial, result));
    play(&trial, "go");
    require_line(&trial, result);
    require_cited(&trial, causings[row].event);
    if (row > 0) { /* the battle is not over */
        ck_assert_int_eq(heard(type)->player, player);
        ck_assert_int_eq(heard(type)->by_variant, 1);
    }
    ar_clear_away(&trial);
    free(result);
    free(lines);
    free(pattern);
}

TEST(the_owner_chooses_a_caused_loss_out_of_turn)
{
    script = (struct script){
        .caused = {
            .type = WG_EFFECT_LOSS, .player = AMERICAN, .units = WG_AR_OUTSIDE, .amount = 2}};
    ar_trial trial = set_up("unit american 5,5 3 ca 3 rm\nunit american 5,5 1 fr fort");
    play(&trial, "go");
    require_cited(&trial, "must-lose");
    ck_assert_int_eq(wg_state_player(trial.state), AMERICAN);
    ck_assert_int_eq(wg_state_legal(trial.state, NULL, 0), 2);
    play(&trial, "lose rm; lose ca");
    require_line(&trial, "2 ca");
    require_line(&trial, "2 rm");
    ar_clear_away(&trial);
}

static void save_and_load(ar_trial *trial)
{
    char *text = saved_state(trial->state);
    wg_error err;
    wg_state_free(trial->state);
    REQUIRE_OK(wg_state_load(trial->rules, text, strlen(text), &trial->state, &err));
    free(text);
}

TEST_EACH(a_chosen_loss_keeps_its_cause_and_rule_through_a_save, 3)
{
    static const char *const rules[][2] = {{NULL, "X-1"}, {"X-2", "X-2"}, {"X-9", "X-1"}};
    script = (struct script){.caused = {.type = WG_EFFECT_LOSS,
                                        .player = AMERICAN,
                                        .units = WG_AR_REGULARS,
                                        .kind = WG_AR_BY_VARIANT,
                                        .amount = 1,
                                        .rule = rules[_i][0]}};
    ar_trial trial = set_up("unit american 5,5 3 ca 3 rm 3 fr");
    play(&trial, "go");
    save_and_load(&trial);
    ck_assert_int_eq(wg_state_legal(trial.state, NULL, 0), 2);
    play(&trial, "lose fr");
    char *event = json_dumps(ar_event(&trial, "lost"), 0);
    REQUIRE(strstr(event, rules[_i][1]) && strstr(event, "French regular at 5,5."), "%s", event);
    ck_assert_str_eq(heard(WG_EFFECT_LOSS)->rule, rules[_i][1]);
    ck_assert_int_eq(heard(WG_EFFECT_LOSS)->kind, WG_AR_BY_VARIANT);
    ck_assert_int_eq(heard(WG_EFFECT_LOSS)->by_variant, 1);
    ck_assert(!has_line(&trial, "losses american"));
    free(event);
    ar_clear_away(&trial);
}

static void cause_above_american_work(wg_context *context)
{
    wg_push_step(context, 0, AMERICAN, 0, 0, 0);
    cause(context);
}

TEST(the_british_choose_a_loss_unless_the_american_is_in_a_secret_task)
{
    script = (struct script){.caused = {.type = WG_EFFECT_LOSS, .player = BRITISH, .amount = 1},
                             .ask = cause_above_american_work,
                             .trigger = WG_EFFECT_MOVE};
    ar_trial trial = set_up("option inverted-counters\nphase move american\n"
                            "unit british 5,5 3 br 3 tm\nunit american 1,1 2 ca");
    play(&trial, "go");
    ck_assert_int_eq(wg_state_player(trial.state), BRITISH);
    play(&trial, "lose tm; select 1,1; all; to 2,1");
    ck_assert_int_eq(wg_state_player(trial.state), AMERICAN);
    require_line(&trial, "2 br");
    require_line(&trial, "2 tm");
    ar_clear_away(&trial);
}

static int32_t towns_given;

static wg_status give_towns(void *user, wg_context *context)
{
    (void)user;
    wg_cause(context, WG_EFFECT(WG_EFFECT_SCORE, .player = BRITISH, .amount = towns_given));
    return WG_OK;
}

/* The British result of a game in which both sides take their first action, which is to pass. */
static int32_t idle_result(const char *scenario, int32_t towns)
{
    static const wg_variant giver = {
        .size = sizeof giver, .game = "1776", .name = "x-giver", .start = give_towns};
    char *spec = formatted("1776:%s+x-giver", scenario);
    wg_error err;
    towns_given = towns;
    wg_rules *rules = rules_with_variant(spec, &giver);
    wg_state *state = new_state(rules, 1, 0);
    for (wg_action first; wg_state_legal(state, &first, 1) > 0;)
        REQUIRE_OK(wg_state_apply(state, first, &err));
    const int32_t result = wg_state_result(state, BRITISH);
    wg_state_free(state);
    wg_rules_free(rules);
    free(spec);
    return result;
}

TEST_EACH(a_score_can_decide_each_scenario_that_counts_towns, 7)
{
    static const struct {
        const char *name;
        bool counts;
    } scenarios[] = {{"saratoga", true}, {"greene", true},         {"boston", true},
                     {"campaign", true}, {"campaign-short", true}, {"canada", false},
                     {"yorktown", false}};
    const char *name = scenarios[_i].name;
    ck_assert_int_eq(idle_result(name, 100) > idle_result(name, -100), scenarios[_i].counts);
}

TEST(a_score_counts_towards_victory_and_is_saved)
{
    script = (struct script){.caused = {.type = WG_EFFECT_SCORE, .player = AMERICAN, .amount = -2}};
    ar_trial trial = set_up("phase combat american\ndate 1781-12\nvictory british towns 2");
    const uint64_t hash = wg_state_hash(trial.state);
    play(&trial, "go");
    ck_assert(wg_state_hash(trial.state) != hash);
    require_line(&trial, "town-bonus 2");
    play(&trial, "done");
    ck_assert_int_eq(integer_at(ar_event(&trial, "ended"), "winner"), BRITISH);
    ar_clear_away(&trial);
}

static char *odds_of(const ar_trial *trial, const char *action)
{
    wg_error err;
    const wg_action number = action_named(trial->state, action);
    const size_t length = wg_state_odds(trial->state, number, NULL, 0, &err);
    REQUIRE(length > 0, "%s", err.message);
    char *text = allocate(length + 1, 1);
    wg_state_odds(trial->state, number, text, length + 1, &err);
    return text;
}

TEST(a_caused_attack_has_the_odds_of_an_ordinary_one)
{
    script = (struct script){.caused = {.type = WG_EFFECT_ATTACK, .player = BRITISH}};

    /* With another attack left to make, the prompts that follow are alike too. */
    const char *lines =
        ARMIES "unit british 9,9 1 br\nunit american 9,9 1 ca\nphase combat british";
    ar_trial ordinary = set_up(lines);
    ar_trial caused = set_up(lines);
    play(&ordinary, "attack 5,5");
    play(&caused, "go");
    char *expected = odds_of(&ordinary, "draw supply");
    char *found = odds_of(&caused, "draw supply");
    REQUIRE(strcmp(found, expected) == 0, "%.900s\nis not\n%.900s", found, expected);
    free(found);
    free(expected);
    ar_clear_away(&caused);
    ar_clear_away(&ordinary);
}

TEST(an_attack_on_a_moving_force_stops_it_and_is_heard_when_over)
{
    script = (struct script){.caused = {.type = WG_EFFECT_ATTACK, .player = BRITISH},
                             .trigger = WG_EFFECT_MOVE};
    ar_trial trial = set_up("phase move american\nunit british 5,5 6 br 1 sup\n"
                            "unit american 4,5 6 ca 1 sup");
    play(&trial, "select 4,5; all; to 5,5; draw supply; " EVEN_CARDS "roll 5");
    ck_assert_ptr_null(heard(WG_EFFECT_ATTACK));
    play(&trial, "done");
    ck_assert_int_eq(heard(WG_EFFECT_ATTACK)->result, WG_AR_ATTACKER_WON);
    ck_assert_int_eq(heard(WG_EFFECT_ATTACK)->by_variant, 1);
    ck_assert_int_eq(heard(WG_EFFECT_RESULT)->result, WG_AR_RESULT(0, 1));
    require_line(&trial, "american 5,5 5 ca spent 1 stopped\n");
    ck_assert_int_eq(wg_state_player(trial.state), AMERICAN);
    ar_clear_away(&trial);
}

TEST(no_die_is_rolled_against_a_force_that_has_gone)
{
    script = (struct script){.caused = {.type = WG_EFFECT_RETREAT, .player = AMERICAN}};
    ar_trial trial = set_up(ARMIES "phase combat british");
    play(&trial, "attack 5,5; draw supply; go; play recon-in-force; play recon-in-force");
    ck_assert_int_eq(heard(WG_EFFECT_ATTACK)->result, WG_AR_ATTACKER_WON);
    ck_assert_int_eq(heard(WG_EFFECT_ATTACK)->by_variant, 0);
    ar_clear_away(&trial);
}

/* ---- Concealment ---------------------------------------------------------------------------- */

/* All that the British are told of an effect on a stack whose 4 SP they have seen. */
static char *british_account(const char *stack)
{
    char *lines = formatted("option inverted-counters\nunit british 1,1 1 br\n"
                            "unit american 5,5 %s\nsighted 5,5 4",
                            stack);
    ar_trial trial = set_up(lines);
    char *told = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(trial.state, action_named(trial.state, "go"), BRITISH,
                                         collect_event_text, &told, &err));
    REQUIRE_OK(wg_state_check(trial.state, &err));
    char *view = view_text(trial.state, BRITISH);
    append(&told, "%s", view);
    free(view);
    free(lines);
    ar_clear_away(&trial);
    return told;
}

static const wg_effect unseen[] = {
    {.type = WG_EFFECT_LOSS, .amount = 2},
    {.type = WG_EFFECT_LOSS, .amount = 1, .units = WG_AR_MILITIA},
    {.type = WG_EFFECT_REMOVAL, .amount = 1},
    {.type = WG_EFFECT_ARRIVAL, .amount = 1, .kind = WG_AR_RM},
    {.type = WG_EFFECT_MOVE},
    {.type = WG_EFFECT_RETREAT, .units = WG_AR_REGULARS},
    {.type = WG_EFFECT_MARK, .kind = WG_AR_STOP, .units = WG_AR_MILITIA},
    {.type = WG_EFFECT_BUILDING, .kind = WG_AR_ENTRENCHMENT},
};

TEST_EACH(the_british_cannot_tell_what_an_effect_met_in_a_concealed_stack, COUNT_OF(unseen))
{
    script = (struct script){.caused = unseen[_i]};
    script.caused.player = AMERICAN;
    char *mixed = british_account("2 ca 2 rm 1 art 1 sup");
    ck_assert_ptr_nonnull(heard(unseen[_i].type));
    char *plain = british_account(unseen[_i].type == WG_EFFECT_RETREAT ? "4 ca 1 sup" : "4 ca");
    REQUIRE(strcmp(mixed, plain) == 0, "%.600s\nis not\n%.600s", mixed, plain);
    free(plain);
    free(mixed);
}

static const wg_effect probes[] = {
    {.type = WG_EFFECT_ARRIVAL, .amount = 1, .kind = WG_AR_SUP},
    {.type = WG_EFFECT_BUILDING, .kind = WG_AR_FORT},
    {.type = WG_EFFECT_CAPTURE, .kind = WG_AR_TAKE_EQUIPMENT},
    {.type = WG_EFFECT_MOVE, .units = WG_AR_ONLY(WG_AR_SUP)},
};

TEST_EACH(the_british_cannot_probe_a_concealed_stack_without_sp, COUNT_OF(probes))
{
    script = (struct script){.caused = probes[_i],
                             .cell = probes[_i].type == WG_EFFECT_MOVE ? "1,1" : "5,5",
                             .to = "5,5"};
    ar_trial trial = set_up("option inverted-counters\nunit british 1,1 1 br 1 sup\n"
                            "unit american 5,5 1 sup");
    play(&trial, "go");
    ck_assert_int_eq(script.heard_count, 0);
    ar_clear_away(&trial);
}

/* ---- Hearing and amending ------------------------------------------------------------------- */

static int32_t amended_type;

static void cancel(wg_context *context, wg_effect *effect)
{
    (void)context;
    effect->amount = effect->type == amended_type ? 0 : effect->amount;
}

static void double_up(wg_context *context, wg_effect *effect)
{
    (void)context;
    effect->amount *= effect->type == amended_type ? 2 : 1;
}

static void rout(wg_context *context, wg_effect *effect)
{
    (void)context;
    if (effect->type == WG_EFFECT_RESULT)
        effect->result = WG_AR_RESULT(0, WG_AR_LOSE_HALF);
}

static void go_astray(wg_context *context, wg_effect *effect)
{
    effect->to = wg_cell_named(context, "5,6");
    effect->result = 3;
}

#define BATTLE ARMIES "phase combat british"
#define ROUND "attack 5,5; draw supply; " EVEN_CARDS
#define MARCHER "unit british 5,5 6 br\n"
#define STEP "select 5,5; all; to 6,5"

static const struct {
    int32_t type;
    void (*amend)(wg_context *context, wg_effect *effect);
    const char *lines, *actions, *usual, *amended;
} amendments[] = {
    {WG_EFFECT_ATTACK, cancel, "unit british 5,5 6 br 1 sup\nunit american 5,5 1 ca",
     "select 5,5; overrun", "losses american 1", "6 br stopped"},
    {WG_EFFECT_RESULT, rout, BATTLE, ROUND "roll 5", "5 ca", "3 ca"},
    {WG_EFFECT_LOSS, double_up, BATTLE, ROUND "roll 5", "5 ca", "4 ca"},
    {WG_EFFECT_LOSS, cancel, "phase march british\n" MARCHER, "select 5,5; all; roll 1", "4 br",
     "6 br"},
    {WG_EFFECT_REMOVAL, cancel, BATTLE, ROUND "roll 4; fight on; " EVEN_CARDS "roll 3",
     "5 br\nunit american", "british 5,5 1 sup"},
    {WG_EFFECT_ARRIVAL, double_up, "phase combat british\narrive 1777-06 american at 5,5 2 ca",
     "done", "5,5 2 ca", "5,5 4 ca"},
    {WG_EFFECT_MOVE, cancel, MARCHER, STEP, "6,5 6 br spent 1", "5,5 6 br stopped"},
    {WG_EFFECT_MOVE, go_astray, MARCHER, STEP, "6,5 6 br spent 1", "5,6 6 br spent 3"},
    {WG_EFFECT_MARK, cancel, MARCHER "unit american 6,5 6 ca", STEP, "spent 1 stopped",
     "spent 1 selected"},
    {WG_EFFECT_MARK, cancel, MARCHER "fort british 5,5", "select 5,5; all; enter fort",
     "br fort entered", "br entered"},
    {WG_EFFECT_CAPTURE, cancel, MARCHER "unit american 6,5 1 art", STEP, "british 6,5 1 art",
     "selected\nstep"},
    {WG_EFFECT_BUILDING, NULL, MARCHER "phase build british", "select 5,5; all; done", "entrenched",
     NULL},
};

TEST_EACH(the_base_rules_effects_are_heard_and_can_be_amended, COUNT_OF(amendments))
{
    amended_type = amendments[_i].type;
    script = (struct script){0};
    ar_trial trial = set_up(amendments[_i].lines);
    play(&trial, amendments[_i].actions);
    require_line(&trial, amendments[_i].usual);
    ck_assert_ptr_nonnull(heard(amended_type));
    ck_assert_int_eq(heard(amended_type)->by_variant, 0);
    ar_clear_away(&trial);
    if (amendments[_i].amend == NULL)
        return;

    script = (struct script){.amend = amendments[_i].amend};
    trial = set_up(amendments[_i].lines);
    play(&trial, amendments[_i].actions);
    require_line(&trial, amendments[_i].amended);
    ck_assert(!has_line(&trial, amendments[_i].usual));
    ar_clear_away(&trial);
}

static const struct {
    void (*amend)(wg_context *context, wg_effect *effect);
    int lost;
} corrections[] = {{double_up, 2}, {rout, 3}, {cancel, 0}};

/* By the table, this roll costs the American 1 of his 6 SP, and the British none. */
TEST_EACH(an_event_corrects_the_losses_that_a_variant_changed, COUNT_OF(corrections))
{
    amended_type = WG_EFFECT_LOSS;
    script = (struct script){.amend = corrections[_i].amend};
    ar_trial trial = set_up(BATTLE);
    play(&trial, ROUND "roll 5");
    ck_assert_int_eq(integer_at(ar_event(&trial, "battle-roll"), "defender-loss"), 1);
    const json_t *losses = ar_event(&trial, "losses");
    ck_assert_int_eq(integer_at(losses, "side"), BRITISH);
    ck_assert_int_eq(integer_at(losses, "attacker-loss"), 0);
    ck_assert_int_eq(integer_at(losses, "defender-loss"), corrections[_i].lost);
    ar_clear_away(&trial);
}

/* The players of the towns' captures that were heard, as letters. */
static void require_towns_taken(const char *expected)
{
    char found[MOST_HEARD + 1] = "";
    int count = 0;
    for (const wg_effect *at = script.heard; at < script.heard + script.heard_count; at++)
        if (at->type == WG_EFFECT_CAPTURE && at->kind == WG_AR_TAKE_TOWN)
            found[count++] = "BA"[at->player];
    ck_assert_str_eq(found, expected);
}

TEST(a_town_is_heard_once_each_time_that_it_changes_hands)
{
    script = (struct script){0};
    ar_trial trial = set_up(MARCHER "town 6,5 \"One\"\ntown 1,1 \"Two\"\nunit british 1,1 1 br");
    play(&trial, STEP);
    require_towns_taken("B");
    save_and_load(&trial);
    require_towns_taken("B");
    play(&trial, "to 7,5");
    require_towns_taken("BA");
    ar_clear_away(&trial);
}

TEST(concealed_regulars_are_not_heard_to_take_a_town)
{
    script = (struct script){0};
    ar_trial trial = set_up("option inverted-counters\nphase move american\ntown 6,5 \"One\"\n"
                            "unit american 5,5 2 ca");
    play(&trial, STEP);
    ck_assert_ptr_nonnull(heard(WG_EFFECT_MOVE));
    require_towns_taken("");
    ar_clear_away(&trial);
}

TEST(a_variant_finds_a_town_by_its_name_in_any_case)
{
    script = (struct script){.caused = {.type = WG_EFFECT_ARRIVAL, .player = BRITISH, .amount = 2},
                             .cell = "new YORK"};
    ar_trial trial = set_up("town 6,5 \"New York\"");
    play(&trial, "go");
    require_line(&trial, "british 6,5 2 br");
    require_towns_taken("B");
    script.cell = "New";
    ck_assert_int_eq(wg_state_apply(trial.state, action_named(trial.state, "go"), NULL), WG_OK);
    require_line(&trial, "british sea 2 br");
    ar_clear_away(&trial);
}

TEST(more_arrivals_than_can_wait_at_once_are_all_heard)
{
    char *lines = formatted("phase combat british\n");
    for (int entry = 0; entry < 100; entry++)
        append(&lines, "arrive 1777-06 american at 5,5 1 ca 1 art 1 sup\n");
    script = (struct script){0};
    ar_trial trial = set_up(lines);
    play(&trial, "done");
    ck_assert_int_eq(script.heard_count, 300);
    ar_clear_away(&trial);
    free(lines);
}

/* ---- Faults --------------------------------------------------------------------------------- */

static void require_fault(const ar_trial *trial, const char *action, const char *words)
{
    wg_state *was = clone_of(trial->state);
    wg_error err;
    ck_assert_int_eq(wg_state_apply(trial->state, action_named(trial->state, action), &err),
                     WG_ERROR_VARIANT);
    REQUIRE(strstr(err.message, "x-script") && strstr(err.message, words), "%s", err.message);
    ck_assert(same_state(trial->state, was));
    wg_state_free(was);
}

static void leap(wg_context *context, wg_effect *effect)
{
    effect->to = wg_cell_named(context, "9,9");
}

TEST(a_faulty_effect_or_amendment_names_its_variant)
{
    script = (struct script){.caused = {.type = WG_EFFECT_MARK, .kind = WG_AR_RELEASE + 1},
                             .amend = leap};
    ar_trial trial = set_up(MARCHER);
    require_fault(&trial, "go", "out of range");
    script.caused.type = WG_EFFECT_DRAW;
    require_fault(&trial, "go", "cannot be caused");
    play(&trial, "select 5,5; all");
    require_fault(&trial, "to 6,5", "cannot happen here");
    ar_clear_away(&trial);
}

/* Each of the two variants answers one side's attacks. */
static wg_status answer_british(void *user, wg_context *context, const wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_ATTACK && effect->player == BRITISH)
        wg_cause(context, WG_EFFECT(WG_EFFECT_ATTACK, .player = AMERICAN, .cell = effect->cell));
    return WG_OK;
}

static void answer_american(wg_context *context, wg_effect *effect)
{
    script.trigger = wg_ar_game(context, WG_AR_ATTACKER) == AMERICAN ? WG_EFFECT_ATTACK : 0;
    if (effect->type == WG_EFFECT_LOSS)
        effect->amount = 0;
}

TEST(attacks_that_answer_each_other_for_ever_are_stopped)
{
    static const wg_variant other = {
        .size = sizeof other, .game = "1776", .name = "x-other", .after = answer_british};
    script = (struct script){.caused = {.type = WG_EFFECT_ATTACK, .player = BRITISH},
                             .amend = answer_american};
    ar_trial trial = set_up_with("1776+x-script+x-other", &other, BATTLE);
    play(&trial, "attack 5,5");
    wg_error err;
    wg_status status = WG_OK;
    for (int left = 2000; left > 0 && status == WG_OK; left--) {
        int32_t count;
        wg_action *actions = legal_actions(trial.state, &count);
        status = wg_state_apply(trial.state, actions[0], &err);
        free(actions);
    }
    ck_assert_int_eq(status, WG_ERROR_VARIANT);
    REQUIRE(strstr(err.message, "endless chain of attacks") != NULL, "%s", err.message);
    ar_clear_away(&trial);
}

/* ---- Facts and questions -------------------------------------------------------------------- */

static void ask_everything(wg_context *context)
{
    const int32_t here = wg_cell_named(context, "5,5");
    const int32_t town = wg_cell_named(context, "1,1");
    const int32_t area = wg_ar_area_named(context, "middle-states");
    const int32_t game[][2] = {{WG_AR_BATTLE_KIND, WG_AR_BATTLE},
                               {WG_AR_ROUND, 1},
                               {WG_AR_DREW_SUPPLY, 1},
                               {WG_AR_YEAR, 1777},
                               {WG_AR_MONTH, 2},
                               {WG_AR_IS_WINTER, 1},
                               {WG_AR_TURN, 21},
                               {WG_AR_TURNS_LEFT, 58},
                               {WG_AR_PHASE, WG_AR_PHASE_COMBAT},
                               {WG_AR_INTERPHASE_AREA, WG_AR_NONE},
                               {WG_AR_HAS_FRANCE, 1},
                               {WG_AR_SUCCESSES, 2},
                               {WG_AR_LIFT_LEFT, 5},
                               {WG_AR_DECOYS_LEFT, 3},
                               {WG_AR_CONTENDER, BRITISH},
                               {WG_AR_BRITISH_LOSSES, 0},
                               {WG_AR_AMERICAN_LOSSES, 7},
                               {WG_AR_BRITISH_SCORE, 1},
                               {WG_AR_AMERICAN_SCORE, 0},
                               {WG_AR_BRITISH_AT_SEA, 4},
                               {WG_AR_AMERICAN_AT_SEA, 0}};
    const int32_t hexes[][3] = {/* the question, then for the battle's hex and for the town */
                                {WG_AR_SIGHTED_SP, WG_AR_NONE, WG_AR_NONE},
                                {WG_AR_IS_IN_PLAY, 1, 1},
                                {WG_AR_TERRAIN, wg_ar_terrain_named(context, "swamp"), 0},
                                {WG_AR_COVER, -1, 0},
                                {WG_AR_MAY_ENTRENCH, 0, 1},
                                {WG_AR_IS_TOWN, 0, 1},
                                {WG_AR_IS_STRATEGIC, 0, 1},
                                {WG_AR_HAS_COMMERCE, 0, 1},
                                {WG_AR_WAS_FOUGHT, 1, 0},
                                {WG_AR_FORT_OWNER, WG_AR_NONE, BRITISH},
                                {WG_AR_CONTROLLER, WG_AR_NONE, BRITISH},
                                {WG_AR_BRITISH_SUPPLY, 1, 0},
                                {WG_AR_AMERICAN_SUPPLY, 1, 0}};
    for (int at = 0; at < COUNT_OF(game); at++)
        REQUIRE(wg_ar_game(context, game[at][0]) == game[at][1], "fact %d of the game", at);
    for (int at = 0; at < COUNT_OF(hexes); at++)
        REQUIRE(wg_ar_hex(context, here, hexes[at][0]) == hexes[at][1] &&
                    wg_ar_hex(context, town, hexes[at][0]) == hexes[at][2],
                "fact %d of a hex", at);
    ck_assert_int_eq(wg_ar_hex(context, wg_cell_named(context, "9,9"), WG_AR_SIGHTED_SP), 2);
    ck_assert_int_eq(wg_ar_hex(context, wg_cell_named(context, "4,5"), WG_AR_STEP_COST + WG_AR_E),
                     3);
    ck_assert_int_eq(wg_ar_area(context, area, WG_AR_TORY_STATUS), WG_AR_NONE);
    ck_assert_int_eq(wg_ar_area(context, area, WG_AR_REBEL_STATUS), WG_AR_STATUS_MAX);
    ck_assert_int_eq(wg_ar_area(context, area, WG_AR_BRITISH_COUNT), 1);
    ck_assert_int_eq(wg_ar_odds(context, BRITISH, here, WG_AR_ATTACK_STRENGTH), 36);
    ck_assert_int_eq(wg_ar_odds(context, BRITISH, here, WG_AR_DEFENCE_STRENGTH), 24);
    ck_assert_int_eq(wg_ar_odds(context, BRITISH, here, WG_AR_COLUMN), 3);
    ck_assert_int_eq(wg_ar_odds(context, AMERICAN, here, WG_AR_COLUMN), 1);
    ck_assert_int_eq(wg_ar_odds(context, BRITISH, here, WG_AR_MODIFIER), -1);
    ck_assert_int_eq(wg_ar_result(context, 3, 7), WG_AR_RESULT(1, WG_AR_LOSE_HALF));
    ck_assert_int_eq(wg_ar_count(context, here, WG_AR_PICKED | WG_AR_SP), 9);
    script.ask = NULL;
}

TEST(each_fact_can_be_asked)
{
    script = (struct script){.ask = ask_everything};
    ar_trial trial = set_up(
        BATTLE "\nunit british 5,5 3 br\nhexes swamp 5,5\ndate 1777-02\nfrench-entered\n"
               "successes 2\nlift british 5\noption inverted-counters\ndecoys 3\n"
               "losses american 7\ntown 1,1 \"One\" strategic port 2\nunit british 1,1 1 br fort\n"
               "commerce 1,1\nunit british sea 4 br\nunit american 9,9 2 ca\nsighted 9,9 2\n"
               "status american middle-states max\nbritish-count middle-states 1");
    play(&trial, "attack 5,5; draw supply; go");
    ck_assert(script.ask == NULL);
    ar_clear_away(&trial);
}

static wg_status say_no(void *user, wg_context *context, const wg_ar_subject *subject,
                        int32_t *answer)
{
    (void)user;
    (void)context;
    (void)subject;
    *answer = 0;
    return WG_OK;
}

static wg_status keep_first_two(void *user, wg_context *context, const wg_ar_subject *subject,
                                int32_t *answer)
{
    (void)user;
    (void)context;
    (void)subject;
    *answer &= 3;
    return WG_OK;
}

static wg_status ask_again(void *user, wg_context *context, const wg_ar_subject *subject,
                           int32_t *answer)
{
    (void)user;
    *answer = wg_ar_hex(context, subject->cell, WG_AR_BRITISH_SUPPLY);
    return WG_OK;
}

TEST(hooks_decide_supply_control_cards_and_works)
{
    script = (struct script){.hooks = {.is_supplied = say_no,
                                       .has_control = say_no,
                                       .playable_cards = keep_first_two,
                                       .allowed_works = say_no}};
    ar_trial trial = set_up(BATTLE "\ntown 1,1 \"One\" strategic\nunit british 1,1 1 br");
    ck_assert_int_eq(wg_state_score(trial.state, BRITISH), 0);
    play(&trial, "attack 5,5");
    ck_assert_int_eq(integer_at(ar_event(&trial, "odds"), "attack"), 12);
    ck_assert_int_eq(wg_state_legal(trial.state, NULL, 0), 2 + 1); /* and "go" */
    ar_clear_away(&trial);

    trial = set_up(MARCHER "phase build british");
    ck_assert_int_eq(wg_state_legal(trial.state, NULL, 0), 1 + 1);
    ar_clear_away(&trial);
}

static wg_status shut_while_far_hex_is_held(void *user, wg_context *context,
                                            const wg_ar_subject *force, int32_t *exits)
{
    (void)user;
    if (force->cell == wg_cell_named(context, "2,2") &&
        wg_ar_count(context, wg_cell_named(context, "9,9"), 0) > 0)
        *exits = 0;
    return WG_OK;
}

TEST(a_hook_may_answer_from_what_is_far_away)
{
    script = (struct script){.hooks = {.exits = shut_while_far_hex_is_held}};
    ar_trial trial = set_up("unit british 2,2 1 br\nunit british 9,9 1 br");
    ck_assert_int_eq(wg_state_legal(trial.state, NULL, 0), 1 + 2); /* and "done" and "go" */
    play(&trial, "select 9,9");
    play(&trial, "all");
    play(&trial, "to 10,9");
    play(&trial, "done");
    ck_assert_int_eq(wg_state_legal(trial.state, NULL, 0), 2 + 2);
    ar_clear_away(&trial);
}

TEST(a_hook_that_asks_for_its_own_answer_is_stopped)
{
    script = (struct script){.hooks = {.is_supplied = ask_again}};
    ar_trial trial = set_up(BATTLE);
    require_fault(&trial, "attack 5,5", "its own answer");
    ar_clear_away(&trial);
}

/* ---- Bots ----------------------------------------------------------------------------------- */

static bool greedy_plays(wg_state *state, const char *action)
{
    wg_bot *bot = NULL;
    wg_action chosen;
    wg_error err;
    REQUIRE_OK(wg_bot_new(wg_state_rules(state), "greedy", NULL, 1, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, state, &chosen, &err));
    const bool is_expected = chosen == action_named(state, action);
    REQUIRE_OK(wg_state_apply(state, chosen, &err));
    wg_bot_free(bot);
    return is_expected;
}

TEST(greedy_selects_picks_and_steps_for_a_move_that_is_advised)
{
    script = (struct script){.to = "5,6", .advice = 1000};
    ar_trial trial = set_up(MARCHER);
    ck_assert(greedy_plays(trial.state, "select 5,5"));
    ck_assert(greedy_plays(trial.state, "all"));
    ck_assert(greedy_plays(trial.state, "to 5,6"));
    ar_clear_away(&trial);
}

/* At 1-1 an attack loses a sixth of an SP, but two faces in six beat the militia. */
TEST_EACH(greedy_attacks_militia_that_may_desert, 2)
{
    char *text = on_blank_board("phase combat british\nunit british 5,5 6 br 1 sup\n"
                                "unit american 5,5 3 ca 3 rm 1 sup");
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules_with_examples(_i ? "1776+x-desertion" : "1776", text, &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    ck_assert(greedy_plays(state, _i ? "attack 5,5" : "done"));
    wg_state_free(state);
    wg_rules_free(rules);
    free(text);
}

static void cancel_losses(wg_context *context, wg_effect *effect)
{
    (void)context;
    if (effect->type == WG_EFFECT_LOSS)
        effect->amount = 0;
}

/* AR-54: an assault has no cards, and at 6-1 no roll is NE, so only the attacker can end it. */
TEST_EACH(a_bot_gives_up_a_battle_in_which_nobody_can_fall, 2)
{
    script = (struct script){.amend = cancel_losses};
    ar_trial trial = set_up("phase combat british\nunit british 5,5 20 br 1 sup\n"
                            "unit american 5,5 1 ca fort");
    play(&trial, "attack 5,5; draw supply");
    wg_bot *bot = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(trial.state, 0, &err));
    REQUIRE_OK(wg_bot_new(trial.rules, _i ? "expert" : "greedy", NULL, 1, &bot, &err));
    int rounds = 0;
    for (; has_line(&trial, "\nbattle "); rounds++) {
        wg_action action;
        REQUIRE(rounds < 1000, "the battle does not end");
        REQUIRE_OK(wg_bot_choose(bot, trial.state, &action, &err));
        REQUIRE_OK(wg_state_apply(trial.state, action, &err));
    }
    ck_assert_int_gt(rounds, 10);
    wg_bot_free(bot);
    ar_clear_away(&trial);
}
