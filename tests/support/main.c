/* Gathers the tests that registered themselves, and hands them to Check. */
#include "support/test.h"

#include <stdarg.h>

enum {
    MAX_FINDERS = 64,
    TIMEOUT_SECONDS = 300 /* only to end a hang: sanitizers and busy machines are slow */
};

typedef struct group {
    struct group *next;
    char *suite_name;
    char *name;
    Suite *suite;
    TCase *tcase;
} group;

static SRunner *runner;
static group *groups;
static void (*finders[MAX_FINDERS])(void);
static int finder_count;
static char context[1024];

static void clear_context(void)
{
    *context = '\0';
}

TCase *test_group(const char *suite_name, const char *name)
{
    Suite *suite = NULL;
    for (const group *known = groups; known; known = known->next) {
        if (strcmp(known->suite_name, suite_name) != 0)
            continue;
        if (strcmp(known->name, name) == 0)
            return known->tcase;
        suite = known->suite;
    }

    group *added = allocate(1, sizeof *added);
    *added = (group){groups, formatted("%s", suite_name), formatted("%s", name), suite, NULL};
    groups = added;
    if (!runner)
        runner = srunner_create(NULL);
    if (!suite) {
        added->suite = suite_create(added->suite_name);
        srunner_add_suite(runner, added->suite);
    }
    added->tcase = tcase_create(added->name);
    tcase_add_checked_fixture(added->tcase, clear_context, NULL);
    tcase_set_timeout(added->tcase, (double)scaled(TIMEOUT_SECONDS));
    suite_add_tcase(added->suite, added->tcase);
    return added->tcase;
}

void register_test(const TTest *test, int count)
{
    char *path = formatted("./%s", test->file);
    char *file = strrchr(path, '/');
    *file++ = '\0';
    file[strcspn(file, ".")] = '\0';
    const char *folder = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;

    /* A folder named for a game belongs to that game; the rest run only when none is chosen. */
    if (game_is_selected(folder) && test_is_selected(test->name))
        tcase_add_loop_test(test_group(folder, file), test, 0, count);
    free(path);
}

void register_finder(void (*finder)(void))
{
    if (finder_count == MAX_FINDERS)
        abort();
    finders[finder_count++] = finder;
}

bool game_is_selected(const char *game)
{
    const char *chosen = getenv("WG_GAME");
    return !chosen || !*chosen || same_name(chosen, game);
}

bool test_is_selected(const char *description)
{
    const char *part = getenv("WG_ONLY");
    return !part || strstr(description, part);
}

long scaled(long amount)
{
    const char *setting = getenv("WG_SOAK");
    double factor = setting ? strtod(setting, NULL) : 1;
    return factor > 0 ? (long)((double)amount * factor + 0.999) : amount;
}

void set_context(const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    (void)vsnprintf(context, sizeof context, message, arguments);
    va_end(arguments);
}

void fail_at(const char *file, int line, const char *message, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, message);
    (void)vsnprintf(text, sizeof text, message, arguments);
    va_end(arguments);

    if (finder_count > 0) { /* no test is running yet */
        (void)fprintf(stderr, "%s:%d: %s\n", file, line, text);
        exit(EXIT_FAILURE);
    }
    _ck_assert_failed(file, line, "", "%s%s%s", text, *context ? "\n    in " : "", context);
    abort();
}

int main(void)
{
    for (int i = 0; i < finder_count; i++)
        finders[i]();
    finder_count = 0;

    int run = 0;
    int failed = 0;
    if (runner) {
        srunner_run_all(runner, CK_ENV);
        run = srunner_ntests_run(runner);
        failed = srunner_ntests_failed(runner);
        srunner_free(runner);
    }
    if (run == 0)
        (void)fputs("No test was selected.\n", stderr);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
