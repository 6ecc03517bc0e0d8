/* Twins give a viewer the same prompt, and the same answer or refusal to any question. */
#include "conformance/conformance.h"

enum {
    ASKED_OF_EACH_KIND = 3
};

static const json_t *random_element(trial *t, const json_t *array)
{
    return json_array_get(array, (size_t)wg_rng_below(&t->rng, (int32_t)json_array_size(array)));
}

/* Secrets lie where pieces are, so a cell is a piece's, or one numbered next to it. */
static const char *random_label(trial *t, const json_t *pieces)
{
    int32_t cell = integer_at(random_element(t, pieces), "cell");
    cell += wg_rng_below(&t->rng, 2) ? 0 : wg_rng_below(&t->rng, 5) - 2;
    const char *label = wg_rules_cell_label(t->rules, cell);
    return label ? label : wg_rules_cell_label(t->rules, 0);
}

/* Fills in a usage such as "attack HEX... with ID... [charge ID...]", without its optional words.
 */
static char *random_question(trial *t, const char *usage, const json_t *pieces)
{
    char *question = formatted("%s", "");
    while (*usage) {
        const size_t length = *usage == '[' ? strcspn(usage, "]") + 1 : strcspn(usage, " ");
        if (strncmp(usage, "HEX", 3) == 0 || strncmp(usage, "CELL", 4) == 0)
            append(&question, "%s ", random_label(t, pieces));
        else if (strncmp(usage, "ID", 2) == 0 ||
                 (strncmp(usage, "[ID]", 4) == 0 && wg_rng_below(&t->rng, 3) > 0))
            append(&question, "%s ", string_at(random_element(t, pieces), "name"));
        else if (strncmp(usage, "SIDE", 4) == 0)
            append(&question, "%s ", wg_rules_side_name(t->rules, wg_rng_below(&t->rng, 2)));
        else if (*usage != '[')
            append(&question, "%.*s ", (int)length, usage);
        usage += length + (usage[length] == ' ');
    }
    return question;
}

static char *answer_or_refusal(const wg_state *state, int32_t viewer, const char *question)
{
    wg_error err;
    const size_t length = wg_state_query(state, viewer, question, NULL, 0, &err);
    if (length == 0)
        return formatted("%s %s", err.rule, err.message);
    char *answer = allocate(length + 1, 1);
    wg_state_query(state, viewer, question, answer, length + 1, &err);
    return answer;
}

void check_questions(trial *t, const wg_state *state, const wg_state *twin, int32_t viewer)
{
    REQUIRE(strcmp(wg_state_prompt(state, viewer), wg_state_prompt(twin, viewer)) == 0,
            "twins give viewer %d different prompts", viewer);

    json_t *view = view_json(state, WG_REFEREE);
    json_t *description = describe_json(t->rules);
    const json_t *kinds = json_object_get(description, "queries");
    for (size_t i = 0; i < ASKED_OF_EACH_KIND * json_array_size(kinds); i++) {
        const char *usage = string_at(json_array_get(kinds, i / ASKED_OF_EACH_KIND), "usage");
        char *question = random_question(t, usage, json_object_get(view, "pieces"));
        char *first = answer_or_refusal(state, viewer, question);
        char *second = answer_or_refusal(twin, viewer, question);
        REQUIRE(strcmp(first, second) == 0,
                "twins answer viewer %d's \"%s\" differently:\n    %.300s\n    %.300s", viewer,
                question, first, second);
        free(second);
        free(first);
        free(question);
    }
    json_decref(description);
    json_decref(view);
}
