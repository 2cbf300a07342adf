#include "gpu_runner/commands/commands.h"

static const Command *const commands[] = {
    &lab_run_command,   &lab_record_command, &lab_judge_command, &lab_list_command,
    &lab_probe_command, &lab_dot_command,    &lab_round_command, NULL};

const Program lab_program = {
    .name = "assay-lab",
    .summary = "Runs the experiments behind Assay's explanations. It needs no server.",
    .commands = commands,
};
