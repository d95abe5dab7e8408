<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fettle.Fettle</id>
  <name>Fettle</name>
  <summary>Fine-tune transformer models on your own text</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0 AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Open a spreadsheet of labelled texts or a file of chats, and train a classifier or a language model on one GPU,
      several, or a CPU. Watch the run, compare it with others, and export it for a cluster.
    </p>
  </description>
  <launchable type="desktop-id">fettle.desktop</launchable>
  <provides>
    <binary>fettle-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
