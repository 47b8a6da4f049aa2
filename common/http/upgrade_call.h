/* Asks one address for a WebSocket, through libevent's HTTP client, and gives up the socket once
 * the answer has been checked. The owner polls it and decides how long to wait. It never blocks and
 * never raises SIGPIPE. */
#pragma once

#include "common/base/address.h"

typedef struct UpgradeCall UpgradeCall;

/* The descriptors that a call holds until it is destroyed: its socket, and libevent's pipe. It
 * takes two more for a moment as it hands the socket over. */
enum { UPGRADE_CALL_FILES = 3 };

typedef struct UpgradeRequest {
    Address address;
    const char *authority; /* for the Host header */
    const char *path;
} UpgradeRequest;

/* A later failure in this list got further than an earlier one. */
typedef enum UpgradeState {
    UPGRADE_PENDING,
    UPGRADE_NO_CONNECTION,
    UPGRADE_NOT_HTTP, /* the other side hung up, or sent something else */
    UPGRADE_DECLINED,
    UPGRADE_BAD_ACCEPT, /* it said 101, but not as a WebSocket server does */
    UPGRADE_DONE,
} UpgradeState;

typedef struct UpgradeResult {
    UpgradeState state;
    int error;  /* with UPGRADE_NO_CONNECTION, an errno */
    int status; /* with UPGRADE_DECLINED, HTTP's */
    int socket; /* with UPGRADE_DONE, non-blocking and the caller's to close */
} UpgradeResult;

/* Even a failure to start is reported by the first poll. */
UpgradeCall *upgrade_call_start(const UpgradeRequest *request);

/* Accepts NULL. */
void upgrade_call_destroy(UpgradeCall *call);

/* Do not poll again after anything but UPGRADE_PENDING. */
UpgradeResult upgrade_call_poll(UpgradeCall *call);
