/* The labs that a program knows with no server. The arena owns each list. */
#pragma once

#include "core/bank/diagnostics.h"
#include "core/labs/lab.h"

/* The built-in labs, and then the plug-ins in labs/, whose descriptions are compiled in. */
Labs known_labs_shipped(Arena *arena);

/* Those, and then the plug-ins in --labs-dir, whose mistakes are reported. */
Labs known_labs_here(Arena *arena, Diagnostics *diagnostics);
