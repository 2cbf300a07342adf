#include "gpu_runner/daemon/health.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    LONGEST_SILENCE_S = 60 /* a claim is held for 25 */
};

static const char *health_file;

const Setting health_settings[] = {
    {.name = "health-file",
     .placeholder = "PATH",
     .help = "A file to touch whenever the server answers, for 'assay-runner health'.",
     .check = setting_check_writable,
     .text = &health_file},
    {0},
};

void health_note_contact(void) {
    int file = health_file != NULL ? open(health_file, O_WRONLY | O_CREAT | O_CLOEXEC, 0600) : -1;
    if (file >= 0) {
        futimens(file, NULL);
        close(file);
    }
}

static ExitCode check_health(Arena *arena, const Strings *operands) {
    (void)arena, (void)operands;
    struct stat status;
    if (health_file == NULL) {
        return command_misuse(
            "ASSAY_HEALTH_FILE (or --health-file) must be set, as the runner has it");
    }
    if (stat(health_file, &status) != 0 || labs(time(NULL) - status.st_mtime) > LONGEST_SILENCE_S) {
        return command_fail("the runner has not heard from its server in the last %d s",
                            LONGEST_SILENCE_S);
    }
    return EXIT_DONE;
}

const Command health_command = {
    .name = "health",
    .summary = "Exits with 0 if the runner has heard from its server in the last minute.",
    .example = "assay-runner health --health-file /tmp/assay-runner.alive",
    .settings = {health_settings},
    .run = check_health,
};
