/* What a lab is told about the machine, and what is kept from it. */
#pragma once

#include "common/setting.h"

typedef struct {
    const char *backend; /* "cpu" or "cuda" */
    int64_t device;
    int64_t device_memory_mb; /* 0: no cap */
} LabPlace;

/* --lab-threads. */
extern const Setting lab_thread_settings[];
extern int64_t lab_threads;

/* Each gives the `environment` of ChildOptions. assay-lab keeps its own settings. */
Strings lab_environment_for_assay_lab(Arena *arena);
Strings lab_environment_for_plug_in(Arena *arena, const LabPlace *place);

/* Keeps this process's secrets from a lab that looks in /proc. They stay in getenv(), and a child
 * still inherits them. A pointer that getenv() gave earlier must not be used afterwards. */
void lab_environment_hide_secrets(void);
