#pragma once

#include "server/http/route.h"

extern const Route item_stats_routes[];
extern const Route set_stats_routes[];
