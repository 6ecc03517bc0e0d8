/* A view's legal actions, listed by number for a person to choose from. */
#ifndef CHOICES_H
#define CHOICES_H

#include <jansson.h>

/* Lists each in full, with the text that makes it. */
void print_choices(const json_t *legal);

/* Lists their labels in at most `lines` lines, with their hints if those fit too. */
void print_labels(const json_t *legal, int lines);

/* Finds a choice by its number, its label, its text, or its text without the verb; or NULL. */
const json_t *find_choice(const json_t *legal, const char *line);

#endif
