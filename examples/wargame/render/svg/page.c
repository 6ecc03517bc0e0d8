/* The page of an SVG: heading, map, legend and notes. */
#include "render/svg/page.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "render/captions.h"
#include "render/svg/drawing.h"

enum {
    MARGIN = 28,
    HEADING = 100,
    LEAST_WIDTH = 720,
    KEY_HEIGHT = 38,
    NOTE_HEIGHT = 19
};

/* A generous guess at the width of a letter below the map, since fonts differ. */
static const double letter_width = 7;

/* Items that flow from left to right below the map. */
struct footer {
    const struct drawing *drawing;
    double width;
    struct point at;
};

static struct point take_room(struct footer *footer, double width, double line_height)
{
    if (footer->at.x > MARGIN && footer->at.x + width > footer->width - MARGIN)
        footer->at = (struct point){MARGIN, footer->at.y + line_height};
    struct point at = footer->at;
    footer->at.x += width;
    return at;
}

/* Writes an entry's name, and opens a group for its sample. */
static void open_legend_entry(struct footer *footer, const char *name, double scale)
{
    struct point at = take_room(footer, 60 + text_width(name) * letter_width, KEY_HEIGHT);
    put_text(footer->drawing->out, (struct point){at.x + 36, at.y + 4}, "text-anchor='start'",
             name);
    open_group(footer->drawing->out, (struct point){at.x + 15, at.y}, scale);
}

static void draw_legend_entry(struct footer *footer, const struct symbol *symbol, const char *label)
{
    if (symbol->traits & (BARE | UNSEEN))
        return;
    open_legend_entry(footer, label, symbol->layer < PIECE ? 0.38 : 0.66);
    (symbol->layer < PIECE ? draw_ground_sample : draw_counter_sample)(footer->drawing, symbol);
    close_group(footer->drawing->out);
}

static void draw_legend(struct footer *footer)
{
    const struct scene *scene = footer->drawing->scene;
    for (int side = 0; side < 2; side++)
        draw_legend_entry(footer, &scene->sides[side], scene->sides[side].name);
    for (const struct legend_entry *entry = scene->legend; entry; entry = entry->next)
        if (entry->symbol.layer >= PIECE)
            draw_legend_entry(footer, &entry->symbol, entry->label);
    for (int side = 0; side < 2; side++) {
        bool any = false;
        for (int id = 0; id < scene->cell_count; id++)
            any |= scene->cells[id].objective[side];
        if (any) {
            char *label = formatted("%s objective", scene->sides[side].name);
            open_legend_entry(footer, label, 1);
            free(label);
            draw_objective(footer->drawing, side);
            close_group(footer->drawing->out);
        }
    }
    footer->at = (struct point){MARGIN, footer->at.y + KEY_HEIGHT};
    for (const struct legend_entry *entry = scene->legend; entry; entry = entry->next)
        if (entry->symbol.layer < PIECE)
            draw_legend_entry(footer, &entry->symbol, entry->label);
    footer->at = (struct point){MARGIN, footer->at.y + KEY_HEIGHT};
}

/* A note wider than the page is broken at spaces. */
static void draw_note(struct footer *footer, const char *text)
{
    size_t room = (size_t)((footer->width - 2 * MARGIN) / letter_width);
    while (*text) {
        size_t length = strlen(text);
        if (length > room)
            for (length = room - 20; text[length] && text[length] != ' ';)
                length++;
        char *part = formatted("%.*s", (int)length, text);
        put_text(footer->drawing->out,
                 take_room(footer, 16 + text_width(part) * letter_width, NOTE_HEIGHT),
                 "text-anchor='start' fill='#7a7160'", part);
        free(part);
        text += length;
    }
}

/* Returns the height of the page. */
static double draw_footer(const struct drawing *drawing, double width, double top)
{
    struct footer footer = {drawing, width, {MARGIN, top + 34}};
    draw_legend(&footer);
    json_t *notes = panel_captions(drawing->scene);
    for (size_t i = 0; i < json_array_size(notes); i++)
        draw_note(&footer, json_string_value(json_array_get(notes, i)));
    json_decref(notes);
    return footer.at.y + MARGIN - 6;
}

static void draw_heading(const struct drawing *drawing)
{
    char *status = status_caption(drawing->scene);
    put_text(drawing->out, (struct point){MARGIN, 46},
             "text-anchor='start' font-family='Georgia, DejaVu Serif, serif' font-size='28'",
             text_at(drawing->scene->view, "title"));
    put_text(drawing->out, (struct point){MARGIN, 68}, "text-anchor='start' fill='#7a7160'",
             status);
    free(status);
}

static void draw_definitions(const struct drawing *drawing)
{
    enum shape shape = drawing->scene->shape;
    fputs("<defs><polygon id='cell' points='", drawing->out);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (has_side(shape, direction)) {
            struct point corner = corner_of(shape, direction);
            fprintf(drawing->out, "%.1f,%.1f ", corner.x, corner.y);
        }
    fprintf(drawing->out,
            "'/><rect id='counter' x='-20' y='-18' width='40' height='36' rx='4'/>"
            "<circle id='badge' r='15'/>%s</defs>\n",
            shared_art);
}

/* Streams and roads that leave the map stop at its edge. */
static void draw_map(const struct drawing *drawing, struct point origin)
{
    open_group(drawing->out, origin, 1);
    fputs("<clipPath id='map'>", drawing->out);
    for (int id = 0; id < drawing->scene->cell_count; id++) {
        struct point at = centre_of(drawing, &drawing->scene->cells[id]);
        fprintf(drawing->out, "<use href='#cell' transform='translate(%.1f %.1f) scale(1.03)'/>",
                at.x, at.y);
    }
    fputs("</clipPath>\n", drawing->out);
    draw_map_ground(drawing);
    if (has_large_names(drawing)) /* they would hide the counters in the next hex */
        draw_place_names(drawing);
    draw_counters(drawing);
    if (!has_large_names(drawing))
        draw_place_names(drawing);
    close_group(drawing->out);
}

char *draw_svg(const struct scene *scene)
{
    struct point pitch = pitch_of(scene->shape);
    struct point cell = cell_size(scene->shape);
    struct point map = {scene->extent.x * pitch.x + cell.x, scene->extent.y * pitch.y + cell.y};
    double width = fmax(map.x + 2 * MARGIN, LEAST_WIDTH);

    /* The body comes first, since the page's height depends on how the legend wraps. */
    char *body;
    size_t length;
    struct drawing drawing = {or_exit(open_memstream(&body, &length)), scene,
                              scene->cells + scene->cell_count};
    put_title(drawing.out, text_at(scene->view, "title"));
    draw_definitions(&drawing);
    fputs("<rect width='100%' height='100%' rx='8' fill='" PAPER "'/>\n", drawing.out);
    draw_heading(&drawing);
    draw_map(&drawing, (struct point){(width - map.x + cell.x) / 2, HEADING + cell.y / 2});
    double height = draw_footer(&drawing, width, HEADING + map.y);
    fclose(drawing.out);

    char *page = formatted("<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f' "
                           "viewBox='0 0 %.0f %.0f' font-family='Helvetica, Arial, sans-serif' "
                           "font-size='13' text-anchor='middle' fill='" INK "' "
                           "stroke-linecap='round' stroke-linejoin='round'>\n%s</svg>\n",
                           width, height, width, height, (char *)or_exit(body));
    free(body);
    return page;
}
