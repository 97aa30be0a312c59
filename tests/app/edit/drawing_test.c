/* The Edit mode, by mouse and keys. */
#include "steps.h"
#include "support/cousins.h"
#include "support/faults.h"

static Uint32 color_at(int x, int y)
{
    const SDL_Point pixel = pixel_of_cell(x, y);
    return ((const Uint32 *)
                app->screen.surface->pixels)[pixel.y * app->screen.surface->pitch / 4 + pixel.x];
}

Test(drawing, the_answer_changes_during_a_stroke_which_is_one_step)
{
    start_editing(LEVEL);
    assert_shows("JUMP CFT");
    move_to(pixel_of_cell(4, 0));
    button_down(SDL_BUTTON_LEFT);
    move_to(pixel_of_cell(4, 1));
    assert_hides("JUMP CFT");
    assert_title("case.txt*");
    button_up(SDL_BUTTON_LEFT);
    assert_rows("....=.../hsj.=CFT/========");
    click("undo");
    assert_rows(LEVEL_ROWS);
    assert_title("case.txt");
    press(SDLK_y, KMOD_CTRL);
    assert_rows("....=.../hsj.=CFT/========");
}

Test(drawing, each_tool_has_its_key)
{
    start_editing(MAZE);
    press(SDLK_p, 0);
    drag_left(AT(2, 1), AT(4, 3));
    assert_rows("XEXXXXX/X XXX X/X X X X/X XXXGX/XXXXXXX");
    press(SDLK_f, 0);
    click_cell(1, 2);
    assert_rows("XEXXXXX/XXXXX X/XXX X X/XXXXXGX/XXXXXXX");
    press(SDLK_l, 0);
    press(SDLK_2, 0);
    drag_left(AT(1, 1), AT(6, 1));
    assert_rows("XEXXXXX/X     X/XXX X X/XXXXXGX/XXXXXXX");
    press(SDLK_e, 0);
    drag_left(AT(0, 3), AT(2, 3));
    assert_rows("XEXXXXX/X     X/XXX X X/X  XXGX/XXXXXXX");
    press(SDLK_1, 0);
    click("tool.rectangle");
    click("tool.filled");
    drag_left(AT(1, 1), AT(5, 3));
    assert_rows("XEXXXXX/XXXXXXX/XXXXXXX/XXXXXGX/XXXXXXX");
}

Test(drawing, the_right_button_erases_and_alt_picks)
{
    start_editing("8 2\n#.......\nhsjCFT==\n");
    drag_cells(SDL_BUTTON_RIGHT, AT(7, 1), AT(4, 1));
    assert_rows("#......./hsjCFT..");
    drag_cells(SDL_BUTTON_RIGHT, AT(5, 1), AT(6, 1));
    assert_shows("Treasure is missing");
    hold(KMOD_ALT);
    click_cell(0, 0);
    hold(0);
    click_cell(2, 0);
    hold(KMOD_SHIFT);
    click_cell(5, 0);
    hold(0);
    assert_rows("#.####../hsjCF...");
    click("tool.pick");
    click_cell(0, 1);
    click_cell(7, 0);
    assert_rows("#.####.h/.sjCF...");
}

Test(drawing, a_ghost_shows_the_tile_and_changes_nothing)
{
    start_editing(MAZE);
    const Uint32 bare = color_at(3, 2);
    move_to(pixel_of_cell(3, 2));
    cr_assert_neq(color_at(3, 2), bare);
    move_to(pixel_of_cell(2, 1));
    cr_assert_eq(color_at(3, 2), bare);
    press(SDLK_f, 0);
    cr_assert_neq(color_at(3, 2), bare);
    assert_title("case.txt");
}

Test(drawing, markers_are_dragged_and_entrances_say_why_not)
{
    start_editing(MAZE);
    drag_left(AT(5, 3), AT(2, 2));
    drag_left(AT(1, 0), AT(0, 2));
    click("Tile 3");
    move_to(pixel_of_cell(3, 3));
    assert_shows("an entrance must be on the rim");
    click_cell(3, 3);
    assert_shows("An entrance must be on the rim");
    click_cell(0, 3);
    click_cell(6, 1);
    assert_rows("XXXXXXX/X     E/E G   X/X     X/XXXXXXX");
    assert_shows("out of 2 entrances");
}

Test(drawing, a_right_click_on_the_rim_says_why_it_stays)
{
    start_editing(MAZE);
    drag_cells(SDL_BUTTON_RIGHT, (struct point){1, 1}, (struct point){0, 1});
    assert_hides("The rim stays closed");
    move_to(pixel_of_cell(0, 2));
    button_down(SDL_BUTTON_RIGHT);
    button_up(SDL_BUTTON_RIGHT);
    assert_shows("The rim stays closed; only an entrance opens it");
}

