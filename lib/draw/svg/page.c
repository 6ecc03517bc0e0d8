/* The page of an SVG: heading, map, legend and notes. */
#include "draw/svg/page.h"

#include <string.h>

#include "draw/captions.h"
#include "draw/svg/picture.h"

#define NOTE_STYLE "text-anchor='start' fill='#7a7160'"

enum {
    MARGIN = 28,
    LEAST_WIDTH = 720,
    MOST_WIDTH = 1500, /* a wider page is laid out at this, and magnified */
    KEY_HEIGHT = 38,
    NOTE_HEIGHT = 19,
    LETTER_WIDTH = 7, /* a generous guess, since fonts differ */
    NAME_SIZE = 12,
    LEAST_NAME_SIZE = 9, /* on the page, however the map is shrunk */
    OVERVIEW_BELOW = 400 /* the map's scale */
};

typedef struct page {
    dr_picture picture;
    int width;
    dr_point map; /* its size, before it is scaled */
    int scale;    /* of the map */
    dr_point at;  /* where the next item goes; they flow from left to right */
} page;

static int scaled(int length, int scale)
{
    return (int)((int64_t)length * scale / DR_WHOLE);
}

static void new_line(page *sheet, int height)
{
    sheet->at = (dr_point){MARGIN, sheet->at.y + height};
}

static dr_point take_room(page *sheet, int width, int line_height)
{
    if (sheet->at.x > MARGIN && sheet->at.x + width > sheet->width - MARGIN)
        new_line(sheet, line_height);
    const dr_point at = sheet->at;
    sheet->at.x += width;
    return at;
}

/* A note wider than the page is broken at spaces. */
static void draw_note(void *user, const char *text)
{
    page *sheet = user;
    const size_t room = (size_t)(sheet->width - 2 * MARGIN) / LETTER_WIDTH;
    while (*text != '\0') {
        size_t length = strlen(text);
        if (length > room)
            length = room - 20 + strcspn(text + room - 20, " ");
        dr_caption part = {""};
        wgi_dr_append(&part, "%.*s", (int)length, text);
        const int width = 16 + wgi_dr_text_width(part.text) * LETTER_WIDTH;
        wgi_dr_put_text(sheet->picture.out, take_room(sheet, width, NOTE_HEIGHT), NOTE_STYLE,
                        part.text);
        text += length;
    }
}

/* Writes an entry's name, and opens a group for its sample. */
static void open_legend_entry(page *sheet, const char *name, int scale)
{
    const dr_point at = take_room(sheet, 60 + wgi_dr_text_width(name) * LETTER_WIDTH, KEY_HEIGHT);
    wgi_dr_put_text(sheet->picture.out, (dr_point){at.x + 36, at.y + 4}, "text-anchor='start'",
                    name);
    wgi_dr_open_group(sheet->picture.out, (dr_point){at.x + 15, at.y}, scale);
}

static void draw_legend_entry(page *sheet, const dr_legend_entry *entry)
{
    const dr_symbol *symbol = &entry->symbol;
    const bool is_ground = symbol->layer < DR_PIECE;
    const bool is_badge = symbol->layer == DR_MARK && !dr_has(symbol, DR_HIGHLIGHT);
    if (dr_has(symbol, DR_BARE | DR_UNSEEN) || (sheet->picture.is_overview && is_badge))
        return;
    const dr_caption label = wgi_dr_legend_caption(entry);
    open_legend_entry(sheet, label.text, is_ground ? 380 : 660);
    (is_ground ? wgi_dr_draw_ground_sample : wgi_dr_draw_counter_sample)(&sheet->picture, symbol);
    wgi_dr_close_group(sheet->picture.out);
}

static void draw_legend(page *sheet)
{
    const dr_scene *scene = sheet->picture.scene;
    for (int side = 0; side < 2; side++)
        draw_legend_entry(sheet, &(dr_legend_entry){.symbol = scene->sides[side], .arm = ""});
    DR_EACH_LINKED (dr_legend_entry, entry, scene->legend)
        if (entry->symbol.layer >= DR_PIECE)
            draw_legend_entry(sheet, entry);
    for (int side = 0; side < 2; side++) {
        if (!scene->has_objective[side])
            continue;
        dr_caption label = {""};
        wgi_dr_append(&label, "%s objective", scene->sides[side].name);
        open_legend_entry(sheet, label.text, DR_WHOLE);
        wgi_dr_draw_objective(&sheet->picture, side);
        wgi_dr_close_group(sheet->picture.out);
    }
    new_line(sheet, KEY_HEIGHT);
    DR_EACH_LINKED (dr_legend_entry, entry, scene->legend)
        if (entry->symbol.layer < DR_PIECE)
            draw_legend_entry(sheet, entry);
    new_line(sheet, KEY_HEIGHT);
}

