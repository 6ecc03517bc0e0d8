/* A plug-in of two variants that change nothing but can be named. */
#include <wargame/variant.h>

static const wg_variant variants[] = {
    {.size = sizeof(wg_variant),
     .game = "battle-cry",
     .name = "drums",
     .summary = "Drums\033 beat."},
    {.size = sizeof(wg_variant),
     .game = "battle-cry",
     .name = "fifes",
     .summary = "Fifes play.",
     .values = "high low"},
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index < 2 ? &variants[index] : NULL;
}
