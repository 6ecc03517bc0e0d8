/* The planes of an observation. wargame-1776(5) describes them. */
#ifndef WGI_AR_OBSERVE_H
#define WGI_AR_OBSERVE_H

#include "core/observe/game_ai.h"
#include "games/1776/rules/rules.h"

enum {
    AR_PLANE_TERRAIN,
    AR_PLANE_AREA,
    AR_PLANE_COST,
    AR_PLANE_TOWN,
    AR_PLANE_PORT,
    AR_PLANE_OBJECTIVE,
    AR_PLANE_COMMERCE,
    AR_PLANE_FORT,
    AR_PLANE_CONTROL,
    AR_PLANE_FOUGHT,
    AR_PLANE_UNITS,
    AR_PLANE_SP,
    AR_PLANE_MP,
    AR_PLANE_UNSUPPLIED,
    AR_PLANE_SELECTED,
    AR_PLANE_STACK,
    AR_PLANE_STACK_SP,
    AR_PLANE_PLACES,
    AR_PLANE_GROUPS,
    AR_PLANE_PHASE,
    AR_PLANE_MONTH,
    AR_PLANE_FLAGS,
    AR_PLANE_COUNTS,
    AR_PLANE_FLEET,
    AR_PLANE_FALLEN,
    AR_PLANE_AREAS,
    AR_PLANE_INTERPHASE,
    AR_PLANE_BATTLE,
    AR_PLANE_CARDS,
    AR_PLANE_PENDING,
    AR_PLANES
};

/* The layers of a list of groups. A number that may pass 255 takes two. */
enum {
    AR_LIST_KIND,
    AR_LIST_SIDE,
    AR_LIST_PLACE,
    AR_LIST_COUNT = AR_LIST_PLACE + 2,
    AR_LIST_AFLOAT = AR_LIST_COUNT + 2,
    AR_LIST_POSTURE,
    AR_LIST_WHICH,
    AR_LIST_MP,
    AR_LIST_MARKS,
    AR_LIST_LAYERS
};

/* Writes a number into a layer and the next, low byte first. */
static inline void ar_observe_wide(const wgi_observation *out, int32_t plane, int32_t layer,
                                   int32_t place, int32_t value)
{
    wgi_observe(out, plane, layer, place, (uint16_t)value % 256);
    wgi_observe(out, plane, layer + 1, place, (uint16_t)value / 256);
}

/* The map, and all that stands on it or waits to land. */
void wgi_ar_draw_map(const wgi_observation *out);
void wgi_ar_observe_board(const wg_state *state, const wgi_observation *out);

#endif
