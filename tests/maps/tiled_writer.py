"""Writes maps as Tiled's format reference describes them. A map is built in the shape of the JSON
format, with plain lists of tiles, and can then be saved in either format and any encoding."""

import base64
import gzip
import json
import struct
import zlib
from xml.etree.ElementTree import Element, SubElement, tostring

CHUNK = 16
ENCODINGS = ("xml", "csv", "base64", "gzip", "zlib", "zstd")
LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group",
              "imagelayer": "imagelayer"}


def zstd_frame(blocks):
    """Each block is its type, the size that it unpacks to, and its bytes (RFC 8878)."""
    frame = b"\x28\xb5\x2f\xfd\x00\x38"
    for number, (kind, size, body) in enumerate(blocks, 1):
        frame += (size << 3 | kind << 1 | (number == len(blocks))).to_bytes(3, "little") + body
    return frame


PACKERS = {"base64": bytes, "gzip": gzip.compress, "zlib": zlib.compress,
           "zstd": lambda data: zstd_frame([(0, len(data), data)])}


def tile_layer(name, picture, symbol, gid=1):
    rows = picture.split()
    return {"type": "tilelayer", "name": name, "width": len(rows[0]), "height": len(rows),
            "data": [gid * (cell == symbol) for row in rows for cell in row]}


def map_of(layers, **fields):
    first = next(layer for layer in layers if "width" in layer)
    return {"type": "map", "version": "1.8", "orientation": "orthogonal", "infinite": False,
            "width": first["width"], "height": first["height"], "tilewidth": 32, "tileheight": 32,
            "layers": layers, "tilesets": [{"firstgid": 1, "source": "arcfire.tsx"}]} | fields


def cut_into_chunks(layer, left, top):
    """Makes it a layer of an infinite map, with its first tile there."""
    chunks = {}
    for index, gid in enumerate(layer.pop("data")):
        x, y = left + index % layer["width"], top + index // layer["width"]
        if gid:
            corner = (x - x % CHUNK, y - y % CHUNK)
            chunks.setdefault(corner, [0] * CHUNK * CHUNK)[y % CHUNK * CHUNK + x % CHUNK] = gid
    layer["chunks"] = [{"x": x, "y": y, "width": CHUNK, "height": CHUNK, "data": data}
                       for (x, y), data in chunks.items()]


def _packed(gids, encoding):
    return base64.b64encode(PACKERS[encoding](struct.pack(f"<{len(gids)}I", *gids))).decode()


def _format_of(encoding):
    if encoding not in PACKERS:
        return {} if encoding == "xml" else {"encoding": "csv"}
    return {"encoding": "base64"} | ({} if encoding == "base64" else {"compression": encoding})


def _encoded(node, encoding):
    node = dict(node)
    for key in {"layers", "chunks"} & node.keys():
        node[key] = [_encoded(child, encoding) for child in node[key]]
    if node.get("type") == "tilelayer":
        node |= _format_of(encoding)
    if "data" in node:
        node["data"] = _packed(node["data"], encoding)
    return node


def as_tmj(tree, encoding="csv"):
    tree = _encoded(tree, encoding) if encoding in PACKERS else tree
    return json.dumps(tree, indent=1, ensure_ascii=False)


def _attributes(node, but=()):
    return {key: str(int(value) if isinstance(value, bool) else value)
            for key, value in node.items()
            if not isinstance(value, (list, dict)) and key not in but}


def _add_tiles(element, gids, encoding):
    if encoding == "xml":
        for gid in gids:
            SubElement(element, "tile", {"gid": str(gid)} if gid else {})
    else:
        text = ",".join(map(str, gids)) if encoding == "csv" else _packed(gids, encoding)
        element.text = f"\n   {text}\n  "


def _add_object(layer, thing):
    element = SubElement(layer, "object", _attributes(thing, ("point", "ellipse")))
    for shape in {"point", "ellipse"} & thing.keys():
        SubElement(element, shape)
    for shape in {"polygon", "polyline"} & thing.keys():
        SubElement(element, shape, points=" ".join(f"{p['x']},{p['y']}" for p in thing[shape]))
    if "text" in thing:
        SubElement(element, "text").text = thing["text"]["text"]


def _add_layer(parent, layer, encoding):
    element = SubElement(parent, LAYER_TAGS[layer["type"]], _attributes(layer, ("type",)))
    if layer["type"] == "tilelayer":
        data = SubElement(element, "data", _format_of(encoding))
        for chunk in layer.get("chunks", []):
            _add_tiles(SubElement(data, "chunk", _attributes(chunk)), chunk["data"], encoding)
        if "data" in layer:
            _add_tiles(data, layer["data"], encoding)
    for thing in layer.get("objects", []):
        _add_object(element, thing)
    for child in layer.get("layers", []):
        _add_layer(element, child, encoding)


def _add_properties(parent, properties):
    element = SubElement(parent, "properties")
    for item in properties:
        child = SubElement(element, "property", _attributes(item))
        if isinstance(item["value"], dict):
            _add_properties(child, [{"name": k, "value": v} for k, v in item["value"].items()])
        elif "\n" in str(item["value"]):
            child.text = child.attrib.pop("value")


def as_tmx(tree, encoding="csv"):
    root = Element("map", _attributes(tree, ("type",)))
    _add_properties(root, tree.get("properties", []))
    for tileset in tree["tilesets"]:
        element = SubElement(root, "tileset", _attributes(tileset))
        for tile in tileset.get("tiles", []):
            SubElement(element, "tile", _attributes(tile))
    for layer in tree["layers"]:
        _add_layer(root, layer, encoding)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode") + "\n"
