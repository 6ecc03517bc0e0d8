/* What every part of the trainer needs. Any failure ends the program. */
#ifndef TRAINER_SUPPORT_H
#define TRAINER_SUPPORT_H

#include "base/rng.h"

WGI_PRINTF(1, 2) _Noreturn void die(const char *format, ...);
void require(wg_status status, const wg_error *err);

/* Gives an array room for `count` items. `room` is what it has, and starts at 0. */
void *reserve(void *items, size_t *room, size_t count, size_t size);
void *zeroed(size_t count, size_t size);

double cpu_seconds(void);

/* From 0 up to, but not including, 1. */
static inline float draw_fraction(wg_rng *rng)
{
    return (float)(wgi_rng_next(rng) >> 40) * 0x1p-24F;
}

#endif
