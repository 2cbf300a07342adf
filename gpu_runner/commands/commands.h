/* The commands of assay-lab. */
#pragma once

#include "common/command.h"
#include "common/lab_process/environment.h"
#include "core/labs/lab.h"
#include "gpu_runner/backends/backend.h"

extern const Program lab_program;

extern const Command lab_run_command;
extern const Command lab_record_command;
extern const Command lab_judge_command;
extern const Command lab_list_command;
extern const Command lab_probe_command;
extern const Command lab_dot_command;
extern const Command lab_round_command;

/* --backend, --device and --device-memory-mb. */
extern const Setting lab_backend_settings[];
extern const char *lab_backend_choice;
extern int64_t lab_device_index;

/* Applies the back end's settings, and returns the back end or NULL. Either way `reason` says why.
 */
const Backend *lab_choose_backend(Error *reason);

/* The same settings, for a plug-in. `backend` is the one that was chosen. */
LabPlace lab_place_on(const char *backend);
