<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.skybeam.Skybeam</id>
  <name>Skybeam</name>
  <summary>Asteroid shapes, X-ray beamlines, radio images and star fields</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Skybeam is a workbench for research and teaching, in which the views follow each edit of a parameter. It opens
      the files of SHAPE, SHADOW3 and OASYS, and has guided lessons for its four workspaces:
    </p>
    <ul>
      <li>Fit the shape and spin of an asteroid to radar images and lightcurves</li>
      <li>Trace X-rays through a beamline, and diffract them</li>
      <li>Make images from the visibilities of a radio interferometer</li>
      <li>Render star fields as a star tracker sees them</li>
    </ul>
  </description>
  <launchable type="desktop-id">skybeam.desktop</launchable>
  <provides>
    <binary>skybeam</binary>
    <binary>skybeam-gui</binary>
    <mediatype>application/x-skybeam-project</mediatype>
    <mediatype>application/x-skybeam-lesson</mediatype>
    <mediatype>application/x-skybeam-lesson-pack</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
