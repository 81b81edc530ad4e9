<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orime">
    <comment>Orime puzzle</comment>
    <comment xml:lang="de">Orime-Rätsel</comment>
    <comment xml:lang="ja">Orime のパズル</comment>
    <sub-class-of type="application/json"/>
    <icon name="orime"/>
    <glob pattern="*.orime"/>
  </mime-type>
</mime-info>
