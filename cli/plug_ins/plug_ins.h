/* The actions of `assay labs` that need no server. */
#pragma once

#include "common/command.h"

ExitCode plug_in_new(Arena *arena, const char *path);

extern const Setting plug_in_check_settings[];
ExitCode plug_in_check(Arena *arena, const char *path);
