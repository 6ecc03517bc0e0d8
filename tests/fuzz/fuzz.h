/* What the fuzz targets share: the properties that any input must keep, and rules built once. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/ai.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, so that libFuzzer keeps the input. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, __VA_ARGS__))

/* Requires WG_OK of a call that reports to a local `err`. */
#define REQUIRE_OK(call)                                                                           \
    REQUIRE((call) == WG_OK, "%s: %d:%d: %s", #call, err.line, err.column, err.message)

__attribute__((format(printf, 3, 4))) _Noreturn void fail_at(const char *file, int line,
                                                             const char *format, ...);

/* The caller frees each of these strings. */
char *terminated(const void *bytes, size_t length);
char *saved_state(const wg_state *state);
char *saved_record(const wg_record *record);
char *scenario_text(const wg_rules *rules);

/* The rules of a spec, or NULL. They last until the next call. */
const wg_rules *rules_named(const char *spec);

/* Those of a text's `rules` line; NULL if they must come from the text itself. */
const wg_rules *rules_of(const uint8_t *data, size_t size);

/* The legal action or outcome at a place in their list, which wraps round. The game is not over. */
wg_action nth_action(const wg_state *state, uint32_t place);

/* Takes up to `count` random actions, which follow from the position. */
void skip_actions(wg_state *state, int32_t count);

/* A refusal says what is wrong, in UTF-8, and for a text where. */
void require_explained(wg_status status, const wg_error *err, bool needs_line);

void require_json(const char *text);
void require_same_state(const wg_state *a, const wg_state *b);

/* It keeps its invariants, and saves as a text that loads as the same state. */
void require_sound_state(const wg_state *state);

/* The same for a record, with its log and its cursor. */
void require_sound_record(const wg_record *record);

/* A copy can be viewed, resampled and played on for some actions, and stays sound. */
void require_playable(const wg_state *state, int32_t actions);

#endif
