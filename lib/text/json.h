/*
 * A JSON writer. Each value takes the key that it has in the enclosing object, or NULL in an array
 * and at the top. It writes the commas.
 */
#ifndef WGI_JSON_H
#define WGI_JSON_H

#include "text/writer.h"

typedef struct wgi_json {
    wgi_writer out;
    bool needs_comma;
    bool is_terse; /* its writers leave out words that only restate other members */
} wgi_json;

wgi_json wgi_json_on(char *buf, size_t capacity);

void wgi_json_object(wgi_json *json, const char *key);
void wgi_json_end_object(wgi_json *json);
void wgi_json_array(wgi_json *json, const char *key);
void wgi_json_end_array(wgi_json *json);

/* Any bytes are safe: what is not UTF-8 becomes U+FFFD. NULL is written as "". */
void wgi_json_string(wgi_json *json, const char *key, const char *text);
void wgi_json_int(wgi_json *json, const char *key, int64_t value);
void wgi_json_bool(wgi_json *json, const char *key, bool value);
void wgi_json_null(wgi_json *json, const char *key);

/* A value that is already JSON. */
void wgi_json_raw(wgi_json *json, const char *key, const char *text, size_t length);

/* A number such as a cell or a player, or null if it is negative. */
void wgi_json_index(wgi_json *json, const char *key, int32_t index);

void wgi_json_pair(wgi_json *json, const char *key, int32_t first, int32_t second);
void wgi_json_strings(wgi_json *json, const char *key, const char *const *texts, int32_t count);

/* An array of the words in a list such as "BC-46 BC-47", which may be NULL. */
void wgi_json_words(wgi_json *json, const char *key, const char *list);

#endif
