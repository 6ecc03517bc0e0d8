#include "render/terminal/odds_tables.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "render/terminal/events.h"

enum {
    MOST_LINES = 39, /* which leaves one for the caller */
    HEAD_LINES = 9,  /* for the events and the modifiers */
    GRID_LINES = 12,
    WIDEST_FRACTION = 15
};

static double value_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(json_object_get(object, key), "value"));
}

static double total_of(const json_t *odds, int side, const char *key)
{
    return value_at(json_array_get(json_object_get(odds, "sides"), (size_t)side), key);
}

static void flow_percent(struct flow *flow, int width, double chance)
{
    if ((chance > 0 && chance < 0.001) || (chance > 0.999 && chance < 1))
        flow_item(flow, "", "%*s", width, chance < 0.5 ? "<0.1%" : ">99.9%");
    else
        flow_item(flow, "", "%*.1f%%", width - 1, 100 * chance);
}

static void print_paragraph(const char *text)
{
    struct flow flow = {0};
    flow_words(&flow, text);
    flow_end(&flow);
}

static void print_head(const json_t *odds, int end)
{
    const json_t *events = json_object_get(odds, "events");
    size_t count = json_array_size(events);
    if (count == 0)
        print_paragraph(text_at(odds, "hint"));
    for (size_t i = count > 3 ? count - 3 : 0; i < count && terminal.lines_written < end; i++)
        print_event(json_array_get(events, i));
    print_modifiers(json_object_get(odds, "modifiers"), end - terminal.lines_written);
}

static void print_sides(const wg_rules *rules, const json_t *odds)
{
    static const char *const rows[][2] = {{"wins", "wins"},
                                          {"lost", "takes a loss"},
                                          {"eliminated", "has a unit eliminated"},
                                          {"retreated", "retreats"},
                                          {"pushed-back", "is pushed back"},
                                          {"captured", "captures"},
                                          {"won-game", "wins the game"}};
    double losses = total_of(odds, 0, "lost") + total_of(odds, 1, "lost");
    if (total_of(odds, 0, "wins") + total_of(odds, 1, "wins") + losses == 0)
        return;
    bool counts_units = strcmp(text_at(odds, "measure"), "units") == 0; /* so a loss is one */
    put_line("%s", "");
    put_line("%26s%14s%14s", "", wg_rules_side_name(rules, 0), wg_rules_side_name(rules, 1));
    for (int i = 0; i < COUNT(rows); i++) {
        double sum = total_of(odds, 0, rows[i][0]) + total_of(odds, 1, rows[i][0]);
        if (sum == 0 || (strcmp(rows[i][0], "eliminated") == 0 && counts_units))
            continue;
        struct flow flow = {0};
        flow_item(&flow, "", "  %-24s", rows[i][1]);
        flow_percent(&flow, 14, total_of(odds, 0, rows[i][0]));
        flow_percent(&flow, 14, total_of(odds, 1, rows[i][0]));
        flow_end(&flow);
    }
    put_line("  expected loss, %-9s%14.2f%14.2f", text_at(odds, "measure"),
             total_of(odds, 0, "expected-loss"), total_of(odds, 1, "expected-loss"));
}

static void print_outcome(double chance, const char *text, const char *fraction)
{
    struct flow flow = {.indent = 10};
    flow_percent(&flow, 8, fmax(chance, 1e-9));
    flow_item(&flow, "", " ");
    flow_words(&flow, text);
    if (*fraction)
        flow_item(&flow, "  ", "%s%s%s", faint(), fraction, plain());
    flow_end(&flow);
}

static void print_outcomes(const json_t *odds, int end)
{
    const json_t *outcomes = json_object_get(odds, "outcomes");
    double rest = 1;
    put_line("%s", "");
    for (size_t i = 0, count = json_array_size(outcomes); i < count; i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        const json_t *chance = json_object_get(outcome, "chance");
        char words[48];
        int width = snprintf(words, sizeof words, "%s/%s", text_at(chance, "numerator"),
                             text_at(chance, "denominator"));
        width =
            width > WIDEST_FRACTION || count == 1 || number_at(odds, "trials", 0) > 0 ? 0 : width;
        int lines = 1 + (text_width(text_at(outcome, "text")) + width) /
                            clamp(terminal_columns() - 20, 10, 1000);
        if (terminal.lines_written + lines + (i + 1 < count) > end) {
            snprintf(words, sizeof words, "%zu more outcome%s.", count - i,
                     plural((int)(count - i)));
            print_outcome(rest, words, "");
            return;
        }
        print_outcome(value_at(outcome, "chance"), text_at(outcome, "text"), width ? words : "");
        rest -= value_at(outcome, "chance");
    }
}

static const char *given(const json_t *picks, size_t index, size_t which)
{
    const json_t *texts = json_object_get(json_array_get(picks, index), "given");
    const char *text = json_string_value(json_array_get(texts, which));
    return !text ? "" : strchr(text, ' ') ? strchr(text, ' ') + 1 : text;
}

/* What each pair of secret picks is worth to the player. A column is known by its initials. */
static void print_picks(const wg_rules *rules, const json_t *picks, int side)
{
    struct flow flow = {.indent = 20};
    put_line("%s", "");
    put_line("Expected loss of the %s side less that of the %s, in this round, with",
             wg_rules_side_name(rules, 1 - side), wg_rules_side_name(rules, side));
    put_line(*given(picks, 0, 1) ? "the first secret pick down and the second across:"
                                 : "each secret pick that is still to come:");
    for (size_t i = 0; *given(picks, i, 1) && !strcmp(given(picks, i, 0), given(picks, 0, 0));
         i++) {
        char initials[6] = "";
        const char *word = given(picks, i, 1);
        for (int length = 0; word && length < 5; word = strchr(word + 1, '-'))
            initials[length++] = word[*word == '-'];
        flow_item(&flow, "", "%*s", i == 0 ? 26 : 6, initials);
    }
    for (size_t i = 0; i < json_array_size(picks); i++) {
        const json_t *pick = json_array_get(picks, i);
        if (i == 0 || strcmp(given(picks, i, 0), given(picks, i - 1, 0)) != 0) {
            flow_end(&flow);
            flow_item(&flow, "", "  %-18s", given(picks, i, 0));
        }
        flow_item(&flow, "", "%+6.1f",
                  total_of(pick, 1 - side, "expected-loss") -
                      total_of(pick, side, "expected-loss"));
    }
    flow_end(&flow);
}

void print_odds(const wg_rules *rules, const json_t *odds)
{
    const json_t *picks = json_object_get(odds, "picks");
    bool has_picks = json_array_size(picks) > 0;
    int start = terminal.lines_written;
    put_line("%sThe odds of '%s'%s", bold(), text_at(odds, "action"), plain());
    print_head(odds, start + HEAD_LINES);
    print_paragraph(text_at(odds, "note"));
    print_sides(rules, odds);
    print_outcomes(odds, start + MOST_LINES - (has_picks ? GRID_LINES + 1 : 0));
    if (has_picks)
        print_picks(rules, picks, number_at(odds, "player", 0));
}