Test(drawing, a_stroke_ends_with_the_focus_and_escape_takes_it_back)
{
    start_editing(LEVEL);
    move_to(pixel_of_cell(6, 0));
    button_down(SDL_BUTTON_LEFT);
    move_to((SDL_Point){5000, pixel_of_cell(6, 0).y});
    send_event(
        (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    button_up(SDL_BUTTON_LEFT);
    move_to(pixel_of_cell(0, 0));
    assert_rows("......==/hsj..CFT/========");

    button_down(SDL_BUTTON_LEFT);
    press(SDLK_ESCAPE, 0);
    move_to(pixel_of_cell(3, 0));
    button_up(SDL_BUTTON_LEFT);
    assert_rows("......==/hsj..CFT/========");
}

Test(drawing, past_the_edge_of_the_view_a_line_scrolls_and_a_stroke_stops)
{
    start_editing(LEVEL);
    camera_zoom_at(&app->canvas.camera, app->canvas.pointer, 2);
    camera_centre_on(&app->canvas.camera, cell_centre(AT(0, 0)));
    move_to(pixel_of_cell(0, 0));
    const SDL_Point beyond = {5000, pixel_of_cell(0, 0).y};
    button_down(SDL_BUTTON_LEFT);
    move_to(beyond);
    button_up(SDL_BUTTON_LEFT);
    cr_assert(shown_rows()[1] == '=' && shown_rows()[7] == '.', "%s", shown_rows());

    press(SDLK_l, 0);
    move_to(pixel_of_cell(0, 0));
    button_down(SDL_BUTTON_LEFT);
    move_to((SDL_Point){800, beyond.y});
    pass_time(1);
    button_up(SDL_BUTTON_LEFT);
    assert_rows("========/hsj..CFT/========");
}

Test(drawing, a_piece_goes_to_the_clipboard_as_text_and_back)
{
    start_editing(LEVEL);
    press(SDLK_r, 0);
    drag_left(AT(0, 1), AT(2, 1));
    assert_shows("3 × 1 selected");
    press(SDLK_x, KMOD_CTRL);
    cr_assert_str_eq(clipboard(), "hsj\n");
    press(SDLK_v, KMOD_CTRL);
    click("edit.flip_across");
    assert_rows("......../.....CFT/========");
    click_cell(3, 0);
    assert_rows("..jsh.../.....CFT/========");
    drag_left(AT(3, 0), AT(1, 0));
    press(SDLK_DOWN, 0);
    assert_rows("......../jsh..CFT/========");

    set_clipboard("a letter");
    click("edit.paste");
    assert_shows("Cannot paste");
}

Test(drawing, resizing_keeps_to_the_anchor_and_keeps_the_rim)
{
    start_editing(MAZE);
    click("edit.resize");
    type("9");
    click("Top right");
    click("Resize");
    assert_rows("XXXEXXXXX/X       X/X       X/X      GX/XXXXXXXXX");
    press(SDLK_z, KMOD_CTRL);
    assert_title("case.txt");
}

Test(drawing, cases_are_added_copied_moved_and_deleted)
{
    start_editing(LEVEL);
    click("Cases");
    click("case.duplicate");
    click_cell(0, 0);
    click("case.earlier");
    assert_shows("Case 1 of 2");
    click("case.add");
    assert_shows("Case 2 of 3");
    assert_shows("legal contest input");
    click("case.delete");
    press(SDLK_s, KMOD_CTRL);
    assert_file("case.txt", CHANGED LEVEL);
    for (int i = 0; i < 5; i++)
        press(SDLK_z, KMOD_CTRL);
    press(SDLK_s, KMOD_CTRL);
    assert_file("case.txt", LEVEL);
}

Test(drawing, a_problem_leads_to_its_cell_and_goes_when_mended)
{
    start_editing("8 2\n.......h\nhsjCFT==\n");
    assert_shows("No answer");
    const struct problem problem = app->solver.result->problems.items[0];
    click(problem.message);
    cr_assert(point_equal(app->canvas.marked, problem.at));
    drag_cells(SDL_BUTTON_RIGHT, problem.at, problem.at);
    assert_shows("legal contest input");
}

static void draw_paste_and_add(void)
{
    drag_left(AT(1, 1), AT(3, 2));
    press(SDLK_v, KMOD_CTRL);
    press(SDLK_RETURN, 0);
    press(SDLK_d, KMOD_CTRL);
}

/* Each round fails a later allocation; tests/editor tries every one of the document's own. */
Test(drawing, running_out_of_memory_loses_no_edit)
{
    start_editing(MAZE);
    click_cell(4, 1);
    const char *edited = shown_rows();
    set_clipboard("X \n X\n");
    press(SDLK_s, KMOD_CTRL);
    bool struck = true;
    for (int spared = 0; struck; spared += 1 + spared * 2 / 3) {
        fault_arm(FAULT_MEMORY, spared);
        draw_paste_and_add();
        struck = fault_disarm();
        while (document_is_dirty(app->document))
            press(SDLK_z, KMOD_CTRL);
        press(SDLK_b, 0);
        assert_rows(edited);
    }
    press(SDLK_z, KMOD_CTRL);
    press(SDLK_s, KMOD_CTRL);
    assert_file("case.txt", MAZE);
}

Test(drawing, a_hint_that_begins_the_status_line_has_a_capital)
{
    start_editing(LEVEL);
    assert_shows("Left button draws");
    move_to(pixel_of_cell(0, 0));
    assert_shows("· left button draws");
}

Test(drawing, the_palette_and_new_cases_follow_the_rules)
{
    struct level level = cousins_level();
    start_with_level(&level);
    grid_free(&level.grid);
    resize(900, 600);
    click("mode.edit");
    cr_assert_not(has_widget("Tile 13"));
    click("Tile 12");
    click_cell(5, 3);
    cr_assert(point_equal(grid_find(&app_level(app)->grid, 'M'), AT(5, 3)));
    press(SDLK_n, KMOD_CTRL | KMOD_SHIFT);
    cr_assert_not_null(strstr(shown_rows(), "/abno.....KRWPM/"), "%s", shown_rows());
}
