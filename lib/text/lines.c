#include "text/lines.h"

#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "text/encoding.h"

/* A place in the line that is being split. */
typedef struct scanner {
    const char *at;
    int32_t line, column;
    wg_error *err;
} scanner;

static wg_status fail_here(const scanner *scan, wg_status status, const char *message)
{
    wgi_fail(scan->err, status, "%s", message);
    wgi_error_at(scan->err, scan->line, scan->column);
    return status;
}

static char next_byte(scanner *scan)
{
    const bool continues_character = (scan->at[1] & 0xc0) == 0x80;
    scan->column += !continues_character;
    return *scan->at++;
}

/*
 * The bytes of the blank at `text`, or 0. Text pasted from a web page has no-break and zero-width
 * spaces, and files that were joined have byte order marks.
 */
static size_t blank_length(const char *text)
{
    if ((unsigned char)text[0] < 0x80)
        return wgi_is_blank(text[0]);
    if (strncmp(text, "\xc2\xa0", 2) == 0)
        return 2;
    return strncmp(text, "\xe2\x80\x8b", 3) == 0 || strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool wgi_is_bare_word(const char *text)
{
    const char *end = text;
    while (*end != '\0' && blank_length(end) == 0)
        end++;
    return end > text && *end == '\0' && *text != '#' && *text != '"';
}

static void skip_blanks(scanner *scan)
{
    for (; blank_length(scan->at) > 0; scan->column++)
        scan->at += blank_length(scan->at);
}

static wg_status check_characters(scanner scan, size_t length)
{
    if (length > WGI_MAX_LINE_BYTES)
        return fail_here(&scan, WG_ERROR_LIMIT, "the line is longer than 4096 bytes");
    for (size_t at = 0; at < length; scan.column++) {
        const size_t bytes = wgi_utf8_length(scan.at + at, length - at);
        if (bytes == 0)
            return fail_here(
                &scan, WG_ERROR_TEXT,
                "this is not UTF-8, but perhaps Windows-1252 or Latin-1; save the file as UTF-8");
        if ((unsigned char)scan.at[at] < ' ' && scan.at[at] != '\t')
            return fail_here(&scan, WG_ERROR_TEXT,
                             scan.at[at] == '\x1b'
                                 ? "an escape, the control character of a terminal's colours"
                                 : "a control character; is this a text file?");
        at += bytes;
    }
    return WG_OK;
}

/* Copies one word to `typed`, without its quotes. Returns its end, or NULL for an open quote. */
static char *scan_word(scanner *scan, char *typed)
{
    if (*scan->at != '"') {
        while (*scan->at != '\0' && blank_length(scan->at) == 0)
            *typed++ = next_byte(scan);
        return typed;
    }
    next_byte(scan);
    while (*scan->at != '"') {
        if (*scan->at == '\0')
            return NULL;
        if (scan->at[0] == '\\' && (scan->at[1] == '"' || scan->at[1] == '\\'))
            next_byte(scan);
        *typed++ = next_byte(scan);
    }
    next_byte(scan);
    return typed;
}

static int32_t count_words(scanner scan)
{
    char scratch[WGI_MAX_LINE_BYTES + 1];
    int32_t count = 0;
    for (skip_blanks(&scan); *scan.at != '\0' && *scan.at != '#'; skip_blanks(&scan)) {
        (void)scan_word(&scan, scratch);
        count++;
    }
    return count;
}

/* One block holds a line's words, their text as typed, and their text in lower case. */
static size_t block_size(size_t length, size_t words)
{
    return words * sizeof(wgi_word) + 2 * (length + words);
}

/* `words` is a block for the line, whose words have been counted. */
static wg_status split_line(scanner scan, size_t length, wgi_word *words, wgi_line *line)
{
    const size_t text_bytes = length + (size_t)line->count;
    line->words = words;
    char *typed = (char *)(words + line->count);
    for (int32_t at = 0; at < line->count; at++) {
        skip_blanks(&scan);
        const scanner start = scan;
        char *end = scan_word(&scan, typed);
        if (end == NULL)
            return fail_here(&start, WG_ERROR_TEXT, "this quotation mark is never closed");
        *end = '\0';
        words[at] = (wgi_word){typed + text_bytes, typed, start.column};
        for (; typed <= end; typed++)
            typed[text_bytes] = wgi_lower(*typed);
    }
    return WG_OK;
}

static size_t line_length(const char *bytes, size_t left)
{
    size_t length = 0;
    while (length < left && bytes[length] != '\n' && bytes[length] != '\r')
        length++;
    return length;
}

/* Where the line after the one at `at` starts. A line ends with LF, CR LF or CR. */
static size_t next_line(const char *bytes, size_t at, size_t length)
{
    at += line_length(bytes + at, length - at);
    return at + (at + 1 < length && bytes[at] == '\r' && bytes[at + 1] == '\n' ? 2 : 1);
}

/* Decodes a text and counts its lines, if it is within the limits of a file. */
static wg_status open_text(wgi_arena *arena, wgi_bytes *text, int32_t *count, wg_error *err)
{
    const scanner top = {text->at, 1, 1, err};
    if (text->length > WGI_MAX_TEXT_BYTES)
        return fail_here(&top, WG_ERROR_LIMIT, "the text is larger than 64 MiB");
    const wg_status status = wgi_decode(arena, text, err);
    *count = 0;
    for (size_t at = 0; status == WG_OK && at < text->length;
         at = next_line(text->at, at, text->length))
        if (++*count > WGI_MAX_LINES)
            return fail_here(&top, WG_ERROR_LIMIT, "the text has more than 3,000,000 lines");
    return status;
}

wg_status wgi_split_text(wgi_arena *arena, const char *bytes, size_t length, wgi_text *out,
                         wg_error *err)
{
    wgi_bytes text = {bytes, length};
    int32_t count = 0;
    wg_status status = open_text(arena, &text, &count, err);
    if (status != WG_OK)
        return status;
    char *copy = wgi_arena_copy(arena, text.at, text.length);
    wgi_line *lines = wgi_arena_take(arena, (size_t)count, sizeof *lines);
    if (copy == NULL || lines == NULL)
        return wgi_out_of_memory(err);

    wgi_line *line = lines;
    for (size_t at = 0; at < text.length; at = next_line(text.at, at, text.length), line++) {
        const size_t line_bytes = line_length(text.at + at, text.length - at);
        copy[at + line_bytes] = '\0';
        const scanner scan = {copy + at, (int32_t)(line - lines) + 1, 1, err};
        status = check_characters(scan, line_bytes);
        if (status != WG_OK)
            return status;
        *line = (wgi_line){.raw = scan.at, .number = scan.line, .count = count_words(scan)};
        if (line->count == 0)
            continue;
        wgi_word *words = wgi_arena_take(arena, 1, block_size(line_bytes, (size_t)line->count));
        status = words != NULL ? split_line(scan, line_bytes, words, line) : wgi_out_of_memory(err);
        if (status != WG_OK)
            return status;
    }
    *out = (wgi_text){lines, count};
    return WG_OK;
}

static wg_status visit_each(wgi_bytes text, wgi_word *block, wgi_line_visitor *visit, void *user,
                            wg_error *err)
{
    char raw[WGI_MAX_LINE_BYTES + 1];
    wg_status status = WG_OK;
    int32_t number = 1;
    for (size_t at = 0; status == WG_OK && at < text.length;
         at = next_line(text.at, at, text.length), number++) {
        const size_t length = line_length(text.at + at, text.length - at);
        status = check_characters((scanner){text.at + at, number, 1, err}, length);
        if (status != WG_OK)
            return status;
        memcpy(raw, text.at + at, length);
        raw[length] = '\0';
        const scanner scan = {raw, number, 1, err};
        wgi_line line = {.raw = raw, .number = number, .count = count_words(scan)};
        status = split_line(scan, length, block, &line);
        if (status == WG_OK)
            status = visit(user, &line, err);
    }
    return status;
}

wg_status wgi_visit_lines(const wg_allocator *allocator, const char *bytes, size_t length,
                          wgi_line_visitor *visit, void *user, wg_error *err)
{
    wgi_arena scratch = {.allocator = *allocator};
    wgi_word *block =
        wgi_arena_take(&scratch, 1, block_size(WGI_MAX_LINE_BYTES, WGI_MAX_LINE_BYTES / 2 + 1));
    wgi_bytes text = {bytes, length};
    int32_t count;
    wg_status status =
        block != NULL ? open_text(&scratch, &text, &count, err) : wgi_out_of_memory(err);
    if (status == WG_OK)
        status = visit_each(text, block, visit, user, err);
    wgi_arena_free(&scratch);
    return status;
}

int32_t wgi_last_line_number(wgi_text text)
{
    return text.count > 0 ? text.lines[text.count - 1].number : 1;
}

bool wgi_line_is(const wgi_line *line, const char *keyword)
{
    return line->count > 0 && strcmp(line->words[0].text, keyword) == 0;
}

const wgi_line *wgi_find_line(wgi_text text, const char *keyword)
{
    WGI_EACH_LINE (line, text)
        if (wgi_line_is(line, keyword))
            return line;
    return NULL;
}

void wgi_strike_line(wgi_text text, const wgi_line *line)
{
    text.lines[line - text.lines].count = 0;
}

uint64_t wgi_text_digest(wgi_text text)
{
    uint64_t hash = 0;
    WGI_EACH_LINE (line, text) {
        for (int32_t at = 0; at < line->count; at++) {
            const char *word = line->words[at].text;
            hash = wgi_hash_bytes(wgi_hash(hash, (uint64_t)at), word, strlen(word));
        }
    }
    return hash;
}