/* Each of these two starts at the top of its part of the page, and ends at the bottom. */
static void draw_heading(page *sheet)
{
    const dr_scene *scene = sheet->picture.scene;
    const dr_caption status = wgi_dr_status_caption(scene);
    const dr_caption prompt = wgi_dr_prompt_caption(scene);
    new_line(sheet, 46);
    wgi_dr_put_text(sheet->picture.out, sheet->at,
                    "text-anchor='start' " DR_SERIF " font-size='28'", scene->title);
    new_line(sheet, 22);
    draw_note(sheet, status.text);
    draw_note(sheet, prompt.text);
    new_line(sheet, 32);
}

static void draw_footer(page *sheet)
{
    new_line(sheet, 34);
    draw_legend(sheet);
    wgi_dr_each_note(sheet->picture.scene, draw_note, sheet);
    new_line(sheet, MARGIN - 6);
}

static void draw_map(const page *sheet)
{
    const dr_picture *picture = &sheet->picture;
    const dr_point cell = picture->geometry->size;
    const dr_point origin = {(sheet->width - scaled(sheet->map.x - cell.x, sheet->scale)) / 2,
                             sheet->at.y + scaled(cell.y / 2, sheet->scale)};
    /* Large names would hide the counters in the next cell. */
    const bool has_large_names = picture->name_size > 3 * NAME_SIZE / 2;
    wgi_dr_open_group(picture->out, origin, sheet->scale);
    wgi_dr_draw_ground(picture);
    if (!picture->is_overview)
        wgi_dr_draw_labels(picture);
    if (has_large_names)
        wgi_dr_draw_names(picture);
    wgi_dr_draw_counters(picture);
    if (!has_large_names)
        wgi_dr_draw_names(picture);
    wgi_dr_close_group(picture->out);
}

/* The height depends on how the words wrap, so they are first written nowhere. */
static int height_of(page sheet)
{
    wgi_writer nowhere = wgi_writer_on(NULL, 0);
    sheet.picture.out = &nowhere;
    draw_heading(&sheet);
    draw_footer(&sheet);
    return sheet.at.y + scaled(sheet.map.y, sheet.scale);
}

static page lay_out(const dr_scene *scene, int most_width, wgi_writer *out)
{
    const dr_geometry *geometry = &wgi_dr_geometries[scene->shape];
    page sheet = {.picture = {out, scene, geometry, NAME_SIZE, false},
                  .map = {scene->extent.x * geometry->pitch.x + geometry->size.x,
                          scene->extent.y * geometry->pitch.y + geometry->size.y}};
    sheet.width =
        dr_clamp(sheet.map.x + 2 * MARGIN, LEAST_WIDTH, most_width > 0 ? most_width : MOST_WIDTH);
    sheet.scale = dr_clamp((sheet.width - 2 * MARGIN) * DR_WHOLE / sheet.map.x, 1, DR_WHOLE);
    sheet.picture.name_size = dr_clamp(LEAST_NAME_SIZE * DR_WHOLE / sheet.scale, NAME_SIZE, 48);
    sheet.picture.is_overview = most_width > 0 && sheet.scale < OVERVIEW_BELOW;
    return sheet;
}

void wgi_dr_draw_page(const dr_scene *scene, int most_width, wgi_writer *out)
{
    page sheet = lay_out(scene, most_width, out);
    const int height = height_of(sheet);
    const int shown =
        most_width > 0 ? wgi_min(most_width, sheet.width) : sheet.width * DR_WHOLE / sheet.scale;
    wgi_writef(out, "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='", shown);
    wgi_write_int(out, (int64_t)height * shown / sheet.width);
    wgi_writef(out,
               "' viewBox='0 0 %d %d' font-family='Helvetica, Arial, sans-serif' font-size='13' "
               "text-anchor='middle' fill='" DR_INK "' stroke-linecap='round' "
               "stroke-linejoin='round'>\n<title>",
               sheet.width, height);
    wgi_dr_put_escaped(out, scene->title);
    wgi_write(out, "</title><defs><rect id='wg-counter' x='-20' y='-18' width='40' height='36' "
                   "rx='4'/><circle id='wg-badge' r='15'/>");
    wgi_dr_define_ground(&sheet.picture);
    wgi_write(out, "</defs>\n<rect width='100%' height='100%' rx='8' fill='" DR_PAPER "'/>\n");

    draw_heading(&sheet);
    draw_map(&sheet);
    new_line(&sheet, scaled(sheet.map.y, sheet.scale));
    draw_footer(&sheet);
    wgi_write(out, "</svg>\n");
}
