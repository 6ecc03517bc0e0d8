/* The library's text calls, as strings and JSON values that the caller frees. */
#ifndef FETCH_H
#define FETCH_H

#include <jansson.h>
#include <stdbool.h>
#include <wargame/ai.h>
#include <wargame/variant.h>

/* JSON for programs is exact. JSON for people has its control characters replaced. */
enum audience {
    FOR_PROGRAMS,
    FOR_PEOPLE
};

json_t *fetch_catalog(const wg_builder *builder);
json_t *fetch_description(const wg_rules *rules);
json_t *fetch_event(const wg_record *record, int viewer, int index, enum audience audience);

/* These return NULL if the library gives no answer. */
json_t *fetch_view(const wg_state *state, int viewer, enum audience audience);
json_t *fetch_summary(const wg_study *study, int row);
json_t *fetch_ladder(const wg_rules *rules, const wg_match *terms, const char *const *bots,
                     int count, const wg_match_game *games);
json_t *fetch_answer(const wg_state *state, int viewer, const char *question, wg_error *err);
json_t *fetch_odds(const wg_state *state, wg_action action, const wg_odds_settings *summary,
                   enum audience audience, wg_error *err); /* with no `summary`, the tables */
char *fetch_rule(const wg_rules *rules, const wg_builder *builder, const char *id);

char *fetch_words(const wg_state *state, int viewer); /* NULL, once the reason is reported */
char *fetch_scenario(const wg_rules *rules);
char *fetch_position(const wg_state *state);
char *fetch_record(const wg_record *record);
char *fetch_action(const wg_record *record, int index);

/* A member of an object. One that is absent reads as "", or as `otherwise`. */
const char *text_at(const json_t *object, const char *key);
int number_at(const json_t *object, const char *key, int otherwise);

/* A value as text: a list is joined by commas, and true is "yes". */
char *value_as_text(const json_t *value);

/* Prints a value on stdout, and frees it. */
void print_json(json_t *value);

#endif
