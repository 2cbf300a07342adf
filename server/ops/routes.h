#pragma once

#include "server/http/route.h"

extern const Route health_routes[];
extern const Route metrics_routes[];
extern const Route status_routes[];
