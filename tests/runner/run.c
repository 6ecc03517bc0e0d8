/* Running one case: build its rules from the opening lines, then take its steps in order. */
#include "runner/runner.h"
#include "support/plugins.h"

#include <ctype.h>

/* ---- Steps ---------------------------------------------------------------------------------- */

static bool step_do(table *game, words rest)
{
    forget_events(game);
    do {
        char *text = joined(take_until(&rest, ";"));
        wg_action action;
        if (seek_action(game, text, &action)) {
            if (wg_state_player(game->state) != WG_CHANCE)
                game->last_player = wg_state_player(game->state);
            play_action(game, action);
        }
        free(text);
    } while (rest.count > 0 && !game->failure);
    return !game->failure;
}

static bool step_settle(table *game, words rest)
{
    return rest.count == 0 ? settle(game) : fail_case(game, "nothing may follow \"settle\"");
}

static bool step_resample(table *game, words rest)
{
    int32_t viewer = viewer_named(wg_state_rules(game->state), take_word(&rest));
    long seed = 1;
    wg_error err;
    if (rest.count > 0 && (!take_number(&rest, &seed) || rest.count > 0))
        return fail_case(game, "\"resample\" takes a side and perhaps a seed");
    if (wg_state_resample(game->state, viewer, (uint64_t)seed, &err) != WG_OK ||
        wg_state_check(game->state, &err) != WG_OK)
        return fail_case(game, "resampling fails: %s", err.message);
    return true;
}

static void check_refusal(table *game, const char *text, wg_action action, const char *rule)
{
    wg_state *before = clone_of(game->state);
    wg_error err;
    wg_status status = wg_state_apply(game->state, action, &err);
    if (status == WG_OK)
        fail_case(game, "\"%s\" is accepted", text);
    else if (status != WG_ERROR_ILLEGAL || !same_name(err.rule, rule))
        fail_case(game, "\"%s\" is refused by %s: %s", text, err.rule, err.message);
    else if (!same_state(before, game->state))
        fail_case(game, "refusing \"%s\" changes the state", text);
    wg_state_free(before);
}

/* Whether a rule refuses a text that does not even name an action of the pending step. */
static bool is_misplaced(const wg_state *state, const char *text, const char *rule)
{
    wg_action action;
    wg_error err;
    return wg_state_parse_action(state, text, &action, &err) == WG_ERROR_ILLEGAL &&
           same_name(err.rule, rule);
}

static bool step_refused(table *game, words rest)
{
    if (rest.count < 3 || !same_name(rest.at[rest.count - 2], "by"))
        return fail_case(game, "a refusal is \"refused ACTION by RULE\"");

    char *text = joined((words){rest.at, rest.count - 2});
    table ahead = copy_table(game);
    wg_action action;
    const char *rule = rest.at[rest.count - 1];
    bool fits_a_step = seek_action(&ahead, text, &action);
    if (fits_a_step)
        check_refusal(&ahead, text, action, rule);
    if (ahead.failure && (fits_a_step || !is_misplaced(game->state, text, rule)))
        fail_case(game, "%s", ahead.failure);
    close_table(&ahead);
    free(text);
    return !game->failure;
}

static bool step_expect(table *game, words rest)
{
    char *found = formatted("%s", "");
    if (!claim_holds(game, rest, &found)) {
        char *text = joined(rest);
        fail_case(game, "expected %s%s", text, found);
        free(text);
    }
    free(found);
    return !game->failure;
}

typedef struct {
    const char *keyword;
    bool (*take)(table *game, words rest);
    bool asserts;
} step_kind;

static const step_kind step_kinds[] = {
    {"do", step_do, false},
    {"settle", step_settle, false},
    {"resample", step_resample, false},
    {"refused", step_refused, true},
    {"expect", step_expect, true},
    {"odds", check_odds, true},
};

static const step_kind *take_step_kind(words *line)
{
    for (int i = 0; i < COUNT_OF(step_kinds); i++)
        if (take_if(line, step_kinds[i].keyword))
            return &step_kinds[i];
    return NULL;
}

