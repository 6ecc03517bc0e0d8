/* The names that the tables give to what can be put on the field. */
#include "games/travelbattle/view/view.h"

void wgi_tb_legend(const wg_rules *rules, wgi_json *json)
{
    const tb_tables *tables = rules->tables;
    wgi_json_strings(json, "kinds", tables->kind_names, tables->kind_count);
}
