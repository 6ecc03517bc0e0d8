/* The names that the tables give to what can be put on the board. */
#include "games/battle-cry/tables.h"
#include "games/battle-cry/view/view.h"

void wgi_bc_legend(const wg_rules *rules, wgi_json *json)
{
    const bc_tables *tables = rules->tables;
    wgi_json_object(json, "terrains");
    for (int32_t at = 0; at < tables->terrain_count; at++)
        wgi_json_string(json, tables->terrain_names[at], (char[]){tables->terrains[at].letter, 0});
    wgi_json_end_object(json);
    wgi_json_strings(json, "kinds", tables->kind_names, tables->kind_count);
    wgi_json_strings(json, "markers", tables->marker_names, tables->marker_kind_count);
}
