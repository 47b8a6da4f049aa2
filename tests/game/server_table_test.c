#include "client/game/screens/server_table.h"
#include "tests/support/test.h"

/* Turns the pages until the first comes round again. */
static void count_offers(ServerTable *table, int offers[SERVER_LIST_MAX_ROWS])
{
    do {
        Menu menu = {0};
        server_table_add_items(table, CANVAS_AREA, &menu);
        bool turns = false;
        for (const MenuItem *item = menu.items; item < menu.items + menu.count; item++) {
            turns |= item->action == ACTION_TURN_PAGE;
            if (server_table_row_of(item))
                offers[server_table_row_of(item) - table->list.rows]++;
        }
        if (turns)
            server_table_turn_page(table);
    } while (table->page != 0);
}

TEST(every_server_is_on_one_page_however_many_there_are)
{
    static ServerTable table;
    for (size_t count = 0; count <= SERVER_LIST_MAX_ROWS; count++) {
        table.list.count = count;
        int offers[SERVER_LIST_MAX_ROWS] = {0};
        count_offers(&table, offers);
        for (size_t i = 0; i < SERVER_LIST_MAX_ROWS; i++)
            assert_int_equal(offers[i], i < count);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_server_is_on_one_page_however_many_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
