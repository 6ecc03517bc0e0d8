#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define CHUNK_BYTES 8192

/* As max_align_t, which MSVC lacks. */
typedef union any_scalar {
    long double real;
    long long whole;
    void *pointer;
} any_scalar;

struct wgi_chunk {
    struct wgi_chunk *next;
    size_t used, capacity; /* in units */
    any_scalar units[];
};

static void *libc_allocate(void *user, size_t bytes)
{
    (void)user;
    return malloc(bytes);
}

static void libc_release(void *user, void *block)
{
    (void)user;
    free(block);
}

wg_allocator wgi_default_allocator(void)
{
    return (wg_allocator){sizeof(wg_allocator), NULL, libc_allocate, libc_release};
}

static bool is_too_large(size_t count, size_t size)
{
    return size != 0 && count > SIZE_MAX / 2 / size;
}

void *wgi_allocate(const wg_allocator *allocator, size_t count, size_t size)
{
    if (is_too_large(count, size))
        return NULL;
    const size_t bytes = count * size > 0 ? count * size : 1;
    void *block = allocator->allocate(allocator->user, bytes);
    return block != NULL ? memset(block, 0, bytes) : NULL;
}

void wgi_release(const wg_allocator *allocator, void *block)
{
    if (block != NULL)
        allocator->release(allocator->user, block);
}

void *wgi_arena_take(wgi_arena *arena, size_t count, size_t size)
{
    if (is_too_large(count, size))
        return NULL;
    const size_t unit = sizeof(any_scalar);
    const size_t units = (count * size + unit - 1) / unit;

    struct wgi_chunk *chunk = arena->chunks;
    if (chunk == NULL || chunk->capacity - chunk->used < units) {
        const size_t capacity = units > CHUNK_BYTES / unit ? units : CHUNK_BYTES / unit;
        chunk = wgi_allocate(&arena->allocator, 1, sizeof *chunk + capacity * unit);
        if (chunk == NULL)
            return NULL;
        chunk->capacity = capacity;
        chunk->next = arena->chunks;
        arena->chunks = chunk;
    }
    chunk->used += units;
    return chunk->units + chunk->used - units;
}

void *wgi_arena_copy(wgi_arena *arena, const void *bytes, size_t length)
{
    void *copy = wgi_arena_take(arena, length + 1, 1);
    return copy != NULL ? memcpy(copy, bytes, length) : NULL;
}

void wgi_arena_free(wgi_arena *arena)
{
    /* The arena may itself live in one of its chunks. */
    const wg_allocator allocator = arena->allocator;
    struct wgi_chunk *chunk = arena->chunks;
    arena->chunks = NULL;
    while (chunk != NULL) {
        struct wgi_chunk *next = chunk->next;
        wgi_release(&allocator, chunk);
        chunk = next;
    }
}

bool wgi_copy_sized(void *ours, size_t our_size, const void *theirs)
{
    uint32_t their_size;
    memcpy(&their_size, theirs, sizeof their_size);
    memset(ours, 0, our_size);
    memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
    for (size_t at = our_size; at < their_size; at++)
        if (((const unsigned char *)theirs)[at] != 0)
            return false;
    return true;
}
