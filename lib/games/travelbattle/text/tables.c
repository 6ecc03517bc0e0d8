/* The table of kinds of piece (TB-14). */
#include "games/travelbattle/text/text.h"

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
    else
        names[*count] = wgi_keep_text(in, &rules->arena, name);
    return in->status == WG_OK ? (*count)++ : 0;
}

static void read_stacks_with(void *self, wgi_reader *in)
{
    tb_kind *kind = self;
    kind->stacks_with = wgi_read_if(in, "none")
                            ? 0
                            : (uint8_t)(1U << wgi_read_name(in, "arm", wgi_tb_arm_names, TB_ARMS));
}

static const wgi_keyword traits[] = {
    {"arm", WGI_AT(tb_kind, arm), WGI_ONE_OF("arm", wgi_tb_arm_names, TB_ARMS)},
    {"move", WGI_AT(tb_kind, move), WGI_INTEGER("move", 1, TB_MAX_MOVE)},
    {"rally", WGI_AT(tb_kind, rally), WGI_INTEGER("roll to rally", 1, 7)},
    {"range", WGI_AT(tb_kind, range), WGI_INTEGER("range", 0, TB_MAX_RANGE)},
    {"re-roll", WGI_AT(tb_kind, re_rolls), WGI_YES_OR_NO},
    {"enters-woods", WGI_AT(tb_kind, enters_woods), WGI_YES_OR_NO},
    {"stacks-with", .read = read_stacks_with},
};

/* A line about a kind that is already known changes only the traits that it names. */
void wgi_tb_read_kind(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    tb_tables *tables = rules->tables;
    tb_kind *kind = &tables->kinds[wgi_tb_read_entry(rules, in, "kind", tables->kind_names,
                                                     &tables->kind_count, TB_MAX_KINDS)];
    if (kind->move == 0)
        *kind = (tb_kind){.arm = WG_TB_OTHER, .move = 1, .rally = 4};
    wgi_read_properties(in, "trait", traits, WGI_COUNT(traits), kind);

    const bool is_brigadier = kind->arm == WG_TB_BRIGADIER;
    if (is_brigadier != (kind == &tables->kinds[TB_BRIGADIER_KIND]))
        wgi_read_fail(in, "the kind \"brigadier\", and no other, has that arm");
    else if ((is_brigadier && kind->stacks_with != 0) || kind->stacks_with == 1 << WG_TB_BRIGADIER)
        wgi_read_forbid(in, "TB-35", "a brigadier never shares a cell");
}
