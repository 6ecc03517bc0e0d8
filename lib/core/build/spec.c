#include "core/build/spec.h"

#include <string.h>

#include "base/utf8.h"
#include "core/build/games.h"

/* Who set an option. A later layer replaces an earlier one. */
typedef enum layer {
    BY_GAME,
    BY_SCENARIO,
    BY_BASE,
    BY_PRESET,
    BY_SPEC
} layer;

/* A variant's set of values, or a parameter's number. */
typedef struct setting {
    int32_t value;
    int32_t scenarios_value;
    layer set_by;
    bool needed; /* the scenario cannot do without its own value */
} setting;

/* Options are numbered: the variants, the parameters, then the presets. */
typedef struct settings {
    wg_rules *rules;
    setting of[WGI_MAX_VARIANTS + WGI_MAX_PARAMETERS];
    const wgi_reader *in; /* while a scenario's line is read */
    bool is_in_preset;
    wg_error *err;
} settings;

static wg_status at_column(wg_status status, wg_error *err, int32_t column)
{
    if (status != WG_OK)
        wgi_error_at(err, 0, column);
    return status;
}

/* Copies a text in lower case and without blanks. */
static wg_status tidy(wgi_arena *arena, const char *text, char **out, wg_error *err)
{
    char tidied[WGI_MAX_SPEC_BYTES + 1];
    size_t length = 0;
    for (size_t at = 0; text[at] != '\0'; at++) {
        if (at == WGI_MAX_SPEC_BYTES)
            return wgi_fail(err, WG_ERROR_LIMIT, "the spec is longer than %d bytes",
                            WGI_MAX_SPEC_BYTES);
        if (!wgi_is_blank(text[at]))
            tidied[length++] = wgi_lower(text[at]);
    }
    *out = wgi_arena_copy(arena, length > 0 ? tidied : "", length);
    return *out != NULL ? WG_OK : wgi_out_of_memory(err);
}

wg_status wgi_split_spec(wgi_arena *arena, const char *text, wgi_spec *out, wg_error *err)
{
    static const char header[] = "wargame scenario";
    if (strncmp(text, header, sizeof header - 1) == 0)
        return wgi_fail(err, WG_ERROR_SPEC,
                        "this is a scenario's text, not a spec such as \"battle-cry:shiloh\": "
                        "make rules with it as their scenario");
    char *game = NULL;
    const wg_status status = tidy(arena, text, &game, err);
    if (game == NULL)
        return status;
    out->options = wgi_cut_at(game, '+');
    out->options_column = (int32_t)strlen(game) + 2;
    out->scenario = wgi_cut_at(game, ':');
    out->game = wgi_find_game(game);
    return out->game != NULL ? WG_OK
                             : at_column(wgi_unknown_game(err, WG_ERROR_SPEC, game), err, 1);
}

wg_status wgi_amend_spec(wgi_arena *arena, const char *options, wgi_spec *spec, wg_error *err)
{
    char *tidied = NULL;
    const wg_status status = tidy(arena, options, &tidied, err);
    if (tidied == NULL)
        return status;
    const size_t pluses = strspn(tidied, "+");
    spec->base_options = spec->options;
    spec->options = tidied[pluses] != '\0' ? tidied + pluses : NULL;
    spec->options_column = 1 + (int32_t)pluses;
    return WG_OK;
}

static int32_t setting_count(const wg_rules *rules)
{
    return rules->variant_count + rules->game->parameter_count;
}

static const char *option_name(const wg_rules *rules, int32_t option)
{
    if (option < rules->variant_count)
        return rules->variants[option].def.name;
    if (option < setting_count(rules))
        return rules->game->parameters[option - rules->variant_count].name;
    return rules->game->presets[option - setting_count(rules)].name;
}

