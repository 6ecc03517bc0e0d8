/*
 * Regression pins. These numbers were read from the library, so they prove nothing about the rules:
 * they show that a change, or a platform, leaves play as it was. Renew them only together with the
 * revision of the rules, or the version of the hash or of the action numbers.
 */
#include "support/test.h"

static const pinned_game pins[] = {
    {0U, 1081, 5158, 0x9E365C24E0E8569AU},
    {1U, 1568, 7426, 0x6468E55D1995CBEAU},
    {1863U, 1196, 5948, 0x631A13B28FC02DF7U},
    {18446744073709551615U, 620, 3287, 0xA40114B0E3417FA3U},
};

TEST_EACH(a_seeded_game_is_as_it_was, COUNT_OF(pins))
{
    require_pinned_game("tests/games/battle-cry/pins.txt", &pins[_i]);
}
