/* Which rules a study compares. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/fetch.h"
#include "study/study.h"

static void add_trial(struct study *study, const char *variant, wg_rules *rules)
{
    size_t count = (size_t)++study->trial_count;
    study->trials = or_exit(realloc(study->trials, count * sizeof *study->trials));
    study->trials[count - 1] = (struct trial){.variant = formatted("%s", variant), .rules = rules};
    sanitize(study->trials[count - 1].variant);
}

/* Whether a list of options such as "a+b=2" sets the one whose name starts `option`. */
static bool sets_option(const char *list, const char *option)
{
    size_t length = strcspn(option, "=+");
    for (; *list; list += strcspn(list, "+")) {
        list += strspn(list, "+ ");
        if (strcspn(list, "=+ ") == length && strncasecmp(list, option, length) == 0)
            return true;
    }
    return false;
}

/* A spec may not set an option twice, so the variant's settings take the place of the base's. */
static wg_status build_with_variant(const struct study *study, const struct loader *loader,
                                    const char *variant, wg_rules **rules, wg_error *err)
{
    const char *part = wg_rules_spec(study->trials[0].rules);
    char *spec = NULL;
    while (*part) {
        int length = 1 + (int)strcspn(part + 1, "+");
        if (*part != '+' || !sets_option(variant, part + 1))
            append(&spec, "%.*s", length, part);
        part += length;
    }
    append(&spec, "+%s", variant);
    wg_status status = wg_builder_build(loader->builder, spec, rules, err);
    free(spec);
    return status;
}

static bool is_base(const struct study *study, const wg_rules *rules)
{
    return strcmp(wg_rules_spec(rules), wg_rules_spec(study->trials[0].rules)) == 0;
}

static bool add_named(struct study *study, const struct loader *loader, const char *variant)
{
    wg_rules *rules;
    wg_error err;
    variant += *variant == '+';
    if (build_with_variant(study, loader, variant, &rules, &err) != WG_OK)
        return fail("--variant %s: %s", variant, err.message);
    add_trial(study, variant, rules);
    return !is_base(study, rules) ||
           fail("--variant %s changes nothing in %s; NAME=off switches a variant off", variant,
                wg_rules_spec(rules));
}

/* Tries one setting of a variant, alone or else with the variants that it needs. */
static void try_setting(struct study *study, const struct loader *loader, const json_t *variant,
                        const char *value)
{
    char *setting = formatted("%s%s%s", text_at(variant, "name"), *value ? "=" : "", value);
    char *list = formatted("%s", setting);
    wg_rules *rules = NULL;
    const json_t *needs = json_object_get(variant, "needs");
    if (build_with_variant(study, loader, list, &rules, NULL) != WG_OK) {
        for (size_t i = 0; i < json_array_size(needs); i++)
            append(&list, "+%s", json_string_value(json_array_get(needs, i)));
        build_with_variant(study, loader, list, &rules, NULL);
    }
    if (!rules)
        json_array_append_new(study->left_out, json_string(setting));
    else if (is_base(study, rules))
        wg_rules_free(rules);
    else
        add_trial(study, list, rules);
    free(list);
    free(setting);
}

static const json_t *find_named(const json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(text_at(json_array_get(list, i), "name"), name) == 0)
            return json_array_get(list, i);
    return NULL;
}

static void add_every_variant(struct study *study, const struct loader *loader)
{
    json_t *catalog = fetch_catalog(loader->builder);
    json_t *base = fetch_description(study->trials[0].rules);
    const json_t *game = find_named(json_object_get(catalog, "games"), text_at(base, "game"));
    size_t index;
    json_t *variant;
    json_array_foreach (json_object_get(game, "variants"), index, variant) {
        const json_t *values = json_object_get(variant, "values");
        if (find_named(json_object_get(base, "variants"), text_at(variant, "name")))
            try_setting(study, loader, variant, "off");
        else if (json_array_size(values) == 0)
            try_setting(study, loader, variant, "");
        for (size_t i = 0; i < json_array_size(values); i++)
            try_setting(study, loader, variant, json_string_value(json_array_get(values, i)));
    }
    json_decref(base);
    json_decref(catalog);
}

bool plan_trials(struct study *study, wg_rules *base, const struct loader *loader,
                 const struct options *options)
{
    study->left_out = or_exit(json_array());
    add_trial(study, "", base);
    for (int i = 0; i < options->variant_count; i++)
        if (!add_named(study, loader, options->variants[i]))
            return false;
    if (options->variant_count == 0)
        add_every_variant(study, loader);
    study->series.planned = (int64_t)study->series.games * study->trial_count;
    return true;
}

void study_close(struct study *study)
{
    for (int i = 0; i < study->trial_count; i++) {
        free(study->trials[i].variant);
        wg_rules_free(study->trials[i].rules);
    }
    free(study->trials);
    json_decref(study->left_out);
}
