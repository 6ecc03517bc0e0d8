/*
 * An account starts with each part at its lowest grade, which is never cut. It then grants a list
 * of wishes for more, in order, each if the whole still fits the game's room.
 */
#include "draw/words/account.h"

#include <string.h>

#include "base/bits.h"
#include "base/utf8.h"
#include "draw/captions.h"
#include "draw/words/choices.h"
#include "draw/words/forces.h"
#include "draw/words/ground.h"
#include "draw/words/values.h"

/* The first lines of a primer. Each later one explains a word. */
enum {
    GOAL,
    MAP,
    PLAY,
    FIRST_TERM
};

/* ---- The shorter parts ---------------------------------------------------------------------- */

static void write_line(const char *line, wgi_writer *out)
{
    wgi_json_write_text(out, wgi_json_member(line, "name"));
    wgi_write(out, ": ");
    wgi_json_write_text(out, wgi_json_member(line, "value"));
    wgi_write(out, wgi_json_is(wgi_json_member(line, "value"), "") ? "none\n" : "\n");
}

/* Grade 1 names the variants. */
static void write_title(dr_draft *draft, int grade, wgi_writer *out)
{
    const dr_scene *scene = draft->scene;
    wgi_json_write_text(out, draft->game);
    wgi_writef(out, "%s%s. You are %s.\n", *scene->title != '\0' ? ": " : "", scene->title,
               draft->viewer == WG_REFEREE     ? "the referee, and see everything"
               : draft->viewer == WG_SPECTATOR ? "a spectator"
                                               : scene->sides[draft->viewer].name);
    dr_list variants = {out, "Variants: ", ", ", 0};
    for (const char *at = strchr(scene->spec, '+'); grade > 0 && at != NULL; at = strchr(at, '+')) {
        at++;
        wgi_write_bytes(wgi_dr_next(&variants), at, strcspn(at, "+"));
    }
    wgi_dr_end(&variants, "\n");
}

/* Terms in a row that mean the same share a line. */
static void write_primer(dr_draft *draft, int grade, wgi_writer *out)
{
    (void)grade;
    const char *held = NULL;
    int at = 0;
    WGI_EACH_JSON (line, draft->primer) {
        if (!draft->is_explained[at++])
            continue;
        const char *meaning = wgi_json_member(line, "value");
        if (held != NULL &&
            strncmp(wgi_json_member(held, "value"), meaning, wgi_json_length(meaning)) == 0) {
            wgi_json_write_text(out, wgi_json_member(held, "name"));
            wgi_write(out, ", ");
        } else if (held != NULL) {
            write_line(held, out);
        }
        held = line;
    }
    write_line(held, out);
}

/* Grade 1 adds minor facts, such as the discards. */
static void write_status(dr_draft *draft, int grade, wgi_writer *out)
{
    wgi_writef(out, "\n%s\n", wgi_dr_status_caption(draft->scene).text);
    WGI_EACH_JSON (line, wgi_json_member(draft->scene->view, "info"))
        write_line(line, out);
    wgi_dr_write_facts(draft, 0, out);
    if (grade > 0)
        wgi_dr_write_facts(draft, DR_MINOR, out);
}

static void write_hands(dr_draft *draft, int grade, wgi_writer *out)
{
    (void)grade;
    dr_list hands = {out, "\n", "\n", 0};
    WGI_EACH_JSON (hand, wgi_json_member(draft->scene->view, "hands")) {
        const int known = wgi_dr_count_of(wgi_json_member(hand, "known"));
        const bool is_hidden = wgi_json_member(hand, "cards") == NULL &&
                               wgi_json_number(wgi_json_member(hand, "count"), 0) > known;
        wgi_write(wgi_dr_next(&hands), wgi_dr_hand_caption(draft->scene, hand).text);
        wgi_write(out, !is_hidden ? "" : known > 0 ? " (the rest hidden)" : " (hidden)");
    }
    wgi_dr_end(&hands, "\n");
}

