/* What every test file needs: self-registering tests, and shorthand that fails a test on error. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* ---- Registering ---------------------------------------------------------------------------- */

/* Defines a test. One in tests/core/rng.c joins Check's suite "core" and test case "rng". */
#define TEST(name) TEST_EACH(name, 1)

/* Defines a test that runs `count` times, each with its own value of `_i`. */
#define TEST_EACH(name, count)                                                                     \
    static void name(int);                                                                         \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        register_test(&test, count);                                                               \
    }                                                                                              \
    static void name(int _i __attribute__((unused)))

/* Defines a function that runs before any test, to add those that depend on data. */
#define TEST_FINDER(name)                                                                          \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        register_finder(name);                                                                     \
    }                                                                                              \
    static void name(void)

void register_test(const TTest *test, int count);
void register_finder(void (*finder)(void));

/* Check's test case of this name in this suite. Both are made on first use. */
TCase *test_group(const char *suite, const char *name);

/* Whether WG_GAME is unset or names this game. */
bool game_is_selected(const char *game);

/* Whether WG_ONLY is unset or is part of this description. */
bool test_is_selected(const char *description);

/* An amount of seeded work, multiplied by WG_SOAK. */
long scaled(long amount);

/* ---- Asserting ------------------------------------------------------------------------------ */

/* Like ck_assert_msg, which makes a system call each time it passes and so is slow in loops. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))

/* Requires WG_OK of a call that reports to a local `err`. */
#define REQUIRE_OK(call)                                                                           \
    REQUIRE((call) == WG_OK, "%s: %d:%d: %s %s", #call, err.line, err.column, err.rule, err.message)

_Noreturn void fail_at(const char *file, int line, const char *message, ...) PRINTF_LIKE(3, 4);

/* Says what the test is doing, such as the spec and seed, for any later failure to report. */
void set_context(const char *message, ...) PRINTF_LIKE(1, 2);

/* ---- Strings: the caller frees each --------------------------------------------------------- */

void *allocate(size_t count, size_t size); /* zeroed */
void *resize(void *block, size_t count, size_t size);
char *formatted(const char *pattern, ...) PRINTF_LIKE(1, 2);
void append(char **text, const char *pattern, ...) PRINTF_LIKE(2, 3); /* *text may be NULL */
char *replaced(const char *text, const char *old, const char *with);  /* the first; it must occur */
char *read_file(const char *path);                                    /* NULL if there is none */
json_t *files_matching(const char *pattern);                          /* sorted paths */

/* Whether two names are the same but for letter case, with a hyphen standing for a space. */
bool same_name(const char *a, const char *b);

/* ---- The library: the caller frees each result ---------------------------------------------- */

enum {
    EVERY_STEP = WG_EXPLICIT_CHANCE | WG_ASK_FORCED,
    VIEWERS = 4,
    ACTION_TEXT_SIZE = 160
};

/* A Battle Cry scenario of 17 lines, for tests that must not change with the shipped ones. */
extern const char small_scenario[];

wg_rules *rules_from_spec(const char *spec);
wg_rules *rules_from_text(const char *scenario);
wg_status try_rules(const char *spec, const char *scenario, const wg_allocator *allocator,
                    wg_rules **out, wg_error *err);
/* Loads a text of any kind, with the rules that it names, and frees what it gives. */
wg_status try_loading(const char *text, size_t length, wg_error *err);

wg_state *new_state(const wg_rules *rules, uint64_t seed, int32_t mode);
wg_state *clone_of(const wg_state *state);
wg_record *new_record(const wg_rules *rules, uint64_t seed, int32_t mode);

char *scenario_text(const wg_rules *rules);
char *view_text(const wg_state *state, int32_t viewer);
char *saved_state(const wg_state *state);
char *saved_record(const wg_record *record);
char *exported_record(const wg_record *record, int32_t viewer);
char *catch_up_text(const wg_record *record, int32_t viewer, int32_t serial);
char *view_without_map(const wg_state *state, int32_t viewer);
char *map_text(const wg_rules *rules);
wg_record *loaded_record(const wg_rules *rules, const char *text);

json_t *parse_json(const char *text);
json_t *catalog_json(void);
json_t *describe_json(const wg_rules *rules);
json_t *view_json(const wg_state *state, int32_t viewer);
json_t *query_json(const wg_state *state, int32_t viewer, const char *question, wg_error *err);

/* A member of a JSON object: "" or 0 if it is missing. */
const char *string_at(const json_t *object, const char *key);
int integer_at(const json_t *object, const char *key);

/* The legal actions, or the outcomes of a chance step. */
wg_action *legal_actions(const wg_state *state, int32_t *count);
wg_action random_action(const wg_state *state, wg_rng *rng);
wg_action action_named(const wg_state *state, const char *text);

/* Takes up to `count` random actions, and returns how many there were time for. */
long play_randomly(wg_state *state, wg_rng *rng, long count);
long record_randomly(wg_record *record, wg_rng *rng, long count);

/* Submits a move with the present serial. */
void submit(wg_record *record, int32_t player, const char *move);

/* Soaks rules from seed 1, and fails the test with the whole report of any fault. */
void require_soak(const wg_rules *rules, int32_t games);

/* Whether two states save as the same text, which covers their secrets and generators. */
bool same_state(const wg_state *a, const wg_state *b);

/* A listener that appends each event's text, and a newline, to the `char *` that `user` points to.
 */
void collect_event_text(void *user, const char *json, size_t length);

/* ---- Regression pins ------------------------------------------------------------------------ */

typedef struct {
    uint64_t seed;
    long decisions;
    long choices; /* the legal actions, summed over the decisions */
    uint64_t hash;
} pinned_game;

/* Plays the scenario in a file at random from the pin's seed, and requires the pin's figures. */
void require_pinned_game(const char *path, const pinned_game *pin);

/* The same, for a game that began under an earlier revision of the rules. */
void require_pinned_game_under(const char *path, long revision, const pinned_game *pin);

/* Frees a state, and gives it back as if it had been saved under another revision. */
wg_state *under_revision(wg_state *state, long revision);

/* ---- An allocator that counts, and fails on demand ------------------------------------------ */

typedef struct {
    wg_allocator allocator;
    long calls;
    long live;
    long refused_call; /* counted from 1; 0 for none */
} counting_allocator;

void counting_allocator_init(counting_allocator *counter);

#endif
