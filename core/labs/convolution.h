#pragma once

#include "core/labs/lab.h"

extern const Lab convolution_lab;
