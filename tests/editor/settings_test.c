#include "editor/settings.h"
#include "fixture.h"

#include <stdlib.h>

static struct settings settings;

Test(settings, they_come_back_as_they_were_saved)
{
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    settings_load(&settings);
    settings.window_width = 1000;
    settings.scale_percent = 150;
    settings_add_recent(&settings, "/levels/\"é\"\n.txt");
    cr_assert(settings_save(&settings, &error), "%s", error.message);
    settings_reset(&settings);
    settings_load(&settings);
    cr_assert(settings.window_width == 1000 && settings.scale_percent == 150);
    cr_assert_str_eq(settings.recent[0].text, "/levels/\"é\"\n.txt");
}

Test(settings, recent_files_are_the_latest_and_distinct)
{
    for (int i = 0; i < 15; i++)
        settings_add_recent(&settings, textf("/%d", i));
    settings_add_recent(&settings, settings.recent[3].text);
    cr_assert_eq(settings.recent_count, SETTINGS_MAX_RECENT);
    cr_assert_str_eq(settings.recent[0].text, "/11");
    cr_assert_str_eq(settings.recent[4].text, "/10");
}

Test(settings, damage_gives_the_defaults)
{
    const char *const texts[] = {
        "", "[1]", "{\"version\":1,\"width\":10", "{\"version\":3,\"width\":1000}",
        "{\"version\":1,\"width\":1e99,\"scale\":\"big\",\"recent\":[3,\"relative\"]}"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        settings_parse(&settings, texts[i], strlen(texts[i]));
        cr_assert(settings.window_width == 1280 && settings.scale_percent == 100);
        cr_assert_eq(settings.recent_count, 0);
    }
}

Test(settings, a_record_only_gets_better)
{
    struct record record = settings_record_of(&settings, "island.txt");
    cr_assert_not(settings_improve_record(&settings, &record));
    record.bests[1] = 14;
    record.predicted = true;
    cr_assert(settings_improve_record(&settings, &record));
    record = (struct record){.level = "island.txt", .bests = {0, 15}};
    cr_assert(settings_improve_record(&settings, &record));
    record = settings_record_of(&settings, "island.txt");
    cr_assert(record.bests[0] == 0 && record.bests[1] == 14 && record.predicted);
    cr_assert_eq(settings.record_count, 1);
}

Test(settings, a_damaged_best_spoils_no_other)
{
    const char *text = "{\"version\":2,\"gallery\":{\"a.txt\":7,"
                       "\"b.txt\":{\"bests\":[-2,\"x\",9,1e99],\"predicted\":1}}}";
    settings_parse(&settings, text, strlen(text));
    cr_assert_eq(settings.record_count, 1);
    const struct record record = settings_record_of(&settings, "b.txt");
    for (int actor = 0; actor < RECORD_MOST_ACTORS; actor++)
        cr_assert_eq(record.bests[actor], actor == 2 ? 9 : RECORD_NO_BEST);
    cr_assert_not(record.predicted);
}
