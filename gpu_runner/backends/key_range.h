/* An attention mask, as labs give it and as kernels read it. */
#pragma once

#include <stdint.h>

/* The keys that one query sees: those numbered from `first` up to, but not including, `end`. That
 * makes causal, bidirectional, windowed, padded and packed masks. A query with no keys gives zeros.
 *
 * The other two fields imitate a mistake. So many masked keys on each side of the range get a
 * score of 0 where they should get minus infinity, and so they still have a share. */
typedef struct {
    uint32_t first;
    uint32_t end;
    uint32_t zeroed_before;
    uint32_t zeroed_after;
} KeyRange;

/* The other way round: no query outside this range sees the key. */
typedef struct {
    uint32_t first;
    uint32_t end;
} KeyReaders;
