/* The caller's allocator, and arenas that free many blocks at once. */
#ifndef WGI_MEMORY_H
#define WGI_MEMORY_H

#include <wargame.h>

#include "base/compiler.h"

wg_allocator wgi_default_allocator(void);

/* Zeroed memory, or NULL. */
void *wgi_allocate(const wg_allocator *allocator, size_t count, size_t size);
void wgi_release(const wg_allocator *allocator, void *block);

typedef struct wgi_arena {
    wg_allocator allocator;
    struct wgi_chunk *chunks;
} wgi_arena;

/* Zeroed memory that lasts until the arena is freed, or NULL. A count of 0 is no failure. */
void *wgi_arena_take(wgi_arena *arena, size_t count, size_t size);
void *wgi_arena_copy(wgi_arena *arena, const void *bytes, size_t length); /* adds a NUL */
void wgi_arena_free(wgi_arena *arena);

/*
 * Copies a caller's struct that starts with its uint32_t size. Members that the caller's release
 * lacked read as zero. Returns false if it sets members that this release does not know.
 */
bool wgi_copy_sized(void *ours, size_t our_size, const void *theirs);

#endif
