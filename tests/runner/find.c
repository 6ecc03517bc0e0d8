/* Makes a Check test of each case in tests/cases/GAME/NAME.case. */
#include "runner/runner.h"

typedef struct {
    text_case subject;
    TTest test;
} found_case;

static found_case **cases;
static int case_count;

static void run_found_case(int index)
{
    const found_case *found = cases[index];
    const char *path = found->subject.script->path;
    int line;
    set_context("%s:%d", path, found->test.line);
    char *failure = run_case(&found->subject, &line);
    set_context("%s", "");
    if (failure)
        fail_at(path, line, "%s", failure);
}

static void add_case(const text_case *subject, const char *group)
{
    const script_line *heading = &subject->script->lines[subject->body.first];
    char *title = joined((words){heading->words.at + 1, heading->words.count - 1});
    found_case *found = allocate(1, sizeof *found);
    *found =
        (found_case){*subject, {title, run_found_case, subject->script->path, heading->number}};
    cases = resize(cases, (size_t)case_count + 1, sizeof(found_case *));
    cases[case_count++] = found;

    char *description = formatted("%s:%d %s ", subject->script->path, heading->number, title);
    if (test_is_selected(description))
        tcase_add_loop_test(test_group("cases", group), &found->test, case_count - 1, case_count);
    free(description);
}

static void add_file(const char *game, const char *path)
{
    char *text = read_file(path);
    REQUIRE(text, "%s cannot be read", path);
    const char *name = strrchr(path, '/') + 1;
    char *group = formatted("%s/%.*s", game, (int)(strlen(name) - strlen(".case")), name);

    text_case subject = {.script = read_script(game, path, text)};
    REQUIRE(next_case(&subject), "%s holds no case", path);
    do
        add_case(&subject, group);
    while (next_case(&subject));
    free(group);
    free(text);
}

TEST_FINDER(find_cases)
{
    json_t *paths = files_matching("tests/cases/*/*.case");
    REQUIRE(json_array_size(paths) > 0, "no cases found; run the tests from the project's root");
    for (size_t i = 0; i < json_array_size(paths); i++) {
        const char *path = json_string_value(json_array_get(paths, i));
        const char *folder = path + strlen("tests/cases/");
        char *game = formatted("%.*s", (int)strcspn(folder, "/"), folder);
        if (game_is_selected(game))
            add_file(game, path);
        free(game);
    }
    json_decref(paths);
}
