/*
 * Takes the check of observers to every kind of step. The text cases must reach them all, so that
 * this does not rest on luck.
 */
#include "base/hash.h"
#include "conformance/conformance.h"
#include "core/state/fields.h"
#include "core/variant/variant_steps.h"
#include "runner/runner.h"

enum {
    VISITS = 1 /* to each situation */
};

typedef struct {
    json_t *visits;  /* how often each situation has been checked */
    json_t *reached; /* the steps that were checked */
    json_t *nudged;
} tour;

/* ---- Which steps there are ------------------------------------------------------------------ */

/* The others only do some work, so nobody is shown a position at them. */
static bool can_stop_play(const wgi_step_entry *entry)
{
    return entry->own ? entry->own->def.offer || entry->own->def.roll : entry->kind.answer != NULL;
}

/* Adds a step to a set: a variant's once for each of its values that is on. */
static void add_step(json_t *steps, const wgi_step_entry *entry)
{
    const wgi_variant *variant = entry->own ? entry->own->variant : NULL;
    if (!variant || variant->value_names.count == 0) {
        json_object_set_new(steps, entry->kind.name, json_true());
        return;
    }
    WGI_EACH_BIT (value, variant->values) {
        char *name = formatted("%s=%s/%s", variant->def.name, variant->value_names.at[value],
                               entry->own->def.name);
        json_object_set_new(steps, name, json_true());
        free(name);
    }
}

static json_t *all_steps(const char *game)
{
    json_t *steps = json_object();
    json_t *specs = specs_of_each_switch(game);
    for (size_t i = 0; i < json_array_size(specs); i++) {
        wg_rules *rules = rules_from_spec(json_string_value(json_array_get(specs, i)));
        for (int32_t kind = 0; kind < rules->step_count; kind++)
            if (can_stop_play(&rules->steps[kind]))
                add_step(steps, &rules->steps[kind]);
        wg_rules_free(rules);
    }
    json_decref(specs);
    return steps;
}

/* The top step, and those of variants that add a legal choice to it. */
static json_t *pending_steps(const wg_state *state)
{
    json_t *steps = json_object();
    const wgi_step_entry *top = wgi_top_entry(state);
    add_step(steps, top);
    if (top->joiners && state->player != WG_CHANCE)
        WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words) {
            const wgi_variant_step *joiner = wgi_joiner_of(top, action);
            for (int32_t kind = 0; joiner && kind < state->rules->step_count; kind++)
                if (state->rules->steps[kind].own == joiner)
                    add_step(steps, &state->rules->steps[kind]);
        }
    return steps;
}

/* ---- Visiting them -------------------------------------------------------------------------- */

/* A hash of which of the variants' fields have left their initial values. */
static uint64_t fields_in_use(const wg_state *state)
{
    uint64_t hash = 0;
    WGI_EACH_FIELD (field, state->rules) {
        int32_t index = 0;
        while (index < field->length && wgi_field_get(state, field, index) == field->def.initial)
            index++;
        hash = wgi_hash(hash, index < field->length);
    }
    return hash;
}

/* Positions are of one situation if they have the same variants, fields in use and steps. */
static char *situation_of(const wg_state *state)
{
    const char *options = strchr(state->rules->spec, '+');
    uint64_t hash = wgi_hash((uint64_t)state->revision, state->offered > 1);
    hash = wgi_hash(hash, fields_in_use(state));
    WGI_EACH_STEP (step, state)
        hash = wgi_hash(hash, step->kind * 2U + (uint64_t)step->player);
    if (wgi_top_entry(state)->joiners && state->player != WG_CHANCE)
        WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words)
            if (wgi_joiner_of(wgi_top_entry(state), action))
                hash = wgi_hash(hash, (uint64_t)action);
    return formatted("%" PRIx64 "%s", hash, options ? options : "");
}

static void visit(void *user, const wg_state *state)
{
    tour *trip = user;
    if (state->player == WG_GAME_OVER)
        return;
    char *situation = situation_of(state);
    const int visits = integer_at(trip->visits, situation);
    if (visits < scaled(VISITS)) {
        json_object_set_new(trip->visits, situation, json_integer(visits + 1));
        check_observers(state, EVERY_ANSWER);
        check_nudges(state, fields_in_use(state), trip->nudged);
        json_object_update_new(trip->reached, pending_steps(state));
    }
    free(situation);
}

static void visit_cases(tour *trip, const char *game)
{
    char *pattern = formatted("tests/cases/%s/*.case", game);
    json_t *paths = files_matching(pattern);
    const onlooker watching = {visit, trip};
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        char *text = read_file(path);
        script *file = read_script(game, path, text);
        for (text_case subject = {.script = file, .watching = &watching}; next_case(&subject);) {
            int line;
            set_context("%s:%d", path, file->lines[subject.body.first].number);
            free(run_case(&subject, &line));
        }
        free_script(file);
        free(text);
    }
    json_decref(paths);
    free(pattern);
}

void check_every_step(const json_t *game)
{
    const char *name = string_at(game, "name");
    tour trip = {json_object(), json_object(), json_object()};
    visit_cases(&trip, name);
    set_context("%s", name);

    json_t *steps = all_steps(name);
    char *missed = NULL;
    const char *step;
    json_t *value;
    json_object_foreach (steps, step, value)
        if (!json_object_get(trip.reached, step))
            append(&missed, " %s", step);
    REQUIRE(!missed, "no case in tests/cases/%s stops at these steps:%s", name, missed);
    json_decref(steps);
    json_decref(trip.visits);
    json_decref(trip.reached);
    json_decref(trip.nudged);
}
