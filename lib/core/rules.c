/* Holding rules, and asking about them. */
#include "core/rules.h"

#include "core/chance.h"
#include "core/variants.h"

wg_rules *wg_rules_hold(const wg_rules *rules)
{
    wg_rules *held = (wg_rules *)rules;
    if (held != NULL)
        atomic_fetch_add_explicit(&held->holders, 1, memory_order_relaxed);
    return held;
}

void wg_rules_free(wg_rules *rules)
{
    if (rules == NULL || atomic_fetch_sub_explicit(&rules->holders, 1, memory_order_acq_rel) > 1)
        return;
    wgi_loan *loans = rules->loans;
    wgi_arena_free(&rules->arena);
    wgi_loan_drop(loans);
}

const char *wg_rules_spec(const wg_rules *rules)
{
    return rules != NULL ? rules->spec : NULL;
}

int32_t wg_rules_revision(const wg_rules *rules)
{
    return rules != NULL ? rules->game->revision : WG_INVALID;
}

int32_t wg_rules_action_count(const wg_rules *rules)
{
    return rules != NULL ? rules->action_count : WG_INVALID;
}

int32_t wg_rules_outcome_count(const wg_rules *rules)
{
    return rules != NULL ? WGI_MAX_OUTCOMES : WG_INVALID;
}

int32_t wg_rules_cell_count(const wg_rules *rules)
{
    return rules != NULL ? rules->grid.count : WG_INVALID;
}

const char *wg_rules_cell_label(const wg_rules *rules, int32_t cell)
{
    return rules != NULL && wgi_below(cell, rules->grid.count) ? wgi_cell_label(&rules->grid, cell)
                                                               : NULL;
}

const char *wg_rules_side_name(const wg_rules *rules, int32_t player)
{
    return rules != NULL && wgi_below(player, 2) ? rules->game->sides[player] : NULL;
}

int32_t wg_rules_state_size(const wg_rules *rules)
{
    return rules != NULL ? (int32_t)rules->state_bytes : WG_INVALID;
}

const wg_allocator *wg_rules_allocator(const wg_rules *rules)
{
    return rules != NULL ? &rules->arena.allocator : NULL;
}

size_t wg_rules_scenario_text(const wg_rules *rules, char *buf, size_t capacity)
{
    return wgi_give_text(rules != NULL ? rules->scenario_text : "", buf, capacity);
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
    wgi_json_strings(&json, "sides", game->sides, 2);
    describe_options(rules, &json);
    describe_actions(rules, &json);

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
