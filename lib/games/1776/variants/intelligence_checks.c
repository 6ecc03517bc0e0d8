/* Limited intelligence: once a turn the British have a stack's strength reported. */
#include <stdio.h>
#include <string.h>
#include <wargame/1776.h>

enum {
    CHECKED,
    REPORT
};

enum {
    NAME_STACK,
    MAKE_REPORT
};

enum {
    REPORT_HEX /* the argument of MAKE_REPORT */
};

enum {
    CHECK,          /* the choice */
    MOST_TOLD = 254 /* a report of this many means at least this many */
};

static const wg_field fields[] = {
    [CHECKED] = {.size = sizeof(wg_field),
                 .name = "checked",
                 .max = 1,
                 .flags = WG_FIELD_EACH_TURN},
    [REPORT] = {.size = sizeof(wg_field),
                .name = "report",
                .scope = WG_PER_CELL,
                .min = WG_AR_NONE,
                .max = MOST_TOLD,
                .initial = WG_AR_NONE},
};

/* AR-E25: the lowest or highest report of so many SP. The leeway is 20%, to the nearest. */
static int32_t stretch(int32_t sp, int32_t way)
{
    const int32_t report = sp + way * ((sp + 2) / 5);
    return report < MOST_TOLD ? report : MOST_TOLD;
}

static int32_t sp_in(wg_context *context, int32_t cell)
{
    return wg_ar_count(context, cell, WG_AR_AMERICAN_ONLY | WG_AR_SP | WG_AR_OUTSIDE);
}

static int32_t next_stack(wg_context *context, int32_t from)
{
    int32_t cell = wg_ar_next_hex(context, from, WG_AR_AMERICAN_ONLY);
    while (cell != WG_AR_NONE && !wg_ar_hex(context, cell, WG_AR_IS_CONCEALED))
        cell = wg_ar_next_hex(context, cell + 1, WG_AR_AMERICAN_ONLY);
    return cell;
}

/* AR-E24: once a turn. AR-E26: between British actions, and no step of a battle is joined. */
static wg_status offer_check(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->player == WG_AR_BRITISH && !wg_field_get(context, CHECKED, 0) &&
        next_stack(context, 0) != WG_AR_NONE)
        wg_offer(context, WG_ACTION_CHOICE, CHECK);
    return WG_OK;
}

static wg_status start_check(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, CHECKED, 0, 1);
    wg_push_step(context, NAME_STACK, pending->player, 0, 0, 0);
    return WG_OK;
}

static wg_status offer_stacks(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    for (int32_t cell = next_stack(context, 0); cell != WG_AR_NONE;
         cell = next_stack(context, cell + 1))
        wg_offer(context, WG_ACTION_CELL, cell);
    return WG_OK;
}

static wg_status name_stack(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const wg_value values[] = {WG_SIDE("side", WG_AR_BRITISH), WG_CELL("cell", pending->value)};
    wg_emit(context, WG_SEEN_BY_ALL, "checked", "AR-E24",
            "The British seek intelligence of the force at {cell}.", values, 2);
    wg_push_step(context, MAKE_REPORT, WG_AR_AMERICAN, pending->value, 0, 0);
    return WG_OK;
}

static wg_status offer_reports(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    /* A saved game may have any number here. */
    const int32_t cell = pending->args[REPORT_HEX];
    if (cell < 0 || next_stack(context, cell) != cell)
        return wg_fail(context, "AR-E24", "a report is pending of a hex with no concealed stack");
    const int32_t sp = sp_in(context, cell);
    for (int32_t report = stretch(sp, -1); report <= stretch(sp, 1); report++)
        wg_offer(context, WG_ACTION_NUMBER, report);
    return WG_OK;
}

static wg_status make_report(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const wg_value values[] = {WG_SIDE("side", WG_AR_AMERICAN),
                               WG_CELL("cell", pending->args[REPORT_HEX]),
                               WG_NUMBER("sp", pending->value)};
    wg_emit(context, WG_SEEN_BY_ALL, "report", "AR-E24 AR-E25",
            "The force at {cell} is reported as {sp} SP, to within 20%.", values, 3);
    wg_field_set(context, REPORT, pending->args[REPORT_HEX], pending->value);
    return WG_OK;
}

