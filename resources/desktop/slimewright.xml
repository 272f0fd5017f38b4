<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-slimewright-project">
    <comment>Slimewright project</comment>
    <sub-class-of type="application/json"/>
    <icon name="slimewright"/>
    <glob pattern="*.slimewright"/>
  </mime-type>
</mime-info>
