/* This is the desktop's definition of Platform. platform.c fills it in from the command line, and
 * only the files of this folder read it. */
#pragma once

#include "client/game/platform/desktop/hosting_options.h"
#include "client/game/platform/desktop/preferences_file.h"
#include "common/base/address.h"
#include "common/net/conditions.h"

struct Platform {
    char preferences_path[PATH_SIZE]; /* empty if there is nowhere to keep them */
    char bests_path[PATH_SIZE];       /* likewise */
    char replays_path[PATH_SIZE];     /* likewise, for a folder */
    char replays_name[256];           /* the same, for a message */
    char replay_path[PATH_SIZE];      /* the file to play at launch, or empty */
    char trace_path[PATH_SIZE];       /* empty for no trace */
    Address lan;                      /* where to look for servers; a port of 0 means nowhere */
    NetworkConditions conditions;
    HostingOptions hosting;
};
