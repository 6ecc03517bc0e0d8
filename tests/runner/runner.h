/* The runner of text cases. Their language is described in docs/cases.md. */
#ifndef TESTS_RUNNER_RUNNER_H
#define TESTS_RUNNER_RUNNER_H

#include "support/test.h"

/* ---- words.c -------------------------------------------------------------------------------- */

/* A run of words, which it does not own. */
typedef struct {
    char **at;
    int count;
} words;

words split_words(const char *text); /* free(result.at) frees them all */
const char *take_word(words *from);  /* "" if there is none */
bool take_if(words *from, const char *word);
bool take_number(words *from, long *number);
words take_until(words *from, const char *separator); /* drops the separator */
char *joined(words list);
bool is_number(const char *word, long *number);

/* ---- script.c ------------------------------------------------------------------------------- */

typedef struct {
    int number;
    char *text;
    words words;
} script_line;

typedef struct {
    char *game;
    char *path;
    script_line *lines; /* without blank lines and comments */
    int line_count;
} script;

/* A range of a script's lines, the `setup` or `case` line first. */
typedef struct {
    int first;
    int end;
} block;

/* Is shown each position that a case plays through. Such a run tests none of its claims. */
typedef struct {
    void (*see)(void *user, const wg_state *state);
    void *user;
} onlooker;

typedef struct {
    const script *script;
    block setup;
    block body;
    const onlooker *watching; /* or NULL */
} text_case;

script *read_script(const char *game, const char *path, const char *text);
void free_script(script *file);

/* Moves `current`, which starts with only its script set, to the next case. */
bool next_case(text_case *current);

/* ---- table.c: the game that a case is playing ----------------------------------------------- */

typedef struct {
    wg_state *state;
    json_t *events[VIEWERS]; /* what each has heard since the last line that played */
    int32_t last_player;     /* who made the last decision that the case spelled out */
    char *failure;           /* why the case fails, or NULL */
    const onlooker *watching;
} table;

table open_table(const wg_state *state, const onlooker *watching);
table copy_table(const table *from);
void close_table(table *game);
void forget_events(table *game);

/* Records the first failure, and returns false. */
bool fail_case(table *game, const char *message, ...) PRINTF_LIKE(2, 3);

bool play_action(table *game, wg_action action);
bool play_chance(table *game);

/* Plays on until `text` is an answer to the pending step, legal or not. */
bool seek_action(table *game, const char *text, wg_action *action);

/* Plays on until a player has a choice. */
bool settle(table *game);

char *legal_text(const wg_state *state);

/* ---- match.c: conditions on JSON ------------------------------------------------------------ */

/* The player, WG_SPECTATOR or WG_REFEREE that a word names, or WG_INVALID. */
int32_t viewer_named(const wg_rules *rules, const char *word);

/* Whether `json` meets conditions joined by "and". What was found instead is added to `found`. */
bool meets(table *game, json_t *json, words conditions, char **found);

/* ---- claims.c and odds.c -------------------------------------------------------------------- */

/* Whether a claim holds. One that cannot be read also fails the case. */
bool claim_holds(table *game, words claim, char **found);

bool check_odds(table *game, words line);

/* ---- run.c ---------------------------------------------------------------------------------- */

/* Runs a case. Returns NULL if it passes, else why not, with the line at fault in `line`. */
char *run_case(const text_case *subject, int *line);

#endif