/* The option so named, or -1 with an error. */
static int32_t find_option(const wg_rules *rules, const char *name, wg_error *err)
{
    const int32_t count = setting_count(rules) + rules->game->preset_count;
    for (int32_t option = 0; option < count; option++)
        if (strcmp(option_name(rules, option), name) == 0)
            return option;

    if (name[0] == '\0') {
        wgi_fail(err, WG_ERROR_SPEC, "a variant's name must follow \"+\"");
        return -1;
    }
    wgi_guess guess = {.typed = name};
    for (int32_t option = 0; option < count; option++)
        wgi_guess_consider(&guess, option_name(rules, option));
    wgi_fail(err, WG_ERROR_SPEC, "%s has no variant \"%.40s\"", rules->game->name, name);
    wgi_guess_suggest(&guess, err);
    return -1;
}

static wg_status parse_values(const wgi_variant *variant, const char *text, int32_t *out,
                              wg_error *err)
{
    const char *name = variant->def.name;
    const wgi_names *values = &variant->value_names;
    if (text != NULL && strcmp(text, "off") == 0) {
        *out = 0;
        return WG_OK;
    }
    if (values->count == 0) {
        *out = 1;
        if (text == NULL || strcmp(text, "on") == 0)
            return WG_OK;
        return wgi_fail(err, WG_ERROR_SPEC, "the variant \"%s\" takes no value but \"off\"", name);
    }

    const int32_t value = text != NULL ? wgi_find_name(text, values->at, values->count) : -1;
    if (value >= 0) {
        *out = 1 << value;
        return WG_OK;
    }
    if (text == NULL)
        wgi_fail(err, WG_ERROR_SPEC, "the variant \"%s\" needs a value after \"=\"", name);
    else
        wgi_fail(err, WG_ERROR_SPEC, "the variant \"%s\" has no value \"%.40s\"", name, text);
    wgi_suggest(err, text != NULL ? text : "", values->at, values->count);
    return WG_ERROR_SPEC;
}

static wg_status parse_number(const wgi_parameter *parameter, const char *text, int32_t *out,
                              wg_error *err)
{
    if (text != NULL && wgi_parse_int(text, out) && *out >= parameter->min &&
        *out <= parameter->max)
        return WG_OK;
    return wgi_fail(err, WG_ERROR_SPEC, "\"%s\" must be set to a whole number from %d to %d",
                    parameter->name, (int)parameter->min, (int)parameter->max);
}

static wg_status set_option(settings *all, int32_t option, const char *text, layer by)
{
    const wg_rules *rules = all->rules;
    const wgi_variant *variant = option < rules->variant_count ? &rules->variants[option] : NULL;
    int32_t value = 0;
    const wg_status status =
        variant != NULL ? parse_values(variant, text, &value, all->err)
                        : parse_number(&rules->game->parameters[option - rules->variant_count],
                                       text, &value, all->err);
    setting *current = &all->of[option];
    if (status != WG_OK || by < current->set_by)
        return status;

    const bool is_set = variant != NULL && (variant->def.flags & WG_VARIANT_SET) != 0;
    const bool joins = by == current->set_by && is_set && value != 0 && current->value != 0;
    if (by == BY_SCENARIO && !joins)
        (all->is_in_preset ? wgi_read_presets : wgi_read_sets)(all->in, current, value);
    if (joins)
        value |= current->value;
    else if (by == current->set_by && by != BY_SCENARIO && value != current->value)
        return wgi_fail(all->err, WG_ERROR_SPEC, "\"%s\" is set twice, in different ways",
                        option_name(rules, option));
    current->value = value;
    current->set_by = by;
    return WG_OK;
}

/* One NAME[=VALUE] of a list joined by "+". */
typedef struct item {
    char name[2 * WGI_MAX_NAME];
    const char *value;
    const char *rest; /* of the list, or NULL */
} item;

static void take_item(const char *list, item *out)
{
    const size_t length = strcspn(list, "+");
    wgi_writer name = wgi_writer_on(out->name, sizeof out->name);
    wgi_write_bytes(&name, list, length);
    out->value = wgi_cut_at(out->name, '=');
    out->rest = list[length] == '+' ? list + length + 1 : NULL;
}

