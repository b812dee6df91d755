/* The sample configuration that is installed says what the table of settings says. */
#include "base/text.h"
#include "store/config/config_file.h"
#include "support/process.h"
#include "support/test.h"

#include <string.h>

#define SAMPLE SOURCE_DIR "/data/examples/config.ini"

TEST(the_sample_shows_every_setting_in_its_section_at_its_default)
{
    const char *sample = test_read(SAMPLE);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        char heading[64], line[128];
        text_format(heading, sizeof heading, "\n[%s]\n", setting->section);
        text_format(line, sizeof line, "\n#%s =%s%s\n", setting->name,
                    *setting->standard ? " " : "", setting->standard);
        const char *section = strstr(sample, heading);
        ck_assert_msg(section, "the sample lacks%s", heading);
        const char *found = strstr(section, line), *next = strstr(section + 1, "\n[");
        ck_assert_msg(found && (!next || found < next), "under%sthe sample lacks%s", heading, line);
    }
}

TEST(the_sample_has_no_fault_once_its_lines_are_switched_on)
{
    static ConfigFile config;
    char text[8192];
    ck_assert_int_eq(
        process_run(LIST("sed", "s/^#\\([a-z]\\)/\\1/", (SAMPLE)), NULL, text, sizeof text), 0);
    ck_assert_ptr_nonnull(strstr(text, "\nfps = 60\n"));
    test_write("config.ini", text);
    Messages messages = {0};
    ck_assert(config_file_load(&config, "none.ini", "config.ini", &messages));
    ck_assert_msg(messages.count == 0, "%s", messages.count ? messages.lines[0] : "");
}
