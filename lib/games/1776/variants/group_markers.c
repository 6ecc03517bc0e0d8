/* Group markers: the British see each concealed stack's class of size. */
#include <wargame/1776.h>

enum {
    CLASSES = 4
};

/* The fewest SP of each class, for each value. AR-E22: class B starts just above class A. */
static const int32_t floors[][CLASSES + 1] = {
    {0, 4, 9, 15, WG_AR_MAX_UNITS + 1},
    {0, 3, 8, 15, WG_AR_MAX_UNITS + 1},
    {0, 3, 9, 15, WG_AR_MAX_UNITS + 1},
};

/* AR-E21, amending AR-71. AR-E23: only SP count, and a moving force shows its own class. */
static wg_status sign(void *user, wg_context *context, const wg_ar_subject *stack,
                      wg_ar_sign *known)
{
    (void)user;
    static const char *const names[CLASSES] = {NULL, "A", "B", "C"};
    const int32_t *floor = floors[wg_values_on(context) / 2]; /* 1, 2 or 4, for rows 0, 1 and 2 */
    int32_t size = CLASSES - 1;
    while (stack->count < floor[size])
        size--;
    known->fewest = floor[size];
    known->most = floor[size + 1] - 1;
    known->name = names[size];
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks, .sign = sign};

const wg_variant wgi_ar_group_markers = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "group-markers",
    .summary = "Each concealed stack shows whether it is inverted or of class A, B or C.",
    .author = "Brandon Einhorn",
    .rules = "AR-E21 AR-E22 AR-E23",
    .values = "standard low-7 low-8",
    .needs = "inverted-counters",
    .hooks = &hooks,
};
