#include "draw/symbols.h"

#include "text/names.h"

const char wgi_dr_shared_art[] =
    "<g id='wg-tree'><ellipse cx='2' cy='6' rx='8' ry='3.5' fill='#2c4423' opacity='.3'/>"
    "<path d='M-6 5a4.5 4.5 0 0 1-1-8 5 5 0 0 1 8-4 5 5 0 0 1 6 6 4 4 0 0 1-3 6.5z' "
    "fill='#56803f' stroke='#38592b' stroke-width='.8'/>"
    "<path d='M-5-2a3.5 3.5 0 0 1 5-3' fill='none' stroke='#8db368' stroke-width='1.5'/></g>"
    "<g id='wg-fruit'><circle cx='1' cy='1.5' r='4.5' fill='#2c4423' opacity='.25'/>"
    "<circle r='4.5' fill='#79a04c' stroke='#4e7034' stroke-width='.7'/>"
    "<circle cx='1.3' cy='-1' r='1.2' fill='#c8503a'/></g>"
    "<g id='wg-house' stroke='#54392b' stroke-width='.8'><path d='M-7-1h14v8h-14z' fill='#f6efdf'/>"
    "<path d='M-9-1l4-7h10l4 7z' fill='#a9533c'/><path d='M-2 7v-4M3 2v2' stroke-width='2'/></g>"
    "<g id='wg-rock'><path d='M-7 4l2-6 5-3 5 3 2 6z' fill='#a39a88' stroke='#675f52' "
    "stroke-width='.8'/><path d='M0-5l1 9h6l-2-6z' fill='#837a6b'/></g>"
    "<g id='wg-peak'><path d='M-14 9L0-13 14 9z' fill='#c4b5a0' stroke='#65564a'/>"
    "<path d='M0-13l3 10-3 12h14z' fill='#867566'/></g>"
    "<path id='wg-reed' d='M-7 3h14M0 3v-8M-2 3l-3-6M2 3l3-6' stroke='#47756a' fill='none'/>"
    "<path id='wg-wave' d='M-8 0q2-3 4 0t4 0 4 0 4 0' stroke='#dcedf5' fill='none'/>"
    "<g id='wg-knoll' stroke='#a58650' stroke-width='.8'>"
    "<path d='M-31 2C-32-14-16-25 2-23S33-12 31 4 14 28-3 27-30 16-31 2z' fill='#d3b780'/>"
    "<path d='M-22 1C-22-10-11-17 1-16S23-8 22 3 10 19-2 18-22 11-22 1z' fill='#dec592'/>"
    "<path d='M-12 0C-12-6-5-9 1-8S13-4 12 2 5 10-1 9-12 5-12 0z' fill='#e9d5a8'/></g>";

#define AT(shape, x, y) "<use href='#wg-" #shape "' x='" #x "' y='" #y "'/>"
#define LINE(path, colour, width)                                                                  \
    "<path d='" path "' fill='none' stroke='" colour "' stroke-width='" #width "'/>"
#define SHAPE(path, colour) "<path d='" path "' fill='" colour "' stroke='#3b3428'/>"
#define PATH(path) "<path d='" path "'/>"
#define SOLID(path) "<path d='" path "' fill='#fff' stroke='none'/>"

#define WOODS                                                                                      \
    AT(tree, -17, -14)                                                                             \
    AT(tree, 1, -13)                                                                               \
    AT(tree, 19, -14)                                                                              \
    AT(tree, -26, 0)                                                                               \
    AT(tree, -9, 1)                                                                                \
    AT(tree, 9, 0) AT(tree, 26, 2) AT(tree, -18, 15) AT(tree, 18, 16) AT(tree, 0, 21)
#define ORCHARD                                                                                    \
    AT(fruit, -16, -14)                                                                            \
    AT(fruit, 0, -14)                                                                              \
    AT(fruit, 16, -14)                                                                             \
    AT(fruit, -25, 2)                                                                              \
    AT(fruit, -8, 2)                                                                               \
    AT(fruit, 8, 2) AT(fruit, 25, 2) AT(fruit, -16, 18) AT(fruit, 0, 18) AT(fruit, 16, 18)
