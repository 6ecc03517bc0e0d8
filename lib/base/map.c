#include "base/map.h"

typedef struct wgi_map_entry {
    uint64_t key;
    void *value; /* NULL in an empty entry */
} entry;

static entry *entry_for(const wgi_map *map, uint64_t key)
{
    for (size_t at = (size_t)key;; at++) {
        entry *found = &map->entries[at & (map->capacity - 1)];
        if (found->value == NULL || found->key == key)
            return found;
    }
}

static bool grow(wgi_map *map)
{
    wgi_map larger = *map;
    larger.capacity = map->capacity > 0 ? 4 * map->capacity : 256;
    larger.entries = wgi_arena_take(map->arena, larger.capacity, sizeof(entry));
    if (larger.entries == NULL)
        return false;
    for (size_t at = 0; at < map->capacity; at++)
        if (map->entries[at].value != NULL)
            *entry_for(&larger, map->entries[at].key) = map->entries[at];
    *map = larger;
    return true;
}

void *wgi_map_get(const wgi_map *map, uint64_t key)
{
    return map->capacity > 0 ? entry_for(map, key)->value : NULL;
}

void *wgi_map_take(wgi_map *map, uint64_t key, size_t size)
{
    if (2 * map->count >= map->capacity && !grow(map))
        return NULL;
    entry *found = entry_for(map, key);
    if (found->value == NULL) {
        *found = (entry){key, wgi_arena_take(map->arena, 1, size)};
        map->count++;
    }
    return found->value;
}
