#include "board/hexline.h"

/* Corner n lies between side n - 1 and side n, going clockwise from the top. */
static const wgi_point corners[6] = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}};
static const wgi_point sides[6] = {{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}};

/* Whether the line meets hex (x, y). A hexside is reported once, from the hex on one given side. */
static bool meets(int32_t dx, int32_t dy, int32_t x, int32_t y, wgi_crossing *crossing)
{
    const int32_t along = wgi_hex_dot(x, y, dx, dy);
    if (along <= 0 || along >= wgi_hex_dot(dx, dy, dx, dy))
        return false;

    int32_t offside[6];
    bool left = false;
    bool right = false;
    for (int32_t n = 0; n < 6; n++) {
        offside[n] = (x + corners[n].x) * 3 * dy - (3 * y + corners[n].y) * dx;
        left |= offside[n] > 0;
        right |= offside[n] < 0;
    }

    crossing->a = crossing->b = (wgi_point){(int16_t)x, (int16_t)y};
    if (left && right)
        return true;
    for (int32_t n = 0; left && n < 6; n++) {
        if (offside[n] == 0 && offside[(n + 1) % 6] == 0) {
            crossing->b = (wgi_point){(int16_t)(x + sides[n].x), (int16_t)(y + sides[n].y)};
            return true;
        }
    }
    return false;
}

int32_t wgi_hex_line(int32_t dx, int32_t dy, wgi_crossing *out)
{
    int32_t count = 0;
    for (int32_t row = 0; row <= abs(dy); row++) {
        const int32_t y = dy < 0 ? -row : row;

        /* Within a row's height, only hexes near where the line passes can meet it. */
        const int32_t middle = dy != 0 ? dx * y / dy : dx / 2;
        const int32_t spread = abs(dx) / wgi_max(abs(dy), 1) + 2;
        int32_t x = middle - spread;
        for (x -= (x + y) & 1; x <= middle + spread; x += 2) {
            wgi_crossing crossing;
            if (meets(dx, dy, x, y, &crossing))
                out[count++] = crossing;
        }
    }
    return count;
}

uint8_t wgi_hex_exit_sides(int32_t dx, int32_t dy)
{
    int32_t best = 0;
    unsigned exits = 0;
    for (int32_t n = 0; n < 6; n++) {
        const int32_t alike = wgi_hex_dot(dx, dy, sides[n].x, sides[n].y);
        if (alike >= best)
            exits = (alike == best ? exits : 0) | 1U << n;
        best = wgi_max(best, alike);
    }
    return (uint8_t)exits;
}
