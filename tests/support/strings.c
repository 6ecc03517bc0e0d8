/* Strings and files for tests. */
#include "support/test.h"

#include <ctype.h>
#include <glob.h>
#include <stdarg.h>

void *allocate(size_t count, size_t size)
{
    void *block = calloc(count ? count : 1, size);
    if (!block)
        abort();
    return block;
}

void *resize(void *block, size_t count, size_t size)
{
    void *resized = realloc(block, (count ? count : 1) * size);
    if (!resized)
        abort();
    return resized;
}

static char *extended(char *text, const char *pattern, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t used = text ? strlen(text) : 0;
    size_t added = (size_t)vsnprintf(NULL, 0, pattern, again);
    va_end(again);

    text = resize(text, used + added + 1, 1);
    (void)vsnprintf(text + used, added + 1, pattern, arguments);
    return text;
}

char *formatted(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *text = extended(NULL, pattern, arguments);
    va_end(arguments);
    return text;
}

void append(char **text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    *text = extended(*text, pattern, arguments);
    va_end(arguments);
}

char *replaced(const char *text, const char *old, const char *with)
{
    const char *at = strstr(text, old);
    REQUIRE(at, "the text has no \"%s\" to replace", old);
    return formatted("%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
}

char *read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;

    char *text = formatted("%s", "");
    char chunk[4096];
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;)
        append(&text, "%.*s", (int)size, chunk);
    (void)fclose(file);
    return text;
}

json_t *files_matching(const char *pattern)
{
    json_t *paths = json_array();
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0)
        return paths;
    for (size_t i = 0; i < found.gl_pathc; i++)
        json_array_append_new(paths, json_string(found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

static int folded(char letter)
{
    return letter == ' ' ? '-' : tolower((unsigned char)letter);
}

bool same_name(const char *a, const char *b)
{
    for (; *a && folded(*a) == folded(*b); a++)
        b++;
    return !*a && !*b;
}
