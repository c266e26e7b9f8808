<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="items" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="items.png" width="128" height="48"/>
 <tile id="0" type="Coin"><animation><frame tileid="0" duration="120"/><frame tileid="1" duration="120"/><frame tileid="2" duration="120"/><frame tileid="3" duration="120"/></animation></tile>
 <tile id="4" type="Gem"><animation><frame tileid="4" duration="180"/><frame tileid="5" duration="180"/><frame tileid="6" duration="180"/><frame tileid="7" duration="180"/></animation></tile>
 <tile id="8" type="Heart"><animation><frame tileid="8" duration="180"/><frame tileid="9" duration="180"/><frame tileid="10" duration="180"/><frame tileid="11" duration="180"/></animation></tile>
 <tile id="12" type="Lava"><animation><frame tileid="12" duration="200"/><frame tileid="13" duration="200"/><frame tileid="14" duration="200"/><frame tileid="15" duration="200"/></animation></tile>
 <tile id="16" type="Lava"></tile>
 <tile id="17" type="Spikes"></tile>
 <tile id="18" type="Spring"></tile>
</tileset>
