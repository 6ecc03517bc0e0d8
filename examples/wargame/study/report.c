/* A study as a table, as JSON and as CSV. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "study/study.h"

static const char *const keys[MEASURES] = {
    [SIDE_0_WINS] = "side_0_wins", [SIDE_1_WINS] = "side_1_wins", [DRAWS] = "draws",
    [CUT_SHORT] = "cut_short",     [DECISIONS] = "decisions",     [BOT_A_WINS] = "bot_a_wins",
    [BOT_B_WINS] = "bot_b_wins",   [BOT_A_SCORE] = "bot_a_score"};

static void print_row(const struct trial *trial, enum measure measure, int width)
{
    struct estimate level = trial->level[measure];
    struct estimate change = trial->change[measure];
    double scale = scale_of(measure);
    printf("  %-*s %6.1f%c %s%6.1f to %6.1f%s", width, *trial->variant ? trial->variant : "(base)",
           scale * level.value, measure == DECISIONS ? ' ' : '%', faint(), scale * level.low,
           scale * level.high, plain());
    bool clear = excludes_zero(change);
    if (*trial->variant)
        printf(" %s%+7.1f%s %s%+6.1f to %+6.1f%s%s", clear ? bold() : "", scale * change.value,
               plain(), faint(), scale * change.low, scale * change.high, plain(),
               clear ? " *" : "");
    putchar('\n');
}

static void print_measure(const struct study *study, enum measure measure, int width)
{
    char *title = measure_title(study, measure);
    bool ever = measure != DRAWS && measure != CUT_SHORT;
    for (int i = 0; i < study->trial_count; i++)
        ever |= study->trials[i].level[measure].value > 0;
    if (ever)
        printf("\n%s%-*s%s %16s %7s %16s\n", bold(), width + 10, title, plain(), "95% interval",
               "change", "95% interval");
    else
        printf("\n%s%s%s: none in any row (95%% interval 0.0 to %.1f%%)\n", bold(), title, plain(),
               100 * study->trials[0].level[measure].high);
    for (int i = 0; ever && i < study->trial_count; i++)
        print_row(&study->trials[i], measure, width);
    free(title);
}

static void print_games_changed(const struct study *study, int width)
{
    printf("\n%sGames changed%s, in any action or in result or score\n", bold(), plain());
    for (int i = 1; i < study->trial_count; i++)
        printf("  %-*s %7d of %d\n", width, study->trials[i].variant,
               study->trials[i].games_changed, study->series.games);
}

void print_study_table(const struct study *study)
{
    int width = 16;
    for (int i = 0; i < study->trial_count; i++)
        width = clamp(text_width(study->trials[i].variant), width, 60);
    char *series = series_caption(study);
    printf("%s%s%s: %s\n", bold(), wg_rules_spec(study->trials[0].rules), plain(), series);
    free(series);
    for (int measure = 0; measure < measure_count(study); measure++)
        print_measure(study, measure, width);
    if (study->trial_count > 1)
        print_games_changed(study, width);

    puts("\n* The interval of the change leaves out 0. Luck alone marks about 1 row in 20.");
    struct flow flow = {.indent = 2};
    char *names = value_as_text(study->left_out);
    flow_words(&flow, *names ? "Left out, since these rules refuse them:" : "");
    flow_words(&flow, names);
    flow_end(&flow);
    free(names);
}

static json_t *trial_as_json(const struct study *study, const struct trial *trial)
{
    json_t *row =
        json_pack("{ss ss}", "variant", trial->variant, "spec", wg_rules_spec(trial->rules));
    for (int measure = 0; measure < measure_count(study); measure++) {
        json_t *level = estimate_as_json(trial->level[measure]);
        if (*trial->variant)
            json_object_set_new(level, "change", estimate_as_json(trial->change[measure]));
        json_object_set_new(row, keys[measure], level);
    }
    if (*trial->variant)
        json_object_set_new(row, "games_changed", json_integer(trial->games_changed));
    return row;
}

void print_study_json(const struct study *study)
{
    const struct series *series = &study->series;
    const wg_rules *base = study->trials[0].rules;
    json_t *rows = or_exit(json_array());
    for (int i = 0; i < study->trial_count; i++)
        json_array_append_new(rows, trial_as_json(study, &study->trials[i]));
    print_json(json_pack("{ss so s[ss] si s[ss] so sO}", "spec", wg_rules_spec(base), "seed",
                         json_sprintf("%" PRIu64, series->seed), "bots", series->bots.names[0],
                         series->bots.names[1], "games", series->games, "sides",
                         wg_rules_side_name(base, 0), wg_rules_side_name(base, 1), "rows", rows,
                         "left_out", study->left_out));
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

static void print_line(const struct study *study, const struct trial *trial, enum measure measure)
{
    struct estimate level = trial->level[measure];
    struct estimate change = trial->change[measure];
    char *title = measure_title(study, measure);
    print_field(wg_rules_spec(trial->rules));
    print_field(trial->variant);
    print_field(keys[measure]);
    print_field(title);
    printf("%d,%g,%g,%g,", study->series.games, level.value, level.low, level.high);
    if (*trial->variant)
        printf("%g,%g,%g\n", change.value, change.low, change.high);
    else
        puts(",,");
    free(title);
}

void print_study_csv(const struct study *study)
{
    puts("spec,variant,measure,title,games,value,low,high,change,change_low,change_high");
    for (int i = 0; i < study->trial_count; i++)
        for (int measure = 0; measure < measure_count(study); measure++)
            print_line(study, &study->trials[i], measure);
}
