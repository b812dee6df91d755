<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.astro_defender</id>
  <name>Astro Defender</name>
  <summary>Neon arcade shooters for the terminal</summary>
  <developer_name>The astro-defender developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Astro Defender is a shooter with diving aliens, crumbling barriers, capsules and bosses. It
      comes with four smaller games: March, Classic, Vector and Arena.
    </p>
    <p>
      All five run at 60 frames a second in a terminal, in tmux or over SSH, in English or Japanese.
      Every game is recorded, so it can be continued later, watched again or checked.
    </p>
  </description>
  <launchable type="desktop-id">astro-defender.desktop</launchable>
  <provides>
    <binary>astro-defender</binary>
  </provides>
  <translation type="gettext">astro-defender</translation>
  <requires>
    <control>keyboard</control>
  </requires>
  <supports>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
