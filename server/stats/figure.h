/* What the statistics of exams and of sets share. */
#pragma once

#include <jansson.h>

#include "core/learning/item_stats.h"

/* A new reference. */
static inline json_t *figure_to_json(Figure figure) {
    return figure.is_known ? json_real(figure.value) : json_null();
}
