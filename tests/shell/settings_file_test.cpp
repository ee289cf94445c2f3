#include "shackle/shell/settings_file.hpp"

#include <gmock/gmock.h>

#include "shackle/tables/files.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle::shell {
namespace {

using test::must;
using testing::HasSubstr;

class SettingsOnDisk : public testing::Test {
 protected:
  SettingsFile open(std::string_view contents) const { return {folder.write("settings.toml", contents), {}}; }
  std::string text(const std::string& name = "settings.toml") const {
    return must(read_file(folder.path() / name, largest_toml_bytes));
  }
  static Settings renamed(Settings settings) {
    settings.name = "Changed";
    return settings;
  }

  test::TempFolder folder;
};

TEST_F(SettingsOnDisk, ComeBackAsTheyWereSaved) {
  const std::filesystem::path path = folder.path() / "new/folder/settings.toml";
  Settings settings;
  settings.name = "Zoë \"Z\" \\";
  settings.volumes.music = 0.35F;
  settings.look.sensitivity = 2;
  settings.camera = CameraChoice::first_person;
  settings.body = Physique::heavy;
  settings.factory = {2, RunDifficulty::hard, BotSkill::easy};
  settings.bindings[input::Action::map].clear();
  input::rebind(settings.bindings, input::Action::jump, input::Control::mouse_4);
  must(SettingsFile{path, {}}.save(settings));

  const SettingsFile read{path, {}};
  EXPECT_EQ(read.notice(), "");
  EXPECT_TRUE(read.settings() == settings);
}

TEST_F(SettingsOnDisk, KeepKeysThatThisVersionDoesNotKnow) {
  SettingsFile file =
      open("version = 1\n\"odd key\" = 2031-04-05\n[volumes]\nvoice = 0.25\n[[pets]]\nkind = 'rat'\n");
  EXPECT_EQ(file.notice(), "");
  must(file.save(renamed(file.settings())));
  const Node saved = must(parse_toml(text(), "saved"));
  EXPECT_EQ(saved.nearest("name").text, "Changed");
  EXPECT_EQ(saved.nearest("volumes.voice").number, 0.25);
  EXPECT_EQ(saved.nearest("pets[0].kind").text, "rat");
  EXPECT_THAT(text(), HasSubstr("\"odd key\" = 2031-04-05"));
}

TEST_F(SettingsOnDisk, AreSetAsideAndReportedOnceWhenTheyDoNotParse) {
  const SettingsFile file = open("name = \"Half wri");
  EXPECT_THAT(file.notice(), HasSubstr("settings.toml.damaged"));
  EXPECT_TRUE(file.settings() == Settings{});
  EXPECT_EQ(text("settings.toml.damaged"), "name = \"Half wri");
  EXPECT_EQ(SettingsFile(folder.path() / "settings.toml", {}).notice(), "");
}

TEST_F(SettingsOnDisk, LoseOnlyTheValuesThatAreBad) {
  const SettingsFile file =
      open("name = 'Kept'\nfield_of_view = 900\nlook = 3\n[bindings]\njump = ['spaec']\nuse = ['q']\n");
  EXPECT_THAT(file.notice(), HasSubstr("settings.toml:2"));
  EXPECT_THAT(file.notice(), HasSubstr("spaec"));
  Settings expected;
  expected.name = "Kept";
  expected.bindings[input::Action::use].resize(1);
  expected.bindings[input::Action::use][0] = input::Control::q;
  EXPECT_TRUE(file.settings() == expected);
}

TEST_F(SettingsOnDisk, FromANewerVersionAreReadButNeverWritten) {
  const std::string newer = "version = 2\nname = 'Future'\ncamera = 'drone'\n";
  SettingsFile file = open(newer);
  EXPECT_EQ(file.settings().name, "Future");
  EXPECT_THAT(file.notice(), HasSubstr("newer version"));
  must(file.save(renamed(file.settings())));
  EXPECT_EQ(text(), newer);
}

}  // namespace
}  // namespace shackle::shell
