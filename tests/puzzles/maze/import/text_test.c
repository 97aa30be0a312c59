#include "support/imported.h"

#include "base/array.h"
#include "puzzles/maze/import/sketch.h"
#include "support/disk.h"
#include "support/grids.h"

#include <criterion/criterion.h>
#include <string.h>

static const char *const hook = "XEXXX/X   X/XXXGX/XXXXX";

static const char *rows(const char *text)
{
    return imported_text(text, NULL).rows;
}

static enum import_format detected(const char *text)
{
    return import_detect(text, strlen(text));
}

static enum text_format format_of(const char *text)
{
    cr_expect_eq(detected(text), IMPORT_TEXT, "%s", text);
    return sketch_text_format(text, strlen(text));
}

Test(text, hashes_and_blocks_are_walls_however_the_file_is_laid_out)
{
    static const char *const drawings[] = {
        "#S###\n#   #\n###G#\n#####\n",
        "#A###\r\n#...#\r\n###B#\r\n#####",
        "\n\n  #s###  \r  #   #\t\r  ###g#\r  #####\r\r",
        "\xEF\xBB\xBF█ ███\n█   █\n███G█\n█████\n\x1A",
        "⬛⬜⬛⬛⬛\n⬛⬜⬜⬜⬛\n⬛⬛⬛G⬛\n⬛⬛⬛⬛⬛\n",
        "5 4\n#S###\n#...#\n###G#\n#####\n",
        "#S###\n#   #\n###E#\n#####\n",
        "#E###\n#   #\n###G#\n#####\n",
        "██S ██████\n██      ██\n██████ G██\n██████████\n",
        "\t#S###\n\t#   #\n\t###G#\n\t#####\n",
        "#S###\n\n#   #\n\n###G#\n\n#####\n\n",
        "5 4\n#E###\n#   #\n###G#\n#####\n0 0\n",
        "⬛\uFE0F⬜\uFE0F⬛⬛⬛\n⬛⬜⬜⬜⬛\n⬛⬛⬛G⬛\n⬛⬛⬛⬛⬛\n",
        "#S###\u200B\n#\u00A0\u2002\u3000#\n###G#\n#####\n",
        "# S # # #\n#       #\n# # # G #\n# # # # #\n",
    };
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        cr_expect_eq(format_of(drawings[i]), TEXT_BLOCKS, "%s", drawings[i]);
        cr_expect_str_eq(rows(drawings[i]), hook, "%s gave %s", drawings[i], rows(drawings[i]));
    }
}

Test(text, utf16_is_read_in_both_byte_orders)
{
    const char *text = "#S###\r\n#   #\r\n###G#\r\n#####\r\n";
    for (int big = 0; big < 2; big++) {
        unsigned char bytes[80] = {0xFF - big, 0xFE + big};
        for (size_t i = 0; text[i]; i++)
            bytes[2 + 2 * i + big] = text[i];
        struct import import;
        struct error error;
        const bool ok = import_text((char *)bytes, 2 + 2 * strlen(text), NULL, &import, &error);
        cr_assert_str_eq(describe(ok, &import, &error).rows, hook);
    }
}

Test(text, line_drawings_turn_n_cells_into_2n_plus_1)
{
    static const char *const drawings[] = {
        "+  +--+\n|     |\n+--+  +\n|G    |\n+--+--+\n",
        "   +--+\n|     |\n+--+  +\n|G    |\n+--+--+\n",
        "   S\n  +  +--+\n  |     |\n  +--+  +\nG       |\n  +--+--+\n",
        "2 2\n   -\n|. .|\n -\n|F .|\n - -\n",
        "5\n5\n+ +-+\n|   |\n+-+ +\n|F  |\n+-+-+\n",
        "+ +-+\n|   |\n+-+ +\n|G  |\n+-+-+\n",
        "o S o---o\n|       |\no---o   o\n| G     |\no---o---o\n",
        "+   +---+\n|       |\n|       |\n+----   |\n|       |\n| B     |\n+-------+\n",
        "╷   ╶───┐\n│       │\n├───╴   │\n│ G     │\n└───────┘\n",
    };
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        cr_expect_eq(format_of(drawings[i]), TEXT_LINES, "%s", drawings[i]);
        cr_expect_str_eq(rows(drawings[i]), "XEXXX/X   X/XXX X/XG  X/XXXXX", "%s gave %s",
                         drawings[i], rows(drawings[i]));
    }
    assert_contains(imported_text(drawings[0], NULL).notes, "2 x 2 cells became 5 x 5");
}

