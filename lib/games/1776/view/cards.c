/* What each tactical card does, in words that follow from the scenario's table T4 (AR-48). */
#include "games/1776/view/view.h"

/* The cards against which one gives a modifier, which may be AR_BREAK_OFF. */
static uint32_t cards_giving(const ar_tables *tables, int32_t card, bool attacks, int32_t modifier)
{
    uint32_t cards = 0;
    for (int32_t other = 0; other < WG_AR_CARDS; other++)
        if ((attacks ? tables->tactics[card][other] : tables->tactics[other][card]) == modifier)
            cards |= (uint32_t)AR_SET_OF(other);
    return cards;
}

static void write_cards(wgi_writer *out, uint32_t cards)
{
    const char *names[WG_AR_CARDS];
    int32_t count = 0;
    for (int32_t card = 0; card < WG_AR_CARDS; card++) {
        const bool is_left = card == WG_AR_ENFILADE_LEFT || card == WG_AR_REFUSE_LEFT;
        if (is_left && ar_is_in(cards, card) && ar_is_in(cards, card + 1))
            names[count++] = card++ == WG_AR_ENFILADE_LEFT ? "either Enfilade" : "either Refuse";
        else if (ar_is_in(cards, card))
            names[count++] = wgi_ar_card_titles[card];
    }
    for (int32_t at = 0; at < count; at++)
        wgi_writef(out, "%s%s", at == 0 ? "" : at == count - 1 ? " or " : ", ", names[at]);
}

/* The best for the card's player comes first. */
void wgi_ar_write_tactics(wgi_writer *out, const ar_tables *tables, int32_t card, bool attacks)
{
    const size_t start = out->length;
    for (int32_t gain = INT8_MAX; gain >= -INT8_MAX; gain--) {
        const int32_t modifier = attacks ? gain : -gain;
        const uint32_t cards = gain != 0 ? cards_giving(tables, card, attacks, modifier) : 0;
        if (cards == 0)
            continue;
        const char *die = attacks ? " to your die" : " to the enemy's die";
        const bool is_first = out->length == start;
        wgi_writef(out, "%s%+d%s against ", is_first ? "" : "; ", (int)modifier,
                   is_first ? die : "");
        write_cards(out, cards);
    }
    const uint32_t breakers = cards_giving(tables, card, attacks, AR_BREAK_OFF);
    if (breakers != 0) {
        wgi_writef(out, "%sends the battle against ", out->length > start ? "; " : "");
        write_cards(out, breakers);
    }
    if (out->length == start)
        wgi_write(out, "no effect on the die");
}

void wgi_ar_json_cards(const ar_tables *tables, wgi_json *json)
{
    wgi_json_object(json, "cards");
    for (int32_t card = 0; card < WG_AR_CARDS; card++) {
        char text[768];
        wgi_writer out = wgi_writer_on(text, sizeof text);
        wgi_write(&out, "In attack: ");
        wgi_ar_write_tactics(&out, tables, card, true);
        wgi_write(&out, ". In defence: ");
        wgi_ar_write_tactics(&out, tables, card, false);
        wgi_write(&out, ".");
        wgi_json_object(json, wgi_ar_card_names[card]);
        wgi_json_string(json, "title", wgi_ar_card_titles[card]);
        wgi_json_string(json, "text", text);
        wgi_json_string(json, "rule", "AR-48");
        wgi_json_end_object(json);
    }
    wgi_json_end_object(json);
}
