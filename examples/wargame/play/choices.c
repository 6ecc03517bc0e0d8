#include "play/choices.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/fetch.h"
#include "common/terminal.h"

enum {
    NUMBER_WIDTH = 5 /* with the space after it */
};

static bool has_warning(const json_t *choice)
{
    return *text_at(choice, "warning") != '\0';
}

static int widest(const json_t *legal, const char *key)
{
    size_t index;
    json_t *choice;
    int width = 0;
    json_array_foreach (legal, index, choice)
        width = clamp(text_width(text_at(choice, key)), width, terminal_columns());
    return width;
}

/* The number and one member of a choice, padded to a width. The caller frees it. */
static char *entry_for(const json_t *legal, size_t index, const char *key, int width)
{
    const char *words = text_at(json_array_get(legal, index), key);
    return formatted("%s%4zu%s %s%*s", bold(), index + 1, plain(), words,
                     clamp(width - text_width(words), 0, width), "");
}

void print_choices(const json_t *legal)
{
    size_t index;
    json_t *choice;
    int width = widest(legal, "text");
    json_array_foreach (legal, index, choice) {
        const char *hint = text_at(choice, "hint");
        char *entry = entry_for(legal, index, "text", width);
        char *words = formatted("%s%s%s. %s", text_at(choice, "label"), *hint ? ": " : "", hint,
                                text_at(choice, "warning"));
        struct flow flow = {.indent = NUMBER_WIDTH + width + 2};
        flow_item(&flow, "", "%s ", entry);
        flow_words(&flow, words);
        flow_end(&flow);
        free(entry);
        free(words);
    }
}

static void print_on_a_line(const json_t *legal, size_t index, int width)
{
    const json_t *choice = json_array_get(legal, index);
    char *line = entry_for(legal, index, "label", width);
    if (has_warning(choice))
        append(&line, "  %s%s", bold(), text_at(choice, "warning"));
    else
        append(&line, "  %s%s", faint(), text_at(choice, "hint"));
    put_cut_line(line);
    free(line);
}

/* A choice with a warning keeps a line to itself. Returns how many were printed. */
static size_t print_in_columns(const json_t *legal, int lines)
{
    int width = 0;
    size_t index;
    json_t *choice;
    json_array_foreach (legal, index, choice)
        if (!has_warning(choice))
            width = clamp(text_width(text_at(choice, "label")), width, terminal_columns());

    size_t count = json_array_size(legal);
    int columns = clamp(terminal_columns() / (NUMBER_WIDTH + width), 1, terminal_columns());
    for (index = 0; index < count && lines > 0; lines--) {
        if (has_warning(json_array_get(legal, index))) {
            print_on_a_line(legal, index++, 0);
            continue;
        }
        char *line = NULL;
        for (int column = 0;
             column < columns && index < count && !has_warning(json_array_get(legal, index));
             column++) {
            char *entry = entry_for(legal, index++, "label", width);
            append(&line, "%s", entry);
            free(entry);
        }
        put_cut_line(line);
        free(line);
    }
    return index;
}

void print_labels(const json_t *legal, int lines)
{
    size_t count = json_array_size(legal);
    if (count <= (size_t)lines) {
        int width = widest(legal, "label");
        for (size_t index = 0; index < count; index++)
            print_on_a_line(legal, index, width);
        return;
    }
    struct capture trial;
    start_capture(&trial);
    bool all_fit = print_in_columns(legal, lines) == count;
    free(end_capture(&trial));

    size_t printed = print_in_columns(legal, all_fit ? lines : lines - 1);
    if (!all_fit)
        put_line("%s     and %zu more: type 'choices'%s", faint(), count - printed, plain());
}

const json_t *find_choice(const json_t *legal, const char *line)
{
    uint64_t number;
    if (line[0] != '0' && parse_number(line, &number) && number <= json_array_size(legal))
        return json_array_get(legal, (size_t)number - 1);
    const json_t *by_label = NULL;
    const json_t *without_verb = NULL;
    int matches = 0;
    size_t index;
    json_t *choice;
    json_array_foreach (legal, index, choice) {
        const char *text = text_at(choice, "text");
        const char *space = strchr(text, ' ');
        if (strcasecmp(text, line) == 0)
            return choice;
        if (strcasecmp(text_at(choice, "label"), line) == 0)
            by_label = choice;
        if (space && strcasecmp(space + 1, line) == 0) {
            without_verb = choice;
            matches++;
        }
    }
    return matches == 1 ? without_verb : by_label;
}
