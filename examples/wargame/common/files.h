/* Whole files. The name "-" stands for stdin or stdout. Failures are reported on stderr. */
#ifndef FILES_H
#define FILES_H

#include <stdbool.h>
#include <stddef.h>

/* Returns the contents for the caller to free, or NULL. */
char *read_file(const char *path, size_t *length);

/* Replaces a file in one step, so that a failure leaves the old one whole. */
bool write_file(const char *path, const char *text);

bool copy_file(const char *from, const char *to);

/* Whether it is an ordinary file, and not empty. */
bool has_contents(const char *path);

/* Either path may be NULL, in these two. */
bool is_same_file(const char *a, const char *b);

/* Fails if writing `output` would overwrite `input`. */
bool check_output_path(const char *output, const char *input);

#endif