Test(text, a_maps_letters_are_terrain_and_not_markers)
{
    const char *map = "type octile\nheight 4\nwidth 5\nmap\n@.@@@\nT.GSO\n@@W.@\n@@@@@\n";
    cr_assert_eq(format_of(map), TEXT_MOVING_AI);
    cr_assert_str_eq(rows(map), "XEXXX/X   X/XXX X/XXXXX");
}

Test(text, faults_are_named_with_their_place)
{
    static const char *const faults[][2] = {
        {"\n #S#####\n # WWW #\n #######\n", "3:4: found 'W'; expected a wall"},
        {"#S###\n#\t  #\n#####\n", "2:2: found a tab"},
        {"Title\n\n#S###\n\n# \x1B #\n\n# G #\n", "5:3: found a special character"},
        {"+------+\n| name |\n+------+\n", "2:4: found 'a'; expected a post"},
        {"NaN,0,1,1,1\n1,0,0,0,1\n1,0,0,0,1\n1,1,1,1,1\n", "1:1: found a word"},
        {"1,0,1,1,1\n\n1,0,0,0,1\n1,0,0,0,1\n1,1,1,1,1\n", "2:1: found an empty line"},
        {"4444444\n4141014\n4111004\n4444444\n", "2:1: cannot tell whether '0' is wall or open"},
        {"0 0 0\n0 0 0\n0 0 0\n", "all its cells are the same"},
        {"cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,0,0,0\n",
         "3:1: cell (1, 2) and its neighbour disagree"},
        {"<map name=\"rooms\">\n</map>\n", "this is a web page"},
        {"<html><body><svg></svg><map id=\"a\"></map>", "this is a web page"},
        {"<?xml version=\"1.0\"?>\n<map version=\"1\"><node/></map>", "this is XML"},
        {"0 0 1 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n",
         "2:1: cell 0 1 and its neighbour disagree"},
        {"0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n2 1 1 1 0 0\n", "gives 4 cells; expected 6"},
        {"1,1,1,1,1,1\n1,0,0,0,0,1\n1,0,0,0,1\n1,0,0,0,0,1\n1,1,1,1,1,1\n",
         "3:1: expected 6 numbers"},
        {"4444444\n4010404\n4101014\n4444444\n", "2:1: cannot tell whether '1' is wall or open"},
        {" ___\n|S| |\n|___|\n", "2:2: found 'S'"},
        {"<?xml version=\"1.0\"?>\n<map width=\"3\" "
         "tilewidth=\"8\">\n1,1,1,\n1,0,1,\n1,1,1\n</map>",
         "a Tiled map; in Tiled, export it as CSV"},
        {"<svg xmlns=''></svg>", "this is an SVG drawing"},
        {"RIFF1234WEBPVP8L", "this is a WebP picture"},
        {"type octile\nheight 1\nwidth 3\nmap\n..\n", "5:1: this row has 2 cells; expected 3"},
        {"type octile\nheight 2\nwidth 1\nmap\n.\n", "the map has 1 rows; expected 2"},
        {"type octile\nheight 1\nwidth 2\nmap\n.x\n", "5:2: found 'x'"},
        {"type octile\nheight 1\nwidth 2\n..\n", "4:1: expected 'map'"},
        {"type octile\nheight 99999999999999999999\nwidth 2\nmap\n", "a height from 1 to 8192"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(rows(faults[i][0]), faults[i][1]);
}

Test(text, an_unknown_file_gets_the_list_of_formats)
{
    static const char *const formats[] = {"PNG", "'#'", "+--+", "micromouse", ".map"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        assert_contains(rows("Dear diary,\n"), formats[i]);
        assert_contains(rows(""), formats[i]);
    }
}

Test(text, an_oversized_drawing_is_refused)
{
    char *row = textf("%*s", GRID_MAX_SIDE + 1, "");
    memset(row, '#', GRID_MAX_SIDE + 1);
    assert_contains(rows(textf("%s\n#G#\n%s\n", row, row)), "expected 1 to 8192 cells a side");
}

Test(text, ladders_are_not_taken_for_walls)
{
    static const char *const contest[] = {
        "3 2\n###\n#.#\n",
        "3 2\n  ###  \n  #s#  \n",
        "####\n#h.#\n====\n",
        "###\n#.#\n3 1\n...\n",
        "# Bag\n\n3 3\nXEX\nXGX\nXXX\n",
        "+----+\n| my |\n+----+\n2 1\nhC\n",
        "3 3\nE   ####\n G  ####\n\n0 0\n",
        "BMX levels\n2 1\nhC\n",
    };
    for (size_t i = 0; i < COUNT_OF(contest); i++)
        cr_expect_eq(detected(contest[i]), IMPORT_NONE, "%s", contest[i]);
}

Test(text, no_legal_case_is_claimed_with_or_without_its_size_line)
{
    struct rng rng = {4};
    for (int round = 0; round < 200; round++) {
        struct grid grid =
            (round % 2 ? random_level : random_maze)(&rng, 3 + round % 9, 3 + round % 7);
        char *text = textf("%s\n", imported_rows(&grid));
        for (char *slash = text; (slash = strchr(slash, '/'));)
            *slash = '\n';
        cr_assert_eq(detected(text), IMPORT_NONE);
        cr_assert_eq(detected(textf("%d %d\n%s", grid.width, grid.height, text)), IMPORT_NONE);
        grid_free(&grid);
    }
}

Test(text, titles_and_fences_around_a_drawing_are_left_out)
{
    const struct imported fenced =
        imported_text("# My maze\n\n```\n  #S###\n  #   #\n  ###G#\n  #####\n```\nTry it!\n", NULL);
    cr_assert_str_eq(fenced.rows, hook);
    assert_contains(fenced.notes,
                    "left out lines 1 to 3, above the maze\nleft out lines 8 to 9, below");
    cr_assert_str_eq(rows("Final round\n+  +\n|G |\n+--+\n"), "XEX/XGX/XXX");
    assert_contains(rows("Title\n#S###\n# \x1B #\n# G #\n"), "3:3: found a special");
    cr_assert_eq(detected("A level\n######\n#....#\nhsjCFT\n"), IMPORT_NONE);
    cr_assert_eq(detected("Nothing but\nwords\n"), IMPORT_NONE);
}

Test(text, the_wall_is_whatever_forms_the_rim)
{
    static const char *const drawings[] = {
        "*S***\n*   *\n***E*\n*****\n",
        "%P%%%\n% G %\n%%%.%\n%%%%%\n",
        "WSWWW\nW...W\nWWWGW\nWWWWW\n",
        "XSXXX\nX   X\nXXXGX\nXXXXX\n",
        "@S@@@\n@---@\n@@@G@\n@@@@@\n",
        "0S000\n0   0\n000G0\n00000\n",
        "🌳S🌳🌳🌳\n🌳   🌳\n🌳🌳🌳G🌳\n🌳🌳🌳🌳🌳\n",
        "4\n#S###\n# K #\n###G#\n#####\n",
        "1S111\n10001\n111G1\n11111\n",
        "0,S,0,0,0\n0,1,1,1,0\n0,0,0,G,0\n0,0,0,0,0\n",
        "4 5\n1 S 1 1 1\n1 0 0 0 1\n1 1 1 G 1\n1 1 1 1 1\n0 1\n",
        "[[1, S, 1, 1, 1],\n [1, 0, 0, 0, 1],\n [1, 1, 1, G, 1],\n [1, 1, 1, 1, 1]]\n",
    };
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        cr_expect_eq(detected(drawings[i]), IMPORT_TEXT, "%s", drawings[i]);
        cr_expect_str_eq(rows(drawings[i]), hook, "%s gave %s", drawings[i], rows(drawings[i]));
    }
    assert_contains(imported_text(drawings[0], NULL).notes, "took '*' for walls");
    assert_contains(imported_text(drawings[7], NULL).notes, "marked 'K' for open");
}

static void expect_read(const char *text, const char *expected, const char *note)
{
    const struct imported imported = imported_text(text, NULL);
    cr_expect_str_eq(imported.rows, expected, "%s gave %s", text, imported.rows);
    assert_contains(imported.notes, note);
}

Test(text, cells_may_be_parted_by_a_separator)
{
    static const char *const tables[] = {
        "#;S;#;#;#\n#;.;.;.;#\n#;#;#;G;#\n#;#;#;#;#\n",
        "#\tS\t#\t#\t#\n#\t.\t.\t.\t#\n#\t#\t#\tG\t#\n#\t#\t#\t#\t#\n",
        "X,S,X,X,X\nX,\" \",\" \",\" \",X\nX,X,X,G,X\nX,X,X,X,X\n",
        "5,4,,,\nX,S,X,X,X\nX,,,,X\nX,X,X,G,X\nX,X,X,X,X\n",
        "X,S,X,X,X\nX,,,,X\nX,X,X,G,X\nX,X,X,X,X\n,,,,\n",
        "1\tS\t1\t1\t1\n1\t\t\t\t1\n1\t1\t1\tG\t1\n1\t1\t1\t1\t1\n",
        ("['#', 'S', '#', '#', '#'],\n['#', ' ', ' ', ' ', '#'],\n['#', '#', '#', 'G', '#'],\n"
         "['#', '#', '#', '#', '#']\n"),
        "-1 S -1 -1 -1\n-1 255 255\t255 -1\n-1 -1 -1 G -1\n-1 -1 -1 -1 -1\n",
        "1.0,S,1.0,1.0,1.0\n1,0.0,0.00e+00,0E+0,1\n1,1,1,G,1\n1,1,1,1,1\n",
        ",0,1,2,3,4\n0,1,S,1,1,1\n1,1,0,0,0,1\n2,1,1,1,G,1\n3,1,1,1,1,1\n",
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        cr_expect_str_eq(rows(tables[i]), hook, "%s gave %s", tables[i], rows(tables[i]));
    cr_assert_str_eq(rows("######\n......\n######\n"), "XXXXXX/E    E/XXXXXX");
}

Test(text, which_digit_is_wall_is_in_doubt_without_a_rim)
{
    expect_read("0 0 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n", "XXXXXXX/X     X/X X X X/X     X/XXXXXXX",
                IMPORT_CHECK "took '1' for walls");
    expect_read("1 1 0\n0 1 0\n0 1 1\n", "XXXXX/X  XX/XX XX/XX  X/XXXXX",
                IMPORT_CHECK "took '0' for walls");
    cr_assert_null(strstr(imported_text("00000\n01110\n00000\n", NULL).notes, IMPORT_CHECK));
}

Test(text, routes_and_costs_are_open_with_a_warning)
{
    expect_read("#S#####\n#O-O-O#\n#|###-#\n#O-O-G#\n#######\n",
                "XEXXXXX/X     X/X XXX X/X    GX/XXXXXXX", IMPORT_CHECK "took the cells marked");
    expect_read("#S####\n#1212#\n#2121#\n####G#\n######\n", "XEXXXX/X    X/X    X/XXXXGX/XXXXXX",
                IMPORT_CHECK "took the cells marked '2'");
    assert_contains(rows("#S#####\n# WWW #\n#    G#\n#######\n"), "found 'W'");
}

Test(text, passages_that_are_cut_apart_get_a_warning)
{
    expect_read("#S###\n# #G#\n#####\n", "XEXXX/X XGX/XXXXX",
                IMPORT_CHECK "its passages fall into 2");
}

Test(text, a_lone_f_or_x_is_the_goal_if_nothing_else_is)
{
    cr_assert_str_eq(rows("#S###\n#   #\n###F#\n#####\n"), hook);
    cr_assert_str_eq(rows("#e###\n#   #\n###x#\n#####\n"), hook);
    cr_assert_str_eq(rows("#S###\n# F #\n###E#\n#####\n"), hook);
}

Test(text, a_maze_of_letters_keeps_its_rows_and_knows_its_walls)
{
    expect_read("OOOOO\nOXXXO\nOOOOZ\n", "XXXXXXX/X     X/X XXX X/X     X/XXXXXXX",
                "'X' for walls");
    expect_read("EEEEE\nEWWWE\nEEEEE\n", "XXXXXXX/X     X/X XXX X/X     X/XXXXXXX",
                "'W' for walls");
}

Test(text, numbers_around_a_maze_are_left_out_and_reported)
{
    expect_read("4\n#S###\n#   #\n###G#\n#####\n", hook, "left out line 1, above the maze");
    expect_read("4 5\n1 S 1 1 1\n1 0 0 0 1\n1 1 1 G 1\n1 1 1 1 1\n0 1\n", hook,
                "left out line 6, below the maze");
    assert_contains(imported_text("D3B\nBC2\nC56\n", NULL).notes,
                    "sum of its walls: up 1, right 2, down 4, left 8");
    assert_contains(imported_text("#####\n\n#####\n", NULL).notes,
                    IMPORT_CHECK "took empty lines for open rows, the first at line 2");
}

Test(text, the_user_may_name_the_walls_or_swap_them)
{
    const char *mixed = "4S444\n41114\n400G4\n44444\n", *inverse = "0S000\n01110\n000G0\n00000\n";
    cr_assert_str_eq(imported_text(mixed, &(struct import_options){.wall = "04"}).rows, hook);
    cr_assert_str_eq(imported_text(inverse, &(struct import_options){.invert = true}).rows,
                     imported_text(inverse, &(struct import_options){.wall = "1"}).rows);
    assert_contains(imported_text(inverse, &(struct import_options){.wall = "?"}).rows, "no walls");
    assert_contains(
        imported_text("+--+\n|  |\n+--+\n", &(struct import_options){.invert = true}).rows,
        "leave out --wall and --invert");
}

Test(text, walls_may_be_drawn_or_counted_on_the_sides_of_cells)
{
    static const char *const drawings[] = {
        " _____\n|_  | |\n| |_  |\n|_____|\n",
        ".________.\n|__   |  |\n|  |__   |\n|________|\n",
        "┌───┬─┐\n├─┐ ╵ │\n│ └─╴ │\n└─────┘\n",
        "D3B\nBC2\nC56\n\n0,0\n2,2\n",
        "4,10,2\n2,5,11\n5,12,9\n",
        "1101 0011 1011\n1011 1100 0010\n1100 0101 0110\n",
        "3 3\n0 1 1\n1 0 1\n0 0 1\n\n1 0 0\n0 1 0\n1 1 1\n",
        ("  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",0,0,0,1\n\"(3, 1)\",1,0,1,0\n"
         "\"(1, 2)\",0,1,0,1\n\"(2, 2)\",1,0,1,0\n\"(3, 2)\",1,1,0,0\n"
         "\"(1, 3)\",0,0,0,1\n\"(2, 3)\",0,1,1,1\n\"(3, 3)\",0,1,1,0\n"),
        ("0 0 0 0 1 1\n0 1 1 1 0 1\n0 2 1 0 1 1\n1 0 1 0 1 0\n1 1 0 0 1 1\n1 2 1 1 0 0\n"
         "2 0 0 1 1 0\n2 1 0 1 0 0\n2 2 1 1 0 1\n"),
    };
    for (size_t i = 0; i < COUNT_OF(drawings); i++) {
        cr_expect_eq(detected(drawings[i]), IMPORT_TEXT, "%s", drawings[i]);
        cr_expect_str_eq(rows(drawings[i]),
                         "XXXXXXX/X   X X/XXX X X/X X   X/X XXX X/X     X/XXXXXXX", "%s gave %s",
                         drawings[i], rows(drawings[i]));
    }
}

Test(text, an_empty_row_is_a_corridor_whose_spaces_were_trimmed)
{
    cr_assert_str_eq(rows("#####\n\n#####\n"), "XXXXX/E   E/XXXXX");
    cr_assert_str_eq(rows("#####\n#####\n\n#####\n#####\n"), "XXXXX/XXXXX/E   E/XXXXX/XXXXX");
}

Test(text, a_remark_after_a_map_is_left_out)
{
    const struct imported map =
        imported_text("type octile\nheight 3\nwidth 3\nmap\nTTT\nT.T\nTTT\n\nBy me\n", NULL);
    cr_assert_str_eq(map.rows, "XXX/X X/XXX");
    assert_contains(map.notes, "left out line 9, below the maze");
}

Test(text, a_number_of_two_digits_is_no_marker)
{
    expect_read("1 1 1 1 1\n1 10 0 11 1\n1 0 0 0 1\n1 1 1 1 1\n", "XXXXX/X   X/X   X/XXXXX",
                "marked '10', '11' for open");
}

Test(text, symbols_beyond_ascii_are_told_apart_and_named)
{
    const char *wood =
        "Лес и "
        "поле\n🌳🐭🌳🌳🌳\n🌳🟩🟩🟩🌳\n🌳🌳🌳G🌳\n🌳🌳🌳🌳"
        "🌳"
        "\n";
    expect_read(
        wood, hook,
        "took '🌳' for walls and '🟩' for passages\ntook the cells marked '🐭' for open");
    expect_read("\xDBS\xDB\xDB\xDB\n\xDB   \xDB\n\xDB\xDB\xDBG\xDB\n\xDB\xDB\xDB\xDB\xDB\n", hook,
                "took '\\xDB' for walls");
    cr_assert_str_eq(imported_text(wood, &(struct import_options){.wall = "🌳🐭"}).rows,
                     "XXXXX/X   X/XXXGX/XXXXX");
    cr_assert_str_eq(
        imported_text("-1 1 -1\n-1 0 -1\n-1 -1 -1\n", &(struct import_options){.wall = "-1"}).rows,
        "XEX/X X/XXX");
}

Test(text, marks_of_any_kind_are_open_and_reported)
{
    expect_read("#%###\n# ? #\n###G#\n#####\n", hook, "marked '%', '?' for open");
    expect_read("+Y-+--+\n|o  7 |\n+--+  +\n|X    |\n+--+--+\n", "XEXXX/X   X/XXX X/XG  X/XXXXX",
                "marked '7', 'Y', 'o' for open");
}

Test(text, without_a_rim_the_wall_is_what_leaves_the_passages_whole)
{
    static const char *const bend = "XXXXXXX/X   XXX/XXX XXX/XXX   X/XXXXXXX";
    expect_read("+++ZZ\nZZ+ZZ\nZZ+++\n", bend, IMPORT_CHECK "took 'Z' for walls and '+' for");
    expect_read("22200\n00200\n00222\n", bend, IMPORT_CHECK "took '0' for walls and '2' for");
    expect_read("###oo\noo#oo\noo###\n", bend, IMPORT_CHECK "took 'o' for walls and '#' for");
    expect_read("   **\n** **\n**   \n", bend, "took '*' for walls");
    expect_read("   ..\n.. ..\n..   \n", bend, "took '.' for walls");
    expect_read("nnnWW\nWWnWW\nWWnnn\n", bend, "took 'W' for walls");
}

Test(text, a_rim_may_be_made_of_several_symbols)
{
    expect_read("=======\n!     !\n! === !\n!     !\n=======\n",
                "XXXXXXX/X     X/X XXX X/X     X/XXXXXXX", "took '!' for walls too");
}

Test(text, lines_that_cells_cannot_hold_are_read_a_character_at_a_time)
{
    expect_read("+--+--+\n|   | |\n+--+--+\n", "XXXXXXX/X   X X/XXXXXXX", "each character");
    expect_read("+- -+\n|   |\n+---+\n", "XXEXX/X   X/XXXXX", "each character");
    expect_read("-----\n| # |\n|   |\n-----\n", "XXXXX/X X X/X   X/XXXXX", "each character");
}

Test(text, of_several_mazes_the_first_is_taken_with_a_warning)
{
    static const char *const files[] = {
        "#S###\n#   #\n###G#\n#####\n\n#####\n#S G#\n#####\n",
        "1 S 1 1 1\n1 0 0 0 1\n1 1 1 G 1\n1 1 1 1 1\n\nMaze two\n1 1 1\n1 0 1\n1 1 1\n",
        "#S###\n#...#\n###G#\n#####\n\n..#..\n.#...\n...#.\n",
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        expect_read(files[i], hook, IMPORT_CHECK "took the first maze, and left out line 6 and on");
}

Test(text, labels_beside_a_drawing_are_left_out)
{
    expect_read("         #####\nSTART-->     #\n         ###   <--END\n         #####\n",
                "XXXXX/E   X/XXX E/XXXXX", "left out the text beside");
}

Test(text, walls_of_x_are_imported_when_asked_unless_they_are_a_whole_contest_maze)
{
    cr_assert_str_eq(rows("X XXX\nX   X\nXXXGX\nXXXXX\n"), hook);
    assert_contains(rows("5 4\nXEXXX\nX   X\nXXXGX\nXXXXX\n0 0\n"), "needs no import");
}

Test(text, signs_of_another_meaning_get_a_warning)
{
    static const char *const doubts[][2] = {
        {"#S#####\n#G G G#\n# G G #\n#######\n", "took 'G' for a goal, though there are 5"},
        {"********\n**----**\n********\n********\n********\n********\n",
         "nearly all of it is wall"},
        {"5 5\n2 3\n1 2\n2 1\n3 2\n", "took the cells marked"},
    };
    for (size_t i = 0; i < COUNT_OF(doubts); i++)
        assert_contains(imported_text(doubts[i][0], NULL).notes,
                        textf(IMPORT_CHECK "%s", doubts[i][1]));
}

Test(text, cells_may_be_spaced_out)
{
    expect_read("#   S   #   #   #\n#   .   .   .   #\n#   #   #   G   #\n#   #   #   #   #\n",
                hook, "read 4 characters as one cell");
}

Test(text, a_row_that_sticks_out_makes_no_corridor_beside_the_rim)
{
    cr_assert_str_eq(rows("#S###\n#    #\n###G#\n#####\n"), "XEXXXX/X    X/XXXGXX/XXXXXX");
}

Test(text, a_last_row_of_blank_fields_is_a_corridor)
{
    cr_assert_str_eq(rows("#,#,#,#,#\n#, , , ,#\n#, ,#, ,#\n , , , , \n"),
                     "XXXXXXX/XX   XX/XX X XX/X     X/XXXXXXX");
}

Test(text, rows_may_be_strings_in_a_program)
{
    static const char *const programs[] = {
        "maze = [\n    \"#S###\",\n    \"#   #\",\n    \"###G#\",\n    \"#####\" # the rim\n]\n",
        "maze = ['#S###',\n  '#   #',\n  '###G#',\n  '#####']\n",
        "row[9] = \"1S111\";\nrow[10] = \"10001\";\nrow[11] = \"111G1\";\nrow[12] = \"11111\";\n",
        "\"#S###\\n\" +\n\"#   #\\n\" +\n\"###G#\\n\" +\n\"#####\\n\";\n",
    };
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        cr_expect_eq(detected(programs[i]), IMPORT_TEXT, "%s", programs[i]);
        cr_expect_str_eq(rows(programs[i]), hook, "%s gave %s", programs[i], rows(programs[i]));
    }
    assert_contains(rows("  \"#S###\",\n  \"# \x1B #\",\n  \"# G #\",\n"), "2:6: found a special");
}

Test(text, a_frame_may_have_a_digit_of_its_own)
{
    expect_read("7777777\n7000117\n7110117\n7110007\n7777777\n",
                "XXXXXXX/X   XXX/XXX XXX/XXX   X/XXXXXXX", "took '7' for walls too");
    expect_read("7777777\n7111007\n7001007\n7001117\n7777777\n",
                "XXXXXXX/X   XXX/XXX XXX/XXX   X/XXXXXXX", IMPORT_CHECK "took '0' for walls");
}

Test(text, a_rim_of_what_is_seldom_wall_may_be_a_corridor)
{
    static const char *const ring = "XXXXXXXXX/X       X/X X X X X/X X X X X/X       X/XXXXXXXXX";
    expect_read("0000000\n0202020\n0202020\n0000000\n", ring, IMPORT_CHECK "took '2' for walls");
    expect_read("RRRRRRR\nRWRWRWR\nRWRWRWR\nRRRRRRR\n", ring, IMPORT_CHECK "took 'W' for walls");
}

Test(text, a_pyamaze_list_may_have_more_columns)
{
    cr_assert_str_eq(rows("cell,E,W,N,S,coin\n\"(1, 1)\",1,0,0,0,5\n\"(1, 2)\",0,1,0,0,no\n"),
                     "XXXXX/X   X/XXXXX");
}

Test(text, two_positions_after_a_narrow_table_are_left_out)
{
    expect_read("1 0 1\n1 0 1\n1 1 1\n0 1 1 1\n", "XEX/X X/XXX", "left out line 4");
}

Test(text, a_label_takes_no_floor_with_it)
{
    expect_read("S.#..\n..#..  <- here\n....G\n", rows("S.#..\n..#..\n....G\n"),
                "left out the text beside");
}
