#pragma once

/* Does the work that no request asks for, until `stop_fd` is readable. Every server does it all,
 * so each chore must be safe to run in several at once. */
void housekeeping_run(int stop_fd);