/* The stack has some number of SP that could have been so reported. */
static wg_status sign(void *user, wg_context *context, const wg_ar_subject *stack,
                      wg_ar_sign *known)
{
    (void)user;
    const int32_t report =
        stack->cell != WG_AR_NONE ? wg_field_get(context, REPORT, stack->cell) : WG_AR_NONE;
    if (report == WG_AR_NONE)
        return WG_OK;
    for (known->fewest = 0; stretch(known->fewest, 1) < report;)
        known->fewest++;
    if (report < MOST_TOLD)
        for (known->most = report; stretch(known->most + 1, -1) <= report;)
            known->most++;
    return WG_OK;
}

static wg_status stack_forgotten(void *user, wg_context *context, const wg_ar_subject *stack)
{
    (void)user;
    wg_field_set(context, REPORT, stack->cell, WG_AR_NONE);
    return WG_OK;
}

static wg_status check(void *user, wg_context *context)
{
    (void)user;
    for (int32_t cell = wg_ar_game(context, WG_AR_HEX_COUNT) - 1; cell >= 0; cell--)
        if (wg_field_get(context, REPORT, cell) != WG_AR_NONE &&
            !wg_ar_hex(context, cell, WG_AR_IS_CONCEALED))
            return wg_fail(context, "AR-E24", "there is a report of a hex with no concealed stack");
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind == WG_ACTION_CHOICE && pending->value == CHECK) {
        wg_show(context, "label", "Make an intelligence check");
        wg_show(context, "hint", "once a turn: learn a concealed force's SP, to within 20%");
    } else if (strcmp(pending->step, "intelligence-checks/stack") == 0) {
        wg_show(context, "label", "Check the force at {cell}");
    } else if (strcmp(pending->step, "intelligence-checks/report") == 0) {
        char label[32];
        (void)snprintf(label, sizeof label, "Report %d SP", (int)pending->value);
        wg_show(context, "label", label);
        if (pending->value == sp_in(context, pending->args[REPORT_HEX]))
            wg_show(context, "hint", "the truth");
    }
    return WG_OK;
}

#define JOIN(step)                                                                                 \
    {                                                                                              \
        .size = sizeof(wg_step), .name = "in-" step,                                               \
        .prompt = "The British may check one concealed stack in each of their turns.",             \
        .rule = "AR-E24", .joins = (step), .offer = offer_check, .answer = start_check             \
    }

static const wg_step steps[] = {
    [NAME_STACK] = {.size = sizeof(wg_step),
                    .name = "stack",
                    .rule = "AR-E24",
                    .prompt = "Choose the concealed force to check.",
                    .verb = "check",
                    .offer = offer_stacks,
                    .answer = name_stack},
    [MAKE_REPORT] =
        {.size = sizeof(wg_step),
         .name = "report",
         .rule = "AR-E25",
         .prompt = "The British are checking one of your forces. Report its SP, to within 20%.",
         .verb = "report",
         .flags = WG_STEP_ALWAYS_ASK,
         .args = {[REPORT_HEX] = {"hex", .type = WG_ARG_CELL}},
         .offer = offer_reports,
         .answer = make_report},
    JOIN("land"),
    JOIN("build"),
    JOIN("sea"),
    JOIN("embark"),
    JOIN("move"),
    JOIN("force"),
    JOIN("march"),
    JOIN("marchers"),
    JOIN("march-on"),
    JOIN("combat"),
};

static const wg_ar_hooks hooks = {
    .size = sizeof hooks, .sign = sign, .stack_forgotten = stack_forgotten};

const wg_variant wgi_ar_intelligence_checks = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "intelligence-checks",
    .summary = "Once a turn the British learn a concealed stack's SP, to within 20%.",
    .author = "Brandon Einhorn",
    .rules = "AR-E24 AR-E25 AR-E26",
    .needs = "inverted-counters",
    .choices = "check",
    .check = check,
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .describe = describe,
};
