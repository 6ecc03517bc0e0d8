/* Actions as people type them. */
#ifndef ACTION_INPUT_H
#define ACTION_INPUT_H

#include <wargame.h>

/* Drops a byte order mark and the blanks around a line, and leaves one space between words. */
void clean_line(char *line);

/* Like wg_state_parse_action, but the verb may be left out, as in a bare cell label. */
wg_status parse_action(const wg_state *state, const char *line, wg_action *action, wg_error *err);

/*
 * Follows actions that are separated by ";", and stops before the last, which is put in `action`.
 * Forced choices and rolls on the way may be left out. If the attacker would have more to choose
 * before the roll, it goes on to the last such choice, taking the best-rated. The state's mode is
 * changed.
 */
wg_status play_up_to(wg_state *state, const char *actions, wg_action *action, wg_error *err);

#endif
