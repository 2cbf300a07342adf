/* All the processes below one, as /proc shows them. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

/* The memory that the descendants of `root` hold. It is exact only where it is above `limit_mb`,
 * and is otherwise an upper bound that costs less to find. */
int64_t process_tree_memory_mb(pid_t root, int64_t limit_mb);

/* Kills and reaps every descendant of this process, which must be a subreaper. One that is stuck
 * in a driver outlasts SIGKILL, and is left behind after `seconds`. */
void process_tree_end(double seconds);
