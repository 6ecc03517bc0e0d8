/* Sentences for people, in which things have the names that a player would give them. */
#ifndef WGI_SENTENCES_H
#define WGI_SENTENCES_H

#include "core/state/rules.h"

/* The name of a cell's place, if it alone has that name, or else its label. */
const char *wgi_place_name(const wg_rules *rules, int32_t cell);

/* "north-east" for "ne". */
const char *wgi_compass_point(const wg_rules *rules, int32_t direction);

/* Writes an id with spaces for its hyphens. */
void wgi_write_spaced(wgi_writer *out, const char *id);

/* Writes the text that a key holds: what people call it if it is an id, or else as it is. */
void wgi_write_name(wgi_writer *out, const wg_rules *rules, const char *key, const char *text);

/* Writes a sentence in which "{key}" stands for a value, and "{modifiers}" for all modifiers. */
void wgi_write_sentence(wgi_writer *out, const wg_rules *rules, const char *sentence,
                        const wg_value *values, int32_t count);

#endif
