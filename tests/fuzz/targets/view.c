/* The JSON of a view, to be drawn. */
#include <wargame/draw.h>

#include "fuzz/fuzz.h"

static void try_drawing(const uint8_t *data, size_t size, wg_drawing how)
{
    static char picture[1 << 20];
    wg_error err;
    how.size = sizeof how;
    const size_t length =
        wg_view_draw((const char *)data, size, &how, picture, sizeof picture, &err);
    if (length == 0) {
        require_explained(err.status, &err, false);
        return;
    }
    REQUIRE(length >= sizeof picture || strlen(picture) == length, "the length is wrong");
    for (const char *at = picture; *at != '\0'; at++)
        REQUIRE((unsigned char)*at >= ' ' || *at == '\n', "a control character got through");
    REQUIRE(how.form != WG_DRAW_SVG || strstr(picture, "<script") == NULL, "markup got through");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_drawing(data, size, (wg_drawing){.width = (int32_t)(size % 3) * 400});
    try_drawing(data, size,
                (wg_drawing){.form = WG_DRAW_TEXT,
                             .flags = (int32_t)size & (WG_DRAW_UNICODE | WG_DRAW_BRIEF),
                             .width = (int32_t)(size % 90),
                             .height = (int32_t)(size % 23)});
    try_drawing(data, size, (wg_drawing){.form = WG_DRAW_CELL, .cell = "1,1"});
    return 0;
}
