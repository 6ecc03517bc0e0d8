/* A study as a forest plot in SVG: a line for each of its rows, and a panel for each question. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/terminal.h"
#include "study/study.h"

#define INK "#3b3428"
#define PAPER "#faf6ea"
#define FADED "fill='#7a7160'"

enum {
    MARGIN = 28,
    TOP = 138, /* of the first row */
    ROW = 30,
    AXIS = 190,   /* the width of a panel's plot */
    FIGURES = 50, /* and of the figures beside it */
    PANEL = AXIS + FIGURES + 26,
    LETTER = 7
};

/* The second side's mark is a square, so that the plot reads without colour. */
static const struct series {
    const char *key, *colour;
    bool is_square;
} wins[] = {{"side_0_wins", "#2f5d9e", false}, {"side_1_wins", "#b5482f", true}},
  length = {"decisions", "#3f7350", false}, score = {"bot_a_score", "#74509a", false};

struct panel {
    const char *title, *unit;
    bool of_changes;
    int count;
    const struct series *series;
    double left, low, high, tick;
};

struct plot {
    FILE *out;
    const json_t *rows;
    int row_count;
    double bottom; /* of the last row */
};

/* Writes text as text, and frees it. */
static void put_escaped(FILE *out, char *text)
{
    for (const char *at = text; *at; at++)
        fprintf(out, strchr("<>&", *at) ? "&#%d;" : "%c", *at);
    free(text);
}

static void put_text(FILE *out, double x, double y, const char *style, char *text)
{
    fprintf(out, "<text x='%.1f' y='%.1f' %s>", x, y, style);
    put_escaped(out, text);
    fputs("</text>\n", out);
}

static struct estimate shown(const struct plot *plot, const struct panel *panel, int row,
                             int series)
{
    return estimate_at(json_array_get(plot->rows, (size_t)row), panel->series[series].key,
                       panel->of_changes, FOR_PEOPLE);
}

/* The axis holds 0 and every interval, in at most six round steps. */
static void fit_axis(const struct plot *plot, struct panel *panel)
{
    double low = panel->of_changes ? -1 : 0;
    double high = panel->of_changes ? 1 : 100;
    for (int row = 0; row < plot->row_count; row++)
        for (int series = 0; series < panel->count; series++) {
            low = fmin(low, shown(plot, panel, row, series).low);
            high = fmax(high, shown(plot, panel, row, series).high);
        }
    panel->tick = 1;
    for (int step = 0; ceil(high / panel->tick) - floor(low / panel->tick) > 6; step++)
        panel->tick *= step % 3 == 1 ? 2.5 : 2;
    panel->low = floor(low / panel->tick) * panel->tick;
    panel->high = ceil(high / panel->tick) * panel->tick;
}

static double x_of(const struct panel *panel, double value)
{
    return panel->left + AXIS * (value - panel->low) / (panel->high - panel->low);
}

static char *figure(double value, int decimals, bool is_signed)
{
    const char *sign = value < 0 ? "\u2212" : value > 0 && is_signed ? "+" : "";
    return formatted("%s%.*f", sign, decimals, fabs(value));
}

static void draw_axis(const struct plot *plot, const struct panel *panel)
{
    put_text(plot->out, panel->left, TOP - 42, "font-weight='bold'", formatted("%s", panel->title));
    put_text(plot->out, panel->left, TOP - 26, "font-size='11' " FADED,
             formatted("%s", panel->unit));
    for (int step = 0; panel->low + step * panel->tick <= panel->high; step++) {
        double value = panel->low + step * panel->tick;
        double x = x_of(panel, value);
        fprintf(plot->out, "<path d='M%.1f %d V%.0f' stroke='%s'/>", x, TOP - 3, plot->bottom + 3,
                panel->of_changes && value == 0 ? INK : "#ddd5bf");
        const char *style = "text-anchor='middle' font-size='10' " FADED;
        put_text(plot->out, x, TOP - 7, style, figure(value, 0, false));
        put_text(plot->out, x, plot->bottom + 15, style, figure(value, 0, false));
    }
}

static void draw_mark(FILE *out, double x, double y, const struct series *series, bool filled)
{
    if (series->is_square)
        fprintf(out, "<rect x='%.1f' y='%.1f' width='6.4' height='6.4'", x - 3.2, y - 3.2);
    else
        fprintf(out, "<circle cx='%.1f' cy='%.1f' r='3.6'", x, y);
    fprintf(out, " stroke='%s' stroke-width='1.5' fill='%s'/>", series->colour,
            filled ? series->colour : PAPER);
}

