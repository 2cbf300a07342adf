#pragma once

#include "server/http/route.h"

extern const Route mock_sitting_routes[];
extern const Route mock_start_routes[];
extern const Route mock_view_routes[];
