#include "core/state/words/misplaced.h"

#include <string.h>

#include "base/error.h"

typedef char rule_id[sizeof((wg_error *)NULL)->rule];

static bool opens_with(const char *text, const char *words, size_t length)
{
    return strncmp(text, words, length) == 0 && (text[length] == '\0' || text[length] == ' ');
}

/* The id on the line of `action_rules` that has the action's first words, or NULL. */
static const char *listed_rule(const wg_variant *def, const char *text, rule_id id)
{
    const char *line = def->action_rules != NULL ? def->action_rules : "";
    for (; *line != '\0'; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        const size_t gap = strcspn(line, " \n");
        if (length > 0 && opens_with(text, line + gap + 1, length - gap - 1)) {
            memcpy(id, line, gap);
            id[gap] = '\0';
            return id;
        }
        line += length;
    }
    return NULL;
}

static bool is_games_verb(const wgi_game *game, const char *verb)
{
    for (int32_t kind = 0; kind < game->step_count; kind++)
        if (game->steps[kind]->verb != NULL && strcmp(game->steps[kind]->verb, verb) == 0)
            return true;
    return false;
}

/* The rule of the variant's decision whose verb opens the action, or NULL. */
static const char *verbs_rule(const wg_rules *rules, const wgi_variant *variant, const char *text)
{
    for (int32_t at = 0; at < variant->def.step_count; at++) {
        const wg_step *step = &variant->def.steps[at];
        if (step->offer != NULL && step->verb != NULL &&
            opens_with(text, step->verb, strlen(step->verb)) &&
            !is_games_verb(rules->game, step->verb))
            return step->rule != NULL ? step->rule : variant->first_rule;
    }
    return NULL;
}

static wg_status refuse(const wg_rules *rules, const wgi_variant *variant, const char *text,
                        wg_error *err)
{
    rule_id id;
    const char *rule = listed_rule(&variant->def, text, id);
    if (rule == NULL)
        rule = wgi_find_name(text, variant->choice_names.at, variant->choice_names.count) >= 0
                   ? variant->first_rule
                   : verbs_rule(rules, variant, text);
    if (rule == NULL || *rule == '\0')
        return WG_OK;
    return wgi_forbid(err, rule, "\"%.60s\" belongs to the variant \"%s\", which %s", text,
                      variant->def.name,
                      variant->values != 0 ? "does not allow it at this step" : "is off");
}

wg_status wgi_refuse_misplaced_choice(const wg_rules *rules, wg_action choice, wg_error *err)
{
    const wgi_variant *variant = wgi_variant_of_choice(rules, choice);
    return refuse(rules, variant, variant->choice_names.at[choice - variant->first_choice], err);
}

wg_status wgi_refuse_misplaced_text(const wg_rules *rules, const char *text, wg_error *err)
{
    wg_status status = WG_OK;
    for (int32_t at = 0; status == WG_OK && at < rules->on_count; at++)
        status = refuse(rules, rules->on[at], text, err);
    return status;
}
