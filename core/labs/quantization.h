#pragma once

#include "core/labs/lab.h"

extern const Lab quantization_lab;
