/* Tables of odds. Secret picks that lead to the same table share it, and a grid says which. */
#include "render/terminal/odds_tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "render/terminal/events.h"

enum {
    WIDEST_FRACTION = 24 /* a longer one is not aligned with the others */
};

static bool contains(const json_t *list, const json_t *wanted)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), wanted))
            return true;
    return false;
}

/* Adds a value to a list unless it is there, and returns its index. Takes ownership of it. */
static size_t find_or_add(json_t *list, json_t *value)
{
    size_t place = 0;
    while (place < json_array_size(list) && !json_equal(json_array_get(list, place), value))
        place++;
    if (place == json_array_size(list))
        json_array_append(list, value);
    json_decref(value);
    return place;
}

/* The sentences of those events that are not in `except`, up to the next turn. */
static json_t *events_text(const json_t *events, const json_t *except)
{
    char *all = allocate(1, 1);
    for (size_t i = 0, times; i < json_array_size(events); i += times) {
        const json_t *event = json_array_get(events, i);
        if (strcmp(text_at(event, "type"), "turn") == 0)
            break;
        for (times = 1; json_equal(json_array_get(events, i + times), event);)
            times++;
        char *text = text_without_modifiers(event);
        if (!contains(except, event))
            append(&all, times > 1 ? "%s (x%zu) " : "%s ", text, times);
        free(text);
    }
    json_t *value = or_exit(json_string(all));
    free(all);
    return value;
}

static json_t *row_of(const wg_rules *rules, const json_t *result)
{
    const char *numerator = text_at(result, "numerator");
    const char *denominator = text_at(result, "denominator");
    const char *side = wg_rules_side_name(rules, number_at(result, "player", -1));
    const json_t *events = json_object_get(result, "events");
    return or_exit(json_pack(
        "{so sf so so so}", "fraction", json_sprintf("%s/%s", numerator, denominator), "chance",
        strtod(numerator, NULL) / strtod(denominator, NULL), "events", events_text(events, NULL),
        "example", events_text(json_object_get(result, "example"), events), "next",
        side ? json_sprintf("%s: %s", side, text_at(result, "prompt")) : json_string("")));
}

static double chance_of(const json_t *row)
{
    return json_real_value(json_object_get(row, "chance"));
}

/* All that is printed of a table: its modifiers, and its rows with the likeliest first. */
static json_t *summary_of(const wg_rules *rules, const json_t *table)
{
    json_t *rows = or_exit(json_array());
    size_t index;
    json_t *result;
    json_array_foreach (json_object_get(table, "results"), index, result) {
        json_t *row = row_of(rules, result);
        size_t place = index;
        while (place > 0 && chance_of(json_array_get(rows, place - 1)) < chance_of(row))
            place--;
        json_array_insert_new(rows, place, row);
    }
    return or_exit(
        json_pack("{sO so}", "modifiers", json_object_get(table, "modifiers"), "rows", rows));
}

static void print_note(int indent, const char *lead, const char *text)
{
    if (!*text)
        return;
    struct flow flow = {.indent = indent + 2};
    flow_item(&flow, "", "%*s%s%s", indent, "", faint(), lead);
    flow_words(&flow, text);
    fputs(plain(), stdout);
    flow_end(&flow);
}

static void print_row(const json_t *row, int width, const char *usual_next)
{
    const char *events = text_at(row, "events");
    const char *example = text_at(row, "example");
    const char *next = strcmp(text_at(row, "next"), usual_next) == 0 ? "" : text_at(row, "next");
    double percent = 100 * chance_of(row);
    struct flow flow = {.indent = width + 13};
    flow_item(&flow, "", "  %*s %s%s%5.2f%%%s ", width, text_at(row, "fraction"), bold(),
              percent < 0.005    ? " <"
              : percent < 99.995 ? "  "
                                 : " ",
              percent < 0.005 ? 0.01 : percent, plain());
    if (*events)
        flow_words(&flow, events);
    else if (*example)
        flow_item(&flow, " ", "As when:");
    flow_words(&flow, *events ? "" : *example ? example : "Nothing more happens.");
    flow_end(&flow);
    print_note(flow.indent, "As when:", *events ? example : "");
    print_note(flow.indent, "Next,", next);
}

/* The next step that most rows share; "" if a row has none, and would seem to share it. */
static const char *commonest_next(const json_t *rows)
{
    const char *commonest = "";
    size_t most = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const char *next = text_at(json_array_get(rows, i), "next");
        if (!*next)
            return "";
        size_t count = 0;
        for (size_t other = i; other < json_array_size(rows); other++)
            count += strcmp(text_at(json_array_get(rows, other), "next"), next) == 0;
        if (count > most) {
            most = count;
            commonest = next;
        }
    }
    return commonest;
}

static void print_table(const json_t *table)
{
    const json_t *rows = json_object_get(table, "rows");
    const char *usual_next = commonest_next(rows);
    bool always = true;
    int width = 3;
    size_t index;
    json_t *row;
    json_array_foreach (rows, index, row) {
        width = clamp(text_width(text_at(row, "fraction")), width, WIDEST_FRACTION);
        always &= strcmp(text_at(row, "next"), usual_next) == 0;
    }
    print_modifiers(json_object_get(table, "modifiers"));
    putchar('\n');
    json_array_foreach (rows, index, row)
        print_row(row, width, usual_next);
    print_note(2, always ? "Next," : "Next after the others,", usual_next);
}

