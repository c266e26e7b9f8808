<tileset name="set" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
