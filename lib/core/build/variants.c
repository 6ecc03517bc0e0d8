#include "core/build/variants.h"

#include <string.h>

#include "core/build/variant_check.h"
#include "core/variant/effects.h"

/* A caller's arrays may have the stride of another release, so the rules keep copies. */
static bool copy_parts(wg_rules *rules, wg_variant *def)
{
    wg_field *fields = wgi_rules_take(rules, (size_t)def->field_count, sizeof *fields);
    wg_step *steps = wgi_rules_take(rules, (size_t)def->step_count, sizeof *steps);
    if (fields == NULL || steps == NULL)
        return false;
    for (int32_t at = 0; at < def->field_count; at++)
        (void)wgi_variant_field_at(def, at, &fields[at]);
    for (int32_t at = 0; at < def->step_count; at++)
        (void)wgi_variant_step_at(def, at, &steps[at]);
    def->fields = fields;
    def->steps = steps;
    return true;
}

static bool add_to_list(wg_rules *rules, const wg_variant *original, bool is_callers)
{
    wgi_variant *variant = &rules->variants[rules->variant_count++];
    (void)wgi_copy_sized(&variant->def, sizeof variant->def, original);
    variant->original = original;
    const char *ids = variant->def.rules != NULL ? variant->def.rules : "";
    variant->first_rule = wgi_arena_copy(&rules->arena, ids, strcspn(ids, " "));
    variant->is_callers = is_callers;
    variant->keeps_its_place = rules->variant_count <= wgi_placed_variant_count(rules->game);
    return variant->first_rule != NULL && copy_parts(rules, &variant->def) &&
           wgi_split_names(&rules->arena, ids, &variant->rule_ids) &&
           wgi_split_names(&rules->arena, variant->def.values, &variant->value_names) &&
           wgi_split_names(&rules->arena, variant->def.choices, &variant->choice_names);
}

wg_status wgi_list_variants(wg_rules *rules, const wg_variant *const *callers, int32_t count,
                            wg_error *err)
{
    const wgi_game *game = rules->game;
    rules->variants =
        wgi_rules_take(rules, (size_t)game->variant_count + (size_t)count, sizeof(wgi_variant));
    bool ok = rules->variants != NULL;
    for (int32_t at = 0; ok && at < game->variant_count; at++)
        ok = add_to_list(rules, game->variants[at], false);
    for (int32_t at = 0; ok && at < count; at++)
        if (wgi_same_name(callers[at]->game, game->name))
            ok = add_to_list(rules, callers[at], true);
    return ok ? WG_OK : wgi_out_of_memory(err);
}

static bool runs_before(const wg_variant *a, const wg_variant *b)
{
    return a->priority != b->priority ? a->priority < b->priority : strcmp(a->name, b->name) < 0;
}

static bool switch_on(wg_rules *rules, wgi_variant *variant)
{
    int32_t at = rules->on_count++;
    for (; at > 0 && runs_before(&variant->def, &rules->on[at - 1]->def); at--)
        rules->on[at] = rules->on[at - 1];
    rules->on[at] = variant;
    rules->has_callers_variant |= variant->is_callers;
    rules->hears_effects |= variant->def.before != NULL || variant->def.after != NULL;
    rules->rates_effects |= variant->def.rate_effect != NULL;
    rules->advises_bots |= variant->def.rate_action != NULL || variant->def.evaluate != NULL;

    void *hooks = wgi_rules_take(rules, 1, rules->game->hooks_size);
    if (hooks != NULL && variant->def.hooks != NULL)
        (void)wgi_copy_sized(hooks, rules->game->hooks_size, variant->def.hooks);
    variant->hooks = hooks;
    variant->config = wgi_rules_take(rules, 1, variant->def.config_size);
    return hooks != NULL && variant->config != NULL;
}

static bool chain_hook(wg_rules *rules, size_t offset, const wgi_variant *const **out)
{
    const wgi_variant **chain = NULL;
    int32_t length = 0;
    for (int32_t at = 0; at < rules->on_count; at++) {
        void (*hook)(void);
        memcpy(&hook, (const char *)rules->on[at]->hooks + offset, sizeof hook);
        if (hook == NULL)
            continue;
        if (chain == NULL)
            chain = wgi_rules_take(rules, (size_t)rules->on_count + 1, sizeof(wgi_variant *));
        if (chain == NULL)
            return false;
        chain[length++] = rules->on[at];
    }
    *out = chain;
    return true;
}

/* Appends the lines of `more` that are amendments, or those that are not. */
static bool append_lines(wgi_arena *arena, wgi_text *text, wgi_text more, bool amendments,
                         const char *part)
{
    wgi_line *lines =
        wgi_arena_take(arena, (size_t)text->count + (size_t)more.count, sizeof *lines);
    if (lines == NULL)
        return false;
    for (int32_t at = 0; at < text->count; at++)
        lines[at] = text->lines[at];
    text->lines = lines;

    WGI_EACH_LINE (line, more) {
        if (line->count > 0 && wgi_line_is(line, "amend") == amendments)
            lines[text->count++] = (wgi_line){.words = line->words + amendments,
                                              .count = line->count - amendments,
                                              .raw = line->raw,
                                              .part = part,
                                              .part_number = line->number};
    }
    return true;
}

