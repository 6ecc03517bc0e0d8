/*
 * Regression pins. These numbers were read from the library, so they prove nothing about the rules:
 * they show that a change, or a platform, leaves play as it was. Renew them only together with the
 * revision of the rules, or the version of the hash or of the action numbers.
 */
#include "support/test.h"

static const pinned_game pins[] = {
    {0U, 947, 5551, 0x7FF9518EE9E2115EU},
    {1U, 966, 5825, 0xE82F72DB00103F3AU},
    {1815U, 789, 4640, 0x49C1CFB044801B26U},
    {18446744073709551615U, 949, 5711, 0xBE3563043EF1CA08U},
};

TEST_EACH(a_seeded_game_is_as_it_was, COUNT_OF(pins))
{
    require_pinned_game("tests/games/1815/pins.txt", &pins[_i]);
}
