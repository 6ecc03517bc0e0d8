#include "soak/specs.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The table of games stands in for wg_catalog, as a cross compiler has no JSON library. */
#include "core/build/games.h"
#include "core/state/game.h"
#include "text/names.h"

enum {
    MAX_SPEC = 2048
};

void stop(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

int32_t number_argument(const char *text)
{
    int32_t number;
    if (!wgi_parse_int(text, &number) || number < 1)
        stop("\"%s\" is not a whole number from 1 to 2^31 - 1", text);
    return number;
}

/* `value` need not end in NUL. */
static void add_term(term *terms, int32_t *count, const char *name, const char *value, int length)
{
    if (*count == MAX_TERMS)
        stop("a game has more than %d terms", MAX_TERMS);
    snprintf(terms[(*count)++].text, sizeof terms->text, "+%s%s%.*s", name, length > 0 ? "=" : "",
             length, value);
}

int32_t list_terms(int32_t game, term terms[MAX_TERMS])
{
    int32_t count = 0;
    for (int32_t at = 0; at < wgi_games[game]->variant_count; at++) {
        const wg_variant *variant = wgi_games[game]->variants[at];
        if ((variant->flags & WG_VARIANT_DEFAULT) != 0)
            add_term(terms, &count, variant->name, "off", 3);
        else if (variant->values == NULL)
            add_term(terms, &count, variant->name, "", 0);

        for (const char *value = variant->values; value != NULL && *value != '\0';) {
            const size_t length = strcspn(value, " ");
            add_term(terms, &count, variant->name, value, (int)length);
            value += length + strspn(value + length, " ");
        }
    }
    return count;
}

/* Adds a term to a spec and replaces its rules, unless the term is refused. */
static bool try_term(char spec[MAX_SPEC], const char *text, wg_rules **rules)
{
    const size_t length = strlen(spec);
    snprintf(spec + length, MAX_SPEC - length, "%s", text);
    wg_rules *built;
    wg_error err;
    const wg_status status = wg_rules_new(spec, &built, &err);
    if (status == WG_OK) {
        wg_rules_free(*rules);
        *rules = built;
    } else if (status == WG_ERROR_SPEC) {
        spec[length] = '\0';
    } else {
        stop("%s: %s", spec, err.message);
    }
    return status == WG_OK;
}

wg_rules *random_rules(int32_t game, int32_t scenario, const char *first, int32_t percent,
                       wg_rng *rng)
{
    char spec[MAX_SPEC];
    const char *name = wg_game_name(game);
    snprintf(spec, sizeof spec, "%s:%s", name, wg_scenario_name(name, scenario));
    wg_rules *rules = NULL;
    if (!try_term(spec, first, &rules))
        return NULL;

    term terms[MAX_TERMS];
    for (int32_t left = list_terms(game, terms); left > 0; left--) {
        term *next = &terms[wg_rng_below(rng, left)];
        if (wg_rng_below(rng, 100) < percent)
            try_term(spec, next->text, &rules);
        *next = terms[left - 1];
    }
    return rules;
}

wg_action random_action(const wg_state *state, wg_rng *rng)
{
    wg_action actions[MAX_ACTIONS];
    const int32_t count = wg_state_legal(state, actions, MAX_ACTIONS);
    if (count > MAX_ACTIONS)
        stop("more than %d actions are legal", MAX_ACTIONS);
    return count > 0 ? actions[wg_rng_below(rng, count)] : -1;
}
