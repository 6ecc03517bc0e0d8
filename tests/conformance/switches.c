/* The variants of a game, and which of them go together, as its catalog entry tells. */
#include "conformance/conformance.h"

static const char *string_in(const json_t *array, size_t index)
{
    return json_string_value(json_array_get(array, index));
}

bool contains(const json_t *strings, const char *text)
{
    for (size_t i = 0; i < json_array_size(strings); i++)
        if (same_name(string_in(strings, i), text))
            return true;
    return false;
}

bool same_variant(const char *a, const char *b)
{
    size_t length = strcspn(a, "=");
    return length == strcspn(b, "=") && strncmp(a, b, length) == 0;
}

static bool is_off(const char *name)
{
    return strcmp(name + strcspn(name, "="), "=off") == 0;
}

static json_t *variant_of(const json_t *game, const char *name)
{
    json_t *variants = json_object_get(game, "variants");
    for (size_t i = 0; i < json_array_size(variants); i++)
        if (same_variant(string_at(json_array_get(variants, i), "name"), name))
            return json_array_get(variants, i);
    fail_at(__FILE__, __LINE__, "the catalog names a variant \"%s\" that it does not list", name);
}

json_t *all_switches(const json_t *game)
{
    json_t *switches = json_array();
    json_t *variants = json_object_get(game, "variants");
    for (size_t i = 0; i < json_array_size(variants); i++) {
        json_t *variant = json_array_get(variants, i);
        json_t *values = json_object_get(variant, "values");
        const char *name = string_at(variant, "name");
        for (size_t v = 0; v < json_array_size(values); v++)
            json_array_append_new(switches, json_sprintf("%s=%s", name, string_in(values, v)));
        if (json_is_true(json_object_get(variant, "default")))
            json_array_append_new(switches, json_sprintf("%s=off", name));
        else if (json_array_size(values) == 0)
            json_array_append_new(switches, json_string(name));
    }
    return switches;
}

bool are_alternatives(const json_t *game, const char *a, const char *b)
{
    bool takes_a_set = json_is_true(json_object_get(variant_of(game, a), "set"));
    return same_variant(a, b) && (!takes_a_set || is_off(a) || is_off(b));
}

static bool mentions(const json_t *set, const char *name)
{
    for (size_t i = 0; i < json_array_size(set); i++)
        if (same_variant(string_in(set, i), name))
            return true;
    return false;
}

static json_t *declared(const json_t *game, const char *name, const char *key)
{
    return is_off(name) ? NULL : json_object_get(variant_of(game, name), key);
}

json_t *completed(const json_t *game, const json_t *set)
{
    json_t *whole = json_deep_copy(set);
    for (size_t i = 0; i < json_array_size(whole); i++) {
        json_t *needs = declared(game, string_in(whole, i), "needs");
        for (size_t n = 0; n < json_array_size(needs); n++)
            if (!mentions(whole, string_in(needs, n)))
                json_array_append(whole, json_array_get(needs, n));

        json_t *conflicts = declared(game, string_in(whole, i), "conflicts");
        for (size_t c = 0; c < json_array_size(conflicts); c++) {
            json_t *other = variant_of(game, string_in(conflicts, c));
            const char *name = string_at(other, "name");
            if (json_is_true(json_object_get(other, "default")) && !mentions(whole, name))
                json_array_append_new(whole, json_sprintf("%s=off", name));
        }
    }
    return whole;
}

/* Whether a switch turns on what `term` names, which is a variant or one value of it. */
static bool provides(const char *name, const char *term)
{
    return !is_off(name) && (strchr(term, '=') ? same_name(name, term) : same_variant(name, term));
}

static bool rules_out(const json_t *game, const char *a, const char *b)
{
    json_t *conflicts = declared(game, a, "conflicts");
    for (size_t i = 0; i < json_array_size(conflicts); i++)
        if (provides(b, string_in(conflicts, i)))
            return true;

    json_t *needs = declared(game, a, "needs");
    for (size_t i = 0; i < json_array_size(needs); i++)
        if (!provides(b, string_in(needs, i)) && are_alternatives(game, b, string_in(needs, i)))
            return true;
    return false;
}

