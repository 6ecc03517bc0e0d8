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
 * Forced choices and rolls on the way may be left out. The state's mode is changed.
 */
wg_status play_up_to(wg_state *state, const char *actions, wg_action *action, wg_error *err);

/* Goes on to the attacker's last choice before the roll, such as supply, taking the best-rated. */
wg_status make_attacker_choices(wg_state *state, wg_action *action, wg_error *err);

#endif
