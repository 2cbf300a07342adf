/* A PostgreSQL of our own, in the data folder. It opens no TCP port: its socket is in a folder
 * that only its owner can enter, and that is its only lock. */
#pragma once

#include "common/service.h"

typedef struct {
    Service service; /* the caller stops it, even after a failed start */
    const char *url;
    const char *log_path;
    const char *pid_file;
} Postgres;

bool postgres_exists(Arena *arena, const char *data_dir);

/* Makes the cluster if this is the first time, starts it, and waits until it takes connections or
 * `stop_fd` is readable. Then writes database.url. The arena removes the socket's folder. */
bool postgres_start(Arena *arena, const char *data_dir, int stop_fd, Postgres *postgres,
                    Error *error);
