/* The commands that an operator gives assay-server. */
#pragma once

#include "common/command.h"

extern const Command token_command;
extern const Command sign_in_link_command;
extern const Command backup_command;
extern const Command restore_command;
