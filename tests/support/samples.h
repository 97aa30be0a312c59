/* Files for the window's tests. */
#pragma once

/* Hop walks to the Cup in 2 moves, Skip in 3 and Jump in 4; the rest is walled off. */
#define CORRIDOR "9 2\njsh.C=F=T\n=========\n"
/* Hop drops two cells before his first move, and each brother reaches every goal. */
#define DROP "7 4\nh......\n.......\n.sjC.FT\n=======\n"
/* Entrance 1 sees the goal after 2 steps; entrance 2 has no way in. */
#define GARDEN "6 5\nXEXXXX\nX XXXX\nX  GXX\nXXXXXX\nXXXXEX\n0 0\n"

#define CORRIDOR_ANSWER "HOP C\nSKIP C\nJUMP C\n"
#define DROP_ANSWER "HOP CFT\nSKIP CFT\nJUMP CFT\n"

/* An empty square level with a floor: the brothers at its left end, the goals at its right. */
const char *sample_plain(int side);
/* `text` so many times over. */
const char *sample_repeated(const char *text, int times);
