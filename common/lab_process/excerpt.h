#pragma once

#include "core/base/arena.h"

/* The last lines of a log, as a terminal would leave them, and short enough for a job's reason.
 * A crash's cause is seldom on the very last: a stack, a hint or a progress bar follows it. */
const char *log_excerpt(Arena *arena, const char *log);
