#pragma once

#include "server/http/route.h"

extern const Route rebuild_routes[];
