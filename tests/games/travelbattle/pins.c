/*
 * Regression pins. These numbers were read from the library, so they prove nothing about the rules:
 * they show that a change, or a platform, leaves play as it was. Renew them only together with the
 * revision of the rules, or the version of the hash or of the action numbers.
 */
#include "support/test.h"

static const pinned_game pins[] = {
    {1815U, 616, 5159, 0xBB454585855262E0U},
    {18446744073709551615U, 630, 5264, 0x70F5B0CC9E58CEA9U},
};

/* These never change. */
static const pinned_game first_pins[] = {
    {0U, 564, 5002, 0xD0AAE86E61817575U},
    {1U, 525, 4195, 0x4298FD0C280BAD0EU},
    {1815U, 455, 3756, 0x668A7E09AD9D2349U},
    {18446744073709551615U, 628, 5254, 0xB278177E148EEAAEU},
};

TEST_EACH(a_seeded_game_is_as_it_was, COUNT_OF(pins))
{
    require_pinned_game("tests/games/travelbattle/pins.txt", &pins[_i]);
}

TEST_EACH(so_is_one_that_began_under_revision_1, COUNT_OF(first_pins))
{
    require_pinned_game_under("tests/games/travelbattle/pins.txt", 1, &first_pins[_i]);
}
