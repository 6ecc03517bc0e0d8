#include "render/svg/drawing.h"

#include <math.h>

static const double hex_side = 44;
static const double hex_apothem = 38.1;
static const double square_side = 72;

struct point pitch_of(enum shape shape)
{
    if (shape == SQUARE)
        return (struct point){square_side, square_side};
    return shape == HEX_POINTY ? (struct point){hex_apothem, 1.5 * hex_side}
                               : (struct point){1.5 * hex_side, hex_apothem};
}

struct point cell_size(enum shape shape)
{
    if (shape == SQUARE)
        return pitch_of(shape);
    return shape == HEX_POINTY ? (struct point){2 * hex_apothem, 2 * hex_side}
                               : (struct point){2 * hex_side, 2 * hex_apothem};
}

double side_length(enum shape shape)
{
    return shape == SQUARE ? square_side : hex_side;
}

struct point centre_of(const struct drawing *drawing, const struct cell *cell)
{
    struct point pitch = pitch_of(drawing->scene->shape);
    return (struct point){cell->x * pitch.x, cell->y * pitch.y};
}

struct point half_step_of(enum shape shape, enum direction direction)
{
    struct point pitch = pitch_of(shape);
    struct offset step = step_of(shape, direction);
    return (struct point){step.x * pitch.x / 2, step.y * pitch.y / 2};
}

struct point corner_of(enum shape shape, enum direction direction)
{
    struct point reach = half_step_of(shape, direction);
    double along = side_length(shape) / 2 / hypot(reach.x, reach.y);
    return (struct point){reach.x - reach.y * along, reach.y + reach.x * along};
}

double bearing_of(struct point vector)
{
    return atan2(vector.x, -vector.y) * 180 / acos(-1);
}

void open_group(FILE *out, struct point at, double scale)
{
    fprintf(out, "<g transform='translate(%.1f %.1f)", at.x, at.y);
    if (scale != 1)
        fprintf(out, " scale(%g)", scale);
    fputs("'>", out);
}

void close_group(FILE *out)
{
    fputs("</g>\n", out);
}

static void put_escaped(FILE *out, const char *text)
{
    for (; *text; text++)
        if (*text == '<' || *text == '>' || *text == '&')
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
}

void put_text(FILE *out, struct point at, const char *style, const char *text)
{
    fprintf(out, "<text x='%.1f' y='%.1f'%s%s>", at.x, at.y, *style ? " " : "", style);
    put_escaped(out, text);
    fputs("</text>", out);
}

void put_title(FILE *out, const char *title)
{
    fputs("<title>", out);
    put_escaped(out, title);
    fputs("</title>", out);
}
