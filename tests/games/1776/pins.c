/*
 * Regression pins. These numbers were read from the library, so they prove nothing about the rules:
 * they show that a change, or a platform, leaves play as it was. Renew them only together with the
 * revision of the rules, or the version of the hash or of the action numbers.
 */
#include "support/test.h"

static const pinned_game pins[] = {
    {0U, 2989, 17206, 0x3B81EDF3A062681BU},
    {1U, 3264, 17897, 0x2CCA7C316DB7511CU},
    {1815U, 2432, 13432, 0x901BD49608A40DB0U},
    {18446744073709551615U, 2277, 12522, 0xAF54D2A24FF3309AU},
};

TEST_EACH(a_seeded_game_is_as_it_was, COUNT_OF(pins))
{
    require_pinned_game("tests/games/1776/pins.txt", &pins[_i]);
}
