#include "draw/svg/picture.h"

#include <string.h>

/* A hex is 44 along a side and 76 across, which is regular to within one part in 300. */
const dr_geometry wgi_dr_geometries[DR_SHAPES] = {
    [DR_HEX_POINTY] =
        {.pitch = {38, 66},
         .size = {76, 88},
         .side_length = 44,
         .corners = {{0, 0}, {38, -22}, {38, 22}, {0, 44}, {0, 0}, {-38, 22}, {-38, -22}, {0, -44}},
         .bearings = {0, 30, 90, 150, 180, 210, 270, 330},
         .outline = "m0-44 38 22v44l-38 22-38-22v-44z"},
    [DR_HEX_FLAT] =
        {.pitch = {66, 38},
         .size = {88, 76},
         .side_length = 44,
         .corners = {{22, -38}, {44, 0}, {0, 0}, {22, 38}, {-22, 38}, {-44, 0}, {0, 0}, {-22, -38}},
         .bearings = {0, 60, 90, 120, 180, 240, 270, 300},
         .outline = "m44 0-22 38h-44l-22-38 22-38h44z"},
    [DR_SQUARE] =
        {.pitch = {72, 72},
         .size = {72, 72},
         .side_length = 72,
         .corners = {{36, -36}, {0, 0}, {36, 36}, {0, 0}, {-36, 36}, {0, 0}, {-36, -36}, {0, 0}},
         .bearings = {0, 45, 90, 135, 180, 225, 270, 315},
         .outline = "m-36-36h72v72h-72z"},
};

void wgi_dr_open_group(wgi_writer *out, dr_point at, int scale)
{
    wgi_writef(out, "<g transform='translate(%d %d)", at.x, at.y);
    if (scale != DR_WHOLE)
        wgi_writef(out, " scale(%d.%03d)", scale / DR_WHOLE, scale % DR_WHOLE);
    wgi_write(out, "'>");
}

void wgi_dr_close_group(wgi_writer *out)
{
    wgi_write(out, "</g>\n");
}

void wgi_dr_put_escaped(wgi_writer *out, const char *text)
{
    while (*text != '\0') {
        const size_t plain = strcspn(text, "<>&");
        wgi_write_bytes(out, text, plain);
        text += plain;
        if (*text != '\0')
            wgi_writef(out, "&#%d;", *text++);
    }
}

void wgi_dr_put_text(wgi_writer *out, dr_point at, const char *style, const char *text)
{
    wgi_writef(out, "<text x='%d' y='%d'%s%s>", at.x, at.y, *style != '\0' ? " " : "", style);
    wgi_dr_put_escaped(out, text);
    wgi_write(out, "</text>");
}
