/* Stacks a screen: the game or the title's scene, then the screen's own parts, then its menu. */
#include "client/game/app/app.h"

#include "client/game/screens/pause.h"
#include "client/game/screens/title.h"
#include "client/game/screens/waiting.h"

void app_draw(App *app)
{
    DrawContext context = {&app->window->canvas, app->window->font, app->now};
    if (app->play && app->screen != SCREEN_CONNECTING)
        play_draw(app->play);
    else
        title_scene_draw(app->title_scene, app->now);

    switch (app->screen) {
    case SCREEN_TITLE:
        title_scene_draw_logo(app->title_scene, TITLE_LOGO_CENTRE, app->now);
        title_draw(&context);
        break;
    case SCREEN_SETTINGS:
        pause_settings_draw(&context);
        break;
    case SCREEN_FORM:
        form_draw(&app->form, &context);
        break;
    case SCREEN_CONNECTING:
    case SCREEN_RECONNECTING:
        waiting_draw(&context, join_request_address(&app->request).text,
                     app->play ? play_status(app->play) : NULL);
        break;
    case SCREEN_PAUSE:
        pause_draw(&context);
        break;
    case SCREEN_PLAYING:
        break;
    }
    menu_draw(&app->menu, &context);
    app->frames_drawn++;
}