#define FURROWS                                                                                    \
    "<path d='M-24-18h48M-30-11h60M-30-4h60M-30 3h60M-30 10h60M-30 17h60M-20 24h40' "              \
    "stroke='#bd9c3c' stroke-width='2.5' stroke-dasharray='.5 4'/>"
#define HOUSES AT(house, -17, -8) AT(house, 15, -10) AT(house, -9, 17) AT(house, 19, 10)
#define ROCKS AT(rock, -20, -10) AT(rock, 4, -12) AT(rock, 24, 0) AT(rock, -20, 13) AT(rock, 4, 14)
#define REEDS AT(reed, -17, -11) AT(reed, 15, -13) AT(reed, 0, 3) AT(reed, -19, 15) AT(reed, 18, 16)
#define WAVES AT(wave, -12, -8) AT(wave, 12, 4) AT(wave, -6, 17)
#define PEAKS AT(peak, -14, -5) AT(peak, 14, -3) AT(peak, -1, 14)
#define GROVES AT(tree, -18, -15) AT(tree, 18, -15) AT(tree, -18, 16) AT(tree, 18, 16)

#define CROSS "M-13-8L13 8M-13 8L13-8"
#define FRAME "M-13-8h26v16h-26z"
#define FOOT PATH(FRAME CROSS)
#define HORSE PATH(FRAME "M-13 8L13-8")
#define BALL SOLID("M-4 0a4 4 0 0 0 8 0 4 4 0 0 0-8 0")
#define GUN PATH(FRAME) BALL
#define STAR "M0-8l2.3 5.2 5.6.6-4.2 3.8 1.2 5.5L0 4.3-4.9 7.1-3.7 1.6-7.9-2.2-2.3-2.8z"

