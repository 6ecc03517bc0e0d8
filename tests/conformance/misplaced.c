/* A variant's action that comes at the wrong step is refused by that variant's own rule. */
#include <wargame/variant.h>

#include "conformance/conformance.h"

static bool has_word(const char *list, const char *word, size_t length)
{
    for (; list && *list; list += *list == ' ') {
        size_t size = strcspn(list, " ");
        if (size == length && strncmp(list, word, length) == 0)
            return true;
        list += size;
    }
    return false;
}

/* Verbs that a game shares with its variants, so that a stray action need not be a variant's. */
static bool is_shared_verb(const char *verb)
{
    return has_word("to play", verb, strlen(verb));
}

static bool opens_a_legal_action(const wg_state *state, const char *words)
{
    int32_t count;
    wg_action *legal = legal_actions(state, &count);
    bool found = false;
    for (int32_t i = 0; i < count && !found; i++) {
        char text[ACTION_TEXT_SIZE];
        wg_state_action_text(state, legal[i], text, sizeof text);
        found = strncmp(text, words, strcspn(words, " ")) == 0;
    }
    free(legal);
    return found;
}

/* Whether a variant that is on has this rule, and an action with this first word. */
static bool is_rule_of_action(const wg_rules *rules, const char *rule, const char *text)
{
    size_t length = strcspn(text, " ");
    const wg_variant *variant;
    for (int32_t i = 0; (variant = wg_rules_variant(rules, i)) != NULL; i++) {
        bool has_action = has_word(variant->choices, text, length) ||
                          (variant->action_rules && strstr(variant->action_rules, text));
        for (int32_t step = 0; step < variant->step_count; step++)
            has_action |= has_word(variant->steps[step].verb, text, length);
        if (has_action && has_word(variant->rules, rule, strlen(rule)))
            return true;
    }
    return false;
}

/* `step` is the pending one. Where it takes such actions, any rule may stand in their way. */
static void try_action(wg_state *state, const char *step, const char *text, bool is_home)
{
    if (is_home || opens_a_legal_action(state, text))
        return;
    wg_action action;
    wg_error err;
    wg_status status = wg_state_parse_action(state, text, &action, &err);
    if (status == WG_OK && wg_rules_decode(wg_state_rules(state), action, NULL) == WG_ACTION_CARD)
        return; /* a bare verb may be the name of a card */
    if (status == WG_OK)
        status = wg_state_apply(state, action, &err);
    REQUIRE(status == WG_ERROR_ILLEGAL && is_rule_of_action(wg_state_rules(state), err.rule, text),
            "at the step \"%s\", \"%s\" gives status %d: %s %s", step, text, status, err.rule,
            err.message);
}

static void try_each(wg_state *state, const char *step, const char *list, const char *between,
                     bool has_ids)
{
    /* The game's own steps that offer an action on a variant's behalf. */
    bool is_home = has_ids && has_word("step hide build site card", step, strlen(step));
    char *copy = formatted("%s", list ? list : "");
    char *rest;
    for (char *item = strtok_r(copy, between, &rest); item; item = strtok_r(NULL, between, &rest))
        try_action(state, step, has_ids ? strchr(item, ' ') + 1 : item, is_home);
    free(copy);
}

void check_misplaced(trial *t, const wg_state *state)
{
    if (wg_state_player(state) == WG_GAME_OVER)
        return;
    json_t *view = view_json(state, WG_REFEREE);
    const char *step = string_at(view, "step");
    REQUIRE(*step, "the view names no step");
    wg_state *copy = clone_of(state);
    const wg_variant *variant;
    for (int32_t i = 0; (variant = wg_rules_variant(t->rules, i)) != NULL; i++) {
        try_each(copy, step, variant->choices, " ", false);
        try_each(copy, step, variant->action_rules, "\n", true);
        for (const wg_step *own = variant->steps; own < variant->steps + variant->step_count; own++)
            if (own->offer && own->verb && !is_shared_verb(own->verb))
                try_action(copy, step, own->verb, false);
    }
    wg_state_free(copy);
    json_decref(view);
}