static wg_status set_preset(settings *all, const wgi_preset *preset, const char *value, layer by)
{
    const bool is_off = value != NULL && strcmp(value, "off") == 0;
    if (value != NULL && !is_off && strcmp(value, "on") != 0)
        return wgi_fail(all->err, WG_ERROR_SPEC, "the preset \"%s\" takes no value but \"off\"",
                        preset->name);

    wg_status status = WG_OK;
    for (item part = {.rest = preset->options}; status == WG_OK && part.rest != NULL;) {
        take_item(part.rest, &part);
        const int32_t option = find_option(all->rules, part.name, all->err);
        status = option < 0 ? WG_ERROR_SPEC
                            : set_option(all, option, is_off ? "off" : part.value,
                                         by == BY_SPEC ? BY_PRESET : by);
    }
    return status;
}

/* Sets what an item names, and returns its number in `option`. */
static wg_status set_item(settings *all, const item *named, layer by, int32_t *option)
{
    *option = find_option(all->rules, named->name, all->err);
    const int32_t preset = *option - setting_count(all->rules);
    if (*option < 0)
        return WG_ERROR_SPEC;
    all->is_in_preset = preset >= 0;
    return preset >= 0 ? set_preset(all, &all->rules->game->presets[preset], named->value, by)
                       : set_option(all, *option, named->value, by);
}

static void read_options(void *self, wgi_reader *in)
{
    settings *all = self;
    all->in = in;
    do {
        item named = {.rest = wgi_read_word(in, "variant")};
        while (in->status == WG_OK && named.rest != NULL) {
            take_item(named.rest, &named);
            int32_t option;
            wgi_read_adopt(in, set_item(all, &named, BY_SCENARIO, &option));
            if (wgi_below(option, all->rules->variant_count) && wgi_line_is(in->line, "needs"))
                all->of[option].needed = true;
        }
    } while (wgi_read_more(in));
}

static wg_status read_list(settings *all, const char *list, layer by, int32_t first_column)
{
    wg_status status = WG_OK;
    for (item named = {.rest = list}; status == WG_OK && named.rest != NULL;) {
        const int32_t column = first_column + (int32_t)(named.rest - list);
        take_item(named.rest, &named);
        int32_t option;
        status = at_column(set_item(all, &named, by, &option), all->err, column);
    }
    return status;
}

static void write_setting(const wg_rules *rules, int32_t option, int32_t value, wgi_writer *out)
{
    const char *name = option_name(rules, option);
    if (option >= rules->variant_count) {
        wgi_writef(out, "+%s=%d", name, (int)value);
        return;
    }
    const wgi_names *values = &rules->variants[option].value_names;
    if (value == 0 || values->count == 0)
        wgi_writef(out, "+%s%s", name, value == 0 ? "=off" : "");
    for (int32_t at = 0; at < values->count; at++)
        if ((value >> at & 1) != 0)
            wgi_writef(out, "+%s=%s", name, values->at[at]);
}

static wg_status spell_spec(const settings *all)
{
    wg_rules *rules = all->rules;
    char spec[WGI_MAX_SPEC_BYTES + 1];
    wgi_writer out = wgi_writer_on(spec, sizeof spec);
    wgi_writef(&out, "%s:%s", rules->game->name, rules->name);

    for (const char *last = "";;) {
        int32_t next = -1;
        for (int32_t option = 0; option < setting_count(rules); option++) {
            const char *name = option_name(rules, option);
            if (all->of[option].value != all->of[option].scenarios_value &&
                strcmp(name, last) > 0 && (next < 0 || strcmp(name, option_name(rules, next)) < 0))
                next = option;
        }
        if (next < 0)
            break;
        write_setting(rules, next, all->of[next].value, &out);
        last = option_name(rules, next);
    }
    if (out.length >= sizeof spec)
        return wgi_fail(all->err, WG_ERROR_LIMIT, "spelled out, the spec is longer than %d bytes",
                        WGI_MAX_SPEC_BYTES);
    rules->spec = wgi_arena_copy(&rules->arena, spec, out.length);
    return rules->spec != NULL ? WG_OK : wgi_out_of_memory(all->err);
}

