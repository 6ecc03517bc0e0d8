/* What people call cards, pieces and places. */
#include <string.h>

#include "core/state/words/sentences.h"
#include "games/battle-cry/view/view.h"

static bool is_among(const char *word, size_t length, const char *const *words, int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        if (strlen(words[at]) == length && strncmp(word, words[at], length) == 0)
            return true;
    return false;
}

/* As a title, but for its section: "Probe left", "Hit and Run". */
void wgi_bc_write_card(const bc_tables *tables, int32_t card, wgi_writer *out)
{
    static const char *const minor[] = {"left", "centre", "right", "and", "for", "of", "the"};
    const char *name = tables->card_names[card];
    const bool is_hyphenated = card == WG_BC_ALL_OUT_OFFENSIVE || card == WG_BC_COUNTER_ATTACK;
    for (const char *word = name;; word++) {
        const size_t length = strcspn(word, "-");
        const bool is_raised = *word >= 'a' && *word <= 'z' &&
                               (word == name || !is_among(word, length, minor, WGI_COUNT(minor)));
        if (is_raised)
            wgi_writef(out, "%c", *word - 'a' + 'A');
        wgi_write_bytes(out, word + is_raised, length - is_raised);
        if (word[length] == '\0')
            return;
        wgi_write(out, is_hyphenated && word == name ? "-" : " ");
        word += length;
    }
}

/* As a singular noun, so that one verb serves every kind. */
void wgi_bc_write_kind(const char *kind, wgi_writer *out)
{
    wgi_write_spaced(out, strcmp(kind, "cadets") == 0       ? "cadet infantry"
                          : strcmp(kind, "dismounted") == 0 ? "dismounted cavalry"
                                                            : kind);
}

static void write_faces(const char *faces, wgi_writer *out)
{
    for (; *faces != '\0'; faces++) {
        wgi_write(out, *faces == ' ' ? "," : "");
        wgi_write_bytes(out, *faces == '-' ? " " : faces, 1);
    }
}

bool wgi_bc_write_name(const wg_rules *rules, const char *key, const char *id, wgi_writer *out)
{
    static const char *const card_keys[] = {"card", "acts-as"};
    static const char *const plain_keys[] = {"terrain", "die", "step"};
    const bc_tables *tables = rules->tables;
    const size_t length = strlen(key);
    const int32_t card = wgi_find_name(id, tables->card_names, tables->card_count);
    const int32_t side = wgi_find_name(id, rules->grid.direction_names, rules->grid.directions);
    if (card >= 0 && is_among(key, length, card_keys, WGI_COUNT(card_keys)))
        wgi_bc_write_card(tables, card, out);
    else if (side >= 0 && (strcmp(key, "first") == 0 || strcmp(key, "second") == 0))
        wgi_write(out, wgi_compass_point(rules, side));
    else if (strcmp(key, "kind") == 0 || strcmp(key, "target") == 0)
        wgi_bc_write_kind(id, out);
    else if (strcmp(key, "faces") == 0)
        write_faces(id, out);
    else if (strcmp(key, "step") == 0 && strcmp(id + strcspn(id, "-"), "-roll") == 0)
        wgi_write_bytes(out, id, strcspn(id, "-")); /* it follows "Rolled for" */
    else if (is_among(key, length, plain_keys, WGI_COUNT(plain_keys)))
        wgi_write_spaced(out, id);
    else
        return false;
    return true;
}

const char *wgi_bc_place_name(const wg_rules *rules, int32_t cell)
{
    const char **names = ((const bc_tables *)rules->tables)->hex_names;
    for (int32_t other = 0; names[cell] != NULL && other < rules->grid.count; other++)
        if (other != cell && names[other] != NULL && strcmp(names[other], names[cell]) == 0)
            return NULL;
    return names[cell];
}