/* Cases reach positions that random play rarely does, so each is also saved and loaded. */
static bool survives_saving(table *game)
{
    char *text = saved_state(game->state);
    wg_state *loaded = NULL;
    wg_error err;
    if (wg_state_load(wg_state_rules(game->state), text, strlen(text), &loaded, &err) != WG_OK)
        fail_case(game, "the position does not load: line %d: %s", err.line, err.message);
    else if (!same_state(game->state, loaded))
        fail_case(game, "the position changes when it is saved and loaded");
    wg_state_free(loaded);
    free(text);
    return !game->failure;
}

static void take_steps(table *game, const script *file, block steps, int *line)
{
    bool asserted = false;
    for (int i = steps.first; i < steps.end && !game->failure; i++) {
        words rest = file->lines[i].words;
        const step_kind *kind = take_step_kind(&rest);
        *line = file->lines[i].number;
        if (!kind) {
            fail_case(game, "\"%s\" is no step, and the scenario must come first", rest.at[0]);
            return;
        }
        /* Only "do" and "odds" can have something to say about the opening deal. */
        if (i == steps.first && kind->take != step_do && kind->take != check_odds)
            while (wg_state_player(game->state) == WG_CHANCE && play_chance(game))
                continue;
        if (game->watching && !kind->asserts)
            kind->take(game, rest);
        else if (!game->watching && kind->take(game, rest) && !kind->asserts)
            survives_saving(game);
        asserted |= kind->asserts;
    }
    if (!asserted)
        fail_case(game, "the case expects nothing");
}

/* ---- Opening lines -------------------------------------------------------------------------- */

typedef struct {
    const char *base; /* the scenario that the case's own lines are added to */
    char *variants;
    char *text;
    json_t *origins; /* for each line of `text`, its number in the case's file */
    long seed;
    long revision; /* 0 for the newest */
} opening;

