/*
 * The numbers in the guesses of "expert". The shipped weights correct these guesses, so a change
 * here calls for new weights. Each is in hundredths unless it says otherwise.
 */
#ifndef WGI_W15_TUNING_H
#define WGI_W15_TUNING_H

enum {
    /* The harm to a unit, as a share of its strength, of being: */
    W15_SHAKEN = 11, /* disrupted, if it can roll to recover */
    W15_BROKEN = 55, /* disrupted until morning */
    W15_WINDED = 16, /* blown */

    W15_PRIZE = 62,    /* of an objective's worth, while there is time to take it back */
    W15_CAPTURE = 47,  /* of that, for walking into it */
    W15_EXITING = 100, /* of a unit's strength, for leaving by an exit */

    /* Attack. */
    W15_HOPE = 70,      /* of what units that have yet to move could add to an attack */
    W15_TRAP_HOPE = 32, /* the chance that one of them closes the last way out */
    W15_HELP_COST = 2,  /* of their strength, as they could be used elsewhere */
    W15_SILENCED = 36,  /* of an enemy's power, that an attack on it takes away */
    W15_PIN = 9,        /* of a disrupted enemy's strength, for advancing next to it */
    W15_ZEAL = 2,       /* of a unit's strength, for advancing at all */

    /* Danger. */
    W15_CAUTION = 42,     /* of the loss that the enemy's next turn threatens */
    W15_SUPPORT = 125,    /* of the strength of friends nearby, who draw attacks away */
    W15_FRONTAGE = 85,    /* of the enemy's power, that can be brought against one hex */
    W15_SHELTER = 55,     /* added to the divisor of that, for each friend next to the hex */
    W15_TRAP_RISK = 80,   /* of being surrounded, for a stack with no friend next to it */
    W15_COVER = 57,       /* of the danger from which a new stack shelters its neighbours */
    W15_COMPANY = 18,     /* of a moving unit's defence, for the friends who may yet join it */
    W15_ROAD_STRIDE = 34, /* of its allowance, by which a unit on a road threatens further */
    W15_STRIDE = 4,       /* the movement points beyond that, at which its threat ends */

    /* In thousandths of a unit's strength: a movement point nearer its aim. */
    W15_PACE_TO_TAKE = 28,
    W15_PACE_TO_HOLD = 30,
    W15_PACE_TO_EXIT = 16,
    W15_PACE_TO_HUNT = 10,

    /* Aims. */
    W15_PERIMETER = 2, /* the movement points from an objective, within which a unit guards it */
    W15_SECURED = 19,  /* those that a unit goes further for one that is not safely held */
    W15_VANGUARD = 50, /* of an enemy's march to the exits, added to the distance to it */
    W15_BLOCKING = 60  /* of a hunter's own march to the exits, added to that */
};

#endif