/* ---- Fitting -------------------------------------------------------------------------------- */

typedef enum part {
    TITLE,
    PRIMER,
    TERRAIN,
    PLACES,
    STATUS,
    FORCES,
    HANDS,
    QUESTION,
    PARTS
} part;

static dr_part *const parts[PARTS] = {
    write_title,  write_primer,        wgi_dr_write_terrain, wgi_dr_write_places,
    write_status, wgi_dr_write_forces, write_hands,          wgi_dr_write_question};

typedef struct plan {
    dr_draft *draft;
    int grades[PARTS];
    const char *texts[PARTS];
    size_t length, room;
    wgi_writer page;
} plan;

/* Rewrites a part at a grade, if that adds at most `most` characters. */
static bool rewrite(plan *chosen, part which, int grade, size_t most)
{
    wgi_writer page = wgi_writer_on(chosen->page.buf, chosen->page.capacity);
    parts[which](chosen->draft, grade, &page);
    const size_t old = chosen->texts[which] != NULL ? strlen(chosen->texts[which]) : 0;
    if (page.length > old && page.length - old > most)
        return false;
    char *text = wgi_dr_take(chosen->draft, (int)page.length + 1, 1);
    if (text == NULL)
        return false;
    if (page.length < page.capacity) {
        memcpy(text, page.buf, page.length);
    } else {
        wgi_writer longer = wgi_writer_on(text, page.length + 1);
        parts[which](chosen->draft, grade, &longer);
    }
    chosen->grades[which] = grade;
    chosen->texts[which] = text;
    chosen->length += page.length - old;
    return true;
}

static size_t room_left(const plan *chosen)
{
    return chosen->length < chosen->room ? chosen->room - chosen->length : 0;
}

static void wish_within(plan *chosen, part which, int grade, size_t most)
{
    if (chosen->grades[which] < grade)
        rewrite(chosen, which, grade, most < room_left(chosen) ? most : room_left(chosen));
}

static void wish(plan *chosen, part which, int grade)
{
    wish_within(chosen, which, grade, SIZE_MAX);
}

static bool is_in_word(char letter)
{
    return wgi_lower(letter) != wgi_upper(letter) || wgi_is_digit(letter) || letter == '-';
}

static bool says(const plan *chosen, const char *words)
{
    for (int which = 0; which < PARTS && *words != '\0'; which++) {
        const char *text = which != PRIMER ? chosen->texts[which] : "";
        for (const char *at = text; (at = strstr(at, words)) != NULL; at++)
            if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(words)]))
                return true;
    }
    return false;
}

/* Adds each line of the primer that fits, if its word is used and no hint has given its meaning. */
static void wish_for_primer(plan *chosen, int end)
{
    dr_draft *draft = chosen->draft;
    const char *line = wgi_json_first(draft->primer);
    size_t left = room_left(chosen);
    for (int at = 0; line != NULL && at < end; at++, line = wgi_json_next(line)) {
        wgi_json_write_text(&draft->phrase, wgi_json_member(line, "name"));
        const char *name = wgi_dr_keep(draft);
        wgi_write(&draft->phrase, "(");
        wgi_json_write_text(&draft->phrase, wgi_json_member(line, "value"));
        const char *hint = wgi_dr_keep(draft);
        wgi_writer measure = wgi_writer_on(NULL, 0);
        write_line(line, &measure);
        if (draft->is_explained[at] || measure.length > left ||
            (at >= FIRST_TERM && (!says(chosen, name) || says(chosen, hint))))
            continue;
        draft->is_explained[at] = true;
        left -= measure.length;
    }
    rewrite(chosen, PRIMER, 0, SIZE_MAX);
}

/* Grants the highest grade of terrain that fits. */
static void wish_for_terrain(plan *chosen, int highest)
{
    for (int grade = highest; grade > 0; grade--)
        wish(chosen, TERRAIN, grade);
}

