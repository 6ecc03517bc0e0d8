/* Memory, strings and error messages for the whole command. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <wargame.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))

enum {
    EXIT_BAD_INPUT = 1,
    EXIT_BAD_USAGE = 2
};

/* These return memory for the caller to free, and exit if there is none. */
void *allocate(size_t count, size_t size);
char *formatted(const char *pattern, ...) PRINTF(1, 2);

/* Returns its argument, or exits with "out of memory" if that is NULL. */
void *or_exit(void *memory);

/* Adds to the end of a string from formatted(), which may be NULL. */
void append(char **text, const char *pattern, ...) PRINTF(2, 3);

/* Reads a whole decimal number, with no sign. */
bool parse_number(const char *text, uint64_t *number);

/* The length of the control character at `text`, or 0 if there is none. */
size_t control_length(const char *text);

/* Replaces each control character, so that text from a file cannot control the terminal. */
void sanitize(char *text);

int clamp(int value, int least, int most);
const char *plural(int64_t count);

/* Each of these writes one line to stderr, counts it, and returns false. */
extern int failure_count;
bool fail(const char *pattern, ...) PRINTF(1, 2);
bool fail_in(const char *file, const wg_error *err); /* `file` may be NULL */

#endif
