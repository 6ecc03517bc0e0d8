/* The names that an example in a man page may use without declaring them. */
#ifndef TESTS_ABI_EXAMPLE_FIXTURE_H
#define TESTS_ABI_EXAMPLE_FIXTURE_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/variant.h>

static wg_error err;
static wg_builder *builder;
static wg_rules *rules;
static wg_state *state;
static wg_record *record;
static wg_action action; /* legal in both the state and the record */
static int32_t player, cell, piece;
static wg_context *context;
static wg_cells *cells;

static int failures;

/* Runs an example at the start of a game. A failed call is the only thing that writes `err`. */
static void run(const char *name, void (*example)(void))
{
    err.status = WG_OK;
    if (wg_builder_new(NULL, &builder, &err) == WG_OK &&
        wg_rules_new("battle-cry", &rules, &err) == WG_OK &&
        wg_state_new(rules, 1, &state, &err) == WG_OK &&
        wg_record_new(rules, 1, 0, &record, &err) == WG_OK) {
        wg_state_legal(state, &action, 1);
        example();
        wg_record_free(record);
        wg_state_free(state);
        wg_rules_free(rules);
        wg_builder_free(builder);
    }
    if (err.status != WG_OK) {
        (void)fprintf(stderr, "%s: %s\n", name, err.message);
        failures++;
    }
}

#endif
