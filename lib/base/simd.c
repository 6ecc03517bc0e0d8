#include "base/simd.h"

#include <string.h>

#include "base/bits.h"

static void clear(uint8_t *out, int32_t count)
{
    memset(out, 0, (size_t)count);
}

static int32_t expand(const uint64_t *bits, int32_t count, uint8_t *out)
{
    int32_t ones = 0;
    clear(out, count);
    for (int32_t word = 0; word < wgi_words_for(count); word++) {
        WGI_EACH_BIT (place, bits[word]) {
            out[word * 64 + (int32_t)place] = 1;
            ones++;
        }
    }
    return ones;
}

/* Most values are 0, and a block of them needs no division. */
static void scale(const uint8_t *bytes, int32_t count, int32_t max, float *out)
{
    static const uint8_t zeros[16];
    const int32_t block = WGI_COUNT(zeros);
    for (int32_t at = 0; at < count;) {
        const int32_t end = wgi_min(at + block, count);
        if (end - at == block && memcmp(bytes + at, zeros, sizeof zeros) == 0) {
            memset(out + at, 0, (size_t)block * sizeof *out);
            at = end;
        }
        for (; at < end; at++)
            out[at] = (float)bytes[at] / (float)max;
    }
}

/* Blocks of a fixed size let compilers use what vectors they are sure of. */
static void layer(const wgi_neurons *neurons, const int16_t *in, int32_t count, int16_t *out)
{
    for (int32_t first = 0; first < neurons->count; first += 32) {
        int32_t sums[32] = {0};
        for (int32_t input = 0; input < count; input += 2) {
            const int16_t *weights = neurons->weights + input * neurons->count + 2 * first;
            if (in[input] != 0 || in[input + 1] != 0)
                for (size_t at = 0; at < 32; at++)
                    sums[at] += in[input] * weights[2 * at] + in[input + 1] * weights[2 * at + 1];
        }
        for (int32_t at = 0; at < 32; at++) {
            const int32_t sum = (sums[at] + WGI_WEIGHT_ONE / 2) >> WGI_WEIGHT_BITS;
            out[first + at] = (int16_t)wgi_max(
                neurons->least, wgi_min(sum + neurons->biases[first + at], WGI_MAX_NUMBER));
        }
    }
}

const wgi_simd wgi_portable_simd = {clear, expand, scale, layer};

/* Not on Windows, where gcc cannot align the stack for these registers. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)

#include <cpuid.h>
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,fma,popcnt")))

AVX2 static inline void clear_32(uint8_t *out)
{
    _mm256_storeu_si256((__m256i *)(void *)out, _mm256_setzero_si256());
}

AVX2 static inline void clear_256(uint8_t *out)
{
    WGI_UNROLL(8)
    for (size_t at = 0; at < 256; at += 32)
        clear_32(out + at);
}

/* For a few kilobytes memset takes a string instruction, which other work cannot overlap. */
AVX2 static void clear_with_avx2(uint8_t *out, int32_t count)
{
    if (count < 288 || count > 16384) {
        clear(out, count);
        return;
    }

    /* Only the first store and the last can straddle two cache lines. */
    uint8_t *end = out + count;
    uint8_t *aligned_end = end - (uintptr_t)end % 32;
    clear_32(out);
    for (out += 32 - (uintptr_t)out % 32; aligned_end - out > 256; out += 256)
        clear_256(out);
    clear_256(aligned_end - 256);
    clear_32(end - 32);
}

/*
 * Expands the lower or the upper half of a word, of which `copies` holds four. Each byte takes the
 * byte that holds its bit, and keeps only that bit.
 */
AVX2 static inline void expand_half(__m256i copies, int upper, uint8_t *out)
{
    const long long each = 0x0101010101010101;
    const long long first = 4 * upper * each;
    const __m256i holders =
        _mm256_setr_epi64x(first, first + each, first + 2 * each, first + 3 * each);
    const __m256i own_bits = _mm256_set1_epi64x((long long)0x8040201008040201U);
    const __m256i kept = _mm256_and_si256(_mm256_shuffle_epi8(copies, holders), own_bits);
    _mm256_storeu_si256((__m256i *)(void *)out, _mm256_min_epu8(kept, _mm256_set1_epi8(1)));
}

AVX2 static inline __m256i copies_of(uint64_t word)
{
    return _mm256_set1_epi64x((long long)word);
}

AVX2 static int32_t expand_with_avx2(const uint64_t *bits, int32_t count, uint8_t *out)
{
    if (count < 32)
        return expand(bits, count, out);
    int32_t ones = 0;
    const size_t whole = wgi_word_of(count);
    WGI_UNROLL(2)
    for (size_t word = 0; word < whole; word++) {
        const __m256i copies = copies_of(bits[word]);
        ones += __builtin_popcountll(bits[word]);
        expand_half(copies, 0, out + 64 * word);
        expand_half(copies, 1, out + 64 * word + 32);
    }
    if (count % 64 == 0)
        return ones;

    /* The last vector overlaps the one before. */
    if (count % 64 > 32)
        expand_half(copies_of(bits[whole]), 0, out + 64 * whole);
    expand_half(copies_of(wgi_bit_window(bits, count - 32, count - 1)), 0, out + count - 32);
    return ones + __builtin_popcountll(bits[whole]);
}

