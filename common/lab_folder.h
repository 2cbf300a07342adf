/* Plug-in labs on disk. Each is a folder with a lab.yaml and an executable `run`. */
#pragma once

#include "common/setting.h"
#include "core/bank/diagnostics.h"
#include "core/labs/lab.h"

typedef struct {
    const Lab *lab;
    const char *path; /* absolute */
} LabFolder;
typedef LIST(LabFolder) LabFolders;

/* --labs-dir: absolute paths joined with colons, or NULL. */
extern const Setting lab_folder_settings[];
extern const char *lab_folder_search_path;

/* Reads the description in the folder `path`, but does not look at `run`. False after reporting
 * why, which may be that a built-in lab has its name. */
bool lab_folder_read(Arena *arena, const char *path, LabFolder *folder, Diagnostics *diagnostics);

/* The labs in the folders of `search_path`, which may be NULL. One of those may itself be a lab. A
 * lab with a mistake is reported and left out. Of two with one name, the first is kept. */
LabFolders lab_folders_read(Arena *arena, const char *search_path, Diagnostics *diagnostics);

/* NULL if none has that name. */
const LabFolder *lab_folders_find(const LabFolders *folders, const char *name);
