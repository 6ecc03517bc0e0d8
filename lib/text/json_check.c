/* Checking JSON that comes from a file. Each function gives the end of what it checks, or NULL. */
#include <string.h>

#include "text/json_read.h"

#define DEEPEST 8

static const char *after_string(const char *at)
{
    if (*at != '"')
        return NULL;
    for (at++; *at != '"'; at++) {
        if ((unsigned char)*at < ' ' || *at == '<')
            return NULL;
        if (*at != '\\')
            continue;
        at++;
        if (*at == 'u' ? strspn(at + 1, "0123456789abcdef") < 4 : *at != '"' && *at != '\\')
            return NULL;
    }
    return at + 1;
}

static const char *after_word(const char *at)
{
    static const char *const words[] = {"null", "true", "false", "0"};
    for (int32_t word = 0; word < WGI_COUNT(words); word++)
        if (strncmp(at, words[word], strlen(words[word])) == 0)
            return at + strlen(words[word]);
    at += *at == '-';
    const size_t digits = strspn(at, "0123456789");
    return digits > 0 && digits <= 18 && *at != '0' ? at + digits : NULL;
}

static const char *after_key(const char *at)
{
    at = after_string(at);
    return at != NULL && *at == ':' ? at + 1 : NULL;
}

bool wgi_json_is_sound(const char *text)
{
    char closers[DEEPEST];
    int32_t depth = 0;
    for (const char *at = text;; at++) {
        if (depth > 0 && closers[depth - 1] == '}' && (at = after_key(at)) == NULL)
            return false;
        if (*at == '{' || *at == '[') {
            if (depth == DEEPEST)
                return false;
            closers[depth++] = *at == '{' ? '}' : ']';
            if (at[1] != closers[depth - 1])
                continue;
            at++;
        } else if ((at = *at == '"' ? after_string(at) : after_word(at)) == NULL) {
            return false;
        }
        for (; depth > 0 && *at == closers[depth - 1]; at++)
            depth--;
        if (depth == 0 || *at != ',')
            return depth == 0 && *at == '\0';
    }
}
