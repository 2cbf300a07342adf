#pragma once

#include "core/labs/lab.h"

extern const Lab inference_lab;