static void draw_interval(const struct plot *plot, const struct panel *panel, int row, int series)
{
    const char *colour = panel->series[series].colour;
    struct estimate it = shown(plot, panel, row, series);
    bool clear = panel->of_changes && it.excludes_zero;
    double y = TOP + ROW * (row + 0.5) + 12 * (series - (panel->count - 1) / 2.0);
    fprintf(plot->out, "<path d='M%.1f %.1f H%.1f' stroke='%s' stroke-width='1.5'/>",
            x_of(panel, it.low), y, x_of(panel, it.high), colour);
    draw_mark(plot->out, x_of(panel, it.value), y, &panel->series[series],
              clear || !panel->of_changes);
    char *style = formatted("text-anchor='end' font-size='11' fill='%s'%s", colour,
                            clear ? " font-weight='bold'" : "");
    put_text(plot->out, panel->left + AXIS + FIGURES - 6, y + 4, style,
             figure(it.value, 1, panel->of_changes));
    free(style);
}

static void draw_panel(const struct plot *plot, struct panel *panel)
{
    fit_axis(plot, panel);
    draw_axis(plot, panel);
    for (int row = panel->of_changes ? 1 : 0; row < plot->row_count; row++)
        for (int series = 0; series < panel->count; series++)
            draw_interval(plot, panel, row, series);
    const char *key = panel->series->key;
    double base = estimate_at(json_array_get(plot->rows, 0), key, false, FOR_PEOPLE).value;
    if (panel->count == 1)
        put_text(plot->out, panel->left + AXIS + FIGURES - 6, TOP + ROW / 2.0 + 4,
                 "text-anchor='end' font-size='11' " FADED,
                 formatted("from %.1f%s", base, is_rate(key) ? "%" : ""));
}

static void draw_rows(const struct plot *plot, double width)
{
    for (int row = 0; row < plot->row_count; row++) {
        const char *name = text_at(json_array_get(plot->rows, (size_t)row), "variant");
        if (row % 2 == 0)
            fprintf(plot->out, "<rect x='%d' y='%d' width='%.0f' height='%d' rx='3' fill='%s'/>",
                    MARGIN - 8, TOP + ROW * row, width - 2 * MARGIN + 16, ROW,
                    row ? "#f3eddb" : "#eae2c9");
        put_text(plot->out, MARGIN, TOP + ROW * (row + 0.5) + 4, row ? "" : "font-weight='bold'",
                 formatted("%s", row ? name : "base"));
    }
}

static void draw_heading(FILE *out, const struct study *study)
{
    json_t *description = fetch_description(study->rules);
    char *title = formatted("%s: what each variant does", text_at(description, "title"));
    char *caption = study_caption(study);
    fputs("<title>", out);
    put_escaped(out, formatted("%s", title));
    fputs("</title><rect width='100%' height='100%' rx='8' fill='" PAPER "'/>\n", out);
    put_text(out, MARGIN, 44, "font-family='Georgia, DejaVu Serif, serif' font-size='24'", title);
    put_text(out, MARGIN, 65, FADED, formatted("%s; %s", wg_rules_spec(study->rules), caption));
    free(caption);
    json_decref(description);
}

static void draw_legend(FILE *out, const json_t *titles, double y)
{
    double x = MARGIN + 4;
    for (int side = 0; side < 2; side++) {
        const char *title = text_at(titles, wins[side].key);
        draw_mark(out, x, y, &wins[side], true);
        put_text(out, x + 10, y + 4, "font-size='12'", formatted("%s", title));
        x += 30 + LETTER * text_width(title);
    }
    put_text(out, x, y + 4, "font-size='12' " FADED,
             formatted("Lines are 95%% intervals. A change is measured on paired seeds, and is "
                       "hollow if its interval includes 0."));
}

char *draw_study(const struct study *study)
{
    struct panel panels[] = {
        {"Wins", "percent of games", .count = 2, wins},
        {"Change in wins", "percentage points", true, .count = 2, wins},
        {"Change in length", "decisions a game", true, .count = 1, &length},
        {"Change in the first bot's score", "percentage points", true, .count = 1, &score}};
    int count = COUNT(panels) - study->terms.keep_sides;
    double left = MARGIN + LETTER * names_width(study, 12, 200) + 16;
    double width = left + PANEL * (count - 1) + AXIS + FIGURES + MARGIN;

    char *page;
    size_t size;
    const json_t *rows = json_object_get(study->summary, "rows");
    int row_count = (int)json_array_size(rows);
    struct plot plot = {or_exit(open_memstream(&page, &size)), rows, row_count,
                        TOP + ROW * row_count};
    double height = plot.bottom + 68;
    fprintf(plot.out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f' "
            "viewBox='0 0 %.0f %.0f' font-family='Helvetica, Arial, sans-serif' font-size='13' "
            "fill='" INK "' stroke-linecap='round'>\n",
            width, height, width, height);
    draw_heading(plot.out, study);
    draw_rows(&plot, width);
    for (int i = 0; i < count; i++) {
        panels[i].left = left + PANEL * i;
        draw_panel(&plot, &panels[i]);
    }
    draw_legend(plot.out, json_object_get(study->summary, "titles"), plot.bottom + 42);
    fputs("</svg>\n", plot.out);
    fclose(plot.out);
    return or_exit(page);
}
