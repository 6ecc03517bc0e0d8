/* The modifiers of a roll, and the event that explains them. */
#include <string.h>

#include "games/travelbattle/rules/rules.h"

#define MAX_VALUES 12

void wgi_tb_modify(tb_roll *roll, int32_t amount, const char *rule, const char *reason)
{
    roll->modifier += amount;
    roll->modifiers[roll->count++] = (wg_value)WG_MODIFIER(rule, reason, amount);
}

/* TB-63: a unit never rolls more than two dice, so the first reason stands. */
void wgi_tb_second_die(tb_roll *roll, const char *rule, const char *reason)
{
    if (roll->die_rule == NULL) {
        roll->die_rule = rule;
        roll->die_cause = reason;
    }
}

void wgi_tb_report_roll(const wg_state *state, tb_report report, const tb_roll *roll,
                        const wg_value *values, int32_t count)
{
    wg_value all[MAX_VALUES + TB_MAX_MODIFIERS];
    memcpy(all, values, (size_t)count * sizeof *values);
    memcpy(all + count, roll->modifiers, (size_t)roll->count * sizeof *values);

    char rules[256];
    wgi_writer cited = wgi_writer_on(rules, sizeof rules);
    wgi_write(&cited, report.rules);
    char sentence[512];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    wgi_write(&out, report.start);
    if (roll->die_rule != NULL) {
        wgi_write_word(&cited, roll->die_rule);
        wgi_writef(&out, " (two dice %s)", roll->die_cause);
    }
    for (int32_t at = 0; at < roll->count; at++)
        wgi_write_word(&cited, roll->modifiers[at].key);
    wgi_writef(&out, "%s%s", roll->count > 0 ? " ({modifiers})" : "", report.end);
    wgi_emit(state, WG_SEEN_BY_ALL, report.type, rules, sentence, all, count + roll->count);
}