static const dr_symbol symbols[] = {
    {DR_TERRAIN, "clear", " ", " ", 187, "#e9e5c6", DR_BARE, ""},
    {DR_TERRAIN, "open", " ", " ", 187, "#e9e5c6", DR_BARE, ""},
    {DR_TERRAIN, "woods", "♣", "&", 107, "#a9c283", 0, WOODS},
    {DR_TERRAIN, "orchard", "°", "o", 150, "#d0dca3", 0, ORCHARD},
    {DR_TERRAIN, "field", "\"", "\"", 222, "#eedc96", 0, FURROWS},
    {DR_TERRAIN, "hill", "∩", "^", 179, "#dfcfa0", 0, AT(knoll, 0, 0)},
    {DR_TERRAIN, "mountain", "▲", "^", 138, "#c2b196", 0, PEAKS},
    {DR_TERRAIN, "rough", "∴", "%", 144, "#d3cab0", 0, ROCKS},
    {DR_TERRAIN, "swamp", "ψ", ";", 109, "#bcd2ba", DR_OPEN_WATER, REEDS},
    {DR_TERRAIN, "buildings", "⌂", "#", 181, "#ddd0b6", DR_SETTLEMENT, HOUSES},
    {DR_TERRAIN, "built-up", "⌂", "#", 181, "#ddd0b6", DR_SETTLEMENT, HOUSES},
    {DR_TERRAIN, "town", "⌂", "#", 181, "#ddd0b6", DR_SETTLEMENT, HOUSES},
    {DR_TERRAIN, "homestead", "⌂", "h", 187, "#dde3c0", 0, AT(house, -10, -8) AT(house, 11, 9)},
    {DR_TERRAIN, "river", "≈", "~", 110, "#dde3c0", DR_STREAM, ""},
    {DR_TERRAIN, "bridge", "╪", "H", 110, "#dde3c0", DR_STREAM | DR_ROAD | DR_CROSSING, ""},
    {DR_TERRAIN, "lake", "≋", "w", 74, "#8fbcd6", DR_OPEN_WATER, WAVES},
    {DR_TERRAIN, "sea", "~", "w", 74, "#9cc3d9", DR_OPEN_WATER, AT(wave, 0, 4)},
    {DR_TERRAIN, "fence", "†", "+", 186, "#e3dfb4", DR_BARE, ""},
    {DR_TERRAIN, "wall", "▫", ")", 251, "#dedbc6", DR_BARE, ""},
    {DR_TERRAIN, "road", "=", "=", 223, "#e9e5c6", DR_ROAD, ""},
    {DR_TERRAIN, "sunken-road", "≡", "_", 137, "#c9b991", DR_ROAD | DR_INSET, ""},
    {DR_TERRAIN, "forest-road", "♠", "$", 107, "#a9c283", DR_ROAD, GROVES},
    {DR_TERRAIN, "hill-road", "∏", "n", 179, "#dfcfa0", DR_ROAD, AT(knoll, 0, 0)},
    {DR_TERRAIN, "railroad", "‡", "-", 250, "#e9e5c6", DR_RAIL, ""},

    {DR_FEATURE, "road", "=", "=", 0, "", DR_ROAD, ""},
    {DR_FEATURE, "woods", "♣", "&", 0, "", 0, GROVES},
    {DR_FEATURE, "high-ground", "∩", "^", 179, "#c59a4a", DR_WASH, ""},
    {DR_FEATURE, "partial-high-ground", "∧", "'", 180, "#dcc07f", DR_WASH, ""},
    {DR_FEATURE, "out-of-play", "░", "/", 247, "#77746c", DR_WASH, ""},
    {DR_FEATURE, "town", "⌂", "#", 0, "", DR_SETTLEMENT, AT(house, -6, -1) AT(house, 6, 5)},
    {DR_FEATURE, "strategic", "★", "*", 0, "", 0,
     "<g transform='translate(25 -12)'>" SHAPE(STAR, "#c4392d") "</g>"},
    {DR_FEATURE, "port", "↓", "p", 0, "", 0,
     LINE("M-27 2v16m-4-12h8m-11 7q7 10 14 0", "#1f4a73", 2)},
    {DR_FEATURE, "fort", "◘", "F", 0, "", 0,
     LINE("M-28-24l14 4h28l14-4-4 13v22l4 13-14-4h-28l-14 4 4-13v-22z", "#4c4339", 2.5)},
    {DR_FEATURE, "entrenchment", "∪", "u", 0, "", 0,
     LINE("M-24 22l6 5 6-5 6 5 6-5 6 5 6-5 6 5 6-5", "#6b4a26", 2.5)},
    {DR_FEATURE, "gate", "∏", "n", 0, "", 0,
     SHAPE("M20 16v-14h14v14h-4v-6a3 3 0 0 0-6 0v6z", "#ddd")},
    {DR_FEATURE, "commerce", "$", "$", 0, "", 0,
     SHAPE("M-33-11a6 6 0 0 0 12 0 6 6 0 0 0-12 0m6-3v6", "#ecc649")},
    {DR_FEATURE, "fleet", "▼", "V", 0, "", 0,
     SHAPE("M15 16h20l-4 5h-12zM25 14v-15l9 15zm-2 0v-11l-7 11z", "#fbf7ec")},

    {DR_EDGE, "road", "=", "=", 94, "", DR_ROAD, ""},
    {DR_EDGE, "fence", "x", "x", 94, "", DR_INSET,
     LINE("M-21 2l12-5m-3 0l13 5m-2 0l13-5m-3 0l12 5", "#7a5230", 2)},
    {DR_EDGE, "wall", "▪", "]", 238, "", DR_INSET,
     LINE("M-20 0h40", "#5f5c56", 6) LINE("M-20 0h5m4 0h5m4 0h4m4 0h5m4 0h5", "#bdb9ae", 3.5)},
    {DR_EDGE, "fieldworks", "▲", "A", 88, "", DR_INSET,
     LINE("M-19 0h38", "#5d3f22", 4.5)
         LINE("M-15 0v-6m7.5 6v-6M0 0v-6m7.5 6v-6M15 0v-6", "#5d3f22", 1.8)},
    {DR_EDGE, "entrenchment", "▼", "W", 88, "", DR_INSET,
     LINE("M-19 0h38", "#5d3f22", 4.5) LINE("M-18-3l6-5 6 5 6-5 6 5 6-5 6 5", "#5d3f22", 1.8)},
    {DR_EDGE, "screen", "∙", "s", 90, "", DR_INSET,
     LINE("M-18 0h4m6 0h5m6 0h5m6 0h4", "#7b3f8c", 3)},
    {DR_EDGE, "brook", "~", "~", 26, "", 0, LINE("M-22 0q5.5-4 11 0t11 0 11 0 11 0", "#5b9bc4", 3)},
    {DR_EDGE, "river", "≈", "S", 20, "", 0, LINE("M-22 0q11-4 22 0t22 0", "#5b9bc4", 6)},
    {DR_EDGE, "major-river", "█", "W", 26, "", 0, LINE("M-22 0q11-3 22 0t22 0", "#4a8bb8", 10)},
    {DR_EDGE, "water", "▒", "w", 26, "", 0, LINE("M-22 0h44", "#9cc3d9", 12)},
    {DR_EDGE, "border", "•", "!", 124, "", 0, LINE("M-20 0h8m6 0h12m6 0h8", "#9c3d54", 2.5)},
    {DR_EDGE, "bridge", "╪", "H", 16, "", DR_CROSSING,
     LINE("M-9-10l3 3v14l-3 3M9-10l-3 3v14l3 3", "#3b3428", 2) LINE("M0-6v12", "#d8bd8a", 8)},
    {DR_EDGE, "ferry", "f", "f", 16, "", DR_CROSSING, LINE("M0-14v4m0 5v10m0 5v4", "#3b3428", 2.5)},

    {DR_PIECE, "infantry", "I", "I", 0, "", 0, FOOT},
    {DR_PIECE, "line", "L", "L", 0, "", 0, FOOT},
    {DR_PIECE, "regulars", "R", "R", 0, "", 0, FOOT},
    {DR_PIECE, "guard", "G", "G", 0, "", 0, FOOT SOLID("M-13-8L0 0-13 8zM13-8L0 0 13 8z")},
    {DR_PIECE, "cadets", "K", "K", 0, "", 0, FOOT SOLID("M-13-8L0 0 13-8z")},
    {DR_PIECE, "militia", "M", "M", 0, "", 0, PATH(FRAME "M-6 4v-8l6 6 6-6v8")},
    {DR_PIECE, "indians", "N", "N", 0, "", 0, PATH(FRAME "M-8 0H8L4-3m4 3L4 3M-6 0l-3-3m3 3l-3 3")},
    {DR_PIECE, "skirmisher", "S", "S", 0, "", 0, PATH(FRAME "M-8 3v-3M-3 0v-3M3 3v-3M8 0v-3")},
    {DR_PIECE, "cavalry", "C", "C", 0, "", 0, HORSE},
    {DR_PIECE, "light-cavalry", "C", "C", 0, "", 0, HORSE},
    {DR_PIECE, "heavy-cavalry", "K", "K", 0, "", 0, HORSE SOLID("M-13 8L13-8V8z")},
    {DR_PIECE, "dismounted", "D", "D", 0, "", 0, HORSE PATH("M0 0L13 8")},
    {DR_PIECE, "artillery", "A", "A", 0, "", 0, GUN},
    {DR_PIECE, "foot-artillery", "A", "A", 0, "", 0, GUN},
    {DR_PIECE, "horse-artillery", "H", "H", 0, "", 0, HORSE BALL},
    {DR_PIECE, "art", "A", "A", 0, "", DR_BAGGAGE, GUN},
    {DR_PIECE, "supply", "S", "S", 0, "", DR_BAGGAGE, PATH(FRAME "M-13 3h26")},
    {DR_PIECE, "magazine", "Z", "Z", 0, "", DR_BAGGAGE, PATH(FRAME) SOLID("M-6 5v-5l6-5 6 5v5z")},
    {DR_PIECE, "decoy", "Y", "Y", 0, "", DR_BAGGAGE,
     "<path d='" FRAME "' stroke-dasharray='1 4'/>"},
    {DR_PIECE, "stack", "X", "X", 0, "", 0, PATH("M-12-4h19v12h-19zM-7-4v-4h19v12h-5")},
    {DR_PIECE, "general", "G", "G", 0, "", DR_LEADER, SOLID(STAR)},
    {DR_PIECE, "brigadier", "B", "B", 0, "", DR_LEADER, SOLID(STAR)},
    {DR_PIECE, "leader", "L", "L", 0, "", DR_LEADER, SOLID(STAR)},

    {DR_MARK, "selected", "@", "@", 0, "#ff8a1e", DR_HIGHLIGHT, ""},
    {DR_MARK, "ordered", "*", "*", 0, "#ffd23e", DR_HIGHLIGHT, ""},
    {DR_MARK, "may-move", "", "", 0, "", DR_UNSEEN, ""},
    {DR_MARK, "may-battle", "", "", 0, "", DR_UNSEEN, ""},
    {DR_MARK, "second-shot", "", "", 0, "", DR_UNSEEN, ""},
    {DR_MARK, "joined", "", "", 0, "", DR_UNSEEN, ""},
    {DR_MARK, "spare", "", "", 0, "", DR_UNSEEN, ""},
    {DR_MARK, "acted", "", "", 0, "", DR_UNSEEN, ""},
    {DR_MARK, "fired", "✓", "v", 0, "#6b665c", 0, ""},
    {DR_MARK, "engaged", "", "", 0, "", DR_UNSEEN, ""},
    {DR_MARK, "re-rolled", "", "", 0, "", DR_UNSEEN, ""},
    {DR_MARK, "fighting", "*", "*", 0, "#ffd23e", DR_HIGHLIGHT, ""},
    {DR_MARK, "moved", "›", ">", 0, "#6b665c", 0, ""},
    {DR_MARK, "fought", "✓", "v", 0, "#6b665c", 0, ""},
    {DR_MARK, "shaken", "!", "!", 0, "#c4392d", 0, ""},
    {DR_MARK, "disrupted", "!", "!", 0, "#c4392d", 0, ""},
    {DR_MARK, "turned", "↺", "<", 0, "#c4392d", 0, ""},
    {DR_MARK, "square", "□", "[", 0, "#2f6b45", 0, ""},
    {DR_MARK, "blown", "~", "~", 0, "#a8641b", 0, ""},
    {DR_MARK, "reduced", "½", "-", 0, "#a8641b", 0, ""},
    {DR_MARK, "out-of-command", "×", "%", 0, "#7b3f8c", 0, ""},
    {DR_MARK, "out-of-supply", "ø", "$", 0, "#7b3f8c", 0, ""},
    {DR_MARK, "entrenched", "∪", "_", 0, "#6b4a26", 0, ""},
    {DR_MARK, "in-fort", "#", "#", 0, "#4c4339", 0, ""},

    {DR_SIDE, "Union", "", "", 25, "#2a4d8f", 0, ""},
    {DR_SIDE, "Confederate", "", "", 240, "#6e6a66", 0, ""},
    {DR_SIDE, "Red", "", "", 124, "#b2332b", 0, ""},
    {DR_SIDE, "Blue", "", "", 25, "#2a4d8f", 0, ""},
    {DR_SIDE, "French", "", "", 25, "#2a4d8f", 0, ""},
    {DR_SIDE, "Allied", "", "", 124, "#b2332b", 0, ""},
    {DR_SIDE, "British", "", "", 124, "#b2332b", 0, ""},
    {DR_SIDE, "American", "", "", 25, "#2a4d8f", 0, ""},
};

const dr_symbol *wgi_dr_find_symbol(dr_layer layer, const char *name)
{
    for (int at = 0; at < WGI_COUNT(symbols); at++)
        if (symbols[at].layer == layer && wgi_same_name(symbols[at].name, name))
            return &symbols[at];
    return NULL;
}
