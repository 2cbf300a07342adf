/* An ability as `abilities.model` holds it. That is words with spaces between them: the name of the
 * format, then for each domain its id, answers, right answers, age and misfits. The misfits are
 * big-endian, in base64. */
#pragma once

#include "core/base/buffer.h"
#include "core/learning/ability.h"

void ability_append_text(Buffer *text, const Ability *ability);

/* NULL gives a new learner's. So does an earlier format, whose learner is in `pending_rebuilds`. */
Ability ability_from_text(Arena *arena, const char *text);
