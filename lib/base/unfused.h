/*
 * IEEE 754 rounds the four operations alike everywhere, so long as a compiler does not fuse two of
 * them. This forbids that in the rest of the file that includes it. In ISO C, GCC does not fuse.
 */
#ifndef WGI_UNFUSED_H
#define WGI_UNFUSED_H

#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#elif defined(__GNUC__) && !defined(__STRICT_ANSI__)
#pragma GCC optimize("fp-contract=off")
#endif

#endif
