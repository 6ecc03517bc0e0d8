/* Mutations of whole words and lines. Those of bytes alone seldom get past the first checks. */
#include <ctype.h>

#include "fuzz/fuzz.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned int seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t max_size,
                                 unsigned int seed);

typedef struct span {
    const uint8_t *start;
    size_t length;
} span;

typedef struct editor {
    uint8_t *data;
    size_t size, max_size;
    wg_rng rng;
} editor;

static bool is_line_byte(uint8_t byte)
{
    return byte != '\n';
}

static bool is_word_byte(uint8_t byte)
{
    return !isspace(byte);
}

static bool is_digit_byte(uint8_t byte)
{
    return isdigit(byte);
}

/* The run of like bytes at or after a random place. */
static span random_run(span text, bool (*belongs)(uint8_t), wg_rng *rng)
{
    const uint8_t *limit = text.start + text.length;
    const uint8_t *start = text.start + wg_rng_below(rng, (int32_t)text.length + 1);
    while (start < limit && !belongs(*start))
        start++;
    const uint8_t *end = start;
    while (start > text.start && belongs(start[-1]))
        start--;
    while (end < limit && belongs(*end))
        end++;
    return (span){start, (size_t)(end - start)};
}

static span any(editor *edit, bool (*belongs)(uint8_t))
{
    return random_run((span){edit->data, edit->size}, belongs, &edit->rng);
}

/* Puts `prefix` and `with`, which may be part of the text, in place of `old`. */
static void replace(editor *edit, span old, const char *prefix, span with)
{
    char piece[512];
    const size_t length = (size_t)snprintf(piece, sizeof piece, "%s", prefix) + with.length;
    if (length > sizeof piece || edit->size - old.length + length > edit->max_size)
        return;
    memcpy(piece + length - with.length, with.start, with.length);
    uint8_t *at = edit->data + (old.start - edit->data);
    memmove(at + length, at + old.length, edit->size - (size_t)(at - edit->data) - old.length);
    memcpy(at, piece, length);
    edit->size += length - old.length;
}

static span after(span run)
{
    return (span){run.start + run.length, 0};
}

/* libFuzzer keeps its dictionary to itself, but now and then adds a word of it to a blank. */
static span dictionary_word(uint8_t *buffer, size_t capacity)
{
    for (int32_t attempt = 0; attempt < 64; attempt++) {
        buffer[0] = ' ';
        const size_t length = LLVMFuzzerMutate(buffer, 1, capacity);
        if (length > 2 && islower(buffer[1]) && buffer[1] != buffer[2])
            return (span){buffer + (buffer[0] == ' '), length - 1};
    }
    return (span){buffer, 0};
}

static void change_number(editor *edit)
{
    static const int64_t edges[] = {
        0,   1,   2,   3,   4,   6,   7,   -1,   15,   16,    31,    32,     63,    64,       99,
        100, 127, 128, 200, 255, 256, 999, 1000, 9999, 10000, 32767, -32768, 65535, INT32_MAX};
    const span old = any(edit, is_digit_byte);
    int64_t value = 0;
    for (size_t at = 0; at < old.length && at < 9; at++)
        value = value * 10 + (old.start[at] - '0');
    value = wg_rng_below(&edit->rng, 2) ? value + wg_rng_below(&edit->rng, 5) - 2
                                        : edges[wg_rng_below(&edit->rng, COUNT_OF(edges))];
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", (long long)value);
    replace(edit, old, digits, after(old));
}

static void mutate(editor *edit)
{
    uint8_t buffer[64];
    const span word = any(edit, is_word_byte);
    const span line = any(edit, is_line_byte);
    switch (wg_rng_below(&edit->rng, 12)) {
    case 0:
        replace(edit, line, "", after(line));
        break;
    case 1:
        replace(edit, after(line), "\n", any(edit, is_line_byte));
        break;
    case 2:
        replace(edit, word, "", after(word));
        break;
    case 3:
        replace(edit, word, "", any(edit, is_word_byte));
        break;
    case 4:
        replace(edit, after(line), " ", word);
        break;
    case 5:
        replace(edit, word, "", dictionary_word(buffer, sizeof buffer));
        break;
    case 6:
        replace(edit, after(line), " ", dictionary_word(buffer, sizeof buffer));
        break;
    case 7:
        edit->size = LLVMFuzzerMutate(edit->data, edit->size, edit->max_size);
        break;
    default:
        change_number(edit);
        break;
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned int seed)
{
    editor edit = {.data = data, .size = size, .max_size = max_size};
    wg_rng_seed(&edit.rng, seed);
    mutate(&edit);
    return edit.size;
}

/* Takes a line from another input, as a new line or in place of one. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t max_size,
                                 unsigned int seed)
{
    editor edit = {.data = out, .size = size < max_size ? size : max_size, .max_size = max_size};
    memcpy(out, data, edit.size);
    wg_rng_seed(&edit.rng, seed);
    const span line = any(&edit, is_line_byte);
    const span borrowed = random_run((span){other, other_size}, is_line_byte, &edit.rng);
    if (wg_rng_below(&edit.rng, 2))
        replace(&edit, line, "", borrowed);
    else
        replace(&edit, after(line), "\n", borrowed);
    return edit.size;
}
