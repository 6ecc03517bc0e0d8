#include "common/support.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *or_exit(void *memory)
{
    if (!memory) {
        fputs("wargame: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return or_exit(calloc(count ? count : 1, size));
}

PRINTF(2, 0) static char *append_va_list(char *text, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t used = text ? strlen(text) : 0;
    size_t more = (size_t)vsnprintf(NULL, 0, pattern, again) + 1;
    va_end(again);
    text = or_exit(realloc(text, used + more));
    vsnprintf(text + used, more, pattern, arguments);
    return text;
}

char *formatted(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = append_va_list(NULL, pattern, arguments);
    va_end(arguments);
    return text;
}

void append(char **text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    *text = append_va_list(*text, pattern, arguments);
    va_end(arguments);
}

bool parse_number(const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && errno == 0;
}

size_t control_length(const char *text)
{
    const unsigned char *byte = (const unsigned char *)text;
    if ((byte[0] > 0 && byte[0] < 0x20) || byte[0] == 0x7f)
        return 1;
    if (byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] <= 0x9f)
        return 2;
    /* U+FFFE and U+FFFF, which XML forbids. */
    return byte[0] == 0xef && byte[1] == 0xbf && byte[2] >= 0xbe ? 3 : 0;
}

void sanitize(char *text)
{
    char *out = text;
    while (*text) {
        size_t length = control_length(text);
        *out++ = (char)(length ? '?' : *text);
        text += length ? length : 1;
    }
    *out = '\0';
}

int clamp(int value, int least, int most)
{
    if (value > most)
        value = most;
    return value < least ? least : value;
}

const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

int failure_count;

static bool print_error(char *line)
{
    failure_count++;
    sanitize(line);
    fflush(stdout);
    fprintf(stderr, "%s\n", line);
    free(line);
    return false;
}

bool fail(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *line = append_va_list(formatted("wargame: "), pattern, arguments);
    va_end(arguments);
    return print_error(line);
}

bool fail_in(const char *file, const wg_error *err)
{
    char *line = formatted("%s:", file ? file : "wargame");
    if (file && err->line > 0)
        append(&line, "%d:%d:", err->line, err->column > 0 ? err->column : 1);
    append(&line, " %s%s", err->status == WG_OK ? "warning: " : "", err->message);
    if (err->rule[0])
        append(&line, " [%s]", err->rule);
    return print_error(line);
}
