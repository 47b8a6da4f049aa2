#include "client/game/platform/links.h"

#include "client/game/platform/web/page.h"

bool link_read(const char *text, JoinRequest *request, Problem *problem)
{
    (void)text, (void)request;
    return problem_set(problem, "a page joins only its own server: open the link in the browser");
}

void link_encode(const char *text, char *encoded, size_t size)
{
    page_link_encode(text, encoded, size);
}

void link_own_page(char *url, size_t size)
{
    page_link_address(url, size);
}

bool link_open(const char *url)
{
    page_link_open(url);
    return true;
}