static wg_status check_scenario_needs(const settings *all, int32_t option)
{
    const setting *current = &all->of[option];
    if (!current->needed || (current->value & current->scenarios_value) == current->scenarios_value)
        return WG_OK;
    char needed[128];
    wgi_writer out = wgi_writer_on(needed, sizeof needed);
    write_setting(all->rules, option, current->scenarios_value, &out);
    wgi_fail(all->err, WG_ERROR_SPEC, "the scenario \"%s\" needs \"%s\"", all->rules->name,
             needed + 1);
    wgi_error_cite(all->err, all->rules->game->needs_rule);
    return WG_ERROR_SPEC;
}

static bool is_on(const wg_rules *rules, const char *name)
{
    const wgi_variant *variant = wgi_find_variant(rules, name);
    return variant != NULL && variant->values != 0;
}

static wg_status check_company(const wg_rules *rules, wgi_arena *scratch, const wg_variant *def,
                               wg_error *err)
{
    wgi_names needs;
    wgi_names conflicts;
    if (!wgi_split_names(scratch, def->needs, &needs) ||
        !wgi_split_names(scratch, def->conflicts, &conflicts))
        return wgi_out_of_memory(err);

    for (int32_t at = 0; at < needs.count; at++)
        if (!is_on(rules, needs.at[at]))
            return wgi_fail(err, WG_ERROR_SPEC, "the variant \"%s\" needs \"%s\"", def->name,
                            needs.at[at]);
    for (int32_t at = 0; at < conflicts.count; at++) {
        if (is_on(rules, conflicts.at[at])) {
            wgi_fail(err, WG_ERROR_SPEC,
                     "the variants \"%s\" and \"%s\" conflict; switch one off, as with \"+%s=off\"",
                     def->name, conflicts.at[at], def->name);
            wgi_error_cite(err, def->conflict_rule);
            return WG_ERROR_SPEC;
        }
    }
    return WG_OK;
}

static const wgi_keyword keywords[] = {{"option", .read = read_options, WGI_LISTS("items...")},
                                       {"needs", .read = read_options, WGI_LISTS("items...")}};
const wgi_keywords wgi_option_keywords = {keywords, WGI_COUNT(keywords)};

wg_status wgi_settle_options(wg_rules *rules, wgi_arena *scratch, wgi_text scenario,
                             const wgi_spec *spec, wg_error *err)
{
    settings all = {.rules = rules, .err = err};
    setting *parameters = &all.of[rules->variant_count];
    for (int32_t at = 0; at < rules->variant_count; at++)
        all.of[at].value = (rules->variants[at].def.flags & WG_VARIANT_DEFAULT) != 0;
    for (int32_t at = 0; at < rules->game->parameter_count; at++)
        parameters[at].value = rules->game->parameters[at].usual;

    wg_status status = wgi_take_lines(scenario, keywords, WGI_COUNT(keywords), &all, err);
    for (int32_t option = 0; option < setting_count(rules); option++)
        all.of[option].scenarios_value = all.of[option].value;
    if (status == WG_OK)
        status = read_list(&all, spec->base_options, BY_BASE, 1);
    if (status == WG_OK)
        status = read_list(&all, spec->options, BY_SPEC, spec->options_column);

    for (int32_t at = 0; at < rules->variant_count; at++)
        rules->variants[at].values = (uint32_t)all.of[at].value;
    for (int32_t at = 0; at < rules->game->parameter_count; at++)
        rules->parameters[at] = parameters[at].value;

    for (int32_t at = 0; status == WG_OK && at < rules->variant_count; at++) {
        status = check_scenario_needs(&all, at);
        if (status == WG_OK && rules->variants[at].values != 0)
            status = check_company(rules, scratch, &rules->variants[at].def, err);
    }
    return status == WG_OK ? spell_spec(&all) : status;
}
