/* A map from well-mixed 64-bit hashes to pointers, which grows in an arena. */
#ifndef WGI_MAP_H
#define WGI_MAP_H

#include "base/memory.h"

/* Start it as `{.arena = arena}`. */
typedef struct wgi_map {
    wgi_arena *arena;
    struct wgi_map_entry *entries;
    size_t count, capacity;
} wgi_map;

/* NULL if the key has no value. */
void *wgi_map_get(const wgi_map *map, uint64_t key);

/* Gives the key's value, which is `size` zeroed bytes if it had none. NULL if memory ran out. */
void *wgi_map_take(wgi_map *map, uint64_t key, size_t size);

#endif
