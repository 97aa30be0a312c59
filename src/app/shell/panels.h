/* The panels that the shell draws itself, whatever the mode. */
#pragma once

#include <sprig/sprig.h>

struct app;
struct screen;

/* The id of the menu that app_layout.draw_rules() draws. */
#define RULES_MENU "Rules in force"

int toolbar_height(const struct screen *screen);
void toolbar_draw(struct app *app, struct sprig_rect rect);
/* After everything that they drop down over. */
void toolbar_draw_menus(struct app *app);
/* If the reader had something to say of the document, cuts a banner off the top of `*rect`. */
void banner_draw(struct app *app, struct sprig_rect *rect);
/* The list of the document's cases, with thumbnails. */
void cases_draw(struct app *app, struct sprig_rect rect);
void status_draw(struct app *app, struct sprig_rect rect);
