#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void die(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("trainer: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    exit(1);
}

void require(wg_status status, const wg_error *err)
{
    if (status != WG_OK)
        die("%s", err->message);
}

void *reserve(void *items, size_t *room, size_t count, size_t size)
{
    if (count <= *room)
        return items;
    *room = 2 * count;
    void *larger = realloc(items, *room * size);
    if (larger == NULL)
        die("out of memory");
    return larger;
}

/* Aligned for the widest vectors. */
void *zeroed(size_t count, size_t size)
{
    const size_t bytes = (count * size / 64 + 1) * 64;
    void *items = aligned_alloc(64, bytes);
    if (items == NULL)
        die("out of memory");
    return memset(items, 0, bytes);
}

double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}
