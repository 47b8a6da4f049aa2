#include "client/bots/plan/plan.h"

#include "common/base/files/redirection.h"
#include "common/base/text.h"

#include <string.h>

bool plan_has_groups(const Plan *plan)
{
    return *plan->groups[0].name;
}

void plan_bot_name(const Plan *plan, uint32_t index, char name[SENTENCE_SIZE])
{
    if (index < plan->name_count)
        text_copy(name, SENTENCE_SIZE, plan->names[index]);
    else
        snprintf(name, SENTENCE_SIZE, "%s-%u", plan->groups[plan->assignments[index].group].prefix,
                 index + 1);
}

FILE *plan_console(const Plan *plan)
{
    for (int i = 0; i < REPORT_FORMATS; i++) {
        const char *path = plan->report_paths[i];
        if (strcmp(path, "-") == 0 || redirection_to(path) == stdout)
            return stderr;
    }
    return stdout;
}
