/* Splitting a line of a case into words, and taking them one by one. */
#include "runner/runner.h"

words split_words(const char *text)
{
    /* One block holds the pointers and then the letters. No word is shorter than one letter. */
    size_t most = strlen(text) + 1;
    words list = {allocate(most, sizeof(char *) + 2), 0};
    char *out = (char *)(list.at + most);

    for (text += strspn(text, " \t\r"); *text && *text != '#'; text += strspn(text, " \t\r")) {
        bool quoted = *text == '"';
        text += quoted;
        size_t length = quoted ? strcspn(text, "\"") : *text == ';' ? 1 : strcspn(text, " \t\r;");
        list.at[list.count++] = memcpy(out, text, length);
        out += length + 1;
        text += length + (quoted && text[length]);
    }
    return list;
}

const char *take_word(words *from)
{
    if (from->count == 0)
        return "";
    from->count--;
    return *from->at++;
}

bool take_if(words *from, const char *word)
{
    if (from->count == 0 || !same_name(from->at[0], word))
        return false;
    take_word(from);
    return true;
}

bool is_number(const char *word, long *number)
{
    char *end;
    *number = strtol(word, &end, 10);
    return *word && !*end;
}

bool take_number(words *from, long *number)
{
    if (from->count == 0 || !is_number(from->at[0], number))
        return false;
    take_word(from);
    return true;
}

words take_until(words *from, const char *separator)
{
    words taken = {from->at, 0};
    for (; from->count > 0 && !take_if(from, separator); taken.count++)
        take_word(from);
    return taken;
}

char *joined(words list)
{
    char *text = formatted("%s", "");
    for (int i = 0; i < list.count; i++)
        append(&text, "%s%s", i ? " " : "", list.at[i]);
    return text;
}
