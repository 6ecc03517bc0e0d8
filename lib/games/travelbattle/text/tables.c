/* The table of kinds of piece (TB-14). */
#include <string.h>

#include "games/travelbattle/text/text.h"

const char *const wgi_tb_arm_names[TB_ARMS] = {"infantry", "cavalry", "artillery", "brigadier",
                                               "other"};

int32_t wgi_tb_read_entry(wg_rules *rules, wgi_reader *in, const char *what, const char **names,
                          int32_t *count, int32_t most)
{
    const char *name = wgi_read_word(in, what);
    const int32_t known = wgi_find_name(name, names, *count);
    if (in->status != WG_OK || known >= 0)
        return wgi_max(known, 0);

    if (!wgi_is_plain_name(name))
        wgi_read_fail(in, "a %s's name is up to 47 letters, digits and hyphens", what);
    else if (*count == most)
        wgi_read_limit(in, "a scenario has room for %d %ss", (int)most, what);
    else if ((names[*count] = wgi_arena_copy(&rules->arena, name, strlen(name))) == NULL)
        in->status = wgi_out_of_memory(in->err);
    return in->status == WG_OK ? (*count)++ : 0;
}

static uint8_t read_arm(wgi_reader *in)
{
    return (uint8_t)wgi_read_name(in, "arm", wgi_tb_arm_names, TB_ARMS);
}

static void read_trait(wgi_reader *in, tb_kind *kind)
{
    enum {
        ARM,
        MOVE,
        RALLY,
        RANGE,
        RE_ROLL,
        ENTERS_WOODS,
        STACKS_WITH
    };
    static const char *const traits[] = {"arm",     "move",         "rally",      "range",
                                         "re-roll", "enters-woods", "stacks-with"};
    switch (wgi_read_name(in, "trait", traits, WGI_COUNT(traits))) {
    case ARM:
        kind->arm = read_arm(in);
        break;
    case MOVE:
        kind->move = (uint8_t)wgi_read_int(in, "move", 1, TB_MAX_MOVE);
        break;
    case RALLY:
        kind->rally = (uint8_t)wgi_read_int(in, "roll to rally", 1, 7);
        break;
    case RANGE:
        kind->range = (uint8_t)wgi_read_int(in, "range", 0, TB_MAX_RANGE);
        break;
    case RE_ROLL:
        kind->re_rolls = wgi_read_yes_no(in);
        break;
    case ENTERS_WOODS:
        kind->enters_woods = wgi_read_yes_no(in);
        break;
    default:
        kind->stacks_with = wgi_read_if(in, "none") ? 0 : (uint8_t)(1U << read_arm(in));
    }
}

/* A line about a kind that is already known changes only the traits that it names. */
void wgi_tb_read_kind(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    tb_tables *tables = rules->tables;
    tb_kind *kind = &tables->kinds[wgi_tb_read_entry(rules, in, "kind", tables->kind_names,
                                                     &tables->kind_count, TB_MAX_KINDS)];
    if (kind->move == 0)
        *kind = (tb_kind){.arm = WG_TB_OTHER, .move = 1, .rally = 4};
    while (wgi_read_more(in))
        read_trait(in, kind);

    const bool is_brigadier = kind->arm == WG_TB_BRIGADIER;
    if (is_brigadier != (kind == &tables->kinds[TB_BRIGADIER_KIND]))
        wgi_read_fail(in, "the kind \"brigadier\", and no other, has that arm");
    else if ((is_brigadier && kind->stacks_with != 0) || kind->stacks_with == 1 << WG_TB_BRIGADIER)
        wgi_read_forbid(in, "TB-35", "a brigadier never shares a cell");
}