static void grant_wishes(plan *chosen)
{
    const bool is_campaign = chosen->draft->is_campaign;
    wish_within(chosen, QUESTION, 1, chosen->room / 16);
    wish(chosen, TERRAIN, is_campaign ? 1 : DR_WHOLE_MAP);
    wish_within(chosen, QUESTION, 1, chosen->room / 6); /* longer hints only repeat the rest */
    wish_for_terrain(chosen, is_campaign ? 1 : DR_WHOLE_MAP - 1);
    wish(chosen, TITLE, 1);
    wish_for_primer(chosen, FIRST_TERM);
    wish(chosen, TERRAIN, 2);
    wish_within(chosen, FORCES, 1, chosen->room / 10);
    wish_for_primer(chosen, INT16_MAX);
    wish(chosen, PLACES, 1);
    wish(chosen, STATUS, 1);
    wish(chosen, FORCES, 1);
    wish_for_terrain(chosen, is_campaign ? DR_WHOLE_MAP - 1 : DR_EVERY_CELL);
    wish_for_primer(chosen, INT16_MAX);
    wish(chosen, QUESTION, 1);
}

/* ---- The whole ------------------------------------------------------------------------------ */

enum {
    MOST_CELLS_OF_A_BATTLE = 400,
    LONGEST_PHRASE = 4096 /* beyond the length of the view that it comes from */
};

/* Looking up a member passes over those before it, and the map is most of a view. */
static void write_without_map(const char *view, wgi_writer *out)
{
    dr_list members = {out, "{", ",", 0};
    WGI_EACH_JSON (key, view) {
        const char *value = wgi_json_value_of(key);
        if (!wgi_json_is(key, "cells") && !wgi_json_is(key, "edges"))
            wgi_write_bytes(wgi_dr_next(&members), key,
                            (size_t)(value - key) + wgi_json_length(value));
    }
    wgi_dr_end(&members, "}");
}

static bool start_draft(dr_draft *draft, dr_scene *scene, const char *description)
{
    const size_t size = strlen(scene->view) + strlen(description) + LONGEST_PHRASE;
    draft->phrase = wgi_writer_on(wgi_dr_take(draft, (int)size, 1), size);
    if (draft->is_out_of_memory)
        return false;
    write_without_map(scene->view, &draft->phrase);
    scene->view = wgi_dr_keep(draft);

    draft->game = wgi_json_member(scene->view, "game");
    draft->variants = wgi_json_member(description, "variants");
    draft->primer = wgi_json_member(description, "primer");
    draft->viewer = (int)wgi_json_number(wgi_json_member(scene->view, "viewer"), WG_SPECTATOR);
    draft->active = (int)wgi_json_number(wgi_json_member(scene->view, "active"), -1);
    draft->is_campaign = scene->cell_count > MOST_CELLS_OF_A_BATTLE;
    draft->subject = wgi_dr_find_subject(draft);
    wgi_dr_survey(draft);
    draft->is_explained =
        wgi_dr_take(draft, wgi_dr_count_of(draft->primer) + FIRST_TERM, sizeof(bool));
    if (draft->is_out_of_memory)
        return false;
    draft->is_explained[GOAL] = draft->is_explained[MAP] = true;
    return true;
}

bool wgi_dr_write_account(const dr_scene *scene, const char *description, wgi_arena *arena,
                          wgi_writer *out)
{
    dr_scene own = *scene;
    dr_draft draft = {.scene = &own, .arena = arena};
    if (!start_draft(&draft, &own, description))
        return false;
    plan chosen = {.draft = &draft, .room = wgi_dr_room_for(&draft)};
    chosen.page = wgi_writer_on(wgi_dr_take(&draft, (int)chosen.room, 1), chosen.room);
    for (int which = 0; which < PARTS; which++)
        rewrite(&chosen, which, 0, SIZE_MAX);
    if (draft.is_out_of_memory)
        return false;

    grant_wishes(&chosen);
    for (int which = 0; which < PARTS; which++)
        wgi_write(out, chosen.texts[which]);
    return !draft.is_out_of_memory;
}
