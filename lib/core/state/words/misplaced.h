/*
 * Refusing a variant's action that comes at the wrong step, by that variant's own rule. A refusal
 * is made from the rules and the action's text alone, so it can tell no secret.
 */
#ifndef WGI_MISPLACED_H
#define WGI_MISPLACED_H

#include "core/state/rules.h"

/* Both return WG_OK if there is no rule of a variant's to cite. */

/* For one of the variants' named choices, whether its variant is on or off. */
wg_status wgi_refuse_misplaced_choice(const wg_rules *rules, wg_action choice, wg_error *err);

/* For any action, by its text in lower case. Only the variants that are on are asked. */
wg_status wgi_refuse_misplaced_text(const wg_rules *rules, const char *text, wg_error *err);

#endif