bool find_clash(const json_t *game, const json_t *set, const char **a, const char **b)
{
    for (size_t i = 0; i < json_array_size(set); i++) {
        for (size_t j = 0; j < json_array_size(set); j++) {
            *a = string_in(set, i);
            *b = string_in(set, j);
            if (i != j && rules_out(game, *a, *b))
                return true;
        }
    }
    return false;
}

static bool holds_all(const json_t *set, const char *terms)
{
    bool all = true;
    while (*terms) {
        char *term = formatted("%.*s", (int)strcspn(terms, "+"), terms);
        all &= contains(set, term);
        terms += strlen(term) + (terms[strlen(term)] == '+');
        free(term);
    }
    return all;
}

bool is_listed_unplayable(const json_t *game, const json_t *set)
{
    json_t *list = read_game_list(game, "unplayable-variants");
    const char *terms;
    json_t *reason;
    bool listed = false;
    json_object_foreach (list, terms, reason)
        listed |= holds_all(set, terms);
    json_decref(list);
    return listed;
}

char *spec_for(const json_t *game, size_t scenario, const json_t *set)
{
    json_t *entry = json_array_get(json_object_get(game, "scenarios"), scenario);
    char *spec = formatted("%s:%s", string_at(game, "name"), string_at(entry, "name"));
    for (size_t i = 0; i < json_array_size(set); i++)
        append(&spec, "+%s", string_in(set, i));
    return spec;
}

static bool add_if_accepted(json_t *specs, char *spec)
{
    wg_rules *rules = NULL;
    const bool is_accepted = wg_rules_new(spec, &rules, NULL) == WG_OK;
    if (is_accepted)
        json_array_append_new(specs, json_string(spec));
    wg_rules_free(rules);
    free(spec);
    return is_accepted;
}

json_t *specs_of_each_switch(const char *game_name)
{
    json_t *catalog = catalog_json();
    const json_t *game = NULL;
    for (size_t i = 0; !game || strcmp(string_at(game, "name"), game_name) != 0; i++)
        game = json_array_get(json_object_get(catalog, "games"), i);
    const size_t scenarios = json_array_size(json_object_get(game, "scenarios"));
    REQUIRE(scenarios > 0, "%s has no scenario", game_name);
    json_t *specs = json_array();
    for (size_t i = 0; i < scenarios; i++)
        add_if_accepted(specs, spec_for(game, i, NULL));

    json_t *switches = all_switches(game);
    for (size_t i = 0; i < json_array_size(switches); i++) {
        json_t *alone = json_pack("[O]", json_array_get(switches, i));
        json_t *set = completed(game, alone);
        for (size_t tried = 0;
             !add_if_accepted(specs, spec_for(game, (i + tried) % scenarios, set));)
            REQUIRE(++tried < scenarios, "no scenario accepts %s", string_in(switches, i));
        json_decref(set);
        json_decref(alone);
    }
    json_decref(switches);
    json_decref(catalog);
    return specs;
}

json_t *read_game_list(const json_t *game, const char *name)
{
    char *path = formatted("tests/cases/%s/%s", string_at(game, "name"), name);
    char *text = read_file(path);
    json_t *list = json_object();
    char *rest = NULL;
    for (char *line = text ? strtok_r(text, "\r\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        line += strspn(line, " \t");
        if (!*line || *line == '#')
            continue;
        char *reason = line + strcspn(line, " \t");
        REQUIRE(reason[strspn(reason, " \t")], "%s: \"%s\" has no reason", path, line);
        *reason++ = '\0';
        json_object_set_new(list, line, json_string(reason + strspn(reason, " \t")));
    }
    free(text);
    free(path);
    return list;
}
