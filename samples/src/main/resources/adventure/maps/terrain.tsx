<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="448" columns="16">
 <image source="terrain.png" width="256" height="448" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="260" />
   <frame tileid="1" duration="260" />
   <frame tileid="2" duration="260" />
   <frame tileid="3" duration="260" />
  </animation>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="260" />
   <frame tileid="5" duration="260" />
   <frame tileid="6" duration="260" />
   <frame tileid="7" duration="260" />
  </animation>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="10" duration="260" />
   <frame tileid="11" duration="260" />
  </animation>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="260" />
   <frame tileid="13" duration="260" />
   <frame tileid="14" duration="260" />
   <frame tileid="15" duration="260" />
  </animation>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
  </animation>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
  </animation>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
   <frame tileid="27" duration="260" />
  </animation>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
   <frame tileid="31" duration="260" />
  </animation>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
  </animation>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="36" duration="260" />
   <frame tileid="37" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
  </animation>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="40" duration="260" />
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
  </animation>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="44" duration="260" />
   <frame tileid="45" duration="260" />
   <frame tileid="46" duration="260" />
   <frame tileid="47" duration="260" />
  </animation>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
  </animation>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
  </animation>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="56" duration="260" />
   <frame tileid="57" duration="260" />
   <frame tileid="58" duration="260" />
   <frame tileid="59" duration="260" />
  </animation>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="60" duration="260" />
   <frame tileid="61" duration="260" />
   <frame tileid="62" duration="260" />
   <frame tileid="63" duration="260" />
  </animation>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="64" duration="260" />
   <frame tileid="65" duration="260" />
   <frame tileid="66" duration="260" />
   <frame tileid="67" duration="260" />
  </animation>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="68" duration="260" />
   <frame tileid="69" duration="260" />
   <frame tileid="70" duration="260" />
   <frame tileid="71" duration="260" />
  </animation>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="72" duration="260" />
   <frame tileid="73" duration="260" />
   <frame tileid="74" duration="260" />
   <frame tileid="75" duration="260" />
  </animation>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="76" duration="260" />
   <frame tileid="77" duration="260" />
   <frame tileid="78" duration="260" />
   <frame tileid="79" duration="260" />
  </animation>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="86" duration="260" />
   <frame tileid="87" duration="260" />
   <frame tileid="88" duration="260" />
   <frame tileid="89" duration="260" />
  </animation>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="90" duration="260" />
   <frame tileid="91" duration="260" />
   <frame tileid="92" duration="260" />
   <frame tileid="93" duration="260" />
  </animation>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="94" duration="260" />
   <frame tileid="95" duration="260" />
   <frame tileid="96" duration="260" />
   <frame tileid="97" duration="260" />
  </animation>
 </tile>
 <tile id="98">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="98" duration="260" />
   <frame tileid="99" duration="260" />
   <frame tileid="100" duration="260" />
   <frame tileid="101" duration="260" />
  </animation>
 </tile>
 <tile id="102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="102" duration="260" />
   <frame tileid="103" duration="260" />
   <frame tileid="104" duration="260" />
   <frame tileid="105" duration="260" />
  </animation>
 </tile>
 <tile id="106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="106" duration="260" />
   <frame tileid="107" duration="260" />
   <frame tileid="108" duration="260" />
   <frame tileid="109" duration="260" />
  </animation>
 </tile>
 <tile id="110">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="110" duration="260" />
   <frame tileid="111" duration="260" />
   <frame tileid="112" duration="260" />
   <frame tileid="113" duration="260" />
  </animation>
 </tile>
 <tile id="114">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="114" duration="260" />
   <frame tileid="115" duration="260" />
   <frame tileid="116" duration="260" />
   <frame tileid="117" duration="260" />
  </animation>
 </tile>
 <tile id="118">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="118" duration="260" />
   <frame tileid="119" duration="260" />
   <frame tileid="120" duration="260" />
   <frame tileid="121" duration="260" />
  </animation>
 </tile>
 <tile id="122">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="122" duration="260" />
   <frame tileid="123" duration="260" />
   <frame tileid="124" duration="260" />
   <frame tileid="125" duration="260" />
  </animation>
 </tile>
 <tile id="126">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="126" duration="260" />
   <frame tileid="127" duration="260" />
   <frame tileid="128" duration="260" />
   <frame tileid="129" duration="260" />
  </animation>
 </tile>
 <tile id="130">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="130" duration="260" />
   <frame tileid="131" duration="260" />
   <frame tileid="132" duration="260" />
   <frame tileid="133" duration="260" />
  </animation>
 </tile>
 <tile id="134">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="134" duration="260" />
   <frame tileid="135" duration="260" />
   <frame tileid="136" duration="260" />
   <frame tileid="137" duration="260" />
  </animation>
 </tile>
 <tile id="138">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="138" duration="260" />
   <frame tileid="139" duration="260" />
   <frame tileid="140" duration="260" />
   <frame tileid="141" duration="260" />
  </animation>
 </tile>
 <tile id="142">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="142" duration="260" />
   <frame tileid="143" duration="260" />
   <frame tileid="144" duration="260" />
   <frame tileid="145" duration="260" />
  </animation>
 </tile>
 <tile id="146">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="146" duration="260" />
   <frame tileid="147" duration="260" />
   <frame tileid="148" duration="260" />
   <frame tileid="149" duration="260" />
  </animation>
 </tile>
 <tile id="150">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="150" duration="260" />
   <frame tileid="151" duration="260" />
   <frame tileid="152" duration="260" />
   <frame tileid="153" duration="260" />
  </animation>
 </tile>
 <tile id="154">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="154" duration="260" />
   <frame tileid="155" duration="260" />
   <frame tileid="156" duration="260" />
   <frame tileid="157" duration="260" />
  </animation>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="158" duration="260" />
   <frame tileid="159" duration="260" />
   <frame tileid="160" duration="260" />
   <frame tileid="161" duration="260" />
  </animation>
 </tile>
 <tile id="162">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="162" duration="260" />
   <frame tileid="163" duration="260" />
   <frame tileid="164" duration="260" />
   <frame tileid="165" duration="260" />
  </animation>
 </tile>
 <tile id="252">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="253">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="254">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="255">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="256">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="257">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="261">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="268">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="269">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="270">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="271">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="332">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="333">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="334">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="335">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="336">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="337">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="338">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="339">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="340">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="341">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="342">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="343">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="344">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="345">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="346">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="347">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="348">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="349">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="350">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="351">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="352">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="353">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="354">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="355">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="356">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="357">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="358">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="359">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="360">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="361">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="362">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="363">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="364">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="365">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="366">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="367">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="368">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="369">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="370">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="371">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="372">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="373">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="374">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="375">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="376">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="377">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="378">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="379">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="380">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="381">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="382">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="383">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="384">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="385">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="386">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="387">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="388">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="389">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="390">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="391">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="392">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="393">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="394">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="395">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="396">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="397">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="398">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="399">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="400">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="401">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="402">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="0" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="403">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="404">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="405">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="406">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="407">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="408">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="409">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="411">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="419">
  <animation>
   <frame tileid="419" duration="620" />
   <frame tileid="420" duration="620" />
  </animation>
 </tile>
 <tile id="421">
  <animation>
   <frame tileid="421" duration="660" />
   <frame tileid="422" duration="660" />
  </animation>
 </tile>
 <tile id="423">
  <animation>
   <frame tileid="423" duration="700" />
   <frame tileid="424" duration="700" />
  </animation>
 </tile>
 <tile id="425">
  <animation>
   <frame tileid="425" duration="740" />
   <frame tileid="426" duration="740" />
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="780" />
   <frame tileid="428" duration="780" />
  </animation>
 </tile>
 <tile id="429">
  <animation>
   <frame tileid="429" duration="820" />
   <frame tileid="430" duration="820" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="shore" type="corner" tile="80">
   <wangcolor name="shore" color="#67ad52" tile="-1" probability="1" />
   <wangcolor name="water" color="#3280bd" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="4" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="20" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="24" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="28" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="32" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="36" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="40" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="48" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="52" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="56" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="64" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="68" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="72" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave floor" type="corner" tile="166">
   <wangcolor name="cave floor" color="#67ad52" tile="-1" probability="1" />
   <wangcolor name="water" color="#3280bd" tile="-1" probability="1" />
   <wangtile tileid="86" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="90" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="94" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="98" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="102" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="106" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="110" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="114" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="118" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="122" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="126" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="130" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="134" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="138" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="142" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="146" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="150" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="154" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="158" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="166" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="grass" type="corner" tile="186">
   <wangcolor name="grass" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="172" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="173" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="174" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="175" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="176" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="177" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="178" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="179" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="180" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="181" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="183" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="184" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shade" type="corner" tile="206">
   <wangcolor name="shade" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="192" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="194" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="195" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="197" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="199" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="201" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="202" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="203" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="205" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="209" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="211" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="depths" type="corner" tile="226">
   <wangcolor name="depths" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="212" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="213" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="214" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="215" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="216" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="217" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="218" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="219" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="220" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="221" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="222" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="223" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="224" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="226" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sunlight" type="corner" tile="246">
   <wangcolor name="sunlight" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="232" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="233" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="234" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="235" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="236" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="237" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="238" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="239" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="240" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="241" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="242" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="243" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="244" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="245" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="246" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="248" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="249" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="251" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="thicket" type="corner" tile="266">
   <wangcolor name="thicket" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="252" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="253" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="254" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="255" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="256" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="257" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="258" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="259" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="260" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="261" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="262" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="263" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="264" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave moss" type="corner" tile="286">
   <wangcolor name="cave moss" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="272" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="273" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="274" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="275" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="277" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="278" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="279" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="280" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="281" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="282" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="283" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="284" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="290" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="291" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="path" type="corner" tile="306">
   <wangcolor name="path" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="292" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="293" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="294" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="295" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="296" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="297" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="298" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="299" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="300" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="302" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="303" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="304" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="310" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="311" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cobbles" type="corner" tile="326">
   <wangcolor name="cobbles" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="312" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="313" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="314" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="315" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="316" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="317" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="318" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="319" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="320" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="321" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="322" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="323" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="324" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="325" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="327" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff" type="corner" tile="346">
   <wangcolor name="cliff" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="332" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="333" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="334" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="335" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="336" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="337" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="338" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="339" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="340" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="341" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="342" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="343" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="344" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="345" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="346" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="347" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="348" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff foot" type="corner" tile="366">
   <wangcolor name="cliff foot" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="352" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="353" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="354" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="355" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="356" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="357" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="358" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="359" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="360" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="361" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="363" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="365" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="366" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="367" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="368" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="369" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="370" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="371" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave wall" type="corner" tile="386">
   <wangcolor name="cave wall" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="372" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="373" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="374" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="375" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="376" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="377" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="378" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="379" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="380" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="381" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="382" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="383" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="384" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="385" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="386" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="387" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="389" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="390" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave wall foot" type="corner" tile="406">
   <wangcolor name="cave wall foot" color="#67ad52" tile="-1" probability="1" />
   <wangtile tileid="392" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="393" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="394" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="395" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="396" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="397" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="398" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="399" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="400" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="401" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="402" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="403" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="404" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="405" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="406" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="407" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="408" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="409" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="410" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="411" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
