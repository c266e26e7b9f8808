<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="meadow" tilewidth="16" tileheight="16" tilecount="64" columns="8">
 <image source="meadow.png" width="128" height="128"/>
 <tile id="0" type="Fill"/>
 <tile id="1" type="Surface"/>
 <tile id="16"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="17"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,8 16,16"/></object></objectgroup></tile>
 <tile id="18"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 0,8 16,0 16,16"/></object></objectgroup></tile>
 <tile id="24" type="oneWay"/>
 <tile id="25" type="oneWay"/>
</tileset>
