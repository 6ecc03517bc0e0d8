#include "ai/likeness.h"

#include <string.h>

bool wgi_is_same_game(const wg_rules *one, const wg_rules *other)
{
    const char *specs[] = {wg_rules_spec(one), wg_rules_spec(other)};
    const size_t length = strcspn(specs[0], ":+");
    return length == strcspn(specs[1], ":+") && memcmp(specs[0], specs[1], length) == 0;
}

/* After the last, its name is NULL. */
static wg_plane plane_of(const wg_rules *rules, int32_t index)
{
    wg_plane plane = {.size = sizeof plane};
    return wg_rules_plane(rules, index, &plane, NULL) == WG_OK ? plane : (wg_plane){0};
}

const char *wgi_unlike_plane(const wg_rules *one, const wg_rules *other)
{
    for (int32_t index = 0;; index++) {
        const wg_plane a = plane_of(one, index);
        const wg_plane b = plane_of(other, index);
        if (a.name == NULL)
            return b.name;
        if (b.name == NULL || strcmp(a.name, b.name) != 0 || a.layers != b.layers ||
            a.rows != b.rows || a.columns != b.columns)
            return a.name;
    }
}
