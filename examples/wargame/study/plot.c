/* A study as a forest plot in SVG: a row for each trial, and a panel for each question. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "study/study.h"

#define INK "#3b3428"
#define PAPER "#faf6ea"
#define FADED "#7a7160"

enum {
    MARGIN = 28,
    TOP = 138, /* of the first row */
    ROW = 30,
    AXIS = 190,   /* the width of a panel's plot */
    FIGURES = 50, /* and of the figures beside it */
    PANEL = AXIS + FIGURES + 26,
    LETTER = 7
};

static const char *const colours[MEASURES] = {[SIDE_0_WINS] = "#2f5d9e",
                                              [SIDE_1_WINS] = "#b5482f",
                                              [DECISIONS] = "#3f7350",
                                              [BOT_A_SCORE] = "#74509a"};

struct point {
    double x, y;
};

static void put_escaped(FILE *out, const char *text)
{
    for (; *text; text++)
        fprintf(out, strchr("<>&", *text) ? "&#%d;" : "%c", *text);
}

/* `style` is attributes of our own. */
static void put_text(FILE *out, struct point at, const char *style, const char *text)
{
    fprintf(out, "<text x='%.1f' y='%.1f'%s%s>", at.x, at.y, *style ? " " : "", style);
    put_escaped(out, text);
    fputs("</text>", out);
}

struct panel {
    const char *title, *unit;
    bool of_changes;
    int count;
    enum measure measures[2];
    double left, low, high, tick;
};

struct plot {
    FILE *out;
    const struct study *study;
    double bottom; /* of the last row */
};

static struct estimate shown(const struct panel *panel, const struct trial *trial, int series)
{
    enum measure measure = panel->measures[series];
    struct estimate it = panel->of_changes ? trial->change[measure] : trial->level[measure];
    double scale = scale_of(measure);
    return (struct estimate){scale * it.value, scale * it.low, scale * it.high};
}

