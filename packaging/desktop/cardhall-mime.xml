<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cardhall-pack">
    <comment>Cardhall card pack</comment>
    <comment xml:lang="zh_CN">Cardhall 卡包</comment>
    <glob pattern="*.cardpack"/>
  </mime-type>
</mime-info>
