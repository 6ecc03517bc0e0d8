/* Reading the tables of cards: what each orders, and how many of it the deck has. */
#include <string.h>

#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/text/text.h"
#include "text/locate.h"

static const char *const standard_names[WG_BC_CARDS] = {"skirmish-left",
                                                        "skirmish-centre",
                                                        "skirmish-right",
                                                        "probe-left",
                                                        "probe-centre",
                                                        "probe-right",
                                                        "attack-left",
                                                        "attack-centre",
                                                        "attack-right",
                                                        "assault-left",
                                                        "assault-centre",
                                                        "assault-right",
                                                        "coordinated-attack",
                                                        "all-out-offensive",
                                                        "bombard",
                                                        "call-for-reinforcements",
                                                        "construct-fieldworks",
                                                        "counter-attack",
                                                        "fire-and-hold-position",
                                                        "forced-march",
                                                        "hit-and-run",
                                                        "leadership",
                                                        "rally",
                                                        "sharp-shooter",
                                                        "short-of-supplies"};

void wgi_bc_start_cards(bc_tables *tables)
{
    memcpy(tables->cards, wgi_bc_standard_cards, sizeof wgi_bc_standard_cards);
    for (int32_t card = 0; card < WG_BC_CARDS; card++)
        tables->card_names[card] = standard_names[card];
    tables->card_count = WG_BC_CARDS;
}

int32_t wgi_bc_read_card_name(const bc_tables *tables, wgi_reader *in)
{
    return wgi_read_name(in, "card", tables->card_names, tables->card_count);
}

void wgi_bc_read_card(void *self, wgi_reader *in)
{
    const int32_t card = wgi_bc_read_card_name(bc_tables_in(self), in);
    bc_tables_in(self)->deck[card] = (uint16_t)wgi_read_int(in, "number of cards", 0, 100);
}

/* A whole deck, in place of the one so far. */
void wgi_bc_read_deck(void *self, wgi_reader *in)
{
    memset(bc_tables_in(self)->deck, 0, sizeof bc_tables_in(self)->deck);
    do
        wgi_bc_read_card(self, in);
    while (wgi_read_more(in));
}

static void read_orders(bc_card *card, wgi_reader *in)
{
    card->step = BC_STEP_ORDER;
    if (wgi_read_if(in, "none"))
        card->step = BC_STEP_END_TURN;
    else if (wgi_read_if(in, "all"))
        card->orders = BC_ALL_ORDERS;
    else if (wgi_read_if(in, "command"))
        card->orders = BC_COMMAND;
    else
        card->orders = (uint8_t)wgi_read_int(in, "number of orders (or all, command or none)", 1,
                                             BC_MAX_PIECES);
}

static void read_card_property(wg_rules *rules, bc_card *card, wgi_reader *in)
{
    enum {
        ORDERS,
        SECTION,
        ARM,
        GENERALS,
        HINT
    };
    static const char *const properties[] = {"orders", "section", "arm", "generals", "hint"};
    static const char *const sections[] = {"left", "centre", "right", "each", "chosen", "any"};
    static const char *const arms[] = {"any", "infantry", "cavalry", "artillery"};
    switch (wgi_read_name(in, "property of a card", properties, WGI_COUNT(properties))) {
    case ORDERS:
        read_orders(card, in);
        break;
    case SECTION:
        card->section = (uint8_t)wgi_read_name(in, "section", sections, WGI_COUNT(sections));
        break;
    case ARM:
        card->arm = (int8_t)(BC_ANY_ARM + wgi_read_name(in, "arm", arms, WGI_COUNT(arms)));
        break;
    case GENERALS:
        card->orders_generals = wgi_read_yes_no(in);
        break;
    default:
        card->hint = wgi_keep_text(in, &rules->arena, wgi_read_typed(in, "hint"));
    }
    wgi_bc_read_rule(rules, in, &card->rule);
}

/* A special card that gave no orders starts afresh, as a new one does. */
void wgi_bc_read_order_card(void *self, wgi_reader *in)
{
    bc_tables *tables = bc_tables_in(self);
    int32_t index;
    const bool is_new =
        wgi_bc_find_or_add(self, in, tables->card_names, &tables->card_count, BC_MAX_CARDS, &index);
    bc_card *card = &tables->cards[index];
    if (is_new || (card->step != BC_STEP_ORDER && card->rule == NULL))
        *card =
            (bc_card){BC_STEP_ORDER, 0, BC_ANYWHERE, BC_ANY_ARM, true, .mirror = (uint8_t)index};
    if (card->rule == NULL)
        card->rule = "BC-22";
    while (wgi_read_more(in))
        read_card_property(self, card, in);

    const char *name = tables->card_names[index];
    if (index == WG_BC_COUNTER_ATTACK)
        wgi_read_forbid(in, "BC-29", "counter-attack acts as another card, and cannot be changed");
    else if (strcmp(name, "nothing") == 0 || strcmp(name, "done") == 0)
        wgi_read_fail(in, "\"%s\" already means something else", name);
    else if (index < WG_BC_COORDINATED_ATTACK &&
             (card->step != BC_STEP_ORDER || card->section != wgi_bc_standard_cards[index].section))
        wgi_read_fail(in, "%s must give orders in its own section", name);
    else if (card->step == BC_STEP_ORDER && card->orders == 0)
        wgi_read_fail(in, "the new card \"%s\" needs its \"orders\"", name);
    else if (card->orders == BC_ALL_ORDERS && card->section == BC_EACH_SECTION)
        wgi_read_fail(in, "\"section each\" gives one order in each, so it cannot order all");
}

/* How long a name is without an ending; -1 if it does not end so. */
static int32_t stem_length(const char *name, const char *ending)
{
    const int32_t length = (int32_t)strlen(name) - (int32_t)strlen(ending);
    return length > 0 && strcmp(name + length, ending) == 0 ? length : -1;
}

static const char *ending_for(const bc_card *card)
{
    return card->section == BC_LEFT ? "-left" : "-right";
}

/* BC-29: NAME-left and NAME-right are each other's mirror. */
static int32_t find_mirror(const bc_tables *tables, int32_t index)
{
    const bc_card *card = &tables->cards[index];
    const int32_t stem = stem_length(tables->card_names[index], ending_for(card));
    for (int32_t at = 0; stem > 0 && at < tables->card_count; at++) {
        const bc_card *other = &tables->cards[at];
        if (bc_is_section_card(other) && other->section == BC_RIGHT - card->section &&
            stem_length(tables->card_names[at], ending_for(other)) == stem &&
            strncmp(tables->card_names[at], tables->card_names[index], (size_t)stem) == 0)
            return at;
    }
    return BC_NONE;
}

wg_status wgi_bc_pair_cards(bc_tables *tables, wgi_text scenario, wg_error *err)
{
    for (int32_t index = WG_BC_COORDINATED_ATTACK; index < tables->card_count; index++) {
        bc_card *card = &tables->cards[index];
        if (!bc_is_section_card(card))
            continue;
        card->mirror = (uint8_t)(card->section == BC_CENTRE ? index : find_mirror(tables, index));
        if (card->mirror != BC_NONE)
            continue;
        const char *name = tables->card_names[index];
        wgi_fail(err, WG_ERROR_TEXT,
                 "counter-attack cannot swap \"%s\": define NAME-left for the left and NAME-right "
                 "for the right",
                 name);
        wgi_error_cite(err, "BC-29");
        return wgi_put_error_at_words(scenario, WGI_WORDS("order-card", name), WG_ERROR_TEXT, err);
    }
    return WG_OK;
}
