#pragma once

#include "server/http/route.h"

extern const Route credential_routes[];
extern const Route invitation_routes[];
extern const Route link_check_routes[];
extern const Route member_routes[];
extern const Route own_data_routes[];
extern const Route program_token_routes[];
extern const Route session_routes[];
extern const Route sign_up_routes[];
