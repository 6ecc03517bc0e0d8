#include "core/odds/fraction.h"

#include <string.h>

/* These two return false on overflow. */

static bool multiply(uint32_t *number, uint64_t factor)
{
    uint32_t product[WGI_LIMBS + 2] = {0};
    for (int32_t half = 0; half < 2; half++, factor >>= 32) {
        uint64_t carry = 0;
        for (int32_t limb = 0; limb < WGI_LIMBS; limb++, carry >>= 32) {
            carry += (uint64_t)number[limb] * (uint32_t)factor + product[limb + half];
            product[limb + half] = (uint32_t)carry;
        }
        product[WGI_LIMBS + half] = (uint32_t)carry;
    }
    memcpy(number, product, WGI_LIMBS * sizeof *number);
    return (product[WGI_LIMBS] | product[WGI_LIMBS + 1]) == 0;
}

static bool add(uint32_t *sum, const uint32_t *term)
{
    uint64_t carry = 0;
    for (int32_t limb = 0; limb < WGI_LIMBS; limb++, carry >>= 32) {
        carry += (uint64_t)sum[limb] + term[limb];
        sum[limb] = (uint32_t)carry;
    }
    return carry == 0;
}

/* Returns the remainder. */
static uint32_t divide(uint32_t *number, uint32_t divisor)
{
    uint64_t rest = 0;
    for (int32_t limb = WGI_LIMBS - 1; limb >= 0; limb--) {
        rest = rest << 32 | number[limb];
        number[limb] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    return (uint32_t)rest;
}

static int32_t *power_of(wgi_fraction *fraction, uint32_t prime)
{
    int32_t at = 0;
    while (at < fraction->prime_count && fraction->primes[at] != prime)
        at++;
    if (at == WGI_MAX_PRIMES) {
        fraction->overflowed = true;
        return &fraction->powers[0];
    }
    fraction->primes[at] = prime;
    fraction->prime_count = wgi_max(fraction->prime_count, at + 1);
    return &fraction->powers[at];
}

void wgi_fraction_scale(wgi_fraction *fraction, uint64_t weight, uint64_t total)
{
    fraction->overflowed |= !multiply(fraction->numerator, weight);
    for (uint64_t prime = 2; total > 1; prime++) {
        prime = prime * prime > total ? total : prime;
        for (; total % prime == 0; total /= prime)
            ++*power_of(fraction, (uint32_t)prime);
    }
}

/* Makes a fraction's denominator a multiple of another's, without changing its value. */
static void widen(wgi_fraction *fraction, const wgi_fraction *other)
{
    for (int32_t at = 0; at < other->prime_count; at++) {
        int32_t *power = power_of(fraction, other->primes[at]);
        for (; *power < other->powers[at]; ++*power)
            fraction->overflowed |= !multiply(fraction->numerator, other->primes[at]);
    }
}

void wgi_fraction_add(wgi_fraction *sum, wgi_fraction term)
{
    widen(sum, &term);
    widen(&term, sum);
    sum->overflowed |= !add(sum->numerator, term.numerator) || term.overflowed;
}

int64_t wgi_fraction_billionths(wgi_fraction fraction)
{
    if (!multiply(fraction.numerator, WGI_BILLION) || fraction.overflowed)
        return -1;
    for (int32_t at = 0; at < fraction.prime_count; at++)
        for (int32_t power = 0; power < fraction.powers[at]; power++)
            (void)divide(fraction.numerator, fraction.primes[at]);
    return (int64_t)((uint64_t)fraction.numerator[1] << 32 | fraction.numerator[0]);
}

static void write_number(wgi_json *json, const char *key, uint32_t *number)
{
    static const uint32_t zero[WGI_LIMBS];
    char digits[WGI_LIMBS * 10 + 1] = "";
    char *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + divide(number, 10));
    while (memcmp(number, zero, sizeof zero) != 0);
    wgi_json_string(json, key, first);
}

bool wgi_json_fraction(wgi_json *json, wgi_fraction fraction)
{
    uint32_t denominator[WGI_LIMBS] = {1};
    for (int32_t at = 0; at < fraction.prime_count; at++) {
        for (int32_t power = 0; power < fraction.powers[at]; power++) {
            uint32_t quotient[WGI_LIMBS];
            memcpy(quotient, fraction.numerator, sizeof quotient);
            if (divide(quotient, fraction.primes[at]) == 0)
                memcpy(fraction.numerator, quotient, sizeof quotient);
            else
                fraction.overflowed |= !multiply(denominator, fraction.primes[at]);
        }
    }
    write_number(json, "numerator", fraction.numerator);
    write_number(json, "denominator", denominator);
    return !fraction.overflowed;
}
