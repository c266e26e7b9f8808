<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="96" tileheight="116" tilecount="38" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="oak prop">
  <image width="48" height="56" source="props/oak.png" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="46" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="700" />
   <frame tileid="1" duration="700" />
  </animation>
 </tile>
 <tile id="1" type="oak prop">
  <image width="48" height="56" source="props/oak2.png" />
 </tile>
 <tile id="2" type="elm prop">
  <image width="48" height="56" source="props/elm.png" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="46" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="830" />
   <frame tileid="3" duration="830" />
  </animation>
 </tile>
 <tile id="3" type="elm prop">
  <image width="48" height="56" source="props/elm2.png" />
 </tile>
 <tile id="4" type="maple prop">
  <image width="48" height="56" source="props/maple.png" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="46" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="960" />
   <frame tileid="5" duration="960" />
  </animation>
 </tile>
 <tile id="5" type="maple prop">
  <image width="48" height="56" source="props/maple2.png" />
 </tile>
 <tile id="6" type="cherry prop">
  <image width="48" height="56" source="props/cherry.png" />
  <objectgroup draworder="index">
   <object id="1" x="17" y="46" width="14" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="1090" />
   <frame tileid="7" duration="1090" />
  </animation>
 </tile>
 <tile id="7" type="cherry prop">
  <image width="48" height="56" source="props/cherry2.png" />
 </tile>
 <tile id="8" type="pine prop">
  <image width="32" height="56" source="props/pine.png" />
  <objectgroup draworder="index">
   <object id="1" x="9" y="46" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="9" type="shrub prop">
  <image width="24" height="20" source="props/shrub.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="10" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="10" type="hydrangea prop">
  <image width="24" height="20" source="props/hydrangea.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="10" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="11" type="roses prop">
  <image width="24" height="20" source="props/roses.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="10" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="12" type="rock prop">
  <image width="24" height="18" source="props/rock.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="13" type="boulder prop">
  <image width="36" height="27" source="props/boulder.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="13" width="28" height="12" />
  </objectgroup>
 </tile>
 <tile id="14" type="bakery prop">
  <properties>
   <property name="light" type="int" value="52" />
   <property name="lightColor" type="color" value="#ffffe0a8" />
  </properties>
  <image width="80" height="76" source="props/bakery.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="32" width="68" height="42" />
  </objectgroup>
 </tile>
 <tile id="15" type="cottage prop">
  <properties>
   <property name="light" type="int" value="52" />
   <property name="lightColor" type="color" value="#ffffe0a8" />
  </properties>
  <image width="72" height="76" source="props/cottage.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="32" width="60" height="42" />
  </objectgroup>
 </tile>
 <tile id="16" type="inn prop">
  <properties>
   <property name="light" type="int" value="52" />
   <property name="lightColor" type="color" value="#ffffe0a8" />
  </properties>
  <image width="96" height="76" source="props/inn.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="32" width="84" height="42" />
  </objectgroup>
 </tile>
 <tile id="17" type="lighthouse prop">
  <image width="56" height="116" source="props/lighthouse.png" />
  <objectgroup draworder="index">
   <object id="1" x="6" y="86" width="44" height="28" />
  </objectgroup>
 </tile>
 <tile id="18" type="mushroom-house prop">
  <properties>
   <property name="light" type="int" value="52" />
   <property name="lightColor" type="color" value="#ffffe0a8" />
  </properties>
  <image width="72" height="72" source="props/mushroom-house.png" />
  <objectgroup draworder="index">
   <object id="1" x="14" y="44" width="44" height="26" />
  </objectgroup>
 </tile>
 <tile id="19" type="boat prop">
  <image width="48" height="52" source="props/boat.png" />
  <animation>
   <frame tileid="19" duration="800" />
   <frame tileid="20" duration="800" />
  </animation>
 </tile>
 <tile id="20" type="boat prop">
  <image width="48" height="52" source="props/boat2.png" />
 </tile>
 <tile id="21" type="stall prop">
  <image width="48" height="44" source="props/stall.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="28" width="44" height="14" />
  </objectgroup>
 </tile>
 <tile id="22" type="well prop">
  <image width="32" height="40" source="props/well.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="24" width="24" height="14" />
  </objectgroup>
 </tile>
 <tile id="23" type="barrel prop">
  <image width="16" height="20" source="props/barrel.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="10" width="12" height="8" />
  </objectgroup>
 </tile>
 <tile id="24" type="crate prop">
  <image width="18" height="20" source="props/crate.png" />
  <objectgroup draworder="index">
   <object id="1" x="2" y="8" width="14" height="10" />
  </objectgroup>
 </tile>
 <tile id="25" type="fence prop">
  <image width="16" height="16" source="props/fence.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="6" />
  </objectgroup>
 </tile>
 <tile id="26" type="rail prop">
  <image width="16" height="16" source="props/rail.png" />
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="27" type="lamp prop">
  <properties>
   <property name="light" type="int" value="56" />
   <property name="lightColor" type="color" value="#ffffe0a0" />
  </properties>
  <image width="16" height="36" source="props/lamp.png" />
  <objectgroup draworder="index">
   <object id="1" x="5" y="30" width="6" height="4" />
  </objectgroup>
 </tile>
 <tile id="28" type="sign prop">
  <image width="18" height="20" source="props/sign.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="12" width="12" height="6" />
  </objectgroup>
 </tile>
 <tile id="29" type="tablet prop">
  <properties>
   <property name="light" type="int" value="36" />
   <property name="lightColor" type="color" value="#ffe0e0ff" />
  </properties>
  <image width="20" height="26" source="props/tablet.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="16" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="30" type="stump prop">
  <image width="20" height="18" source="props/stump.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="14" height="8" />
  </objectgroup>
 </tile>
 <tile id="31" type="reeds prop">
  <image width="16" height="20" source="props/reeds.png" />
  <animation>
   <frame tileid="31" duration="650" />
   <frame tileid="32" duration="650" />
  </animation>
 </tile>
 <tile id="32" type="reeds prop">
  <image width="16" height="20" source="props/reeds2.png" />
 </tile>
 <tile id="33" type="crystal prop">
  <properties>
   <property name="light" type="int" value="64" />
   <property name="lightColor" type="color" value="#ffa0fff0" />
  </properties>
  <image width="24" height="26" source="props/crystal.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="34" type="amethyst prop">
  <properties>
   <property name="light" type="int" value="60" />
   <property name="lightColor" type="color" value="#fff0b8ff" />
  </properties>
  <image width="24" height="26" source="props/amethyst.png" />
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="35" type="stalagmite prop">
  <image width="20" height="28" source="props/stalagmite.png" />
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="14" height="6" />
  </objectgroup>
 </tile>
 <tile id="36" type="cave-mouth prop">
  <image width="48" height="40" source="props/cave-mouth.png" />
 </tile>
 <tile id="37" type="stairs prop">
  <properties>
   <property name="light" type="int" value="60" />
   <property name="lightColor" type="color" value="#ffc8d8ff" />
  </properties>
  <image width="48" height="40" source="props/stairs.png" />
 </tile>
</tileset>
