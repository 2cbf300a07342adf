#pragma once

#include "common/command.h"

extern const Command serve_command;
