/* A scenario is refused with its line, or gives a game that plays and that saves complete. */
#include "fuzz/fuzz.h"

static void require_described(const wg_rules *rules)
{
    const size_t capacity = wg_rules_describe(rules, NULL, 0) + 1;
    char *json = malloc(capacity);
    wg_rules_describe(rules, json, capacity);
    require_json(json);
    free(json);
}

static void require_complete_save(const wg_state *state)
{
    char *text = saved_state(state);
    wg_state *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(NULL, text, strlen(text), &loaded, &err));
    require_same_state(state, loaded);
    wg_state_free(loaded);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    wg_rules *rules = NULL;
    wg_error err;
    const wg_status status = wg_builder_load(NULL, (const char *)data, size, &rules, &err);
    if (status != WG_OK) {
        require_explained(status, &err, true);
        return 0;
    }
    require_described(rules);
    const wg_error *warning;
    for (int32_t at = 0; (warning = wg_rules_warning(rules, at)) != NULL; at++)
        REQUIRE(warning->line > 0 && warning->column > 0 && warning->message[0] != '\0',
                "a warning has no place, or no message");
    wg_state *state = NULL;
    REQUIRE_OK(wg_state_new(rules, size, &state, &err));
    require_complete_save(state);
    require_playable(state, 40);
    wg_state_free(state);
    wg_rules_free(rules);
    return 0;
}
