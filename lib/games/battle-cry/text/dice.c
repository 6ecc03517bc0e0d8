/* Reading the tables of dice: what each face does, and the faces of each die. */
#include "games/battle-cry/text/text.h"

/* BC-51: a unit's symbol hits that arm, and sabers any. BC-52: only sabers hit a lone general. */
void wgi_bc_start_faces(bc_tables *tables)
{
    static const char *const names[] = {"infantry", "cavalry", "artillery", "sabers", "flag"};
    for (int32_t face = 0; face < WG_BC_FACES; face++)
        tables->face_names[face] = names[face];
    for (int32_t arm = 0; arm < WG_BC_GENERAL; arm++)
        tables->faces[arm].hits = (uint8_t)BC_ONLY(arm);
    tables->faces[WG_BC_SABERS].hits = BC_ONLY(BC_ARMS) - 1;
    tables->faces[WG_BC_FLAG].is_flag = true;
    tables->face_count = WG_BC_FACES;
}

void wgi_bc_read_face(void *self, wgi_reader *in)
{
    enum {
        HITS,
        FLAG,
        NOTHING
    };
    static const char *const effects[] = {"hits", "flag", "nothing"};
    static const char *const taken[] = {"roll", "retreat", "declared", "by-variant",
                                        "out-of-turn"}; /* by a saved battle */
    bc_tables *tables = bc_tables_in(self);
    int32_t index;
    (void)wgi_bc_find_or_add(self, in, tables->face_names, &tables->face_count, BC_MAX_FACES,
                             &index);
    const char *name = tables->face_names[index];
    if (index < WG_BC_FACES || wgi_find_name(name, taken, WGI_COUNT(taken)) >= 0)
        wgi_read_fail(in, "\"%s\" already means something else", name);

    bc_face face = {0};
    do {
        const int32_t effect = wgi_read_name(in, "effect of a face", effects, WGI_COUNT(effects));
        face.is_flag |= effect == FLAG;
        int32_t arm = effect == HITS ? wgi_read_name(in, "arm", wgi_bc_arm_names, BC_ARMS) : -1;
        for (; arm >= 0; arm = wgi_read_name_if(in, wgi_bc_arm_names, BC_ARMS))
            face.hits |= (uint8_t)BC_ONLY(arm);
    } while (wgi_read_more(in));
    tables->faces[index] = face;
}

/* Whether the faces have come to an end. A scenario may have given a face the name "by". */
static bool read_rule_of_die(wg_rules *rules, wgi_reader *in, int32_t die)
{
    bc_tables *tables = bc_tables_in(rules);
    if (wgi_find_name("by", tables->face_names, tables->face_count) >= 0)
        return false;
    const int32_t before = in->next;
    wgi_bc_read_rule(rules, in, &tables->die_rules[die]);
    return in->next != before;
}

void wgi_bc_read_die(void *self, wgi_reader *in)
{
    bc_tables *tables = bc_tables_in(self);
    int32_t index;
    (void)wgi_bc_find_or_add(self, in, tables->die_names, &tables->die_count, BC_MAX_DIE_TYPES,
                             &index);
    bc_die die = {.sides = 0};
    uint16_t weights[BC_MAX_FACES] = {0};
    do {
        const int32_t face = wgi_read_name(in, "face", tables->face_names, tables->face_count);
        weights[face]++;
        die.has_new_faces |= face >= WG_BC_FACES;
        die.sides++;
    } while (!read_rule_of_die(self, in, index) && die.sides < 100 && wgi_read_more(in));
    if (die.sides == 100 && wgi_read_more(in))
        wgi_read_limit(in, "a die has at most 100 faces");

    for (int32_t face = 0; face < tables->face_count; face++) {
        if (die.has_new_faces ? weights[face] == 0 : face >= WG_BC_FACES)
            continue;
        if (die.face_count == BC_MAX_FACES_OF_DIE) {
            wgi_read_limit(in, "a die has at most %d different faces", BC_MAX_FACES_OF_DIE);
            return;
        }
        die.faces[die.face_count] = (uint8_t)face;
        die.names[die.face_count] = tables->face_names[face];
        die.weights[die.face_count++] = weights[face];
    }
    tables->dice[index] = die;
}

void wgi_bc_weigh_dice(bc_tables *tables)
{
    for (bc_die *die = tables->dice; die < tables->dice + tables->die_count; die++) {
        for (int32_t at = 0; at < die->face_count; at++) {
            const bc_face *face = &tables->faces[die->faces[at]];
            WGI_EACH_BIT (arm, face->hits)
                die->hits[arm] += (uint8_t)die->weights[at];
            if (face->is_flag)
                die->flags += (uint8_t)die->weights[at];
        }
    }
}
