/* The events that tell a round's strengths, its roll and its losses (AR-45, AR-52). */
#include "games/1776/rules/rules.h"

static int32_t sp_of(const wg_state *state, const ar_clash *clash, int32_t side)
{
    return wgi_ar_count(state, clash->cell, clash->forces[side] | WG_AR_SP);
}

/* As "4.5 (9 SP, halved for lack of supply)", or "9" if nothing changes it. */
static void write_strength(const wg_state *state, const ar_clash *clash, int32_t side,
                           int32_t quarters, wgi_writer *out)
{
    char why[192];
    wgi_writer reasons = wgi_writer_on(why, sizeof why);
    wgi_ar_explain_strength(state, clash, side, &reasons);
    wgi_ar_write_strength(out, quarters);
    if (reasons.length > 0)
        wgi_writef(out, " (%d SP%s)", (int)sp_of(state, clash, side), why);
}

WGI_COLD void wgi_ar_report_odds(const wg_state *state, const ar_clash *clash, ar_odds odds)
{
    const int32_t defender = 1 - clash->attacker;
    char brief[256];
    wgi_writer out = wgi_writer_on(brief, sizeof brief);
    wgi_ar_write_odds(state, clash, &out);
    char strengths[448];
    out = wgi_writer_on(strengths, sizeof strengths);
    write_strength(state, clash, clash->attacker, odds.attack, &out);
    wgi_write(&out, " against ");
    write_strength(state, clash, defender, odds.defence, &out);
    WGI_EVENT(state, "odds", "AR-45 AR-43 AR-44",
              "Round {round}: a strength of {strengths}, for odds of {column}.",
              WG_SIDE("side", clash->attacker), WG_CELL("cell", clash->cell),
              WG_NUMBER("round", ar_battle_of(state)->round), WG_NUMBER("attack", odds.attack),
              WG_NUMBER("defence", odds.defence),
              WG_NUMBER("attacker-sp", sp_of(state, clash, clash->attacker)),
              WG_NUMBER("defender-sp", sp_of(state, clash, defender)),
              WG_TEXT("column", wgi_ar_column_name(state, odds.column)), WG_TEXT("odds", brief),
              WG_TEXT("strengths", strengths));
}

/* As "the British lose 9 SP". `share` says what part of the force that is, or is empty. */
static void write_loss(wgi_writer *out, int32_t side, const char *share, int32_t sp)
{
    wgi_writef(out, "the %s lose ", side == WG_AR_BRITISH ? "British" : "Americans");
    if (sp > 0)
        wgi_writef(out, "%d SP%s", (int)sp, share);
    else
        wgi_write(out, "nothing");
}

static void write_table_loss(const wg_state *state, const ar_clash *clash, int32_t side,
                             int32_t loss, wgi_writer *out)
{
    const int32_t sp = sp_of(state, clash, side);
    const int32_t lost = wgi_ar_sp_lost(loss, sp);
    write_loss(out, side,
               lost == sp                ? " (their whole force)"
               : loss == WG_AR_LOSE_HALF ? " (half their force)"
                                         : "",
               lost);
}

WGI_COLD void wgi_ar_report_roll(const wg_state *state, const ar_clash *clash,
                                 const wgi_modifiers *roll, int32_t die, int32_t column,
                                 ar_result result)
{
    const int32_t attacker = clash->attacker;
    const bool has_effect = result.attacker_loss != 0 || result.defender_loss != 0;
    char sentence[256];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    wgi_writef(&out, "%s%s at odds of {column}: ", AR_THEY(attacker, " roll {roll}"),
               roll->count > 0 ? " ({modifiers}), making {total}," : "");
    if (has_effect) {
        write_table_loss(state, clash, attacker, result.attacker_loss, &out);
        wgi_write(&out, ", and ");
        write_table_loss(state, clash, 1 - attacker, result.defender_loss, &out);
    }
    wgi_write(&out, has_effect ? "." : "no losses, which ends the battle.");
    ar_roster code;
    WGI_ROLL_EVENT(state, roll, "battle-roll", "AR-52", sentence, WG_SIDE("side", attacker),
                   WG_CELL("cell", clash->cell), WG_NUMBER("roll", die),
                   WG_NUMBER("total", die + roll->total),
                   WG_TEXT("column", wgi_ar_column_name(state, column)),
                   WG_TEXT("result", has_effect ? wgi_ar_result_text(result, &code) : "NE"),
                   WG_NUMBER("attacker-loss", wgi_ar_sp_due(state, clash, attacker, result)),
                   WG_NUMBER("defender-loss", wgi_ar_sp_due(state, clash, 1 - attacker, result)));
}

WGI_COLD void wgi_ar_report_losses(const wg_state *state, const ar_clash *clash,
                                   int32_t attacker_loss, int32_t defender_loss)
{
    char sentence[128];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    wgi_write(&out, "By the house rules, ");
    write_loss(&out, clash->attacker, "", attacker_loss);
    wgi_write(&out, ", and ");
    write_loss(&out, 1 - clash->attacker, "", defender_loss);
    wgi_write(&out, ".");
    WGI_EVENT(state, "losses", "AR-53", sentence, WG_SIDE("side", clash->attacker),
              WG_CELL("cell", clash->cell), WG_NUMBER("attacker-loss", attacker_loss),
              WG_NUMBER("defender-loss", defender_loss));
}
