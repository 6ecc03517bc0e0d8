/* Which way several boards are joined. */
#include <stdio.h>
#include <wargame/battle-cry.h>

enum {
    DEEP = 1,
    WIDE = 2
}; /* values */
enum {
    TWO = 2,
    THREE = 4
}; /* values of "boards" */

/* BC-M43: short edge to short edge, still in three sections. Deep is what "boards" does alone. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    const int32_t value = wg_variant_is_on(context, "boards");
    const int boards = value == THREE ? 3 : value == TWO ? 2 : 1;
    char line[64];
    (void)snprintf(line, sizeof line, "amend board columns %d rows 9 sections %d %d", 13 * boards,
                   8 * boards - 1, 18 * boards - 1);
    if (boards > 1 && wg_values_on(context) == WIDE)
        wg_define(context, line);
    return WG_OK;
}

const wg_variant wgi_bc_board_join = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "board-join",
    .summary = "Join several boards along their long edges (deep) or their short ones (wide).",
    .author = "Walt Mulder",
    .rules = "BC-M42 BC-M43",
    .values = "deep wide",
    .priority = 1, /* after "boards", whose line it amends */
    .configure = configure,
};
