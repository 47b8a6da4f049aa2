<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="arcfire" tilewidth="32" tileheight="32" tilecount="48" columns="8">
 <image source="arcfire.png" width="256" height="192"/>
</tileset>