AVX2 static inline __m256 eight_floats(const uint8_t *bytes)
{
    const __m128i eight = _mm_loadl_epi64((const __m128i *)(const void *)bytes);
    return _mm256_cvtepi32_ps(_mm256_cvtepu8_epi32(eight));
}

/* Multiplies by the reciprocal, then corrects by the remainder, which gives the exact quotient. */
AVX2 static void scale_with_avx2(const uint8_t *bytes, int32_t count, int32_t max, float *out)
{
    const __m256 divisor = _mm256_set1_ps((float)max);
    const __m256 reciprocal = _mm256_set1_ps(1 / (float)max);
    const size_t whole = (size_t)count / 8 * 8;
    /* Unrolled, since a loop this short is much slower whenever it straddles two cache lines. */
    if (max == 1) {
        WGI_UNROLL(4)
        for (size_t at = 0; at < whole; at += 8)
            _mm256_storeu_ps(out + at, eight_floats(bytes + at));
    } else {
        WGI_UNROLL(4)
        for (size_t at = 0; at < whole; at += 8) {
            const __m256 values = eight_floats(bytes + at);
            const __m256 rough = _mm256_mul_ps(values, reciprocal);
            const __m256 remainder = _mm256_fnmadd_ps(rough, divisor, values);
            _mm256_storeu_ps(out + at, _mm256_fmadd_ps(remainder, reciprocal, rough));
        }
    }
    for (size_t at = whole; at < (size_t)count; at++)
        out[at] = (float)bytes[at] / (float)max;
}

AVX2 static inline __m256i load_shorts(const int16_t *shorts)
{
    return _mm256_loadu_si256((const __m256i *)(const void *)shorts);
}

/* With `vectors` a constant, the sums stay in registers. */
AVX2 static WGI_INLINE void layer_in_vectors(const wgi_neurons *neurons, size_t vectors,
                                             const int16_t *in, int32_t count, int16_t *out)
{
    __m256i sums[8];
    WGI_UNROLL(8)
    for (size_t at = 0; at < vectors; at++)
        sums[at] = _mm256_set1_epi32(WGI_WEIGHT_ONE / 2);
    const int16_t *weights = neurons->weights;
    for (const int16_t *end = in + count; in < end; in += 2, weights += 16 * vectors) {
        int32_t pair;
        memcpy(&pair, in, sizeof pair);
        const __m256i pairs = _mm256_set1_epi32(pair);
        WGI_UNROLL(8)
        for (size_t at = 0; at < vectors; at++)
            sums[at] = _mm256_add_epi32(sums[at],
                                        _mm256_madd_epi16(pairs, load_shorts(weights + 16 * at)));
    }

    /* Packing saturates, and interleaves the halves of its two vectors. */
    const __m256i least = _mm256_set1_epi16((int16_t)neurons->least);
    const __m256i most = _mm256_set1_epi16(WGI_MAX_NUMBER);
    WGI_UNROLL(4)
    for (size_t at = 0; at < vectors; at += 2) {
        const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[at], WGI_WEIGHT_BITS),
                                                  _mm256_srai_epi32(sums[at + 1], WGI_WEIGHT_BITS));
        const __m256i biased = _mm256_adds_epi16(_mm256_permute4x64_epi64(packed, 0xd8),
                                                 load_shorts(neurons->biases + 8 * at));
        _mm256_storeu_si256((__m256i *)(void *)(out + 8 * at),
                            _mm256_max_epi16(least, _mm256_min_epi16(biased, most)));
    }
}

AVX2 static void layer_with_avx2(const wgi_neurons *neurons, const int16_t *in, int32_t count,
                                 int16_t *out)
{
    if (neurons->count == 64)
        layer_in_vectors(neurons, 8, in, count, out);
    else
        layer_in_vectors(neurons, 4, in, count, out);
}

/* The compiler's own test would bring a writable global with it. */
__attribute__((target("xsave"))) static bool has_avx2(void)
{
    const unsigned basics = bit_AVX | bit_FMA | bit_POPCNT | bit_OSXSAVE;
    const unsigned saved_registers = 6; /* the system keeps both halves of each */
    unsigned a, b, c, d;
    return __get_cpuid(1, &a, &b, &c, &d) && (c & basics) == basics &&
           (_xgetbv(0) & saved_registers) == saved_registers &&
           __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2) != 0;
}

const wgi_simd *wgi_best_simd(void)
{
    static const wgi_simd avx2 = {clear_with_avx2, expand_with_avx2, scale_with_avx2,
                                  layer_with_avx2};
    return has_avx2() ? &avx2 : &wgi_portable_simd;
}

#else

const wgi_simd *wgi_best_simd(void)
{
    return &wgi_portable_simd;
}

#endif
