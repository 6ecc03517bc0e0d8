#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

/* A message may quote anything, and may be cut short in the middle of a character. */
static void make_printable(char *message)
{
    size_t left = strlen(message);
    while (left > 0) {
        size_t length = wgi_utf8_length(message, left);
        if (length == 0 || (unsigned char)*message < ' ') {
            *message = '?';
            length = 1;
        }
        message += length;
        left -= length;
    }
}

WGI_PRINTF(2, 0) static void append(wg_error *err, const char *format, va_list args)
{
    const size_t used = strlen(err->message);
    (void)vsnprintf(err->message + used, sizeof err->message - used, format, args);
    make_printable(err->message);
}

wg_status wgi_vfail(wg_error *err, wg_status status, const char *rule, const char *format,
                    va_list args)
{
    if (err != NULL) {
        memset(err, 0, sizeof *err);
        err->status = status;
        wgi_error_cite(err, rule);
        append(err, format, args);
    }
    return status;
}

wg_status wgi_fail(wg_error *err, wg_status status, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    wgi_vfail(err, status, NULL, format, args);
    va_end(args);
    return status;
}

wg_status wgi_forbid(wg_error *err, const char *rule, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    wgi_vfail(err, WG_ERROR_ILLEGAL, rule, format, args);
    va_end(args);
    return WG_ERROR_ILLEGAL;
}

wg_status wgi_out_of_memory(wg_error *err)
{
    return wgi_fail(err, WG_ERROR_MEMORY, "out of memory");
}

wg_status wgi_null_argument(wg_error *err, const char *function)
{
    return wgi_fail(err, WG_ERROR_ARGUMENT, "%s was given NULL", function);
}

void wgi_error_at(wg_error *err, int32_t line, int32_t column)
{
    if (err != NULL) {
        err->line = line;
        err->column = column;
    }
}

void wgi_error_cite(wg_error *err, const char *rule)
{
    /* Of a list of ids, the first is the one to cite. */
    if (err != NULL && rule != NULL)
        (void)snprintf(err->rule, sizeof err->rule, "%.*s", (int)strcspn(rule, " "), rule);
}

void wgi_error_append(wg_error *err, const char *format, ...)
{
    if (err == NULL)
        return;
    va_list args;
    va_start(args, format);
    append(err, format, args);
    va_end(args);
}

const char *wg_status_name(wg_status status)
{
    static const char names[][10] = {"ok",    "argument", "memory",  "spec",    "text", "version",
                                     "limit", "illegal",  "variant", "stopped", "stale"};
    return wgi_below(status, WGI_COUNT(names)) ? names[status] : "unknown";
}
