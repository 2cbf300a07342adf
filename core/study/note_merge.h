/* Two devices that edited the same note. */
#pragma once

#include "core/base/arena.h"

/* One device turned `base` into `edited`, while the note became `stored`. Gives a note with what
 * both wrote. The device's change goes where the lines that it changed still stand, and otherwise
 * at the end. Merging the same edit again changes nothing. */
const char *note_merge(Arena *arena, const char *base, const char *stored, const char *edited);
