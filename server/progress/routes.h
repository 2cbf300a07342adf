#pragma once

#include "server/http/route.h"

extern const Route dashboard_routes[];
extern const Route plan_routes[];
extern const Route readiness_routes[];
extern const Route review_routes[];
extern const Route studied_exam_routes[];
