/* Guesses which question another is a small edit of. */
#pragma once

#include "core/bank/bank.h"

/* For each of `edited`, the one of `earlier` that it is a slight edit of, or NULL. None is used
 * twice, and a doubtful case is left unpaired. Takes about linear time. */
const Question **pairing_match(Arena *arena, const Question *edited, size_t edited_count,
                               const Question *earlier, size_t earlier_count);
