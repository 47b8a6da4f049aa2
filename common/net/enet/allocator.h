/* Serves ENet's allocations from pools, so that a server under a steady load never calls malloc. */
#pragma once

/* For the rest of the process, all of whose use of ENet must be on one thread. */
void allocator_install(void);
