/* The settings file: any bytes give usable settings, which then survive being stored. */
#include "fuzz.h"

#include "editor/settings.h"

static struct buffer restate(const char *bytes, size_t size)
{
    struct settings settings;
    settings_parse(&settings, bytes, size);
    REQUIRE(settings.window_width >= SETTINGS_MIN_WIDTH &&
            settings.window_width <= SETTINGS_MAX_SIDE);
    REQUIRE(settings.window_height >= SETTINGS_MIN_HEIGHT &&
            settings.window_height <= SETTINGS_MAX_SIDE);
    REQUIRE(settings.scale_percent >= SETTINGS_MIN_SCALE &&
            settings.scale_percent <= SETTINGS_MAX_SCALE);
    REQUIRE(settings.recent_count <= SETTINGS_MAX_RECENT);
    struct buffer text = {0};
    struct error error;
    REQUIRE(settings_format(&settings, &text, &error));
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer first = restate((const char *)data, size);
    struct buffer second = restate(first.data, first.size);
    REQUIRE(buffer_equal(&first, &second));
    buffer_free(&first);
    buffer_free(&second);
    return 0;
}