/* The events that come before the roll in every one of some tables. */
static json_t *shared_events(const json_t *tables)
{
    json_t *shared = or_exit(json_copy(json_object_get(json_array_get(tables, 0), "events")));
    for (size_t i = 1; i < json_array_size(tables); i++)
        for (size_t at = json_array_size(shared); at-- > 0;)
            if (!contains(json_object_get(json_array_get(tables, i), "events"),
                          json_array_get(shared, at)))
                json_array_remove(shared, at);
    return shared;
}

static void print_shared_events(const json_t *tables, const json_t *already_shown)
{
    json_t *events = shared_events(tables);
    for (size_t i = 0; i < json_array_size(events); i++)
        if (!contains(already_shown, json_array_get(events, i)))
            print_event(json_array_get(events, i));
    json_decref(events);
}

/* The table that each pair of picks leads to. */
struct grid {
    json_t *picks[2]; /* the texts of the rows, and of the columns */
    json_t *summaries;
    json_t *members; /* for each summary, the library's tables that have it */
    size_t *cells;   /* a summary's index plus 1, or 0; each row has `stride` */
    size_t stride;
};

static void fill_grid(struct grid *grid, const wg_rules *rules, const json_t *tables)
{
    size_t index;
    json_t *table;
    for (int pass = 0; pass < 2; pass++) {
        json_array_foreach (tables, index, table) {
            size_t at[2];
            for (size_t i = 0; i < 2; i++) {
                json_t *pick = json_array_get(json_object_get(table, "given"), i);
                at[i] = find_or_add(grid->picks[i], pick ? json_incref(pick) : json_string(""));
            }
            if (!grid->cells)
                continue; /* the first pass only finds the grid's size */
            size_t place = find_or_add(grid->summaries, summary_of(rules, table));
            if (place == json_array_size(grid->members))
                json_array_append_new(grid->members, json_array());
            json_array_append(json_array_get(grid->members, place), table);
            grid->cells[at[0] * grid->stride + at[1]] = place + 1;
        }
        grid->stride = json_array_size(grid->picks[1]);
        if (!grid->cells)
            grid->cells = allocate(json_array_size(grid->picks[0]) * grid->stride, sizeof(size_t));
    }
}

static const char *pick_text(const struct grid *grid, int which, size_t place)
{
    return json_string_value(json_array_get(grid->picks[which], place));
}

static char letter_of(size_t column)
{
    return (char)('a' + column % 26);
}

static void print_grid(const struct grid *grid)
{
    size_t rows = json_array_size(grid->picks[0]);
    int width = 0;
    for (size_t row = 0; row < rows; row++)
        width = clamp(text_width(pick_text(grid, 0, row)), width, 40);

    bool paired = *pick_text(grid, 1, 0);
    printf("\nThe table for each secret pick%s\n",
           paired ? ", with the first down and the second across:" : ":");
    for (size_t column = 0; paired && column < grid->stride; column++)
        printf("%*s%4c", column ? 0 : width + 2, "", letter_of(column));
    for (size_t row = 0; row < rows; row++) {
        printf("\n  %-*s", width, pick_text(grid, 0, row));
        for (size_t column = 0; column < grid->stride; column++) {
            size_t number = grid->cells[row * grid->stride + column];
            if (number)
                printf("%4zu", number);
            else
                printf("%4s", "-");
        }
    }
    putchar('\n');
    struct flow flow = {.indent = 2};
    for (size_t column = 0; paired && column < grid->stride; column++)
        flow_item(&flow, "  ", "%s%s%c%s %s", column ? "" : "  ", bold(), letter_of(column),
                  plain(), pick_text(grid, 1, column));
    flow_end(&flow);
}

void print_odds(const wg_rules *rules, const json_t *odds)
{
    const json_t *tables = json_object_get(odds, "tables");
    struct grid grid = {.picks = {or_exit(json_array()), or_exit(json_array())},
                        .summaries = or_exit(json_array()),
                        .members = or_exit(json_array())};
    fill_grid(&grid, rules, tables);

    printf("%sThe odds of '%s'%s\n", bold(), text_at(odds, "action"), plain());
    print_shared_events(tables, NULL);
    json_t *shown = shared_events(tables);
    if (json_array_size(tables) > 1)
        print_grid(&grid);
    for (size_t i = 0; i < json_array_size(grid.summaries); i++) {
        if (json_array_size(tables) > 1)
            printf("\n%sTable %zu%s\n", bold(), i + 1, plain());
        print_shared_events(json_array_get(grid.members, i), shown);
        print_table(json_array_get(grid.summaries, i));
    }
    json_decref(shown);
    json_decref(grid.picks[0]);
    json_decref(grid.picks[1]);
    json_decref(grid.summaries);
    json_decref(grid.members);
    free(grid.cells);
}
