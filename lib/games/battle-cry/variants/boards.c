/* Two or three boards joined into one battlefield. */
#include <stdio.h>
#include <wargame/battle-cry.h>

enum {
    ONE = 1,
    TWO = 2,
    THREE = 4
}; /* values */

/* BC-M41, BC-M42: long edge to long edge, sharing a row. BC-M44: each set brings its pieces. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    const int boards = wg_values_on(context) == THREE ? 3 : wg_values_on(context) == TWO ? 2 : 1;
    char line[64];
    (void)snprintf(line, sizeof line, "amend board columns 13 rows %d sections 7 17 sets %d",
                   8 * boards + 1, boards);
    if (boards > 1)
        wg_define(context, line);
    return WG_OK;
}

const wg_variant wgi_bc_boards = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "boards",
    .summary = "Join two or three boards, for a scenario drawn on them.",
    .author = "Walt Mulder",
    .rules = "BC-M41 BC-M42 BC-M44",
    .values = "1 2 3",
    .configure = configure,
};
