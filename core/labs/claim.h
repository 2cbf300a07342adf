/* A claim says what a lab would show if an option were the best answer:
 *
 *     fp16.final_loss > fp32.final_loss + 1 and abs(bf16.final_loss - fp32.final_loss) < 0.05
 *
 * It compares arithmetic (+ - * /, abs(), brackets) on metrics and numbers with < <= > >=, and
 * joins comparisons with `and`. */
#pragma once

#include "core/labs/lab.h"
#include "core/numbers/expression.h"

typedef Expression Claim; /* its names are metrics */

/* The error says what was expected, and at which character. */
bool claim_parse(Arena *arena, const char *text, Claim *claim, Error *error);

/* Checks that it names a metric, and only metrics that `lab` measures with these resolved
 * `params`, or with any if they are NULL. The error lists those. */
bool claim_check_metrics(Arena *arena, const Claim *claim, const Lab *lab, const json_t *params,
                         Error *error);
