#pragma once

#include "server/http/route.h"

extern const Route audit_routes[];
