/*
 * The errata of the first edition, each a switch that is on by default. They need no code: the
 * tables and the map make their corrections in lines that start "with w-e1" or "without w-e1".
 */
#include <wargame/1815.h>

#define ERRATUM(number, text)                                                                      \
    {                                                                                              \
        .size = sizeof(wg_variant), .game = "1815", .name = "w-e" #number, .summary = (text),      \
        .author = "GDW, as collected by Andrew Webber", .rules = "W-E" #number,                    \
        .flags = WG_VARIANT_DEFAULT                                                                \
    }

const wg_variant wgi_w15_errata[] = {
    ERRATUM(1, "Units may retreat across brooks."),
    ERRATUM(2, "Foot artillery that a pure bombardment drives back is not lost."),
    ERRATUM(3, "Bombarding artillery ignores every adverse result."),
    ERRATUM(4, "Woods and towns block a bombardment."),
    ERRATUM(5, "Sight along a hexside is blocked only if both hexes block it."),
    ERRATUM(6, "High ground can block a bombardment."),
    ERRATUM(7, "Partial high ground is not non-high ground."),
    ERRATUM(8, "A charge needs odds of 1:2, not 1:3."),
    ERRATUM(9, "There is no bombardment at night."),
    ERRATUM(10, "Zones of control never block supply."),
    ERRATUM(11, "Enemy units always block supply. This only explains, and changes nothing."),
    ERRATUM(12, "Hex 1527 is partial high ground, not full."),
    ERRATUM(13, "There is a bridge between hexes 3713 and 3813."),
    ERRATUM(14, "Defenders in several hexes all have the best terrain of any."),
    ERRATUM(15, "A brook that runs through a town has no effect."),
};
