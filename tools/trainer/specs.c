#include "specs.h"

#include <stdio.h>
#include <string.h>

#include "core/state/rules.h"

static const char generated[] = ":generated";

bool is_generated(const char *spec)
{
    return strstr(spec, generated) != NULL;
}

wg_rules *rules_for(const char *spec, uint64_t seed, const int16_t *weights)
{
    wg_error err;
    wg_builder *builder = NULL;
    require(wg_builder_new(NULL, &builder, &err), &err);
    char rest[1024];
    const char *scenario = strstr(spec, generated);
    if (scenario != NULL) {
        char text[4096];
        const int game_length = (int)(scenario - spec);
        snprintf(rest, sizeof rest, "%.*s", game_length, spec);
        const size_t length = wg_scenario_generate(rest, seed, text, sizeof text, &err);
        require(length > 0 ? wg_builder_set_scenario(builder, text, length, &err) : err.status,
                &err);
        snprintf(rest, sizeof rest, "%.*s%s", game_length, spec, scenario + strlen(generated));
    }
    wg_rules *rules = NULL;
    require(wg_builder_build(builder, scenario != NULL ? rest : spec, &rules, &err), &err);
    wg_builder_free(builder);
    if (rules->network.weights == NULL)
        die("%s has no features to learn from", rules->game->name);
    rules->network.weights = weights;
    return rules;
}

static const wgi_game *game_of(const char *spec)
{
    wg_rules *rules = rules_for(spec, 0, NULL);
    const wgi_game *game = rules->game;
    wg_rules_free(rules);
    return game;
}

void check_specs(const settings *how)
{
    const char *first = how->shares[0].spec;
    const wgi_game *game = game_of(first);
    for (int32_t at = 1; at < how->share_count + how->test_count; at++) {
        const char *spec =
            at < how->share_count ? how->shares[at].spec : how->tests[at - how->share_count];
        if (game_of(spec) != game)
            die("%s and %s are different games", first, spec);
    }
}
