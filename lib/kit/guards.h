/* Guards for a game's public functions. Each fails the call in progress if it returns false. */
#ifndef WGI_GUARDS_H
#define WGI_GUARDS_H

#include "core/variant/context.h"

/* Whether the context is in a game, and this one. `title` is the game's, in short. */
static inline bool wgi_is_in_game(const wg_context *context, const wgi_game *game,
                                  const char *title)
{
    if (!wgi_has_state(context))
        return false;
    if (context->rules->game == game)
        return true;
    wgi_variant_fault(context, "called a function of %s's in another game", title);
    return false;
}

/* `fault` follows the variant's name, as in "gave a roll more than 8 modifiers". */
static inline bool wgi_require(const wg_context *context, bool condition, const char *fault)
{
    if (condition)
        return true;
    wgi_variant_fault(context, "%s", fault);
    return false;
}

#endif
