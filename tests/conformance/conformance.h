/* What every game must do, whatever its rules. All that is tested is found in wg_catalog. */
#ifndef TESTS_CONFORMANCE_CONFORMANCE_H
#define TESTS_CONFORMANCE_CONFORMANCE_H

#include "support/test.h"

/* ---- switches.c ------------------------------------------------------------------------------
 *
 * A switch is one term of a spec: "facing", "edge-retreat=lateral" or "W-E13=off". `game` is an
 * entry of the catalog, and a set of switches is a JSON array of strings.
 */

json_t *all_switches(const json_t *game);
bool contains(const json_t *strings, const char *text);
bool same_variant(const char *a, const char *b);

/* Whether two switches give values to one variant that takes only one. */
bool are_alternatives(const json_t *game, const char *a, const char *b);

/* The set with what it needs on, and with what is on by default and in its way off. */
json_t *completed(const json_t *game, const json_t *set);

/* Whether the catalog says that two of the set cannot go together, and which. */
bool find_clash(const json_t *game, const json_t *set, const char **a, const char **b);

/* Whether tests/cases/GAME/unplayable-variants lists a part of the set. */
bool is_listed_unplayable(const json_t *game, const json_t *set);

char *spec_for(const json_t *game, size_t scenario, const json_t *set);

/* Each scenario of a game, and then each switch on a scenario that accepts it. */
json_t *specs_of_each_switch(const char *game_name);

/* The lines of tests/cases/GAME/NAME, as an object from each first word to the rest. */
json_t *read_game_list(const json_t *game, const char *name);

/* ---- trial.c -------------------------------------------------------------------------------- */

/*
 * Work is counted in units of about a microsecond, estimated from the sizes of the state and the
 * view. So the time stays level from small games to large ones, yet no clock picks what is tested.
 */
typedef struct {
    const wg_rules *rules;
    counting_allocator *memory;
    wg_rng rng;
    long step_cost; /* of applying an action and checking the result */
    long view_cost; /* of writing a view */
    json_t *rules_seen;
    int32_t moves; /* 0 or WG_WHOLE_MOVES, which is added to every mode */
} trial;

typedef enum {
    PART_OF_A_GAME,
    WHOLE_GAMES,
    WHOLE_GAMES_OF_A_SCENARIO
} extent;

/* Runs every check on the rules that `spec` names. */
void run_trial(const char *spec, long work, extent length, int32_t moves);

void require_known_rule(trial *t, const char *id, const char *cited_by);

/* Names the spec, seed and step for a failure's message. */
void note_place(const trial *t, const char *check, uint64_t seed, long step);

/* ---- walk.c --------------------------------------------------------------------------------- */

typedef struct {
    wg_state *state; /* in mode EVERY_STEP */
    uint64_t seed;
    long step;
} sample;

typedef struct {
    sample *at; /* every kind of step comes once before any comes twice */
    int count;
} samples;

/* Plays random games, checking each step, and keeps some positions of each kind of step. */
samples walk(trial *t, long steps, extent length);

/* ---- Checks of one position ----------------------------------------------------------------- */

void check_actions(trial *t, const wg_state *state);
void check_misplaced(trial *t, const wg_state *state);
void check_views(trial *t, const wg_state *state);
void check_twins(trial *t, const wg_state *state);
void check_questions(trial *t, const wg_state *state, const wg_state *twin, int32_t viewer);
void check_seat_twins(trial *t, const wg_state *state);
void check_saving(trial *t, const wg_state *state);
void check_research(trial *t, const wg_state *state);

/* ---- wording.c ------------------------------------------------------------------------------ */

void check_wording(const wg_state *state);
void check_event_wording(json_t *event);

/* ---- twins.c -------------------------------------------------------------------------------- */

wg_state *resampled(trial *t, const wg_state *state, int32_t viewer, uint64_t seed);

/* Frees both texts. */
void require_same_text(char *a, char *b, const char *what, int32_t viewer);

/* ---- Checks of a run of play ---------------------------------------------------------------- */

void check_modes(trial *t, const wg_state *start, long steps);
void check_restarts(trial *t);
void check_record(trial *t, const wg_state *start, long steps);
void check_seats(trial *t, const wg_state *start, long steps);
void check_event(trial *t, const char *text);

/* Rolls and makes forced choices in `slow` until it is where `fast` is. Returns whether any chance
   step on the way had more than one outcome. */
bool catch_up(wg_state *slow, const wg_state *fast);

/* ---- marching.c ----------------------------------------------------------------------------- */

/* The one shipped question that a march passes over (AR-E43). */
bool is_asked_to_screen(const wg_state *state);

/* ---- observers.c ---------------------------------------------------------------------------- */

typedef enum {
    A_FEW_ANSWERS,
    EVERY_ANSWER
} thoroughness;

/* Checks what both players are shown at a position, and after answers to its step. */
void check_observers(const wg_state *state, thoroughness depth);

/* Requires each observer to tell two positions apart if the views do; and wg_state_observe too. */
void check_observers_differ(const wg_state *a, const wg_state *b, bool only_observers);

/* ---- nudges.c ------------------------------------------------------------------------------- */

/* It notes in the object `tried` each kind of word that it changes, so as to do each once. */
void check_nudges(const wg_state *state, uint64_t fields_in_use, json_t *tried);

/* ---- every_step.c --------------------------------------------------------------------------- */

/* Runs check_observers at every kind of step of a game and of each of its switches. */
void check_every_step(const json_t *game);

/* ---- firing.c ------------------------------------------------------------------------------- */

void check_fires(const json_t *game, const char *name);
void check_quiet_list(const json_t *game);

#endif
