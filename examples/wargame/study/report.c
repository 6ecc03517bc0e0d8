/* A study as a table and as CSV. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/terminal.h"
#include "study/study.h"

bool is_rate(const char *key)
{
    return strcmp(key, "decisions") != 0;
}

struct estimate estimate_at(const json_t *row, const char *key, bool of_change,
                            enum audience audience)
{
    json_t *level = json_object_get(row, key);
    double value = 0, low = 0, high = of_change ? 0 : INFINITY; /* one deal sets no bound */
    json_unpack(of_change ? json_object_get(level, "change") : level, "{sF sF sF}", "value", &value,
                "low", &low, "high", &high);
    double scale = audience == FOR_PEOPLE && is_rate(key) ? 100 : 1;
    return (struct estimate){scale * value, scale * low, scale * high, low > 0 || high < 0};
}

char *study_caption(const struct study *study)
{
    return formatted("%s against %s%s, %d games a row, seed %s", study->bots.names[0],
                     study->bots.names[1], study->terms.keep_sides ? "" : ", changing sides",
                     number_at(study->summary, "games", 0), text_at(study->summary, "seed"));
}

int names_width(const struct study *study, int least, int most)
{
    size_t index;
    json_t *row;
    json_array_foreach (json_object_get(study->summary, "rows"), index, row)
        least = clamp(text_width(text_at(row, "variant")), least, most);
    return least;
}

static void print_row(const json_t *row, const char *key, int width)
{
    const char *variant = text_at(row, "variant");
    struct estimate it = estimate_at(row, key, false, FOR_PEOPLE);
    printf("  %-*s %6.1f%c %s%6.1f to %6.1f%s", width, *variant ? variant : "(base)", it.value,
           is_rate(key) ? '%' : ' ', faint(), it.low, it.high, plain());
    it = estimate_at(row, key, true, FOR_PEOPLE);
    if (*variant)
        printf(" %s%+7.1f%s %s%+6.1f to %+6.1f%s%s", it.excludes_zero ? bold() : "", it.value,
               plain(), faint(), it.low, it.high, plain(), it.excludes_zero ? " *" : "");
    putchar('\n');
}

static void print_measure(const json_t *rows, const char *key, const char *title, int width)
{
    bool ever = strcmp(key, "draws") != 0 && strcmp(key, "cut_short") != 0;
    for (size_t i = 0; i < json_array_size(rows); i++)
        ever |= estimate_at(json_array_get(rows, i), key, false, FOR_PEOPLE).value > 0;
    if (ever)
        printf("\n%s%-*s%s %16s %7s %16s\n", bold(), width + 10, title, plain(), "95% interval",
               "change", "95% interval");
    else
        printf("\n%s%s%s: none in any row (95%% interval 0.0 to %.1f%%)\n", bold(), title, plain(),
               estimate_at(json_array_get(rows, 0), key, false, FOR_PEOPLE).high);
    for (size_t i = 0; ever && i < json_array_size(rows); i++)
        print_row(json_array_get(rows, i), key, width);
}

void print_study_table(const struct study *study)
{
    const json_t *rows = json_object_get(study->summary, "rows");
    int width = names_width(study, 16, 60);
    char *caption = study_caption(study);
    printf("%s%s%s: %s\n", bold(), wg_rules_spec(study->rules), plain(), caption);
    free(caption);
    const char *key;
    json_t *title;
    json_object_foreach (json_object_get(study->summary, "titles"), key, title)
        print_measure(rows, key, json_string_value(title), width);
    if (json_array_size(rows) > 1)
        printf("\n%sGames changed%s, in any action or in result or score\n", bold(), plain());
    for (size_t i = 1; i < json_array_size(rows); i++)
        printf("  %-*s %7d of %d\n", width, text_at(json_array_get(rows, i), "variant"),
               number_at(json_array_get(rows, i), "games_changed", 0), study->terms.games);

    puts("\n* The interval of the change leaves out 0. Luck alone marks about 1 row in 20.");
    struct flow flow = {.indent = 2};
    char *names = value_as_text(json_object_get(study->summary, "left_out"));
    flow_words(&flow, *names ? "Left out, since these rules refuse them:" : "");
    flow_words(&flow, names);
    flow_end(&flow);
    free(names);
}

/* An apostrophe keeps a spreadsheet from running text that starts like a formula. */
static void print_field(const char *text)
{
    putchar('"');
    const char *start = text + strspn(text, " ");
    if (*start && strchr("=+-@", *start))
        putchar('\'');
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    fputs("\",", stdout);
}

void print_study_csv(const struct study *study)
{
    puts("spec,variant,measure,title,games,value,low,high,change,change_low,change_high");
    size_t index;
    const char *key;
    json_t *row, *title;
    json_array_foreach (json_object_get(study->summary, "rows"), index, row) {
        json_object_foreach (json_object_get(study->summary, "titles"), key, title) {
            print_field(text_at(row, "spec"));
            print_field(text_at(row, "variant"));
            print_field(key);
            print_field(json_string_value(title));
            struct estimate it = estimate_at(row, key, false, FOR_PROGRAMS);
            printf("%d,%g,%g,%g,", number_at(study->summary, "games", 0), it.value, it.low,
                   it.high);
            it = estimate_at(row, key, true, FOR_PROGRAMS);
            printf(index > 0 ? "%g,%g,%g\n" : ",,\n", it.value, it.low, it.high);
        }
    }
}
