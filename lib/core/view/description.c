/* What a program needs to know of some rules, as JSON. */
#include "core/state/fields.h"
#include "core/view/view.h"

/* A variant can keep a secret only in a field or a step, or by a game's means, which it redraws. */
static bool has_secrets(const wg_rules *rules)
{
    WGI_EACH_FIELD (field, rules)
        if ((field->def.flags & WG_FIELD_SECRET) != 0)
            return true;
    for (int32_t at = 0; at < rules->step_count; at++)
        if (rules->steps[at].own != NULL && rules->steps[at].kind.veiled)
            return true;
    for (int32_t at = 0; at < rules->on_count; at++)
        if (rules->on[at]->def.resample != NULL)
            return true;
    const wgi_game *game = rules->game;
    return game->resample != NULL && (game->has_secrets == NULL || game->has_secrets(rules->start));
}

static void describe_options(const wg_rules *rules, wgi_json *json)
{
    wgi_json_array(json, "variants");
    for (int32_t at = 0; at < rules->on_count; at++) {
        const wgi_variant *variant = rules->on[at];
        wgi_json_object(json, NULL);
        wgi_json_string(json, "name", variant->def.name);
        wgi_json_int(json, "version", wgi_variant_version(&variant->def));
        wgi_json_array(json, "values");
        for (int32_t value = 0; value < variant->value_names.count; value++)
            if ((variant->values >> value & 1) != 0)
                wgi_json_string(json, NULL, variant->value_names.at[value]);
        wgi_json_end_array(json);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);

    wgi_json_object(json, "parameters");
    for (int32_t at = 0; at < rules->game->parameter_count; at++)
        wgi_json_int(json, rules->game->parameters[at].name, rules->parameters[at]);
    wgi_json_end_object(json);
}

static void describe_switch(const wg_variant *def, const char *value, wgi_json *json)
{
    char option[2 * WGI_MAX_NAME];
    wgi_writer out = wgi_writer_on(option, sizeof option);
    wgi_writef(&out, "%s%s%s", def->name, *value != '\0' ? "=" : "", value);
    wgi_json_object(json, NULL);
    wgi_json_string(json, "option", option);
    wgi_json_words(json, "needs", def->needs);
    wgi_json_end_object(json);
}

static void describe_switches(const wg_rules *rules, wgi_json *json)
{
    wgi_json_array(json, "switches");
    for (int32_t at = 0; at < rules->variant_count; at++) {
        const wgi_variant *variant = &rules->variants[at];
        if (variant->values != 0 || variant->value_names.count == 0)
            describe_switch(&variant->def, variant->values != 0 ? "off" : "", json);
        for (int32_t value = 0; value < variant->value_names.count; value++)
            describe_switch(&variant->def, variant->value_names.at[value], json);
    }
    wgi_json_end_array(json);
}

static void describe_actions(const wg_rules *rules, wgi_json *json)
{
    static const char *const kinds[] = {"choice", "card", "direction", "number", "piece", "cell"};
    wgi_json_array(json, "actions");
    for (const wgi_block *block = rules->blocks; block < rules->blocks + rules->block_count;
         block++) {
        wgi_json_object(json, NULL);
        wgi_json_string(json, "name", block->name);
        wgi_json_string(json, "kind", kinds[block->kind]);
        wgi_json_int(json, "first", block->first);
        wgi_json_int(json, "count", block->count);
        if (block->names != NULL)
            wgi_json_strings(json, "names", block->names, block->count);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}

static void describe_primer(const wg_rules *rules, wgi_json *json)
{
    wgi_json_array(json, "primer");
    rules->game->primer(rules, json);
    for (int32_t at = 0; at < rules->on_count; at++)
        if (rules->on[at]->def.summary != NULL)
            wgi_view_info(json, rules->on[at]->def.name, "%s", rules->on[at]->def.summary);
    wgi_json_end_array(json);
}

size_t wg_rules_describe(const wg_rules *rules, char *buf, size_t capacity)
{
    wgi_json json = wgi_json_on(buf, capacity);
    if (rules == NULL)
        return 0;
    const wgi_game *game = rules->game;
    wgi_json_object(&json, NULL);
    wgi_json_string(&json, "game", game->name);
    wgi_json_string(&json, "scenario", rules->name);
    wgi_json_string(&json, "title", rules->title);
    wgi_json_string(&json, "summary", rules->summary);
    wgi_json_string(&json, "spec", rules->spec);
    wgi_json_int(&json, "revision", game->revision);
    wgi_json_strings(&json, "sides", rules->sides, 2);
    wgi_json_bool(&json, "secrets", has_secrets(rules));
    describe_options(rules, &json);
    describe_switches(rules, &json);
    describe_actions(rules, &json);

    wgi_json_object(&json, "legend");
    if (game->legend != NULL)
        game->legend(rules, &json);
    wgi_json_end_object(&json);
    describe_primer(rules, &json);

    wgi_json_array(&json, "queries");
    for (int32_t at = 0; at < game->query_count; at++) {
        wgi_json_object(&json, NULL);
        wgi_json_string(&json, "usage", game->queries[at].usage);
        wgi_json_string(&json, "summary", game->queries[at].summary);
        wgi_json_end_object(&json);
    }
    wgi_json_end_array(&json);
    wgi_json_end_object(&json);
    return json.out.length;
}
