/* Holding rules, and asking about them. */
#include "core/state/rules.h"

wg_rules *wg_rules_hold(const wg_rules *rules)
{
    wg_rules *held = (wg_rules *)rules;
    if (held != NULL)
        wgi_atomic_add(&held->holders, 1);
    return held;
}

void wg_rules_free(wg_rules *rules)
{
    if (rules == NULL || wgi_atomic_add(&rules->holders, -1) > 1)
        return;
    wgi_releases *releases = rules->releases;
    wgi_arena_free(&rules->arena);
    wgi_releases_drop(releases);
}

const wgi_variant *wgi_variant_of_choice(const wg_rules *rules, wg_action action)
{
    for (int32_t at = 0; at < rules->variant_count; at++) {
        const wgi_variant *variant = &rules->variants[at];
        if ((variant->keeps_its_place || variant->values != 0) &&
            wgi_below(action - variant->first_choice, variant->choice_names.count))
            return variant;
    }
    return NULL;
}

wgi_variant *wgi_find_variant(const wg_rules *rules, const char *name)
{
    for (int32_t at = 0; at < rules->variant_count; at++)
        if (wgi_same_name(rules->variants[at].def.name, name))
            return &rules->variants[at];
    return NULL;
}

wg_action wgi_add_block(wg_rules *rules, wgi_block block)
{
    block.first = rules->action_count;
    if (block.kind == WG_ACTION_CELL)
        block.first = wgi_words_for(block.first) * 64;
    if (block.count > 0 && rules->block_count < WGI_MAX_BLOCKS) {
        if (rules->first_blocks[block.kind] == NULL)
            rules->first_blocks[block.kind] = &rules->blocks[rules->block_count];
        rules->blocks[rules->block_count++] = block;
        rules->action_count = block.first + block.count;
    }
    return block.first;
}

const wgi_block *wgi_block_of(const wg_rules *rules, wg_action action)
{
    for (const wgi_block *block = rules->blocks; block < rules->blocks + rules->block_count;
         block++)
        if (action >= block->first && action - block->first < block->count)
            return block;
    return NULL;
}

int32_t wg_rules_decode(const wg_rules *rules, wg_action action, int32_t *value)
{
    if (rules == NULL || !wgi_below(action, rules->action_count))
        return WG_INVALID;
    const wgi_block *block = wgi_block_of(rules, action);
    if (value != NULL)
        *value = block != NULL ? action - block->first : 0;
    return block != NULL ? block->kind : WG_ACTION_UNUSED;
}

const char *wg_rules_spec(const wg_rules *rules)
{
    return rules != NULL ? rules->spec : NULL;
}

int32_t wg_rules_revision(const wg_rules *rules)
{
    return rules != NULL ? rules->game->revision : WG_INVALID;
}

int32_t wg_rules_action_count(const wg_rules *rules)
{
    return rules != NULL ? rules->action_count : WG_INVALID;
}

int32_t wg_rules_cell_count(const wg_rules *rules)
{
    return rules != NULL ? rules->grid.count : WG_INVALID;
}

int32_t wg_rules_cell_named(const wg_rules *rules, const char *name)
{
    if (rules == NULL || name == NULL)
        return WG_INVALID;
    int32_t cell = wgi_cell_named(&rules->grid, name);
    if (cell == WGI_NO_CELL && rules->game->cell_called != NULL)
        cell = rules->game->cell_called(rules, name);
    return cell != WGI_NO_CELL ? cell : WG_INVALID;
}

const wg_error *wg_rules_warning(const wg_rules *rules, int32_t index)
{
    return rules != NULL && wgi_below(index, rules->warnings.count) ? &rules->warnings.at[index]
                                                                    : NULL;
}

const char *wg_rules_cell_label(const wg_rules *rules, int32_t cell)
{
    return rules != NULL && wgi_below(cell, rules->grid.count) ? wgi_cell_label(&rules->grid, cell)
                                                               : NULL;
}

const char *wg_rules_side_name(const wg_rules *rules, int32_t player)
{
    return rules != NULL && wgi_below(player, 2) ? rules->sides[player] : NULL;
}

int32_t wg_rules_state_size(const wg_rules *rules)
{
    return rules != NULL ? (int32_t)rules->state_bytes : WG_INVALID;
}

const wg_allocator *wg_rules_allocator(const wg_rules *rules)
{
    return rules != NULL ? &rules->arena.allocator : NULL;
}

int32_t wg_rules_has_callers_variant(const wg_rules *rules)
{
    return rules != NULL ? rules->has_callers_variant : WG_INVALID;
}

const wg_variant *wg_rules_variant(const wg_rules *rules, int32_t index)
{
    return rules != NULL && wgi_below(index, rules->on_count) ? &rules->on[index]->def : NULL;
}

size_t wg_rules_scenario_text(const wg_rules *rules, char *buf, size_t capacity)
{
    return wgi_give_text(rules != NULL ? rules->scenario_text : "", buf, capacity);
}
