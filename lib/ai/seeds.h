/* Seeds for the parts of a job, which do not depend on how the job is divided. */
#ifndef WGI_SEEDS_H
#define WGI_SEEDS_H

#include "base/hash.h"

static inline uint64_t wgi_seed_for(uint64_t seed, uint64_t part, uint64_t use)
{
    return wgi_hash(wgi_hash(wgi_hash(0, seed), part), use);
}

#endif
