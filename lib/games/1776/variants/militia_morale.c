/* Militia 4: an area whose militia were thrown away raises fewer. */
#include <stdlib.h>
#include <wargame/1776.h>

enum {
    START,
    LOST
};

static const wg_field fields[] = {
    [START] = {.size = sizeof(wg_field),
               .name = "militia-start",
               .scope = WG_PER_SIDE,
               .count = WG_AR_MAX_AREAS,
               .max = WG_AR_MAX_UNITS,
               .flags = WG_FIELD_SECRET},
    [LOST] = {.size = sizeof(wg_field),
              .name = "militia-lost",
              .scope = WG_PER_SIDE,
              .count = WG_AR_MAX_AREAS,
              .max = WG_AR_MAX_UNITS,
              .flags = WG_FIELD_SECRET},
};

static int32_t index_of(int32_t area)
{
    return WG_AR_AMERICAN * WG_AR_MAX_AREAS + area;
}

static void start_quarter(wg_context *context, int32_t area)
{
    wg_field_set(context, START, index_of(area), wg_ar_militia(context, WG_AR_AMERICAN, area));
    wg_field_set(context, LOST, index_of(area), 0);
}

/* AR-E9: the count starts at set-up, unless a "militia-record" line has given it. */
static wg_status start(void *user, wg_context *context)
{
    (void)user;
    for (int32_t area = 0; area < wg_ar_game(context, WG_AR_AREA_COUNT); area++)
        if (wg_field_get(context, START, index_of(area)) == 0 &&
            wg_field_get(context, LOST, index_of(area)) == 0)
            start_quarter(context, area);
    return WG_OK;
}

static wg_status resample(void *user, wg_context *context, int32_t viewer, wg_rng *rng)
{
    (void)rng;
    return viewer == WG_AR_BRITISH ? start(user, context) : WG_OK;
}

/* Free placements count too. */
static wg_status set_up_ended(void *user, wg_context *context, const wg_ar_subject *subject)
{
    (void)user;
    (void)subject;
    for (int32_t area = 0; area < wg_ar_game(context, WG_AR_AREA_COUNT); area++)
        if (wg_field_get(context, LOST, index_of(area)) == 0)
            start_quarter(context, area);
    return WG_OK;
}

static wg_status interphase_ended(void *user, wg_context *context, const wg_ar_subject *subject)
{
    (void)user;
    (void)subject;
    for (int32_t area = 0; area < wg_ar_game(context, WG_AR_AREA_COUNT); area++)
        start_quarter(context, area);
    return WG_OK;
}

/* AR-E9: SP lost in battle, overrun, retreat or forced march count. */
static wg_status lost(void *user, wg_context *context, const wg_ar_subject *loss)
{
    (void)user;
    if (loss->kind != WG_AR_RM || loss->cause > WG_AR_BY_FAILED_MARCH)
        return WG_OK;
    const int32_t total = wg_field_get(context, LOST, index_of(loss->area)) + loss->count;
    wg_field_set(context, LOST, index_of(loss->area),
                 total < WG_AR_MAX_UNITS ? total : WG_AR_MAX_UNITS);
    return WG_OK;
}

/* AR-E8, amending AR-92. AR-E10: the drop is from the status just read, and only the rebels'. */
static wg_status status(void *user, wg_context *context, const wg_ar_subject *militia,
                        int32_t *column)
{
    (void)user;
    const int32_t at_start = wg_field_get(context, START, index_of(militia->area));
    if (militia->side == WG_AR_AMERICAN && *column > WG_AR_STATUS_MIN && at_start > 0 &&
        2 * wg_field_get(context, LOST, index_of(militia->area)) >= at_start)
        --*column;
    wg_cite(context, "AR-E8", "half the area's militia were lost in the last quarter");
    return WG_OK;
}

/* A number of SP, or -1. */
static int32_t parse_sp(const char *word)
{
    char *end;
    const long number = strtol(word, &end, 10);
    return end != word && *end == '\0' && number >= 0 && number <= WG_AR_MAX_UNITS ? (int32_t)number
                                                                                   : -1;
}

static wg_status read_record(void *user, wg_context *context, const char *const *words,
                             int32_t count)
{
    (void)user;
    const int32_t area = count == 4 ? wg_ar_area_named(context, words[1]) : WG_AR_NONE;
    if (area == WG_AR_NONE || parse_sp(words[2]) < 0 || parse_sp(words[3]) < 0)
        return wg_fail(context, NULL,
                       "expected an area, its RM at the start of the quarter, and those lost");
    wg_field_set(context, START, index_of(area), parse_sp(words[2]));
    wg_field_set(context, LOST, index_of(area), parse_sp(words[3]));
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks,
                                  .status = status,
                                  .set_up_ended = set_up_ended,
                                  .interphase_ended = interphase_ended,
                                  .lost = lost};

const wg_variant wgi_ar_militia_morale = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "militia-morale",
    .summary = "An area that loses half its rebel militia in a quarter drops a column of status.",
    .author = "Brandon Einhorn",
    .rules = "AR-E8 AR-E9 AR-E10",
    .keywords = "militia-record=1",
    .read = read_record,
    .start = start,
    .resample = resample,
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .hooks = &hooks,
};
