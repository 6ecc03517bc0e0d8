/*
 * Reads the library's own JSON in place: views, events and answers. A value is a pointer to its
 * first byte, in text that is well formed and has no space between tokens. NULL is a value that is
 * missing, and every function takes it.
 */
#ifndef WGI_JSON_READ_H
#define WGI_JSON_READ_H

#include "base/error.h"
#include "text/writer.h"

/*
 * For text from outside: copies one value, if it is well formed, to `out`, which has room for
 * `length` + 1 bytes. The copy has no space between tokens, escapes only `"` and `\`, and has "?"
 * for a control character.
 */
wg_status wgi_json_clean(const char *text, size_t length, char *out, wg_error *err);

/* The bytes that a value takes. */
size_t wgi_json_length(const char *value);

/* A member of an object. Finding one passes over all that come before it. */
const char *wgi_json_member(const char *object, const char *key);

/* The first element of an array, or the first key of an object. */
const char *wgi_json_first(const char *container);

/* The element or key after this one. */
const char *wgi_json_next(const char *item);

/* The value that follows a key. */
const char *wgi_json_value_of(const char *key);

#define WGI_EACH_JSON(item, container)                                                             \
    for (const char *item = wgi_json_first(container); (item) != NULL; (item) = wgi_json_next(item))

/* A whole number, or `otherwise` for any other value. */
int64_t wgi_json_number(const char *value, int64_t otherwise);

bool wgi_json_is_true(const char *value);

/* Whether a value is this string, which must need no escape. */
bool wgi_json_is(const char *value, const char *text);

/* Writes a string without its quotes and escapes, and nothing for any other value. */
void wgi_json_write_text(wgi_writer *out, const char *value);

#endif
