#pragma once

#include "server/workers/pool.h"

/* Names the pools, by RunsOn, before any request is served. */
void metrics_watch_pools(Pool *const *pools);
