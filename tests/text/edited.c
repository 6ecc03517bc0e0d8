#include "text/edited.h"

static wg_rules *build_quietly(const char *scenario, const char *which)
{
    wg_rules *rules = rules_from_text(scenario);
    const wg_error *warning = wg_rules_warning(rules, 0);
    REQUIRE(warning == NULL, "%s, line %d: %s", which, warning->line, warning->message);
    return rules;
}

wg_rules *rules_without_warning(const char *scenario)
{
    wg_rules *rules = build_quietly(scenario, "as typed");
    char *text = scenario_text(rules);
    wg_rules *again = build_quietly(text, "written out");
    char *second_text = scenario_text(again);
    REQUIRE(strcmp(text, second_text) == 0, "the text changes when it is built again");
    free(second_text);
    wg_rules_free(again);
    free(text);
    return rules;
}

char *plain_text(const wg_rules *rules)
{
    char *text = scenario_text(rules);
    char *out = text;
    for (const char *in = text; *in != '\0'; in++) {
        if (*in == '#')
            in += strcspn(in, "\n");
        if (*in == '\n' && out[-1] == ' ')
            out--;
        if ((*in != ' ' && *in != '\n') || (out[-1] != ' ' && out[-1] != '\n'))
            *out++ = *in;
    }
    *out = '\0';
    return text;
}
