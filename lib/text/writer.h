/* Text written into a caller's buffer as snprintf does: what does not fit is only counted. */
#ifndef WGI_WRITER_H
#define WGI_WRITER_H

#include "base/compiler.h"

typedef struct wgi_writer {
    char *buf;
    size_t capacity;
    size_t length; /* of everything written, whether or not it fitted */
} wgi_writer;

/* The buffer always holds a terminated string. It may be NULL. */
wgi_writer wgi_writer_on(char *buf, size_t capacity);

void wgi_write_bytes(wgi_writer *out, const char *bytes, size_t count);
void wgi_write(wgi_writer *out, const char *text);
void wgi_write_lower(wgi_writer *out, const char *text);
void wgi_write_int(wgi_writer *out, int64_t value);
WGI_PRINTF(2, 3) void wgi_writef(wgi_writer *out, const char *format, ...);

/* Writes a space and then a word, unless nothing has been written yet: then only the word. */
void wgi_write_word(wgi_writer *out, const char *word);

/* Writes bytes as one word of the line format, in quotation marks. */
void wgi_write_quoted(wgi_writer *out, const char *bytes, size_t count);

/* Writes names[n] as a word for each bit n of a set. */
void wgi_write_names(wgi_writer *out, uint64_t bits, const char *const *names);

/* For a public function that gives text: copies `text` and returns its length. */
size_t wgi_give_text(const char *text, char *buf, size_t capacity);

/* For such a function when it fails: empties the buffer and returns 0. */
size_t wgi_give_nothing(char *buf, size_t capacity);

#endif
