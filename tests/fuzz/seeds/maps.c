/* Small maps in each of Tiled's forms, and one for each end of each rule's range. */
#include "common/rules/rules.h"
#include "tests/fuzz/seeds/seed.h"

#define XML_MAP "<map width='6' height='6' tilewidth='8' tileheight='8' orientation='orthogonal'"
#define JSON_MAP "{\"type\":\"map\",\"width\":6,\"height\":6,\"tilewidth\":8,\"tileheight\":8,"
#define TILES "0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"
#define ZLIB_TILES "eJxjYMANGKGYFECqenQAAAG0AAQ="
#define ZSTD_TILES "KLUv/QA4IAAAAQAAAGMEAAA="

static const char *const maps[] = {
    "<?xml version='1.0' encoding='UTF-8'?><!DOCTYPE map SYSTEM 'map.dtd'>" XML_MAP "><properties>"
    "<property name='name' value='Keep'/><property name='author'>Ada</property>"
    "<property name='look' value='temple'/><property name='rules' type='class'><properties>"
    "<property name='lives' value='1'/></properties></property></properties>"
    "<layer name='walls' width='6' height='6'><data encoding='csv'>" TILES "</data></layer></map>",

    XML_MAP
    "><tileset firstgid='1' objectalignment='top' tilewidth='8' tileheight='8'>"
    "<tile id='0' type='chaser'/></tileset><group name='a' offsetx='1'>"
    "<layer name='walls'><data encoding='base64' compression='zlib'>" ZLIB_TILES "</data></layer>"
    "<layer name='crates'><data encoding='base64' compression='zstd'>" ZSTD_TILES "</data></layer>"
    "<objectgroup name='enemies'><object name='start' x='4' y='44'><point/></object>"
    "<object gid='1' x='44' y='32'/><object template='boss.tx' x='40' y='4'/>"
    "<object class='bounds' width='40' height='30' rotation='10'><ellipse/></object>"
    "<object type='lane' y='4'><polyline points='0,0 40,0'/></object>"
    "<object x='24' y='24'><polygon points='0,0 16,0 8,16'/></object>"
    "<object name='crate' x='32' width='8' height='20'><capsule/></object>"
    "<object><text>a</text></object></objectgroup><imagelayer/></group></map>",

    XML_MAP " infinite='1'><layer name='walls'><data>"
            "<chunk x='-16' y='-9' width='2' height='1'><tile gid='2147483649'/><tile/></chunk>"
            "<chunk x='9' y='4' width='1' height='1'><tile gid='1'/></chunk></data></layer></map>",

    JSON_MAP
    "\"properties\":[{\"name\":\"author\",\"type\":\"string\",\"value\":\"Ada\"},"
    "{\"name\":\"bolt_hits\",\"value\":[{\"value\":\"walls\"},{\"value\":\"enemies\"}]}],"
    "\"tilesets\":[{\"firstgid\":1,\"tiles\":{\"0\":{\"type\":\"dodger\"}}}],"
    "\"layers\":[{\"type\":\"tilelayer\",\"name\":\"walls\",\"data\":[" TILES "]},"
    "{\"type\":\"objectgroup\",\"objects\":[{\"gid\":1,\"x\":32,\"y\":48},"
    "{\"name\":\"patroller\",\"polygon\":[{\"x\":0,\"y\":0},{\"x\":40,\"y\":9},{\"y\":40}]}]}]}",

    JSON_MAP "\"infinite\":true,\"properties\":{\"name\":\"Old\",\"invulnerable\":true},"
             "\"layers\":[{\"type\":\"tilelayer\",\"name\":\"walls\",\"encoding\":\"base64\","
             "\"compression\":\"zlib\",\"chunks\":["
             "{\"x\":-6,\"y\":0,\"width\":6,\"height\":6,\"data\":\"" ZLIB_TILES "\"},"
             "{\"x\":6,\"y\":9,\"width\":6,\"height\":6,\"data\":\"" ZLIB_TILES "\"}]}]}",
};

/* A file's length decides the mode that is played on it, so each is written at two lengths. */
static void seed_map(const char *text)
{
    for (int blanks = 0; blanks < 2; blanks++) {
        FILE *seed = seed_open("map");
        fprintf(seed, "%s%*s", text, blanks, "");
        fclose(seed);
    }
}

static void seed_rule(const Option *rule, double value)
{
    char text[512];
    snprintf(text, sizeof text,
             XML_MAP "><property name='%s' value='%.9g'/><objectgroup name='walls'/></map>",
             rule->name, value);
    seed_map(text);
}

void seeds_of_maps(void)
{
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        seed_map(maps[i]);
    for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++) {
        if (rule->type != OPTION_NUMBER)
            continue;
        seed_rule(rule, rule->min);
        seed_rule(rule, rule->max);
    }
}
