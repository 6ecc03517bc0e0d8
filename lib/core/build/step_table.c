/* The rules' table of the kinds of step. */
#include "core/build/variants.h"
#include "core/variant/effects.h"
#include "core/variant/variant_steps.h"

/* Finds a step of the game's that a variant's step names. `relation` is for the error. */
static wg_status find_step(const wg_rules *rules, const wgi_variant_step *own, const char *relation,
                           const char *name, int32_t *kind, wg_error *err)
{
    for (*kind = 0; *kind < rules->game->step_count; ++*kind)
        if (wgi_same_name(rules->steps[*kind].kind.name, name))
            return WG_OK;
    return wgi_fail(err, WG_ERROR_VARIANT, "the variant \"%s\" %s \"%s\", which is no step of %s",
                    own->variant->def.name, relation, name, rules->game->name);
}

static wg_status join(wg_rules *rules, wgi_variant_step *own, wg_error *err)
{
    int32_t kind;
    if (find_step(rules, own, "joins", own->def.joins, &kind, err) != WG_OK)
        return WG_ERROR_VARIANT;
    own->blank.step = rules->steps[kind].kind.name;
    own->next_joiner = rules->steps[kind].joiners;
    rules->steps[kind].joiners = own;
    return WG_OK;
}

static wg_status read_lies_on(wg_rules *rules, const wgi_variant_step *own, wgi_step_set *out,
                              wg_error *err)
{
    wgi_names names;
    if (!wgi_split_names(&rules->arena, own->def.lies_on, &names))
        return wgi_out_of_memory(err);
    *out = names.count > 0 ? 0 : WGI_ANY_STEP;
    for (int32_t at = 0; at < names.count; at++) {
        int32_t kind;
        if (find_step(rules, own, "has a step that lies on", names.at[at], &kind, err) != WG_OK)
            return WG_ERROR_VARIANT;
        *out |= WGI_STEP(kind);
    }
    return WG_OK;
}

static bool is_another_callers_variant_on(const wg_rules *rules, const wgi_variant *variant)
{
    for (int32_t at = 0; at < rules->on_count; at++)
        if (rules->on[at]->is_callers && rules->on[at] != variant)
            return true;
    return false;
}

/* Takes over what a variant's step says of where it can be pending. */
static wg_status declare(wg_rules *rules, wgi_variant_step *own, wgi_step_kind *kind, wg_error *err)
{
    const wg_status status = read_lies_on(rules, own, &kind->lies_on, err);

    /* A caller's variant may push steps anywhere and move any piece, which no other can foresee. */
    if (is_another_callers_variant_on(rules, own->variant)) {
        kind->lies_on = WGI_ANY_STEP;
        own->def.check = NULL;
        return status;
    }
    kind->stays_on_top = (own->def.flags & WG_STEP_ON_TOP) != 0;
    kind->whose = own->def.whose;
    for (int32_t at = 0; at < WGI_STEP_ARGS; at++) {
        const wg_step_arg *arg = &own->def.args[at];
        kind->args[at] = (wgi_arg){.type = arg->type, .min = arg->min, .max = arg->max};
    }
    return status;
}

/*
 * Of two blocks of one kind, the first is meant. A step that joins one of the game's offers only
 * its variant's choices: anything else would be taken for one of the game's own offers.
 */
static void list_offers(const wg_rules *rules, wgi_variant_step *own)
{
    for (int32_t kind = 0; own->def.joins == NULL && kind < WG_ACTION_UNUSED; kind++) {
        if (rules->first_blocks[kind] != NULL) {
            own->offers[kind].first = rules->first_blocks[kind]->first;
            own->offers[kind].count = rules->first_blocks[kind]->count;
        }
    }
    own->offers[WG_ACTION_CHOICE].first = own->variant->first_choice;
    own->offers[WG_ACTION_CHOICE].count = own->variant->choice_names.count;
}

static wg_status add_step(wg_rules *rules, const wgi_variant *variant, int32_t index, wg_error *err)
{
    const size_t name_bytes = (size_t)2 * WGI_MAX_NAME;
    const wg_step *def = &variant->def.steps[index];
    wgi_variant_step *own = wgi_rules_take(rules, 1, sizeof *own);
    char *name = wgi_rules_take(rules, name_bytes, 1);
    if (own == NULL || name == NULL || !wgi_split_names(&rules->arena, def->faces, &own->faces))
        return wgi_out_of_memory(err);
    own->def = *def;
    own->variant = variant;
    wgi_writer out = wgi_writer_on(name, name_bytes);
    wgi_writef(&out, "%s/%s", variant->def.name, def->name);
    own->blank = (wg_pending){.size = sizeof own->blank, .step = name, .choice = ""};
    list_offers(rules, own);

    wgi_step_entry *entry = &rules->steps[rules->step_count++];
    entry->own = own;
    entry->kind = (wgi_step_kind){.name = name,
                                  .rule = def->rule != NULL ? def->rule : variant->first_rule,
                                  .prompt = def->prompt != NULL ? def->prompt : "",
                                  .verb = def->verb,
                                  .veiled = (def->flags & WG_STEP_VEILED) != 0};
    wgi_adapt_variant_step(def, &entry->kind);
    return def->joins != NULL ? join(rules, own, err) : declare(rules, own, &entry->kind, err);
}

wg_status wgi_gather_steps(wg_rules *rules, wg_error *err)
{
    int32_t count = rules->game->step_count;
    for (int32_t at = 0; at < rules->on_count; at++)
        count += rules->on[at]->def.step_count;
    if (count > WGI_MAX_STEP_KINDS)
        return wgi_fail(err, WG_ERROR_LIMIT, "the game and its variants have more than %d steps",
                        WGI_MAX_STEP_KINDS);
    rules->steps = wgi_rules_take(rules, (size_t)count, sizeof *rules->steps);
    if (rules->steps == NULL)
        return wgi_out_of_memory(err);

    for (; rules->step_count < rules->game->step_count; rules->step_count++)
        rules->steps[rules->step_count].kind = *rules->game->steps[rules->step_count];

    wg_status status = WG_OK;
    for (int32_t at = 0; at < rules->on_count; at++) {
        wgi_variant *variant = rules->on[at];
        variant->first_step = rules->step_count;
        for (int32_t index = 0; status == WG_OK && index < variant->def.step_count; index++)
            status = add_step(rules, variant, index, err);
    }
    for (int32_t kind = 0; kind < rules->step_count; kind++) {
        const wgi_step_entry *entry = &rules->steps[kind];
        rules->asks[kind] = entry->joiners != NULL ? wgi_ask_joined
                            : wgi_has_watch(rules) ? wgi_watch_and_ask
                                                   : entry->kind.ask;
        rules->answers[kind] = entry->joiners != NULL ? wgi_answer_joined : entry->kind.answer;
    }
    return status;
}
