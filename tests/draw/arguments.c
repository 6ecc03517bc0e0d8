/* Bad arguments to <wargame/draw.h>. */
#include "support/arguments.h"

#include "draw/drawing.h"

TEST(drawing_with_bad_arguments)
{
    const wg_drawing *const faults[] = {&(wg_drawing){.size = 4},     DRAWING(.form = 3),
                                        DRAWING(.flags = 16),         DRAWING(.width = -1),
                                        TEXT(.height = INT32_MAX),    TEXT(.cell = "Atlantis"),
                                        DRAWING(.form = WG_DRAW_CELL)};
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    wg_error *err = &(wg_error){0};
    char buf[8];
    for (int at = 0; at < COUNT_OF(faults); at++) {
        NO_TEXT(wg_state_draw(state, 0, faults[at], buf, sizeof buf, err));
        BAD_ARGUMENT(err->status);
    }
    NO_TEXT(wg_state_draw(NULL, 0, NULL, buf, sizeof buf, NULL));
    NO_TEXT(wg_state_draw(state, 4, NULL, buf, sizeof buf, err));
    BAD_ARGUMENT(err->status);
    NO_TEXT(wg_view_draw(NULL, 2, NULL, buf, sizeof buf, err));
    BAD_ARGUMENT(err->status);

    NO_TEXT(wg_state_text(NULL, 0, buf, sizeof buf, NULL));
    NO_TEXT(wg_state_text(state, -1, buf, sizeof buf, err));
    BAD_ARGUMENT(err->status);

    ck_assert_uint_gt(wg_state_text(state, 0, buf, 7, err), 7);
    ck_assert_str_eq(buf, "battle");
    ck_assert_uint_gt(wg_state_draw(state, 0, NULL, buf, 5, err), 5);
    ck_assert_str_eq(buf, "<svg");
    wg_state_free(state);
    wg_rules_free(rules);
}
