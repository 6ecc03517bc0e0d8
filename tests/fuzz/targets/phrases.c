/*
 * The short texts. The input's first line is a spec, and each later one is a keyword and a text:
 * `do` an action, `ask` a question, `bot` a bot's spec, `rule` an id, or `skip` a number of
 * actions.
 */
#include "fuzz/fuzz.h"

enum {
    MOST_LINES = 64,
    MOST_REFUSALS = 2, /* each is compared with every action of the rules */
    MOST_SKIPPED = 300
};

/* The canonical spelling of a spec names the same rules. */
static void require_canonical(const wg_rules *rules)
{
    char *spec = terminated(wg_rules_spec(rules), strlen(wg_rules_spec(rules)));
    const int32_t state_size = wg_rules_state_size(rules);
    const wg_rules *again = rules_named(spec);
    REQUIRE(again != NULL && strcmp(wg_rules_spec(again), spec) == 0 &&
                wg_rules_state_size(again) == state_size,
            "%s is not canonical", spec);
    free(spec);
}

/* Returns whether it was played. */
static bool try_action(wg_state *state, const char *text)
{
    wg_action action;
    wg_error err;
    wg_status status = wg_state_parse_action(state, text, &action, &err);
    if (status != WG_OK) {
        require_explained(status, &err, false);
        return false;
    }
    char canonical[512];
    wg_state_action_text(state, action, canonical, sizeof canonical);
    wg_action again = action;
    if (strcmp(text, canonical) != 0 &&
        wg_state_parse_action(state, canonical, &again, NULL) != WG_OK)
        again = -1;

    const uint64_t hash = wg_state_hash(state);
    status = wg_state_apply(state, action, &err);
    if (status == WG_OK) {
        REQUIRE(again == action, "\"%s\" does not parse back", canonical);
    } else {
        require_explained(status, &err, false);
        REQUIRE(wg_state_hash(state) == hash, "a refusal changed the state");
    }
    return status == WG_OK;
}

static void try_question(const wg_state *state, const char *question)
{
    static char answer[1 << 20];
    wg_error err;
    const int32_t viewer = (int32_t)(strlen(question) % 4);
    const size_t length = wg_state_query(state, viewer, question, answer, sizeof answer, &err);
    if (length == 0)
        require_explained(err.status, &err, false);
    else if (length < 4096)
        require_json(answer);
}

static void try_bot(const wg_state *state, const char *spec)
{
    wg_bot *bot = NULL;
    wg_error err;
    const wg_status status = wg_bot_new(wg_state_rules(state), spec, NULL, 1, &bot, &err);
    REQUIRE((status == WG_OK) == (bot != NULL), "the status belies the handle");
    if (status != WG_OK)
        require_explained(status, &err, false);
    wg_bot_free(bot);
}

static void try_other_line(wg_state *state, const char *line)
{
    char text[64];
    if (strncmp(line, "ask ", 4) == 0)
        try_question(state, line + 4);
    else if (strncmp(line, "bot ", 4) == 0)
        try_bot(state, line + 4);
    else if (strncmp(line, "skip ", 5) == 0)
        skip_actions(state, (int32_t)(strtol(line + 5, NULL, 10) % MOST_SKIPPED));
    else if (strncmp(line, "rule ", 5) == 0 && wg_rule_text(line + 5, text, sizeof text) == 0)
        REQUIRE(text[0] == '\0', "a failed text call left text");
}

static void try_lines(const wg_rules *rules, char **rest)
{
    wg_state *state = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_new_in_mode(rules, 1, WG_EXPLICIT_CHANCE, &state, &err));
    require_canonical(rules);
    const char *line;
    int32_t refusals = 0;
    for (int32_t at = 0; at < MOST_LINES && (line = strtok_r(NULL, "\n", rest)) != NULL; at++) {
        if (strncmp(line, "do ", 3) != 0)
            try_other_line(state, line);
        else if (refusals < MOST_REFUSALS)
            refusals += !try_action(state, line + 3);
    }
    REQUIRE_OK(wg_state_check(state, &err));
    wg_state_free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = terminated(data, size);
    char *rest = NULL;
    const char *spec = strtok_r(text, "\n", &rest);
    const wg_rules *rules = rules_named(spec != NULL ? spec : "");
    if (rules != NULL) {
        try_lines(rules, &rest);
    } else {
        wg_rules *none = NULL;
        wg_error err;
        require_explained(wg_rules_new(spec != NULL ? spec : "", &none, &err), &err, false);
        /* What is no spec may yet be options. */
        const wg_status status =
            wg_rules_amend(rules_named("battle-cry"), spec != NULL ? spec : "", &none, &err);
        if (status != WG_OK)
            require_explained(status, &err, false);
        wg_rules_free(none);
    }
    free(text);
    return 0;
}
