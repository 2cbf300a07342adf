#pragma once

#include "server/http/route.h"

extern const Route dispute_routes[];
extern const Route lab_job_routes[];
extern const Route lab_result_routes[];
extern const Route lab_routes[];
extern const Route plug_in_routes[];
extern const Route queue_admin_routes[];
extern const Route runner_routes[];
