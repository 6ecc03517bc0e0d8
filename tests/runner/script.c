/* Reading a file of cases into lines and blocks. */
#include "runner/runner.h"

script *read_script(const char *game, const char *path, const char *text)
{
    script *file = allocate(1, sizeof *file);
    file->game = formatted("%s", game);
    file->path = formatted("%s", path);
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        text += 3;

    for (int number = 1; *text; number++) {
        size_t length = strcspn(text, "\n");
        script_line line = {number, formatted("%.*s", (int)length, text), {NULL, 0}};
        text += length + (text[length] == '\n');
        line.words = split_words(line.text);
        if (line.words.count == 0) {
            free(line.text);
            free(line.words.at);
            continue;
        }
        file->lines = resize(file->lines, (size_t)file->line_count + 1, sizeof line);
        file->lines[file->line_count++] = line;
    }
    return file;
}

void free_script(script *file)
{
    for (int i = 0; i < file->line_count; i++) {
        free(file->lines[i].text);
        free(file->lines[i].words.at);
    }
    free(file->lines);
    free(file->game);
    free(file->path);
    free(file);
}

static bool opens_with(const script *file, int index, const char *keyword)
{
    return same_name(file->lines[index].words.at[0], keyword);
}

/* A game may have a scenario keyword "setup", but that would be followed by something. */
static bool opens_setup(const script *file, int index)
{
    return opens_with(file, index, "setup") && file->lines[index].words.count == 1;
}

bool next_case(text_case *current)
{
    const script *file = current->script;
    for (int first = current->body.end; first < file->line_count;) {
        int end = first + 1;
        while (end < file->line_count && !opens_with(file, end, "case") && !opens_setup(file, end))
            end++;
        if (!opens_setup(file, first)) {
            current->body = (block){first, end};
            return true;
        }
        current->setup = (block){first, end};
        first = end;
    }
    return false;
}
