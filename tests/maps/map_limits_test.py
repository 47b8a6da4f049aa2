"""A file past a limit is refused with the cause, under a cap on memory and processor time. So is a
file that is no map. The costliest files within the limits load under the same caps."""

import base64
import json
import os
import resource
import zlib

from lopsided import MapCase, lopsided
from harness import main
from tiled_writer import as_tmj, as_tmx, zstd_frame

MEBIBYTE = 1 << 20
MOST_MEMORY, MOST_SECONDS = 192 * MEBIBYTE, 10
ZSTD_RUN = 1


def cap():
    # A sanitizer reserves terabytes of addresses.
    if os.environ.get("SANITIZED") != "1":
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def tmx(inside, side=20, more=""):
    return f'<map width="{side}" height="{side}" tilewidth="8" tileheight="8" {more}>{inside}</map>'


def packed(data, compression="zlib", side=20):
    return (f'<layer name="walls" width="{side}" height="{side}"><data encoding="base64" '
            f'compression="{compression}">{base64.b64encode(data).decode()}</data></layer>')


def objects(inside):
    return f'<objectgroup name="walls">{inside}</objectgroup>'


class Limits(MapCase):
    def capped(self, contents, code=1):
        path = self.save("map.tmx", contents)
        report = self.check(path, code, preexec_fn=cap)
        path.unlink()
        return report

    def refuse(self, contents, cause):
        self.assertRegex(self.capped(contents), "(?m)^Error: .*" + cause)

    def test_size(self):
        self.refuse(tmx("", 513), "513 by 513 tiles, but each side must be from 5 to 512")
        self.refuse(tmx("", 4), "4 by 4 tiles")
        self.refuse(tmx("", 2**32 + 20), "4294967316 for width")
        self.refuse(tmx(packed(b"", side=10**6)), "unpack to more than 16 MiB")
        chunks = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>'
                         for x in (-900, 900))
        self.refuse(tmx(f'<layer name="walls"><data encoding="csv">{chunks}</data></layer>',
                        more='infinite="1"'), "span 1801 by 1, from -900, 0 to 900, 0")
        with open(self.folder / "huge.tmx", "wb") as file:
            file.truncate(1 << 32)
        self.assertIn("larger than 16 MiB", self.check(file.name, 1, preexec_fn=cap))
        os.unlink(file.name)

    def test_data_that_unpacks_to_gigabytes(self):
        packer = zlib.compressobj()
        start, more = (packer.compress(bytes(MEBIBYTE)) + packer.flush(zlib.Z_FULL_FLUSH)
                       for _ in range(2))
        self.refuse(tmx(packed(start + more * 4096)), "more than the 400 tiles")
        self.refuse(tmx(packed(zstd_frame([(ZSTD_RUN, 1 << 17, b"\0")] * 32768), "zstd")),
                    "more than the 400 tiles")
        whole = packed(zlib.compress(bytes(MEBIBYTE)), side=512)
        self.refuse(tmx(whole * 5000, 512), "unpack to more than 16 MiB")
        self.assertIn("512 by 512", self.capped(tmx(whole * 16, 512), 0))

    def test_entities(self):
        laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
        self.refuse(f'<!DOCTYPE map [<!ENTITY e0 "ha">{laughs}]>' + tmx("&e12;"), "DOCTYPE")
        secret = self.save("secret", "sesame")
        report = self.capped(f'<!DOCTYPE map [<!ENTITY s SYSTEM "file://{secret}">]>' + tmx("&s;"))
        self.assertIn("remove the DOCTYPE", report)
        self.assertNotIn("sesame", report)

    def test_nesting(self):
        self.refuse(tmx("<group>" * 10**6), "nested more than 64 deep")
        self.refuse('{"layers":' + "[" * 10**7, "nested more than 64 deep")
        self.refuse(tmx("<group>" * 17 + "</group>" * 17), "groups are nested more than 16 deep")
        self.capped(tmx("<group>" * 16 + objects("") + "</group>" * 16), 0)

    def test_counts(self):
        self.refuse(tmx("<layer/>" * 10**6), "more than 200000 elements")
        self.refuse(tmx("", more=" ".join(f'a{n}=""' for n in range(10**6))), "a tag .* 1 MiB")
        self.refuse("[" + "{}," * (5 * 10**6) + "{}]", "more than 200000 fields")
        self.refuse("[" + "0," * (8 * 10**6) + "0]", "more than 2000000 numbers")
        self.refuse(tmx(objects("<object/>" * 4097)), "more than 4096 objects")
        self.refuse(tmx(objects('<object name="lane" width="32" height="8"/>' * 257)),
                    "more than 256 bounds and lanes")
        self.refuse(tmx(objects("") + '<property name="note"/>' * 1025),
                    "more than 1024 properties")

    def test_objects_that_would_take_long_to_draw(self):
        self.refuse(tmx(objects('<object width="7000000" height="7000000"/>')), "cover more than")
        zigzag = " ".join(f"{n % 2 * 7000000},{n % 2 * 7000000}" for n in range(50000))
        for shape in "polygon", "polyline":
            self.refuse(tmx(objects(f'<object><{shape} points="{zigzag}"/></object>')),
                        "cover more than 8000000 tiles")

    def test_a_long_field_is_not_read_again_for_each_object(self):
        tree = lopsided()
        tree["layers"][2]["objects"] += [tree["layers"][2]["objects"][1]] * 4000
        tree["tilesets"][0]["objectalignment"] = "bottomleft " + "righ" * (3 * MEBIBYTE)
        self.capped(as_tmj(tree), 0)
        tree["tilesets"] = [{"firstgid": "0" * (12 * MEBIBYTE) + "1"}]
        self.refuse(as_tmj(tree), "where firstgid should be a number")

    def test_the_most_numbers_and_fields_in_json(self):
        layer = {"type": "tilelayer", "name": "walls", "data": [0] * 512 * 512}
        tree = lopsided() | {"width": 512, "height": 512, "layers": [layer] * 7}
        self.assertIn("512 by 512", self.capped(json.dumps(tree | {"more": [{}] * 160000}), 0))

    def test_damage(self):
        for text in as_tmx(lopsided()), as_tmj(lopsided()):
            self.refuse(text[:len(text) // 2], r"is broken at line \d+, column \d+")
        self.refuse(tmx(packed(zlib.compress(bytes(1600))[:-6])), '"walls" has damaged zlib data')
        self.refuse(tmx(packed(zlib.compress(bytes(1596)))), "holds 399 tiles, but .* 400")
        self.refuse(tmx(packed(b"", "lz4")), 'compressed with "lz4"')

    def test_files_that_are_no_maps(self):
        self.refuse("", "is empty")
        self.refuse((self.folder / "arcfire.png").read_bytes(), "neither XML nor JSON")
        self.refuse((self.folder / "arcfire.tsx").read_bytes(), "a tileset, not a map")
        self.refuse(as_tmj(lopsided()).encode("utf-16"), "JSON in UTF-16")
        os.mkfifo(self.folder / "pipe.tmx")
        for name, cause in [("pipe.tmx", "not a regular file"), (".", "is a folder"),
                            ("missing.tmx", "No such file")]:
            self.assertIn(cause, self.check(self.folder / name, 1))


if __name__ == "__main__":
    main()
