/* The names that the tables give to what can be put on the map, and the cards. */
#include "games/1776/view/view.h"

void wgi_ar_legend(const wg_rules *rules, wgi_json *json)
{
    const ar_tables *tables = rules->tables;
    wgi_json_object(json, "terrains");
    for (int32_t at = 0; at < tables->terrain_count; at++)
        wgi_json_string(json, tables->terrain_names[at], (char[]){tables->terrains[at].letter, 0});
    wgi_json_end_object(json);
    wgi_json_object(json, "areas");
    for (int32_t at = 0; at < tables->area_count; at++)
        wgi_json_string(json, tables->area_names[at], (char[]){tables->areas[at].letter, 0});
    wgi_json_end_object(json);
    wgi_ar_json_cards(tables, json);
}
