#include "common/terminal.h"

#include <langinfo.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

struct terminal terminal;

static bool is_capable(int descriptor)
{
    const char *name = getenv("TERM");
    return isatty(descriptor) && !(name && strcmp(name, "dumb") == 0);
}

bool terminal_open(const char *when)
{
    /* The locale is read but not set: it must not change numbers in SVG or case in names. */
    setlocale(LC_CTYPE, "");
    terminal.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    setlocale(LC_CTYPE, "C");

    terminal.out = stdout;
    const char *no_color = getenv("NO_COLOR");
    terminal.present = is_capable(STDOUT_FILENO);
    if (!when || strcmp(when, "auto") == 0)
        terminal.colour = terminal.present && !(no_color && *no_color);
    else if (strcmp(when, "always") == 0)
        terminal.colour = true;
    else if (strcmp(when, "never") != 0)
        return fail("--color takes auto, always or never, not '%s'", when);
    return true;
}

static int terminal_size(const char *variable, int measured, int otherwise)
{
    const char *text = getenv(variable);
    uint64_t number;
    if (text && parse_number(text, &number) && number > 0 && number < 10000)
        return (int)number;
    return measured > 0 ? measured : otherwise;
}

static struct winsize measure(void)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size;
}

int terminal_columns(void)
{
    return terminal_size("COLUMNS", measure().ws_col, 80);
}

int terminal_lines(void)
{
    return terminal_size("LINES", measure().ws_row, 24);
}

void clear_screen(bool and_scrollback)
{
    if (terminal.present)
        fputs(and_scrollback ? "\033[H\033[2J\033[3J" : "\033[H\033[J", stdout);
}

void scroll_away(void)
{
    for (int i = 0; i < terminal_lines(); i++)
        putchar('\n');
}

const char *bold(void)
{
    return terminal.colour ? "\033[1m" : "";
}

const char *faint(void)
{
    return terminal.colour ? "\033[2m" : "";
}

const char *plain(void)
{
    return terminal.colour ? "\033[0m" : "";
}

int text_width(const char *text)
{
    int width = 0;
    bool in_sequence = false;
    for (; *text; text++) {
        if (in_sequence || *text == '\033')
            in_sequence = *text != 'm';
        else
            width += (*text & 0xc0) != 0x80;
    }
    return width;
}

void flow_item(struct flow *flow, const char *gap, const char *pattern, ...)
{
    char item[1024];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(item, sizeof item, pattern, arguments);
    va_end(arguments);

    int width = text_width(item);
    if (flow->column > flow->indent &&
        flow->column + text_width(gap) + width > terminal_columns()) {
        flow_end(flow);
        flow->column = fprintf(terminal.out, "%*s", flow->indent, "");
    } else if (flow->column > 0) {
        flow->column += fprintf(terminal.out, "%s", gap);
    }
    fputs(item, terminal.out);
    flow->column += width;
}

void flow_words(struct flow *flow, const char *text)
{
    while (*(text += strspn(text, " "))) {
        int length = (int)strcspn(text, " ");
        flow_item(flow, " ", "%.*s", length, text);
        text += length;
    }
}

void flow_end(struct flow *flow)
{
    if (flow->column > 0)
        put_line("%s", "");
    flow->column = 0;
}

void put_line(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(terminal.out, pattern, arguments);
    va_end(arguments);
    fputc('\n', terminal.out);
    terminal.lines_written++;
}

void put_wrapped(const char *text)
{
    struct flow flow = {.indent = 2};
    flow_words(&flow, text);
    flow_end(&flow);
}

void put_cut_line(const char *text)
{
    char *line = formatted("%s", text);
    bool is_cut = text_width(line) > terminal_columns();
    int room = clamp(terminal_columns() - (is_cut ? 3 : 0), 0, terminal_columns());
    for (size_t length = strlen(line); text_width(line) > room;)
        line[--length] = '\0';
    put_line("%s%s%s", line, is_cut ? "..." : "", plain());
    free(line);
}

void start_capture(struct capture *capture)
{
    capture->outer = terminal.out;
    terminal.out = or_exit(open_memstream(&capture->text, &capture->length));
}

char *end_capture(struct capture *capture)
{
    fclose(terminal.out);
    terminal.out = capture->outer;
    return or_exit(capture->text);
}

int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

const char *last_lines(const char *text, int count)
{
    for (int extra = count_lines(text) - count; extra > 0; extra--)
        text = strchr(text, '\n') + 1;
    return text;
}

void show_progress(const char *what, int64_t done, int64_t total)
{
    if (!is_capable(STDERR_FILENO))
        return;
    if (done < total)
        fprintf(stderr, "\r%s: %d%%\033[K", what, (int)(100 * done / total));
    else
        fputs("\r\033[K", stderr);
}

void show_status(const char *text)
{
    if (is_capable(STDERR_FILENO))
        fprintf(stderr, "\r%s\033[K", text);
}

void pause_for(int milliseconds)
{
    fflush(stdout);
    struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    nanosleep(&time, NULL);
}
