#include "client/game/app/server_browser.h"

void server_browser_update(ServerBrowser *browser, Ui *ui, bool window_visible)
{
    if (ui->screen != SCREEN_FORM || ui->form.fixed_server || !window_visible) {
        server_browser_stop(browser);
        return;
    }
    if (!browser->discovery) {
        browser->discovery = discovery_start(browser->platform, browser->preferences);
        ui->form.servers.page = 0;
    }
    discovery_read(browser->discovery, &ui->form.servers.list);
    form_list_servers(&ui->form, &ui->menu);
}

void server_browser_stop(ServerBrowser *browser)
{
    discovery_stop(browser->discovery);
    browser->discovery = NULL;
}
