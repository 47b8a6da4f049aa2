#include "client/game/sound/theme.h"

enum { D2 = 38, D3 = 50, D4 = 62, D5 = 74, KICK_PITCH = 33, SNARE_PITCH = 53 };

/* clang-format off */
/*                                     wave         level   attack decay release cutoff drop echo */
static const Instrument pad =         {WAVE_SAW,    0.060F, 180,   6000, 160,    700,   0,   0.2F};
static const Instrument soft_bass =   {WAVE_SQUARE, 0.130F, 8,     1500, 50,     200,   0,   0};
static const Instrument bass =        {WAVE_SAW,    0.250F, 3,     260,  14,     520,   0,   0};
static const Instrument bell =        {WAVE_SINE,   0.170F, 2,     520,  160,    6000,  0,   0.45F};
static const Instrument pluck =       {WAVE_SQUARE, 0.062F, 2,     130,  40,     1500,  0,   0.5F};
static const Instrument lead =        {WAVE_SQUARE, 0.092F, 7,     1300, 45,     2200,  0,   0.35F};
static const Instrument kick =        {WAVE_SINE,   0.340F, 1,     95,   50,     3000,  2.4F, 0};
static const Instrument snare =       {WAVE_HISS,   0.110F, 1,     55,   45,     500,   0,   0.1F};
static const Instrument snare_body =  {WAVE_SINE,   0.130F, 1,     45,   40,     3000,  0.6F, 0};
static const Instrument hat =         {WAVE_HISS,   0.090F, 1,     20,   20,     6000,  0,   0};
static const Instrument heart =       {WAVE_SINE,   0.330F, 4,     85,   50,     900,   1.4F, 0};

#define WHOLE_BAR "0---------------"
#define BACKBEAT  "....0.......0... ....0.......0... ....0.......0... ....0.......0.00"
#define BOSS_BEAT "....0.......0... ....0.......0.0. ....0.......0... ....0...0.0.0000"
#define BOSS_TUNE                                                         \
    "7--7--8-7---4--- ........7-8-9-8- 7--7--8-7---b--- a-9-8-7-8------- " \
    "9--9--a-9---5--- ........9-a-c-a- b--8--6-4--6--8- b-------a-9-8-6- " \
    "e--e--d-e---b--- ........9-a-b-9- a--a--9-a---7--- c--a--7-5---7--- " \
    "9--c--e-c---9--- a--d--f-d---a--- b-b-8-b-d---b--- 8-8-8-8-4---...."

const ThemePart heartbeat_part = {&heart, PITCH_KEY, D2, 0, 0, MOST_INTENSITY, "0.0.....0.0....."};

