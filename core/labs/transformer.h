#pragma once

#include "core/labs/lab.h"

extern const Lab transformer_lab;
