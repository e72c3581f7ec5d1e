<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-skybeam-project">
    <comment>Skybeam project</comment>
    <comment xml:lang="de">Skybeam-Projekt</comment>
    <comment xml:lang="zh_CN">Skybeam 项目</comment>
    <sub-class-of type="text/plain"/>
    <icon name="skybeam"/>
    <glob pattern="*.skybeam"/>
  </mime-type>
  <mime-type type="application/x-skybeam-lesson">
    <comment>Skybeam lesson</comment>
    <comment xml:lang="de">Skybeam-Lektion</comment>
    <comment xml:lang="zh_CN">Skybeam 课程</comment>
    <sub-class-of type="text/plain"/>
    <icon name="skybeam"/>
    <glob pattern="*.lesson"/>
  </mime-type>
  <mime-type type="application/x-skybeam-lesson-pack">
    <comment>Skybeam lesson with its data</comment>
    <comment xml:lang="de">Skybeam-Lektion mit ihren Daten</comment>
    <comment xml:lang="zh_CN">Skybeam 课程及其数据</comment>
    <sub-class-of type="application/zip"/>
    <icon name="skybeam"/>
    <glob pattern="*.lessonpack"/>
  </mime-type>
</mime-info>