const Theme themes[THEME_COUNT] = {
    [THEME_TITLE] = {SLOW_STEP_FRAMES, "05260534", {
        {&pad,       PITCH_TRIAD, D4, 0,     0, 3, WHOLE_BAR},
        {&soft_bass, PITCH_CHORD, D2, 0,     0, 3, "0-----0-7---4---"},
        {&pluck,     PITCH_CHORD, D4, -0.5F, 0, 3, "0.4.7.4.9.4.7.4."},
        {&bell,      PITCH_KEY,   D4, 0.3F,  0, 3,
         "7-----4-7-8-9--- 9-----7-5------- 6-----4-6-9-b--- a---9---8------- "
         "7-----4-7-8-9--- c-----b-9---7--- a-----9-7---5--- 8-----------...."
         " ................ ................ ................ ................"
         " ....b---9---7--- ....9---7---5--- ....7---5---3--- 4-------6---8---"},
    }},
    [THEME_REST] = {SLOW_STEP_FRAMES, "26052456", {
        {&pad,       PITCH_TRIAD, D4, 0,     0, 3, WHOLE_BAR},
        {&soft_bass, PITCH_CHORD, D2, 0,     0, 3, "0--...0.4--...7."},
        {&pluck,     PITCH_TRIAD, D4, 0.4F,  0, 3, "....0.......0..."},
        {&hat,       PITCH_KEY,   D4, -0.4F, 0, 3, "..0...0...0...0."},
        {&bell,      PITCH_KEY,   D4, -0.2F, 0, 3,
         "..6-9-b---9-6--- ..8-a-8---6----- ..4-7-9---7-4--- 5---7---9------- "
         "..6-9-b---d-b--- ..b-8-6---8----- 9--7--5-7---9--- 8---a---6------- "
         "b-------9------- a-------........ 9-------7------- 7-------........ "
         "................ ................ ................ ........6---8---"},
    }},
    [THEME_FIGHT] = {FAST_STEP_FRAMES, "0056003456023544", {
        {&pad,        PITCH_TRIAD, D4, 0,     0, 3, WHOLE_BAR},
        {&soft_bass,  PITCH_CHORD, D2, 0,     0, 0, "0-----0-----...."},
        {&pluck,      PITCH_CHORD, D4, -0.5F, 0, 1, "0..4..7...4.2..."},
        {&bass,       PITCH_CHORD, D2, 0,     1, 1, "0-.0-.0-0-.0-.7."},
        {&kick,       PITCH_KEY, KICK_PITCH, 0, 1, 1, "0.......0......."},
        {&hat,        PITCH_KEY,   D4, 0.4F,  1, 3, "..0...0...0...0."},
        {&bell,       PITCH_KEY,   D4, 0.3F,  1, 2,
         "b-------9---7--- ................ c-------9---7--- 8-------........ "
         "b-------9---7--- ................ a-------7---5--- 4-------........ "
         "....5---7---9--- ....6---8---a--- b-------e------- d-------b------- "
         "c-------a------- 9-------7------- 8--------------- ................"},
        {&bass,       PITCH_CHORD, D2, 0,     2, 3, "0.00-07.0.00-074"},
        {&kick,       PITCH_KEY, KICK_PITCH, 0, 2, 3, "0...0...0...0..."},
        {&snare,      PITCH_KEY,   D4, -0.1F, 2, 3, BACKBEAT},
        {&snare_body, PITCH_KEY, SNARE_PITCH, 0, 2, 3, BACKBEAT},
        {&pluck,      PITCH_CHORD, D4, -0.5F, 2, 3, "0247420247974242"},
        {&hat,        PITCH_KEY,   D4, -0.4F, 3, 3, ".0.0.0.0.0.0.0.0"},
        {&lead,       PITCH_KEY,   D4, 0.2F,  3, 3,
         "7--7--4-7-8-9--- 8-7-4-----..4-6- 7--7--5-7-9-c--- a-9-8---6---8--- "
         "7--7--4-7-8-9--- b-a-9-----..9-8- 7--5--3-5-7-a--- 8-------6---4--- "
         "9-----7-9---c--- a-----8-a---d--- e-----d-b---9--- b-----------.... "
         "a--9--7-5---7--- 9--7--5-2---5--- 4---6---8---b--- 8-----------...."},
    }},
    [THEME_ROUND_OVER] = {SLOW_STEP_FRAMES, "3054", {
        {&pad,       PITCH_TRIAD, D3, 0,    0, 3, WHOLE_BAR},
        {&soft_bass, PITCH_CHORD, D2, 0,    0, 3, WHOLE_BAR},
        {&bell,      PITCH_KEY,   D4, 0.2F, 0, 3,
         "........a---9-8- 7-------4------- 5-------2---3--- 4---------------"},
    }},
    [THEME_BOSS] = {FAST_STEP_FRAMES, "0000554400335644", {
        {&pad,        PITCH_TRIAD, D3, 0,     0, 3, WHOLE_BAR},
        {&kick,       PITCH_KEY, KICK_PITCH, 0, 0, 1, "0..0............"},
        {&bell,       PITCH_CHORD, D3, 0.2F,  0, 1, "7-------8-------"},
        {&bass,       PITCH_CHORD, D2, 0,     2, 3, "00700710070071.0 007007100700434."},
        {&kick,       PITCH_KEY, KICK_PITCH, 0, 2, 2, "0..0..0...0..0.."},
        {&kick,       PITCH_KEY, KICK_PITCH, 0, 3, 3, "0..0..0.0.0..0.0"},
        {&snare,      PITCH_KEY,   D4, -0.1F, 2, 3, BOSS_BEAT},
        {&snare_body, PITCH_KEY, SNARE_PITCH, 0, 2, 3, BOSS_BEAT},
        {&hat,        PITCH_KEY,   D4, 0.4F,  2, 3, "0.000.000.000.00"},
        {&lead,       PITCH_KEY,   D3, 0.2F,  2, 2, BOSS_TUNE},
        {&lead,       PITCH_KEY,   D4, 0.2F,  3, 3, BOSS_TUNE},
        {&pluck,      PITCH_CHORD, D4, -0.5F, 3, 3, "7427427427429742"},
    }},
    [THEME_PICK] = {SLOW_STEP_FRAMES, "25230526", {
        {&pad,       PITCH_TRIAD, D4, 0,     0, 3, WHOLE_BAR},
        {&soft_bass, PITCH_CHORD, D2, 0,     0, 3, "0-------4-------"},
        {&bell,      PITCH_CHORD, D4, -0.3F, 0, 3, "4---7---9---8--- 7-----4-2-------"},
    }},
    [THEME_VICTORY] = {SLOW_STEP_FRAMES, "25622562", {
        {&pad,       PITCH_TRIAD, D4, 0,     0, 3, WHOLE_BAR},
        {&soft_bass, PITCH_CHORD, D2, 0,     0, 3, "0-.04-.40-.04-7-"},
        {&pluck,     PITCH_CHORD, D4, -0.5F, 0, 3, "0247024702470247"},
        {&kick,      PITCH_KEY, KICK_PITCH, 0, 0, 3, "0.......0......."},
        {&snare,     PITCH_KEY,   D4, -0.1F, 0, 3, "....0..0....0.00"},
        {&lead,      PITCH_KEY,   D4, 0.2F,  0, 3,
         "................ 5--79---c--b9--- a--9a-b-d---a--- b-----------.... "
         "6--69---b--9b-d- e---c---9---c--- d--cb-a-8---a--- 9-----------...."},
    }},
};
/* clang-format on */
