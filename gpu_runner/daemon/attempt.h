#pragma once

#include "gpu_runner/daemon/offer.h"

/* Runs the job that `claim` gives, renewing its lease, and reports how it ended. If the runner is
 * told to stop, it hands the job back. */
void attempt_run(const Runner *runner, const Offer *offer, const json_t *claim);
