/*
 * The texts in a caller's variant. The input's first five lines are its `keywords`, `choices`,
 * `rule_text`, `action_rules` and a step's `lies_on`, with ";" for a line break. The rest is added
 * to a small scenario.
 */
#include <wargame/variant.h>

#include "fuzz/fuzz.h"

#define SCENARIO "wargame scenario 1\ngame battle-cry\ninclude picket-duel\n"

static wg_status read_line(void *user, wg_context *context, const char *const *words, int32_t count)
{
    (void)user, (void)context;
    REQUIRE(count > 0 && words[count - 1] != NULL, "a line has no words");
    return WG_OK;
}

static wg_status answer(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user, (void)context, (void)pending;
    return WG_OK;
}

static const char *take_line(char **rest)
{
    char *line = *rest;
    *rest += strcspn(line, "\n");
    if (**rest != '\0')
        *(*rest)++ = '\0';
    for (char *at = line; (at = strchr(at, ';')) != NULL;)
        *at = '\n';
    return *line != '\0' ? line : NULL;
}

static void use(const wg_rules *rules)
{
    char text[256];
    wg_state *state = NULL;
    wg_action action;
    wg_error err;
    const size_t length = wg_rules_rule_text(rules, "X-1", text, sizeof text);
    REQUIRE(length >= sizeof text || strlen(text) == length, "the length is wrong");
    REQUIRE_OK(wg_state_new(rules, 1, &state, &err));
    const wg_status status = wg_state_parse_action(state, "salute twice", &action, &err);
    if (status != WG_OK)
        require_explained(status, &err, false);
    wg_state_free(state);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = terminated(data, size);
    char *rest = text;
    wg_step step = {.size = sizeof step, .name = "salute", .verb = "salute", .answer = answer};
    wg_variant variant = {.size = sizeof variant,
                          .game = "battle-cry",
                          .name = "x-fuzzed",
                          .rules = "X-1 X-2",
                          .step_count = 1,
                          .steps = &step,
                          .read = read_line};
    variant.keywords = take_line(&rest);
    variant.choices = take_line(&rest);
    variant.rule_text = take_line(&rest);
    variant.action_rules = take_line(&rest);
    step.lies_on = take_line(&rest);
    const size_t room = sizeof SCENARIO + strlen(rest);
    char *scenario = malloc(room);
    snprintf(scenario, room, SCENARIO "%s", rest);

    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    wg_status status = wg_builder_add_variant(builder, &variant, &err);
    if (status == WG_OK)
        status = wg_builder_set_scenario(builder, scenario, room - 1, &err);
    if (status == WG_OK)
        status = wg_builder_build(builder, "battle-cry+x-fuzzed", &rules, &err);
    if (status == WG_OK)
        use(rules);
    else
        require_explained(status, &err, false);
    wg_rules_free(rules);
    wg_builder_free(builder);
    free(scenario);
    free(text);
    return 0;
}