/* Reads a block up to its first step, and returns that step's index. */
static int read_opening(opening *start, const script *file, block lines)
{
    for (int i = lines.first + 1; i < lines.end; i++) {
        words rest = file->lines[i].words;
        if (take_step_kind(&rest) || take_if(&rest, "rejected"))
            return i;
        if (take_if(&rest, "variants")) {
            while (rest.count > 0)
                append(&start->variants, "+%s", take_word(&rest));
        } else if (take_if(&rest, "scenario")) {
            start->base = take_word(&rest);
        } else if (take_if(&rest, "revision")) {
            REQUIRE(take_number(&rest, &start->revision), "\"revision\" takes a number");
        } else if (!take_if(&rest, "seed") || !take_number(&rest, &start->seed)) {
            append(&start->text, "%s\n", file->lines[i].text);
            json_array_append_new(start->origins, json_integer(file->lines[i].number));
        }
    }
    return lines.end;
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* Builds a case's rules. If one of its own lines is at fault, `line` is set to that. */
static wg_status build(const opening *start, const char *game, wg_rules **rules, wg_error *err,
                       int *line)
{
    char *path = formatted("tests/cases/%s/%s.txt", game, start->base);
    char *text = read_file(path);
    char *spec =
        formatted("%s%s%s%s", game, text ? "" : ":", text ? "" : start->base, start->variants);
    wg_status status = text ? WG_OK : try_rules_with_examples(spec, NULL, rules, err);
    if (status == WG_OK && !text && *start->text) {
        text = scenario_text(*rules);
        wg_rules_free(*rules);
        *rules = NULL;
    }
    if (text) {
        append(&text, "\n");
        int base_lines = count_lines(text);
        append(&text, "%s", start->text);
        status = try_rules_with_examples(spec, text, rules, err);
        if (status != WG_OK && err->line > base_lines) {
            json_t *origin = json_array_get(start->origins, (size_t)(err->line - base_lines - 1));
            *line = origin ? (int)json_integer_value(origin) : *line;
        }
    }
    free(spec);
    free(text);
    free(path);
    return status;
}

static char *check_rejection(words rest, wg_status status, const wg_error *err)
{
    const char *rule = take_if(&rest, "by") ? take_word(&rest) : NULL;
    bool says = take_if(&rest, "saying");
    if (says ? rest.count == 0 : !rule || rest.count > 0)
        return formatted("a rejection is \"rejected [by RULE] [saying WORDS]\"");
    if (status == WG_OK)
        return formatted("the rules are accepted");

    char *phrase = joined(rest);
    bool fits = (!rule || same_name(rule, err->rule)) && strstr(err->message, phrase);
    free(phrase);
    return fits ? NULL : formatted("rejected by %s, saying: %s", err->rule, err->message);
}

static char *play(const wg_rules *rules, const opening *start, const text_case *subject,
                  block steps, int *line)
{
    wg_state *state = new_state(rules, (uint64_t)start->seed, EVERY_STEP);
    if (start->revision != 0)
        state = under_revision(state, start->revision);
    table game = open_table(state, subject->watching);
    take_steps(&game, subject->script, steps, line);
    char *failure = game.failure ? formatted("%s", game.failure) : NULL;
    close_table(&game);
    wg_state_free(state);
    return failure;
}

static char *build_and_play(const opening *start, const text_case *subject, block steps, int *line)
{
    const script *file = subject->script;
    wg_rules *rules = NULL;
    wg_error err;
    wg_status status = build(start, file->game, &rules, &err, line);

    words last = file->lines[steps.end - 1].words;
    char *failure;
    if (steps.first == steps.end - 1 && take_if(&last, "rejected")) {
        *line = file->lines[steps.first].number;
        failure = check_rejection(last, status, &err);
    } else if (status != WG_OK) {
        failure = formatted("the rules are rejected: %s %s", err.rule, err.message);
    } else {
        failure = play(rules, start, subject, steps, line);
    }
    wg_rules_free(rules);
    return failure;
}

/* ---- The heading ---------------------------------------------------------------------------- */

/* Rule ids are capitals, a hyphen and a number, perhaps with a letter: BC-54, TB-F10. */
static bool is_rule_id(const char *word)
{
    size_t capitals = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return capitals > 0 && word[capitals] == '-' && isdigit((unsigned char)word[strlen(word) - 1]);
}

static bool is_examples_rule(const char *id)
{
    char *word = formatted(" %s ", id);
    bool found = false;
    for (int i = 0; !found && example_variant(i); i++) {
        const char *ids = example_variant(i)->rules;
        char *list = formatted(" %s ", ids ? ids : "");
        found = strstr(list, word) != NULL;
        free(list);
    }
    free(word);
    return found;
}

static char *check_heading(words heading)
{
    if (!take_if(&heading, "case") || heading.count == 0 || !is_rule_id(heading.at[0]))
        return formatted("a case opens with \"case RULE-IDS TITLE\"");
    while (heading.count > 0 && is_rule_id(heading.at[0])) {
        const char *id = take_word(&heading);
        if (wg_rule_text(id, NULL, 0) == 0 && !is_examples_rule(id))
            return formatted("there is no rule %s", id);
    }
    return NULL;
}

char *run_case(const text_case *subject, int *line)
{
    const script *file = subject->script;
    *line = file->lines[subject->body.first].number;
    char *failure = check_heading(file->lines[subject->body.first].words);
    if (failure)
        return failure;

    opening start = {"base", formatted("%s", ""), formatted("%s", ""), json_array(), 1, 0};
    int stray_step = read_opening(&start, file, subject->setup);
    block steps = {read_opening(&start, file, subject->body), subject->body.end};
    if (stray_step < subject->setup.end) {
        *line = file->lines[stray_step].number;
        failure = formatted("a set-up block cannot hold steps");
    } else {
        failure = build_and_play(&start, subject, steps, line);
    }
    json_decref(start.origins);
    free(start.variants);
    free(start.text);
    return failure;
}
