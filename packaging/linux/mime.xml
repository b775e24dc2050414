<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-muster">
    <comment>Muster warband or game</comment>
    <sub-class-of type="application/json"/>
    <icon name="@ID@"/>
    <glob pattern="*.muster"/>
  </mime-type>
  <mime-type type="application/x-battlescribe-roster">
    <comment>BattleScribe roster</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.ros"/>
  </mime-type>
  <mime-type type="application/x-battlescribe-roster-zip">
    <comment>BattleScribe roster, zipped</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.rosz"/>
  </mime-type>
  <mime-type type="application/x-battlescribe-data">
    <comment>BattleScribe data</comment>
    <glob pattern="*.gst"/>
    <glob pattern="*.gstz"/>
    <glob pattern="*.catz"/>
    <glob pattern="*.bsr"/>
    <glob pattern="*.cat" weight="40"/>
  </mime-type>
</mime-info>
