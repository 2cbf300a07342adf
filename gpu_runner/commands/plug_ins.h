/* The plug-ins of --labs-dir, for the commands of assay-lab. */
#pragma once

#include "common/lab_folder.h"

/* Reports the mistakes in them on standard error. */
LabFolders plug_ins_read(Arena *arena);

/* The built-in labs, and then these. */
Labs plug_ins_with_built_in(Arena *arena, const LabFolders *folders);
