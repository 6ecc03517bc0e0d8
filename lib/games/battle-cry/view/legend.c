/* The names that the tables give to what can be put on the board, and the text of each card. */
#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/view/view.h"

static void describe_card(const bc_tables *tables, int32_t card, wgi_json *json)
{
    char text[512];
    wgi_json_object(json, tables->card_names[card]);
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_bc_write_card(tables, card, &out);
    wgi_json_string(json, "title", text);

    out = wgi_writer_on(text, sizeof text);
    wgi_bc_explain_card(tables, card, &out);
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] = (char)(text[0] - 'a' + 'A');
    if (wgi_below((int32_t)out.length - 1, sizeof text - 1) && text[out.length - 1] != '.')
        wgi_write(&out, ".");
    wgi_json_string(json, "text", text);
    wgi_json_string(json, "rule", wgi_bc_rule_of_card(tables, card));
    wgi_json_end_object(json);
}

void wgi_bc_legend(const wg_rules *rules, wgi_json *json)
{
    const bc_tables *tables = rules->tables;
    wgi_json_object(json, "terrains");
    for (int32_t at = 0; at < tables->terrain_count; at++)
        wgi_json_string(json, tables->terrain_names[at], (char[]){tables->terrains[at].letter, 0});
    wgi_json_end_object(json);
    wgi_json_strings(json, "kinds", tables->kind_names, tables->kind_count);
    wgi_json_strings(json, "markers", tables->marker_names, tables->marker_kind_count);
    wgi_json_object(json, "cards");
    for (int32_t card = 0; card < tables->card_count; card++)
        describe_card(tables, card, json);
    wgi_json_end_object(json);
}
