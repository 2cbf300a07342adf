#pragma once

#include "core/labs/lab.h"

extern const Lab evaluation_lab;
