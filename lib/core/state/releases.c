#include "core/state/releases.h"

#include "base/atomic.h"
#include "base/memory.h"

struct wgi_releases {
    wgi_atomic holders;
    wgi_releases *earlier;
    wg_allocator allocator;
    void (*release)(void *user);
    void *user;
};

bool wgi_releases_add(wgi_releases **list, const wg_allocator *allocator, const wg_variant *variant)
{
    wg_variant known;
    (void)wgi_copy_sized(&known, sizeof known, variant);
    if (known.release == NULL)
        return true;
    wgi_releases *node = wgi_allocate(allocator, 1, sizeof *node);
    if (node == NULL)
        return false;
    wgi_atomic_set(&node->holders, 1);
    node->earlier = *list;
    node->allocator = *allocator;
    node->release = known.release;
    node->user = known.user;
    *list = node;
    return true;
}

wgi_releases *wgi_releases_hold(wgi_releases *list)
{
    if (list != NULL)
        wgi_atomic_add(&list->holders, 1);
    return list;
}

void wgi_releases_drop(wgi_releases *list)
{
    while (list != NULL && wgi_atomic_add(&list->holders, -1) == 1) {
        wgi_releases *earlier = list->earlier;
        const wg_allocator allocator = list->allocator;
        list->release(list->user);
        wgi_release(&allocator, list);
        list = earlier;
    }
}
