/* Events and the answers to queries, in words. */
#ifndef EVENTS_H
#define EVENTS_H

#include <jansson.h>
#include <wargame.h>

/* Prints each modifier on a line, with its rule, in at most `most` lines. */
void print_modifiers(const json_t *modifiers, int most);

/* Prints an event's text and rules, without its modifiers. */
void print_event(const json_t *event);

/* Prints a viewer's events from `first` on, each with its rules and its modifiers. */
void print_events(const wg_record *record, int viewer, int first);

/* Prints a line for event `first`, and one for each of the last few that happen in a cell. */
void print_headlines(const wg_record *record, int viewer, int first, int most);

/* Prints the score, and what changed it from event `first` on. */
void print_score_change(const wg_record *record, int viewer, int first);

/* The id of the last cell named by an event from `first` on, or `otherwise`. */
int recent_cell(const wg_record *record, int viewer, int first, int otherwise);

void print_answer(json_t *answer);

#endif
