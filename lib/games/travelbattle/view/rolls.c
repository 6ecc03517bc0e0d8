/* The events of rolls that can be modified. */
#include "games/travelbattle/view/view.h"

typedef struct roll_text {
    char rules[256], sentence[512];
} roll_text;

/* Puts the reasons for a second die and for modifiers between a sentence's `start` and `end`. */
static roll_text word_roll(const tb_dice *dice, const char *rules, const char *start,
                           const char *end)
{
    roll_text text;
    wgi_writer cited = wgi_writer_on(text.rules, sizeof text.rules);
    wgi_writer out = wgi_writer_on(text.sentence, sizeof text.sentence);
    wgi_write(&cited, rules);
    wgi_write(&out, start);
    if (dice->second_rule != NULL) {
        wgi_write_word(&cited, dice->second_rule);
        wgi_writef(&out, " (two dice %s)", dice->second_reason);
    }
    wgi_write_modifier_rules(&dice->modifiers, &cited);
    wgi_writef(&out, "%s%s", dice->modifiers.count > 0 ? " ({modifiers})" : "", end);
    return text;
}

void wgi_tb_report_shot(const wg_state *state, const tb_aim *aim, int32_t die)
{
    const wg_tb_shot *shot = &aim->shot;
    const bool hits = wgi_tb_hits(aim, die);
    const char *miss = die > shot->highest ? ": too high, a miss." : ": a miss.";
    char rules[64];
    wgi_writer cited = wgi_writer_on(rules, sizeof rules);
    wgi_write(&cited, "TB-54");
    if (die > shot->highest && aim->limit_rule != NULL)
        wgi_write_word(&cited, aim->limit_rule);
    const roll_text text = word_roll(
        &aim->dice, rules,
        "The {side} {kind} at {from} fires at {to}, {distance} cells away, and rolls {roll}",
        hits ? ": a hit." : miss);
    WGI_ROLL_EVENT(state, &aim->dice.modifiers, "fired", text.rules, text.sentence,
                   TB_PIECE_VALUES(state, shot->gun), WG_CELL("from", tb_cell_of(state, shot->gun)),
                   WG_CELL("to", shot->to), WG_NUMBER("distance", shot->distance),
                   WG_NUMBER("roll", die), WG_NUMBER("hit", hits));
}

void wgi_tb_report_effect(const wg_state *state, const tb_dice *dice, int32_t cell, tb_set victims,
                          int32_t die, int32_t result)
{
    static const char *const ends[TB_RESULTS] = {": no effect.", ": the target must give ground.",
                                                 ": the target must retreat.",
                                                 ": the target is destroyed."};
    const roll_text text = word_roll(dice, tb_are_several(victims) ? "TB-56 TB-58" : "TB-56",
                                     "The effect roll at {cell} is {roll}", ends[result]);
    WGI_ROLL_EVENT(state, &dice->modifiers, "effect", text.rules, text.sentence,
                   WG_SIDE("side", tb_attacker(state)), WG_CELL("cell", cell),
                   WG_NUMBER("roll", die), WG_TEXT("result", wgi_tb_result_names[result]));
}

void wgi_tb_report_rally(const wg_state *state, const tb_dice *dice, int32_t unit, int32_t die,
                         bool rallies)
{
    const roll_text text =
        word_roll(dice, "TB-81",
                  "The {side} {kind} that left {from} needs {needs} to rally, and rolls {roll}",
                  rallies ? ": it rallies." : ": it fails.");
    WGI_ROLL_EVENT(state, &dice->modifiers, "rally", text.rules, text.sentence,
                   TB_PIECE_VALUES(state, unit), WG_CELL("from", tb_cell_of(state, unit)),
                   WG_NUMBER("roll", die), WG_NUMBER("needs", tb_kind_of(state, unit)->rally),
                   WG_NUMBER("rallied", rallies));
}

void wgi_tb_report_dice(const wg_state *state, int32_t unit, int32_t roll, int32_t best)
{
    wgi_urn urn;
    wgi_tb_dice_step.urn(state, wgi_top(state), &urn);
    char faces[16];
    wgi_writer out = wgi_writer_on(faces, sizeof faces);
    wgi_write_faces(&urn, roll, &out);
    tb_dice dice;
    wgi_tb_fight_dice(state, unit, &dice);
    const roll_text text =
        word_roll(&dice, "TB-63", "The {side} {kind} at {cell} rolls {faces}",
                  urn.dice > 1 || dice.modifiers.count > 0 ? ", and scores {score}." : ".");
    WGI_ROLL_EVENT(state, &dice.modifiers, "rolled", text.rules, text.sentence,
                   TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)),
                   WG_NUMBER("dice", urn.dice), WG_TEXT("faces", faces),
                   WG_NUMBER("score", best + dice.modifiers.total));
}

void wgi_tb_report_re_roll(const wg_state *state, int32_t unit, int32_t die)
{
    tb_dice dice;
    wgi_tb_fight_dice(state, unit, &dice);
    dice.second_rule = NULL; /* a re-roll is always one die */
    const roll_text text = word_roll(&dice, "TB-69 TB-F11",
                                     "The {side} {kind} at {cell} re-rolls, and gets {roll}", ".");
    WGI_ROLL_EVENT(state, &dice.modifiers, "re-rolled", text.rules, text.sentence,
                   TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)),
                   WG_NUMBER("roll", die), WG_NUMBER("score", die + dice.modifiers.total));
}