void wg_define(wg_context *context, const char *text)
{
    if (context == NULL)
        return;
    if (context->access != WGI_CONFIGURE || text == NULL) {
        wgi_variant_fault(context, "called wg_define outside configure, or with no text");
        return;
    }
    const wgi_definitions *to = context->target;
    const char *name = context->variant->def.name;
    wg_error why;
    wgi_text more;
    const wg_status status = wgi_split_text(to->arena, text, strlen(text), &more, &why);
    if (status != WG_OK && status != WG_ERROR_MEMORY)
        wgi_variant_fault(context, "defined text that cannot be read: %s", why.message);
    else if (status != WG_OK ||
             !append_lines(to->arena, &to->sources->definitions, more, false, name) ||
             !append_lines(to->arena, &to->sources->amendments, more, true, name))
        to->call->status = wgi_out_of_memory(to->call->err);
}

static void configure_one(const wg_rules *rules, const wgi_variant *variant, wgi_definitions *to)
{
    wg_context context = {.rules = rules,
                          .variant = variant,
                          .access = WGI_CONFIGURE,
                          .failure = WG_ERROR_SPEC,
                          .target = to};
    if (variant->def.configure != NULL)
        wgi_returned(&context, variant->def.configure(variant->def.user, &context));
}

static wg_status configure(wg_rules *rules, wgi_arena *scratch, wgi_sources *sources, wg_error *err)
{
    wgi_call call;
    wgi_open_call(&call, err);
    wgi_definitions definitions = {scratch, sources, &call};
    for (int32_t at = 0; call.status == WG_OK && at < rules->on_count; at++)
        configure_one(rules, rules->on[at], &definitions);
    return call.status;
}

wg_status wgi_define_dormant(const wg_rules *rules, wgi_arena *scratch, wgi_text *out,
                             wg_error *err)
{
    wgi_sources sources = {0};
    for (int32_t at = 0; at < rules->variant_count; at++) {
        wgi_variant trial = rules->variants[at];
        if (trial.values != 0 || trial.is_callers || trial.def.configure == NULL)
            continue;
        trial.values = 1;
        trial.config = wgi_arena_take(scratch, 1, trial.def.config_size);
        wgi_call call;
        wgi_open_call(&call, NULL); /* it may well refuse this spec, which is no error */
        if (trial.config != NULL)
            configure_one(rules, &trial, &(wgi_definitions){scratch, &sources, &call});
        if (trial.config == NULL || call.status == WG_ERROR_MEMORY)
            return wgi_out_of_memory(err);
    }
    *out = sources.definitions;
    return WG_OK;
}

wg_status wgi_enable_variants(wg_rules *rules, wgi_arena *scratch, wgi_sources *sources,
                              wg_error *err)
{
    rules->on = wgi_rules_take(rules, (size_t)rules->variant_count + 1, sizeof(wgi_variant *));
    bool ok = rules->on != NULL;
    for (int32_t at = 0; ok && at < rules->variant_count; at++)
        if (rules->variants[at].values != 0)
            ok = switch_on(rules, &rules->variants[at]);

    size_t offset = offsetof(wgi_hook_table, first);
    for (int32_t hook = 0; ok && offset < rules->game->hooks_size; hook++) {
        ok = chain_hook(rules, offset, &rules->hooks[hook]);
        offset += sizeof(void (*)(void));
    }
    return ok ? configure(rules, scratch, sources, err) : wgi_out_of_memory(err);
}

wg_status wgi_number_choices(wg_rules *rules, wg_error *err)
{
    /* A variant from 1.0 keeps its numbers while it is off, so that no other action moves. */
    int32_t count = 0;
    for (int32_t at = 0; at < rules->variant_count; at++)
        count += rules->variants[at].choice_names.count;
    const char **names = wgi_rules_take(rules, (size_t)count, sizeof *names);
    if (names == NULL)
        return wgi_out_of_memory(err);

    count = 0;
    rules->first_variant_choice = rules->action_count;
    for (int32_t at = 0; at < rules->variant_count; at++) {
        wgi_variant *variant = &rules->variants[at];
        variant->first_choice = rules->first_variant_choice + count;
        if (!wgi_is_laid_out(variant))
            continue;
        for (int32_t choice = 0; choice < variant->choice_names.count; choice++)
            names[count++] = variant->choice_names.at[choice];
    }
    wgi_add_block(rules, (wgi_block){.name = "variant-choice",
                                     .kind = WG_ACTION_CHOICE,
                                     .count = count,
                                     .names = names});
    return WG_OK;
}

void wgi_prepare_variants(wg_state *state)
{
    wg_context context = wgi_all_variants(state, WGI_READ);
    context.failure = WG_ERROR_SPEC;
    while (wgi_next_in_chain(&context)) {
        const wg_variant *def = &context.variant->def;
        if (def->prepare != NULL)
            wgi_returned(&context, def->prepare(def->user, &context));
    }
}

void wgi_start_variants(wg_state *state)
{
    for (wg_context context = wgi_all_variants(state, WGI_WRITE); wgi_next_in_chain(&context);) {
        const wg_variant *def = &context.variant->def;
        if (def->start != NULL)
            wgi_returned(&context, def->start(def->user, &context));
    }
    wgi_do_tasks(state);
}