/* The axis holds 0 and every interval, in at most six round steps. */
static void fit_axis(struct panel *panel, const struct study *study)
{
    double low = panel->of_changes ? -1 : 0;
    double high = panel->of_changes ? 1 : 100;
    for (int i = 0; i < study->trial_count; i++)
        for (int series = 0; series < panel->count; series++) {
            low = fmin(low, shown(panel, &study->trials[i], series).low);
            high = fmax(high, shown(panel, &study->trials[i], series).high);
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

static void put_and_free(FILE *out, double x, double y, const char *style, char *text)
{
    put_text(out, (struct point){x, y}, style, text);
    free(text);
}

static char *figure(double value, int decimals, bool is_signed)
{
    const char *sign = value < 0 ? "\u2212" : value > 0 && is_signed ? "+" : "";
    return formatted("%s%.*f", sign, decimals, fabs(value));
}

static void draw_axis(const struct plot *plot, const struct panel *panel)
{
    put_text(plot->out, (struct point){panel->left, TOP - 42}, "font-weight='bold'", panel->title);
    put_text(plot->out, (struct point){panel->left, TOP - 26}, "font-size='11' fill='" FADED "'",
             panel->unit);
    for (int step = 0; panel->low + step * panel->tick <= panel->high; step++) {
        double value = panel->low + step * panel->tick;
        double x = x_of(panel, value);
        fprintf(plot->out, "<path d='M%.1f %d V%.0f' stroke='%s'/>", x, TOP - 3, plot->bottom + 3,
                panel->of_changes && value == 0 ? INK : "#ddd5bf");
        const char *style = "text-anchor='middle' font-size='10' fill='" FADED "'";
        put_and_free(plot->out, x, TOP - 7, style, figure(value, 0, false));
        put_and_free(plot->out, x, plot->bottom + 15, style, figure(value, 0, false));
    }
}

/* The second side's mark is a square, so that the plot reads without colour. */
static void draw_mark(FILE *out, struct point at, enum measure measure, bool filled)
{
    if (measure == SIDE_1_WINS)
        fprintf(out, "<rect x='%.1f' y='%.1f' width='6.4' height='6.4'", at.x - 3.2, at.y - 3.2);
    else
        fprintf(out, "<circle cx='%.1f' cy='%.1f' r='3.6'", at.x, at.y);
    fprintf(out, " stroke='%s' stroke-width='1.5' fill='%s'/>", colours[measure],
            filled ? colours[measure] : PAPER);
}

static void draw_interval(const struct plot *plot, const struct panel *panel, int row, int series)
{
    enum measure measure = panel->measures[series];
    struct estimate it = shown(panel, &plot->study->trials[row], series);
    bool clear = panel->of_changes && excludes_zero(it);
    double y = TOP + ROW * (row + 0.5) + 12 * (series - (panel->count - 1) / 2.0);
    fprintf(plot->out, "<path d='M%.1f %.1f H%.1f' stroke='%s' stroke-width='1.5'/>",
            x_of(panel, it.low), y, x_of(panel, it.high), colours[measure]);
    draw_mark(plot->out, (struct point){x_of(panel, it.value), y}, measure,
              clear || !panel->of_changes);
    char *style = formatted("text-anchor='end' font-size='11' fill='%s'%s", colours[measure],
                            clear ? " font-weight='bold'" : "");
    put_and_free(plot->out, panel->left + AXIS + FIGURES - 6, y + 4, style,
                 figure(it.value, 1, panel->of_changes));
    free(style);
    fputc('\n', plot->out);
}

static void draw_panel(const struct plot *plot, struct panel *panel)
{
    fit_axis(panel, plot->study);
    draw_axis(plot, panel);
    for (int row = panel->of_changes ? 1 : 0; row < plot->study->trial_count; row++)
        for (int series = 0; series < panel->count; series++)
            draw_interval(plot, panel, row, series);
    enum measure measure = panel->measures[0];
    if (panel->of_changes && panel->count == 1)
        put_and_free(plot->out, panel->left + AXIS + FIGURES - 6, TOP + ROW / 2.0 + 4,
                     "text-anchor='end' font-size='11' fill='" FADED "'",
                     formatted("from %.1f%s",
                               scale_of(measure) * plot->study->trials[0].level[measure].value,
                               measure == DECISIONS ? "" : "%"));
}

static void draw_rows(const struct plot *plot, double width)
{
    for (int row = 0; row < plot->study->trial_count; row++) {
        if (row % 2 == 0)
            fprintf(plot->out, "<rect x='%d' y='%d' width='%.0f' height='%d' rx='3' fill='%s'/>",
                    MARGIN - 8, TOP + ROW * row, width - 2 * MARGIN + 16, ROW,
                    row ? "#f3eddb" : "#eae2c9");
        put_text(plot->out, (struct point){MARGIN, TOP + ROW * (row + 0.5) + 4},
                 row ? "" : "font-weight='bold'", row ? plot->study->trials[row].variant : "base");
    }
}

static void draw_heading(const struct plot *plot)
{
    const wg_rules *base = plot->study->trials[0].rules;
    json_t *description = fetch_description(base);
    char *title = formatted("%s: what each variant does", text_at(description, "title"));
    char *series = series_caption(plot->study);
    fputs("<title>", plot->out);
    put_escaped(plot->out, title);
    fputs("</title>", plot->out);
    fputs("<rect width='100%' height='100%' rx='8' fill='" PAPER "'/>\n", plot->out);
    put_and_free(plot->out, MARGIN, 44, "font-family='Georgia, DejaVu Serif, serif' font-size='24'",
                 title);
    put_and_free(plot->out, MARGIN, 65, "fill='" FADED "'",
                 formatted("%s; %s", wg_rules_spec(base), series));
    free(series);
    json_decref(description);
}

static void draw_legend(const struct plot *plot)
{
    struct point at = {MARGIN + 4, plot->bottom + 42};
    for (int measure = SIDE_0_WINS; measure <= SIDE_1_WINS; measure++) {
        char *title = measure_title(plot->study, measure);
        draw_mark(plot->out, at, measure, true);
        put_text(plot->out, (struct point){at.x + 10, at.y + 4}, "font-size='12'", title);
        at.x += 30 + LETTER * text_width(title);
        free(title);
    }
    put_text(plot->out, (struct point){at.x, at.y + 4}, "font-size='12' fill='" FADED "'",
             "Lines are 95% intervals. A change is measured on paired seeds, and is hollow if its "
             "interval includes 0.");
}

char *draw_study(const struct study *study)
{
    struct panel panels[] = {
        {"Wins", "percent of games", .count = 2, {SIDE_0_WINS, SIDE_1_WINS}},
        {"Change in wins", "percentage points", true, .count = 2, {SIDE_0_WINS, SIDE_1_WINS}},
        {"Change in length", "decisions a game", true, .count = 1, {DECISIONS}},
        {"Change in the first bot's score", "percentage points", true, .count = 1, {BOT_A_SCORE}}};
    int count = COUNT(panels) - study->series.keep_sides;
    int letters = 12;
    for (int i = 0; i < study->trial_count; i++)
        letters = clamp(text_width(study->trials[i].variant), letters, 200);
    double left = MARGIN + LETTER * letters + 16;
    double width = left + PANEL * (count - 1) + AXIS + FIGURES + MARGIN;

    char *page;
    size_t length;
    struct plot plot = {or_exit(open_memstream(&page, &length)), study,
                        TOP + ROW * study->trial_count};
    double height = plot.bottom + 68;
    fprintf(plot.out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f' "
            "viewBox='0 0 %.0f %.0f' font-family='Helvetica, Arial, sans-serif' font-size='13' "
            "fill='" INK "' stroke-linecap='round'>\n",
            width, height, width, height);
    draw_heading(&plot);
    draw_rows(&plot, width);
    for (int i = 0; i < count; i++) {
        panels[i].left = left + PANEL * i;
        draw_panel(&plot, &panels[i]);
    }
    draw_legend(&plot);
    fputs("</svg>\n", plot.out);
    fclose(plot.out);
    return or_exit(page);
}
