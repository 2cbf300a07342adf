#pragma once

#include "core/labs/lab.h"

extern const Lab roofline_lab;
